/* Choice by weights. usage: choices host|device|huge */
#include "support.h"

#include <portrand/portable/laws/choice.h>

#include <float.h>
#include <math.h>

enum {
    N = 1 << 14
};

static bool on_device;
static int64_t choices[N];

/* Gives the flag. */
static unsigned choose(const buffer *table)
{
    buffer output = buffer_create(sizeof choices, 0, on_device);
    buffer flag = copy_to(on_device, &(unsigned){0}, sizeof(unsigned));
    const portrandShard_t all = portrandShard(1, (const unsigned long long[]){N}, NULL, NULL);
    CHECK_OK(portrandKeyFillShard(
        portrandFromKey(portrandKey(1)),
        portrandChoiceLaw(PORTRAND_TYPE_I64, (const portrandWeightTable_t *)table->data),
        output.data, &all, &(portrandLawArrays_t){.bad = (unsigned *)flag.data},
        &(portrandKeyOptions_t){.host = !on_device}));
    unsigned raised = 0;
    buffer_read(&flag, 0, sizeof raised, &raised);
    buffer_read(&output, 0, sizeof choices, choices);
    buffer_destroy(&flag);
    buffer_destroy(&output);
    return raised;
}

/* The least digit that gives `choice` or a later one. */
static long double first_digit_of(const portrandWeightTable_t *table, size_t choice)
{
    if (portrand_invert_choice(table, UINT64_MAX) < choice) {
        return 0x1p64L;
    }
    uint64_t low = 0;
    for (uint64_t high = UINT64_MAX; low < high;) {
        const uint64_t middle = low + (high - low) / 2;
        const bool reaches = portrand_invert_choice(table, middle) >= choice;
        high = reaches ? middle : high;
        low = reaches ? low : middle + 1;
    }
    return low;
}

/* A choice's chance is the share of all digits that give it. */
static void check_chances(const double *weights, size_t count)
{
    unsigned bad = 1;
    buffer table = tabulate(on_device, weights, count, &bad);
    buffer on_the_host = tabulate(false, weights, count, NULL);
    portrandWeightTable_t *copy = check_allocate(table.bytes, 1);
    buffer_read(&table, 0, table.bytes, copy);
    CHECK_EQUAL(bad, 0);
    CHECK_SAME(copy, on_the_host.data, sizeof *copy + 8 * count, 1);
    long double total = 0;
    for (size_t i = 0; i < count; ++i) {
        total += weights[i];
    }
    for (size_t i = 0; i < count; i += 1 + (i > 50 ? count / 200 : 0)) {
        const long double chance =
            (first_digit_of(copy, i + 1) - first_digit_of(copy, i)) / 0x1p64L;
        const long double wanted = weights[i] / total;
        CHECK_NEAR((double)(chance - wanted), 0,
                   wanted == 0 ? 0 : 0x1p-58 + 1e-12 * (double)wanted);
    }
    CHECK_EQUAL(choose(&table), 0);
    uint64_t digits[N];
    CHECK_OK(portrandKeyFill(portrandFromKey(portrandKey(1)), portrandBitsLaw(PORTRAND_TYPE_U64),
                             digits, 0, N, &on_host));
    for (size_t i = 0; i < N; ++i) {
        digits[i] = portrand_search_weights(copy, digits[i], 0, (uint32_t)count - 1);
    }
    CHECK_SAME(choices, digits, N, sizeof *digits);
    free(copy);
    buffer_destroy(&on_the_host);
    buffer_destroy(&table);
}

static void every_weight_has_its_chance(void)
{
    static const double few[][4] = {{1, 1e-12, 0, 2},
                                    {0, 0, -0.0, 7},
                                    {DBL_MAX, 1e296, DBL_MAX, 0},
                                    {5e-324, 1e-323, 0, 5e-324}};
    for (size_t i = 0; i < COUNT_OF(few); ++i) {
        check_context("case %zu", i);
        check_chances(few[i], 4);
    }
    check_chances(few[0], 1);
    const size_t counts[] = {2049, check_is_emulated() ? 7001 : 5000011};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(counts); ++i) {
        double *weights = check_allocate(counts[i], sizeof *weights);
        for (size_t j = 0; j < counts[i]; ++j) {
            weights[j] =
                j % 7 == 3 ? 0 : ldexp((double)(check_random(&seed) >> 11), -(int)(j % 45));
        }
        check_context("%zu weights", counts[i]);
        check_chances(weights, counts[i]);
        free(weights);
    }
}

static void bad_weights_raise_the_flag(void)
{
    static const double cases[][2] = {{0, 0}, {1, -1e-300}, {NAN, 1}, {1, INFINITY}};
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        unsigned bad = 0;
        buffer table = tabulate(on_device, cases[i], 2, &bad);
        CHECK_EQUAL(bad, 1);
        CHECK_EQUAL(choose(&table), 1);
        CHECK(choices[0] == INT64_MAX && choices[N - 1] == INT64_MAX);
        buffer_destroy(&table);
    }
}

/* Equal weights give the top bits of each digit. */
static void check_equal_weights(int bits)
{
    buffer weight = copy_to(on_device, &(float){0.1f}, sizeof(float));
    buffer table = buffer_create_uncleared(portrandWeightTableSize(1ull << bits), 0, on_device);
    if (!table.data) {
        check_skip("there is too little memory");
    } else {
        CHECK_OK(portrandTabulateWeights(&(portrandArray_t){weight.data, PORTRAND_TYPE_F32, {0}},
                                         1ull << bits, (portrandWeightTable_t *)table.data, NULL,
                                         &(portrandKeyOptions_t){.host = !on_device}));
        CHECK_EQUAL(choose(&table), 0);
        uint64_t digits[N];
        CHECK_OK(portrandKeyFill(portrandFromKey(portrandKey(1)),
                                 portrandBitsLaw(PORTRAND_TYPE_U64), digits, 0, N, &on_host));
        for (size_t i = 0; i < N; ++i) {
            digits[i] >>= 64 - bits;
        }
        CHECK_SAME(choices, digits, N, sizeof *digits);
    }
    buffer_destroy(&table);
    buffer_destroy(&weight);
}

static void floats_may_be_broadcast(void)
{
    check_equal_weights(10);
}

static void there_may_be_2_to_the_32(void)
{
    check_equal_weights(32);
}

int main(int argc, char **argv)
{
    on_device = argc > 1 && strcmp(argv[1], "host") != 0;
    if (on_device && !check_have_device()) {
        return check_finish();
    }
    if (on_device && strcmp(argv[1], "huge") == 0) {
        RUN(there_may_be_2_to_the_32);
        return check_finish();
    }
    RUN(every_weight_has_its_chance);
    RUN(bad_weights_raise_the_flag);
    RUN(floats_may_be_broadcast);
    return check_finish();
}
