/* What portable generators promise beyond the contract. Each test keeps two generators in step
 * through all the draws, so that the calls are mixed too and neither has to restart. */
#include "subject.h"

#include <stdlib.h>

static size_t dimensions(void)
{
    return subject.quasi ? 3 : 1;
}

static portrandGenerator_t with_dimensions(portrandGenerator_t generator)
{
    if (subject.quasi) {
        CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(generator, (unsigned)dimensions()));
    }
    return generator;
}

static void split_calls_equal_one_call(void)
{
    /* Together they pass a row of the widest generator, 262,144 values. */
    const size_t pieces[] = {1, 1, 2, 3, 5, 250, 4097, 1, 81921, 180001, 7};
    size_t points = 0;
    for (size_t i = 0; i < COUNT_OF(pieces); ++i) {
        points += subject.quasi ? pieces[i] % 5000 : pieces[i];
    }
    portrandGenerator_t at_once = with_dimensions(create());
    portrandGenerator_t in_pieces = with_dimensions(create());
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        const size_t size = dtypes[what->type].size;
        char *whole = fetch(at_once, what, points * dimensions());
        for (size_t i = 0, done = 0; i < COUNT_OF(pieces); ++i) {
            const size_t n = subject.quasi ? pieces[i] % 5000 : pieces[i];
            char *piece = fetch(in_pieces, what, n * dimensions());
            for (size_t d = 0; d < dimensions(); ++d) {
                CHECK_SAME(piece + d * n * size, whole + (d * points + done) * size, n, size);
            }
            done += n;
            free(piece);
        }
        free(whole);
    }
    destroy(in_pieces);
    destroy(at_once);
}

/* Makes the call on both generators: on the subject's as usual, on the other's `shift` elements
 * into the given memory. */
static void check_twin_call(portrandGenerator_t generator, portrandGenerator_t twin,
                            const portrandLaw_t *what, size_t n, size_t shift, bool on_device)
{
    const size_t size = dtypes[what->type].size;
    void *expected = fetch(generator, what, n);
    void *values = check_allocate(n, size);
    buffer output = buffer_create(n * size, shift * size, on_device);
    CHECK_OK(draw_from(twin, what, output.data, n));
    buffer_read(&output, 0, output.bytes, values);
    CHECK_SAME(values, expected, n, size);
    buffer_destroy(&output);
    free(values);
    free(expected);
}

static void the_address_never_changes_the_values(void)
{
    const size_t shifts[] = {1, 2, 3, 7, 13};
    portrandGenerator_t aligned = with_dimensions(create());
    portrandGenerator_t shifted = with_dimensions(create());
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        for (size_t i = 0; i < COUNT_OF(shifts); ++i) {
            check_twin_call(aligned, shifted, what, 3 * (1667 + i), shifts[i], subject.on_device);
        }
    }
    destroy(shifted);
    destroy(aligned);
}

static void the_host_gives_the_same_after_every_call(void)
{
    portrandGenerator_t device = with_dimensions(create());
    portrandGenerator_t host = NULL;
    CHECK_OK(portrandCreatePortableGeneratorHost(&host, subject.type));
    with_dimensions(host);
    if (subject.takes_seed) {
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(host, SEED));
    }
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        check_twin_call(device, host, &uniform_f32, 5 * dimensions(), 0, false);
        check_twin_call(device, host, &normal_f32, 7 * dimensions(), 0, false);
        check_twin_call(device, host, what, 1000011, 0, false);
    }
    /* Only a large count keeps every multiprocessor busy more than once. */
    check_twin_call(device, host, &normal_f32, (1 << 24) + 2, 0, false);
    destroy(host);
    destroy(device);
}

static void narrow_values_take_one_word_each(void)
{
    const size_t n = 1001;
    const portrandLaw_t bits = raw_bits();
    portrandGenerator_t wide = create();
    portrandGenerator_t narrow = create();
    for (portrandDataType_t type = PORTRAND_TYPE_U8; type <= PORTRAND_TYPE_U16; ++type) {
        uint32_t *words = fetch(wide, &bits, n);
        void *tops = fetch(
            narrow, &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS, .type = type}, n);
        for (size_t i = 0; i < n; ++i) {
            CHECK_EQUAL(element_bits(type, tops, i), words[i] >> (32 - 8 * dtypes[type].size));
        }
        free(tops);
        free(words);
    }
    discard(wide, &bits, 3 * n);
    discard(
        narrow,
        &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F16},
        n);
    discard(narrow,
            &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_POISSON,
                             .type = PORTRAND_TYPE_U32,
                             .rate = 0},
            n);
    discard(narrow,
            &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_POISSON,
                             .type = PORTRAND_TYPE_U32,
                             .rate = 1e4},
            n);
    CHECK_EQUAL(sample(narrow), sample(wide));
    destroy(narrow);
    destroy(wide);
}

void test_portable_promises(void)
{
    if (!subject.portable) {
        return;
    }
    RUN(split_calls_equal_one_call);
    RUN(the_address_never_changes_the_values);
    if (subject.on_device && backend() != PORTRAND_BACKEND_CPU) {
        RUN(the_host_gives_the_same_after_every_call);
    }
    if (!subject.wide) {
        RUN(narrow_values_take_one_word_each);
    }
}
