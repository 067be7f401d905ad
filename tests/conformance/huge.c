/* One call for more than 2^32 values, of the smallest type: 4 GiB, or 8 for 64-bit Sobol. */
#include "statistics.h"
#include "subject.h"

#include <stdlib.h>

enum {
    WINDOW = 1 << 16
};

static void check_window(const portrandLaw_t *what, const void *window)
{
    double *values = check_allocate(WINDOW, sizeof *values);
    uint64_t counts[256] = {0};
    for (size_t i = 0; i < WINDOW; ++i) {
        values[i] = element_value(what->type, window, i);
        ++counts[element_bits(what->type, window, i) & 255];
    }
    CHECK_FITS(subject.wide ? fit_kolmogorov_smirnov(values, WINDOW, uniform_law(0, 1))
                            : fit_counts(counts, NULL, 256));
    free(values);
}

/* An offset reaches the same values by another path. */
static void check_against_offset(portrandGenerator_t generator, const portrandLaw_t *what,
                                 size_t start, size_t points, const void *window)
{
    const size_t size = dtypes[what->type].size;
    CHECK_OK(portrandSetGeneratorOffset(generator, start % points));
    char *expected = fetch(generator, what, subject.quasi ? 3 * WINDOW : WINDOW);
    CHECK_SAME(window, expected + start / points * WINDOW * size, WINDOW, size);
    free(expected);
}

static void a_count_past_32_bits_is_written_whole(void)
{
    const portrandLaw_t what =
        subject.wide
            ? (portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                              .type = PORTRAND_TYPE_F16}
            : (portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U8};
    const size_t size = dtypes[what.type].size;
    const size_t n = ((size_t)1 << 32) + 3 * WINDOW + 5; /* odd, and a multiple of 3 */
    const size_t starts[] = {0, ((size_t)1 << 31) - WINDOW / 2, ((size_t)1 << 32) - WINDOW / 2,
                             n - WINDOW};
    buffer output = buffer_create_uncleared(n * size, size, subject.on_device);
    if (!output.data) {
        check_skip("there is not enough memory");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(starts); ++i) {
        buffer_clear(&output, starts[i] * size, WINDOW * size);
    }
    if (subject.quasi) {
        CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(subject.running, 3));
    }
    CHECK_OK(draw_from(subject.running, &what, output.data, n));

    void *window = check_allocate(WINDOW, size);
    for (size_t i = 0; i < COUNT_OF(starts); ++i) {
        check_context("from element %zu", starts[i]);
        buffer_read(&output, starts[i] * size, WINDOW * size, window);
        check_window(&what, window);
        /* rocRAND makes several bytes of one word, so its offset is not a count of bytes. */
        if (subject.takes_offset && !subject.rocrand) {
            check_against_offset(subject.running, &what, starts[i], subject.quasi ? n / 3 : n,
                                 window);
        }
    }
    free(window);
    buffer_destroy(&output);
}

void test_huge_counts(void)
{
    RUN(a_count_past_32_bits_is_written_whole);
}
