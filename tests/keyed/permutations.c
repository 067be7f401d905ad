/* Permutations are bijections, and as uniform as many keys can show. An argument multiplies the
 * number of keys. */
#include "support.h"

static size_t effort = 1;

/* The first `n` elements for each of many keys. Free them. */
static uint32_t *rows_of(uint64_t length, size_t n, size_t rows)
{
    portrandKey_t *keys = check_allocate(rows, sizeof *keys);
    for (size_t row = 0; row < rows; ++row) {
        keys[row] = (portrandKey_t){row, length};
    }
    uint32_t *values = check_allocate(rows * n, sizeof *values);
    CHECK_OK(portrandKeyFill(portrandFromKeys(keys, rows),
                             portrandPermutationLaw(PORTRAND_TYPE_U32, length), values, 0, n,
                             &on_host));
    check_context("length %llu", (unsigned long long)length);
    free(keys);
    return values;
}

static void every_short_permutation_is_as_likely(void)
{
    for (size_t length = 2, orders = 2; length <= 8; orders *= ++length) {
        const size_t rows = (10 * orders + 20000) * effort;
        uint32_t *values = rows_of(length, length, rows);
        uint64_t *counts = check_allocate(orders, sizeof *counts);
        for (const uint32_t *row = values; row < values + rows * length; row += length) {
            size_t rank = 0;
            for (size_t i = 0; i < length; ++i) {
                rank *= length - i;
                for (size_t later = i + 1; later < length; ++later) {
                    rank += row[later] < row[i];
                }
            }
            ++counts[rank];
        }
        CHECK_FITS(fit_counts(counts, NULL, orders));
        free(counts);
        free(values);
    }
}

/* A permutation is even if its length and its number of cycles have one parity. */
static void parity_and_fixed_points_are_right(void)
{
    static const size_t lengths[] = {9, 64, 65, 72, 81, 128, 256, 1000, 1024};
    for (size_t i = 0; i < COUNT_OF(lengths); ++i) {
        const size_t length = lengths[i];
        const size_t rows = 2000 * effort;
        uint32_t *values = rows_of(length, length, rows);
        double *fixed = check_allocate(rows, sizeof *fixed);
        uint64_t parities[2] = {0, 0};
        size_t visited = 0;
        for (size_t row = 0; row < rows; ++row) {
            uint32_t *next = values + row * length;
            size_t cycles = 0;
            for (uint32_t start = 0; start < length; ++start) {
                cycles += next[start] < length;
                fixed[row] += next[start] == start;
                for (uint32_t at = start, to = 0; (to = next[at]) < length; at = to) {
                    next[at] = UINT32_MAX;
                    visited += to == start || next[to] < length;
                }
            }
            ++parities[cycles % 2];
        }
        CHECK_EQUAL(visited, rows * length);
        CHECK_FITS(fit_counts(parities, NULL, 2));
        CHECK_FITS(fit_poisson(fixed, rows, 1));
        free(fixed);
        free(values);
    }
}

/* Positions that share a half of the network are those that it separates last. */
static void pairs_of_positions_are_independent(void)
{
    static const uint32_t lengths[] = {33, 65, 100, 128, 257, 4096, 1000003};
    static const size_t others[] = {1, 2, 8, 16, 32};
    const size_t rows = 50000 * effort;
    for (size_t i = 0; i < COUNT_OF(lengths); ++i) {
        const uint32_t length = lengths[i];
        uint32_t *values = rows_of(length, 33, rows);
        const bool is_short = length <= 100;
        const size_t cells = is_short ? (size_t)length * (length - 1) : length - 1;
        const size_t bins = is_short || cells < 4096 ? cells : 4096;
        double *chances = check_allocate(bins, sizeof *chances);
        for (size_t cell = 0; cell < cells; ++cell) {
            chances[cell % bins] += 1 / (double)cells;
        }
        for (size_t j = 0; j < COUNT_OF(others); ++j) {
            uint64_t *counts = check_allocate(bins, sizeof *counts);
            for (const uint32_t *row = values; row < values + 33 * rows; row += 33) {
                const uint32_t a = row[0];
                const uint32_t b = row[others[j]];
                const size_t apart = length & (length - 1) ? (b + length - a) % length : a ^ b;
                ++counts[((is_short ? a * (length - 1) : 0) + apart - 1) % bins];
            }
            CHECK_FITS(fit_counts(counts, chances, bins));
            free(counts);
        }
        free(chances);
        free(values);
    }
}

static void the_inverse_and_the_inline_calls_agree_at_any_length(void)
{
    uint64_t seed = 1;
    for (unsigned trial = 0; trial < 3000; ++trial) {
        const uint64_t power = (uint64_t)1 << trial % 57;
        const uint64_t length =
            trial % 3 == 0
                ? power
                : power / 2 + 1 +
                      (trial % 3 == 1 ? 0 : check_random(&seed) % (power / 2 + (power == 1)));
        const portrandKey_t key = portrandKey(trial);
        const uint64_t i = trial % 5 == 0 ? length - 1 : check_random(&seed) % length;
        unsigned long long value = 0;
        unsigned long long place = 0;
        check_context("element %llu of %llu", (unsigned long long)i, (unsigned long long)length);
        CHECK_OK(portrandKeyFill(portrandFromKey(key),
                                 portrandPermutationLaw(PORTRAND_TYPE_U64, length), &value, i, 1,
                                 &on_host));
        CHECK_OK(portrandKeyFill(portrandFromKey(key),
                                 portrandInversePermutationLaw(PORTRAND_TYPE_U64, length), &place,
                                 value, 1, &on_host));
        CHECK_EQUAL(place, i);
        CHECK_EQUAL(portrand_key_permute(key, length, i), value);
        CHECK_EQUAL(portrand_key_unpermute(key, length, value), i);
        CHECK_EQUAL(portrand_key_permute(key, length, length), UINT64_MAX);
    }
}

static void the_start_of_a_long_permutation_looks_uniform(void)
{
    enum {
        N = 1 << 17
    };
    static const uint64_t lengths[] = {10000000019, PORTRAND_KEY_ELEMENTS / 3 * 2,
                                       PORTRAND_KEY_ELEMENTS};
    for (size_t i = 0; i < COUNT_OF(lengths); ++i) {
        double *values = sample(portrandPermutationLaw(PORTRAND_TYPE_I64, lengths[i]), N);
        CHECK_FITS(fit_tails(values, N, uniform_law(0, (double)lengths[i])));
        CHECK_FITS(fit_uncorrelated(values, values + 1, N - 1));
        free(values);
    }
}

int main(int argc, char **argv)
{
    effort = argc > 1 ? strtoul(argv[1], NULL, 10) : 1;
    RUN(every_short_permutation_is_as_likely);
    RUN(parity_and_fixed_points_are_right);
    RUN(pairs_of_positions_are_independent);
    RUN(the_inverse_and_the_inline_calls_agree_at_any_length);
    RUN(the_start_of_a_long_permutation_looks_uniform);
    return check_finish();
}
