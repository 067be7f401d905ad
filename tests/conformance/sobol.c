/* Dimensions, the layout of points, and the end of the sequence. */
#include "subject.h"

#include <stdlib.h>

static portrandGenerator_t create_with_dimensions(unsigned dimensions)
{
    portrandGenerator_t generator = create();
    CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(generator, dimensions));
    return generator;
}

/* Raw values, shifted to fill 64 bits. Where rocRAND has none, a double less 2^-53 is the top 53.
 */
static uint64_t *fetch_fractions(portrandGenerator_t generator, size_t n)
{
    const portrandLaw_t bits = raw_bits();
    const portrandLaw_t *what = offers(&bits) ? &bits : &uniform_f64;
    void *raw = fetch(generator, what, n);
    uint64_t *fractions = check_allocate(n, sizeof *fractions);
    for (size_t i = 0; i < n; ++i) {
        fractions[i] = what == &bits ? element_bits(bits.type, raw, i) << (subject.wide ? 0 : 32)
                                     : ((uint64_t)(((double *)raw)[i] * 0x1p53) - 1) << 11;
    }
    free(raw);
    return fractions;
}

static void the_count_is_a_multiple_of_the_dimensions(void)
{
    portrandGenerator_t generator = create_with_dimensions(3);
    buffer output = buffer_create(7 * sizeof(double), 0, subject.on_device);
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        CHECK_REFUSED(draw_from(generator, what, output.data, 7),
                      PORTRAND_STATUS_LENGTH_NOT_MULTIPLE, "7");
    }
    CHECK(buffer_is_untouched(&output));
    buffer_destroy(&output);
    const uint64_t after_refusals = sample(generator);
    CHECK_OK(portrandSetGeneratorOffset(generator, 0));
    CHECK_EQUAL(sample(generator), after_refusals);
    destroy(generator);
}

static void each_dimension_follows_the_last(void)
{
    const size_t points = 101;
    portrandGenerator_t narrow = create_with_dimensions(3);
    portrandGenerator_t wider = create_with_dimensions(4);
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        void *three = fetch(narrow, what, 3 * points);
        void *four = fetch(wider, what, 4 * points);
        CHECK_SAME(three, four, 3 * points, dtypes[what->type].size);
        free(four);
        free(three);
    }
    destroy(wider);
    destroy(narrow);
}

/* In every dimension, 2^k points fall one in each of 2^k equal cells. */
static void all_dimensions_are_stratified(void)
{
    const size_t points = 16;
    portrandGenerator_t generator = create_with_dimensions(PORTRAND_MAX_DIMENSIONS);
    uint64_t *values = fetch_fractions(generator, points * PORTRAND_MAX_DIMENSIONS);
    for (size_t d = 0; d < PORTRAND_MAX_DIMENSIONS; ++d) {
        unsigned cells = 0;
        for (size_t point = 0; point < points; ++point) {
            cells |= 1U << (values[d * points + point] >> 60);
        }
        CHECK_EQUAL(cells, 0xFFFF);
    }
    free(values);
    destroy(generator);
}

/* The first dimension is the Gray code of the point's number, with its bits reversed. */
static uint64_t first_dimension(uint64_t point)
{
    const uint64_t gray = point ^ point >> 1;
    uint64_t reversed = 0;
    for (int bit = 0; bit < 64; ++bit) {
        reversed = reversed << 1 | (gray >> bit & 1);
    }
    return reversed;
}

static void the_first_points_are_sobols(void)
{
    const uint64_t eighths[3][8] = {
        {0, 4, 6, 2, 3, 7, 5, 1}, {0, 4, 2, 6, 3, 7, 1, 5}, {0, 4, 2, 6, 5, 1, 7, 3}};
    portrandGenerator_t generator = create_with_dimensions(3);
    uint64_t *values = fetch_fractions(generator, 24);
    for (size_t i = 0; i < 24; ++i) {
        CHECK_EQUAL(values[i], eighths[i / 8][i % 8] << 61);
    }
    free(values);
    destroy(generator);
}

static void the_sequence_ends_where_it_would_go_wrong(void)
{
    portrandGenerator_t generator = create();
    const portrandStatus_t going_far = portrandSetGeneratorOffset(generator, 1ULL << 32);
    const bool goes_far = going_far == PORTRAND_STATUS_SUCCESS;
    CHECK(goes_far || going_far == PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK(!subject.portable || goes_far == subject.wide);
    const uint64_t last = goes_far ? UINT64_MAX : UINT32_MAX;

    buffer output = buffer_create(5 * sizeof(float), 0, subject.on_device);
    float *floats = (float *)output.data;
    CHECK_OK(portrandSetGeneratorOffset(generator, last - 3));
    CHECK_STATUS(portrandGenerateUniform(generator, floats, 5), PORTRAND_STATUS_OUT_OF_RANGE);
    uint64_t *values = fetch_fractions(generator, 4);
    for (size_t i = 0; i < 4 && !subject.scrambled; ++i) {
        CHECK_EQUAL(values[i], first_dimension(last - 3 + i));
    }
    CHECK_STATUS(portrandGenerateUniform(generator, floats, 1), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK(buffer_is_untouched(&output));
    unsigned long long next = 0;
    CHECK_STATUS(portrandGetQuasiRandomGeneratorNextPoint(generator, &next),
                 PORTRAND_STATUS_OUT_OF_RANGE);
    free(values);
    buffer_destroy(&output);
    destroy(generator);
}

void test_sobol(void)
{
    if (!subject.quasi) {
        return;
    }
    RUN(the_count_is_a_multiple_of_the_dimensions);
    RUN(each_dimension_follows_the_last);
    RUN(all_dimensions_are_stratified);
    RUN(the_sequence_ends_where_it_would_go_wrong);
    if (!subject.scrambled) {
        RUN(the_first_points_are_sobols);
    }
}
