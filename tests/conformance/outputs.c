/* What a call writes: exactly its elements, and the right ones at the ends of each parameter. */
#include "subject.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void the_generator_knows_what_it_is(void)
{
    portrandRngType_t type = PORTRAND_RNG_TEST;
    portrandProvider_t provider = (portrandProvider_t)-1;
    CHECK_OK(portrandGetGeneratorType(subject.running, &type));
    CHECK_EQUAL(type, subject.type);
    CHECK_OK(portrandGetGeneratorProvider(subject.running, &provider));
    CHECK_EQUAL(provider, subject.portable ? PORTRAND_PROVIDER_PORTABLE : PORTRAND_PROVIDER_VENDOR);
}

/* A random element may equal the guard, but not several times running. */
static void check_exact_write(const portrandLaw_t *what, size_t n, size_t shift)
{
    const size_t size = dtypes[what->type].size;
    const uint64_t guard = GUARD_BYTE * 0x0101010101010101u;
    bool *written = check_allocate(n, sizeof *written);
    char *values = check_allocate(n, size);
    buffer output = buffer_create(n * size, shift * size, subject.on_device);
    size_t unwritten = n;
    for (int attempt = 0; attempt < 5 && unwritten > 0; ++attempt) {
        CHECK_OK(draw_from(subject.running, what, output.data, n));
        buffer_read(&output, 0, output.bytes, values);
        for (size_t i = 0; i < n; ++i) {
            if (!written[i] && memcmp(values + i * size, &guard, size) != 0) {
                written[i] = true;
                --unwritten;
            }
        }
    }
    CHECK_EQUAL(unwritten, 0);
    buffer_destroy(&output);
    free(values);
    free(written);
}

static void any_count_at_any_address_is_written_exactly(void)
{
    const size_t counts[] = {1, 2, 3, 1001, 8198};
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        for (size_t i = 0; i < COUNT_OF(counts); ++i) {
            for (size_t shift = 0; shift < 2; ++shift) {
                check_context("%s %s, %zu at p + %zu", law_name(what->distribution),
                              dtypes[what->type].name, counts[i], shift);
                check_exact_write(what, counts[i], shift);
            }
        }
    }
}

static void check_constant(const portrandLaw_t *what, double expected, double tolerance)
{
    const size_t n = 1001;
    double *values = fetch_values(subject.running, what, n);
    for (size_t i = 0; i < n; ++i) {
        CHECK_NEAR(values[i], expected, tolerance);
    }
    free(values);
}

static void no_spread_gives_the_mean(void)
{
    const double ulp[COUNT_OF(dtypes)] = {[PORTRAND_TYPE_F16] = 0x1p-10,
                                          [PORTRAND_TYPE_F32] = 0x1p-23,
                                          [PORTRAND_TYPE_F64] = 0x1p-52};
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        const portrandLaw_t flat = {
            .distribution = what->distribution, .type = what->type, .mean = 0.625};
        if (what->distribution == PORTRAND_DISTRIBUTION_NORMAL) {
            check_constant(&flat, flat.mean, 0);
        } else if (what->distribution == PORTRAND_DISTRIBUTION_LOG_NORMAL) {
            check_constant(&flat, exp(flat.mean), 4 * ulp[what->type]);
        } else if (what->distribution == PORTRAND_DISTRIBUTION_POISSON) {
            check_constant(&flat, 0, 0);
        }
    }
}

static void poisson_methods_work_or_say_that_they_do_not(void)
{
    unsigned counts[512];
    const size_t n = COUNT_OF(counts);
    for (int method = 0; method <= PORTRAND_METHOD_POISSON; ++method) {
        check_context("%s", portrandGetMethodName((portrandMethod_t)method));
        buffer output = buffer_create(sizeof counts, 0, subject.on_device);
        const portrandStatus_t generating = portrandGeneratePoissonMethod(
            subject.running, (unsigned *)output.data, n, 100, (portrandMethod_t)method);
        if (method == PORTRAND_METHOD_CHOOSE_BEST ||
            (subject.curand && generating != PORTRAND_STATUS_NOT_IMPLEMENTED)) {
            CHECK_OK(generating);
            buffer_read(&output, 0, sizeof counts, counts);
            double sum = 0;
            for (size_t i = 0; i < n; ++i) {
                sum += counts[i];
            }
            CHECK_NEAR(sum / (double)n, 100, 5 * sqrt(100 / (double)n));
        } else {
            CHECK_STATUS(generating, PORTRAND_STATUS_NOT_IMPLEMENTED);
            CHECK(buffer_is_untouched(&output));
        }
        buffer_destroy(&output);
    }
}

static void generation_works_after_a_failed_allocation(void)
{
    void *memory = NULL;
    CHECK_STATUS(portrandMalloc(&memory, SIZE_MAX / 2 + 1), PORTRAND_STATUS_ALLOCATION_FAILED);
    check_exact_write(&uniform_f32, 100, 0);
}

/* Calls of 1, 2 and 3 values start and end at every place in a pair or a block. */
static void check_short_calls(const portrandLaw_t *what)
{
    static const size_t counts[] = {1, 1, 1, 1, 1, 2, 2, 2, 1, 2, 1, 3, 3, 3, 3, 1, 1, 2, 2};
    uint64_t seen[3 * COUNT_OF(counts)];
    size_t total = 0;
    size_t repeats = 0;
    for (size_t call = 0; call < COUNT_OF(counts); ++call) {
        void *values = fetch(subject.running, what, counts[call]);
        for (size_t i = 0; i < counts[call]; ++i, ++total) {
            seen[total] = element_bits(what->type, values, i);
            for (size_t earlier = 0; earlier < total; ++earlier) {
                repeats += seen[earlier] == seen[total];
            }
        }
        free(values);
    }
    CHECK_EQUAL(repeats, 0);
}

static void short_calls_repeat_nothing(void)
{
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        if (dtypes[what->type].size >= 4 && what->distribution != PORTRAND_DISTRIBUTION_POISSON) {
            check_short_calls(what);
        }
    }
}

/* Eight bytes are too many to come twice by chance. */
static void check_unaligned_calls(const portrandLaw_t *what, size_t shift)
{
    enum {
        BYTES = 96,
        RUN_BYTES = 8
    };
    char values[2 * BYTES];
    const size_t size = dtypes[what->type].size;
    for (size_t call = 0; call < 2; ++call) {
        buffer output = buffer_create(BYTES, call == 0 ? shift : 0, subject.on_device);
        CHECK_OK(draw_from(subject.running, what, output.data, BYTES / size));
        buffer_read(&output, 0, BYTES, values + call * BYTES);
        buffer_destroy(&output);
    }
    size_t repeats = 0;
    for (size_t later = size; later + RUN_BYTES <= sizeof values; later += size) {
        for (size_t earlier = 0; earlier < later; earlier += size) {
            repeats += memcmp(values + earlier, values + later, RUN_BYTES) == 0;
        }
    }
    CHECK_EQUAL(repeats, 0);
}

static void unaligned_calls_repeat_nothing(void)
{
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        if (what->distribution != PORTRAND_DISTRIBUTION_POISSON) {
            check_unaligned_calls(what, dtypes[what->type].size);
            check_unaligned_calls(what, 8);
        }
    }
}

static void other_laws_are_left_to_keys(void)
{
    const portrandLaw_t laws[] = {
        portrandGammaLaw(PORTRAND_TYPE_F32, 2, 1), portrandNormalLaw(PORTRAND_TYPE_BF16, 0, 1),
        portrandUniformLaw(PORTRAND_TYPE_F32, 0, 1, PORTRAND_INTERVAL_CLOSED_OPEN),
        portrandUniformLaw(PORTRAND_TYPE_F32, 0, 2, PORTRAND_INTERVAL_OPEN_CLOSED)};
    for (size_t i = 0; i < COUNT_OF(laws); ++i) {
        CHECK_REFUSED(portrandGeneratorFill(subject.running, &laws[i], NULL, 0),
                      PORTRAND_STATUS_NOT_IMPLEMENTED, "portrandKeyFill");
    }
    CHECK_REFUSED(portrandGeneratorFill(subject.running, NULL, NULL, 0),
                  PORTRAND_STATUS_OUT_OF_RANGE, "`law`");
}

void test_outputs(void)
{
    RUN(other_laws_are_left_to_keys);
    RUN(the_generator_knows_what_it_is);
    RUN(any_count_at_any_address_is_written_exactly);
    if (!subject.quasi) {
        RUN(short_calls_repeat_nothing);
        RUN(unaligned_calls_repeat_nothing);
    }
    RUN(no_spread_gives_the_mean);
    RUN(poisson_methods_work_or_say_that_they_do_not);
    if (subject.on_device) {
        RUN(generation_works_after_a_failed_allocation);
    }
}
