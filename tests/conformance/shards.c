/* An offset counts values: the parts of a run, each made from its own offset, equal the whole. */
#include "subject.h"

#include <stdlib.h>

/* Past two of the longest rows, so that offsets both jump and land inside one. */
enum {
    LENGTH = 600001
};

static uint64_t inputs = 1;

static size_t below(size_t limit)
{
    return check_random(&inputs) % limit;
}

/* Sometimes the set-up comes early, and the output is at any address. */
static void *fetch_from(portrandGenerator_t generator, uint64_t offset, const portrandLaw_t *what,
                        size_t n)
{
    const size_t size = dtypes[what->type].size;
    const size_t shift = below(4);
    check_context("%zu of %s %s from offset %llu, shifted by %zu", n, law_name(what->distribution),
                  dtypes[what->type].name, (unsigned long long)offset, shift);
    CHECK_OK(portrandSetGeneratorOffset(generator, offset));
    if (below(8) == 0) {
        CHECK_OK(portrandGenerateSeeds(generator));
    }
    buffer output = buffer_create(n * size, shift * size, subject.on_device);
    CHECK_OK(draw_from(generator, what, output.data, n));
    void *values = check_allocate(n, size);
    buffer_read(&output, 0, output.bytes, values);
    buffer_destroy(&output);
    return values;
}

/* Each start of a vendor's generator takes seconds on the emulator, and of its MRG32k3a on a CPU.
 */
static bool starts_slowly(void)
{
    return !subject.portable &&
           (check_is_emulated() ||
            (!subject.on_device && subject.type == PORTRAND_RNG_PSEUDO_MRG32K3A));
}

static void check_parts(portrandGenerator_t generator, const portrandLaw_t *what)
{
    const size_t size = dtypes[what->type].size;
    char *whole = fetch_from(generator, 0, what, LENGTH);
    const uint64_t after_whole = subject.portable ? sample(generator) : 0;
    for (size_t end = LENGTH, parts = starts_slowly() ? 1 : 6; parts > 0 && end > 0; --parts) {
        /* Short parts too, and ones that start at or beside the start of a row. */
        const size_t any = end - 1 - below(below(3) ? end : end < 3 ? end : 3);
        const size_t start = below(4) || any < 8192 ? any : any / 8192 * 8192 - below(2);
        char *part = fetch_from(generator, start, what, end - start);
        CHECK_SAME(part, whole + start * size, end - start, size);
        CHECK(!subject.portable || end < LENGTH || sample(generator) == after_whole);
        free(part);
        end = start;
    }
    free(whole);
}

static void parts_equal_the_whole(void)
{
    portrandGenerator_t generator = create();
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        /* rocRAND cuts a word into several narrow values, and there the offset counts words. */
        if (dtypes[what->type].size >= 4 || !subject.rocrand) {
            check_parts(generator, what);
        }
    }
    check_parts(generator, &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_POISSON,
                                            .type = PORTRAND_TYPE_U32,
                                            .rate = 1e5});
    if (!subject.quasi) {
        CHECK_OK(portrandSetGeneratorOrdering(generator, PORTRAND_ORDERING_PSEUDO_LEGACY));
        check_parts(generator, &normal_f64);
    }
    destroy(generator);
}

/* Steps would never get there. */
static void far_offsets_overlap_as_they_should(void)
{
    const bool is_short = !subject.portable && subject.type == PORTRAND_RNG_PSEUDO_LFSR113;
    const uint64_t far = (1ULL << (is_short ? 47 : 62)) - 77;
    portrandGenerator_t generator = create();
    double *earlier = fetch_from(generator, far, &normal_f64, 300);
    double *later = fetch_from(generator, far + 101, &normal_f64, 199);
    CHECK_SAME(later, earlier + 101, 199, sizeof *later);
    free(later);
    free(earlier);

    /* A vendor's own offset would wrap, unless it counts 64-bit words. */
    const bool reaches = subject.portable || subject.type == PORTRAND_RNG_PSEUDO_THREEFRY2_64_20 ||
                         subject.type == PORTRAND_RNG_PSEUDO_THREEFRY4_64_20;
    buffer output = buffer_create(sizeof(double), 0, subject.on_device);
    CHECK_OK(portrandSetGeneratorOffset(generator, UINT64_MAX));
    CHECK_STATUS(portrandGenerateLongLong(generator, (void *)output.data, 1),
                 reaches ? PORTRAND_STATUS_SUCCESS : PORTRAND_STATUS_OUT_OF_RANGE);
    buffer_destroy(&output);
    destroy(generator);
}

/* The vendors do not say how many lanes this ordering has. */
static void a_dynamic_ordering_shards_or_is_refused(void)
{
    portrandGenerator_t generator = create();
    CHECK_OK(portrandSetGeneratorOrdering(generator, PORTRAND_ORDERING_PSEUDO_DYNAMIC));
    const portrandLaw_t *const draws[] = {&uniform_f32, &normal_f32, &uniform_f64};
    for (size_t i = 0; i < COUNT_OF(draws); ++i) {
        buffer output = buffer_create(sizeof(double), 0, subject.on_device);
        CHECK_OK(portrandSetGeneratorOffset(generator, 1));
        if (draw_from(generator, draws[i], output.data, 1) == PORTRAND_STATUS_NOT_IMPLEMENTED) {
            CHECK(message_has("ordering") && buffer_is_untouched(&output));
        } else {
            check_parts(generator, draws[i]);
        }
        buffer_destroy(&output);
    }
    destroy(generator);
}

void test_shards(void)
{
    if (!subject.takes_offset) {
        return;
    }
    RUN(parts_equal_the_whole);
    if (!subject.quasi) {
        RUN(far_offsets_overlap_as_they_should);
    }
    if (!subject.quasi && !subject.portable && subject.on_device) {
        RUN(a_dynamic_ordering_shards_or_is_refused);
    }
}
