/* The inline XORWOW and MRG32k3a, against cuRAND's first values, plain arithmetic and stepping. */
#include "check.h"

#include <portrand/portable/engines/mrg32k3a_jump.h>
#include <portrand/portable/engines/xorwow_jump.h>

static const uint64_t m1 = 4294967087u;
static const uint64_t m2 = 4294944443u;

#define CHECK_ENGINE(actual, expected) CHECK_SAME(&(actual), &(expected), 6, sizeof(uint32_t))

static void first_words_are_curands(void)
{
    const uint32_t xorwow_words[2][2] = {{3179217846, 3955638199}, {2898200796, 323845807}};
    const uint32_t mrg_words[2][2] = {{545508615, 341016064}, {1860102995, 756066790}};
    for (unsigned seed = 0; seed < 2; ++seed) {
        for (unsigned lane = 0; lane < 2; ++lane) {
            portrand_xorwow xorwow = portrand_xorwow_seed(seed);
            portrand_xorwow_skip_subsequences(&xorwow, lane);
            CHECK_EQUAL(portrand_xorwow_step(&xorwow), xorwow_words[seed][lane]);
            portrand_mrg32k3a mrg = portrand_mrg32k3a_seed(seed);
            portrand_mrg32k3a_skip_subsequences(&mrg, lane);
            CHECK_EQUAL(portrand_mrg32k3a_word(portrand_mrg32k3a_step(&mrg)),
                        mrg_words[seed][lane]);
        }
    }
}

/* Half the time, one of the four least or four greatest. */
static uint32_t residue(uint64_t *random, uint64_t modulus)
{
    const uint64_t bits = check_random(random);
    return (uint32_t)((bits >> 63 ? bits : modulus - 4 + bits % 8) % modulus);
}

static uint64_t power(uint64_t base, uint64_t exponent, uint64_t modulus)
{
    uint64_t result = 1;
    for (; exponent != 0; exponent /= 2, base = base * base % modulus) {
        result = exponent % 2 ? result * base % modulus : result;
    }
    return result;
}

/* The x for which `term` - `factor` * x is `wanted`, modulo a prime. */
static uint32_t solve(uint64_t term, uint64_t factor, uint64_t wanted, uint64_t prime)
{
    return (uint32_t)((term + prime - wanted) % prime * power(factor, prime - 2, prime) % prime);
}

/* The oldest values are chosen so that the results, too, lie at the edges and are often equal. */
static void mrg32k3a_steps_at_the_edges(void)
{
    uint64_t random = 1;
    for (int i = 0; i < 50000; ++i) {
        const uint32_t p1 = residue(&random, m1);
        const uint32_t p2 = residue(&random, m2);
        const portrand_mrg32k3a expected = {{residue(&random, m1), residue(&random, m1), p1},
                                            {residue(&random, m2), residue(&random, m2), p2}};
        const uint32_t *x = expected.first;
        const uint32_t *y = expected.second;
        portrand_mrg32k3a mrg = {{solve(1403580ull * x[0], 810728, p1, m1), x[0], x[1]},
                                 {solve(527612ull * y[1], 1370589, p2, m2), y[0], y[1]}};
        if (!CHECK_EQUAL(portrand_mrg32k3a_step(&mrg), (p1 + m1 - p2 - 1) % m1 + 1) ||
            !CHECK_ENGINE(mrg, expected)) {
            return;
        }
    }
}

static void mrg32k3a_sums_products_at_the_edges(void)
{
    uint64_t random = 2;
    for (int i = 0; i < 200000; ++i) {
        const uint64_t modulus = i % 2 ? m1 : m2;
        uint32_t a[3];
        uint32_t b[3];
        uint64_t sum = 0;
        for (int term = 0; term < 3; ++term) {
            a[term] = residue(&random, modulus);
            b[term] = residue(&random, modulus);
            sum += (uint64_t)a[term] * b[term] % modulus;
        }
        if (!CHECK_EQUAL(portrand_mrg32k3a_dot(a, b, (uint32_t)modulus), sum % modulus)) {
            return;
        }
    }
}

static void mrg32k3a_converts_extreme_outputs(void)
{
    const uint32_t last = (uint32_t)m1;
    CHECK_EQUAL(portrand_mrg32k3a_word(1), 1);
    CHECK_EQUAL(portrand_mrg32k3a_word(last - 1), UINT32_MAX);
    CHECK_EQUAL(portrand_mrg32k3a_word(last), UINT32_MAX);
    CHECK(portrand_mrg32k3a_unit_f32(1) > 0);
    CHECK(portrand_mrg32k3a_unit_f32(last) == 1);
    CHECK(portrand_mrg32k3a_unit_f64(last) <= 1);

    /* Both angles are within 2 pi / 2^32 of a whole turn. The greatest radius is sqrt(2 ln m1). */
    const uint32_t ends[] = {1, last};
    const double radii[] = {6.660436882, 0};
    for (int i = 0; i < 4; ++i) {
        check_context("outputs %u and %u", ends[i / 2], ends[i % 2]);
        const portrand_pair_f32 f32 = portrand_mrg32k3a_normal_pair_f32(ends[i / 2], ends[i % 2]);
        const portrand_pair_f64 f64 = portrand_mrg32k3a_normal_pair_f64(ends[i / 2], ends[i % 2]);
        CHECK_NEAR(f32.x, 0, 1e-7);
        CHECK_NEAR(f32.y, radii[i / 2], 1e-6);
        CHECK_NEAR(f64.x, 0, 1e-7);
        CHECK_NEAR(f64.y, radii[i / 2], 1e-7);
    }
}

static void stuck_seeds_act_as_zero(void)
{
    const portrand_mrg32k3a expected = {{12345, 12345, 12345}, {12345, 12345, 12345}};
    const uint64_t halves[] = {0, m1, m2};
    for (int i = 0; i < 9; ++i) {
        const uint64_t x = halves[i / 3];
        const uint64_t y = halves[i % 3];
        const uint64_t seed = (y << 32 | x) ^ 0xAAAAAAAA55555555u;
        const bool stuck = x == 0 || y == 0 || x == y;
        const portrand_mrg32k3a mrg = portrand_mrg32k3a_seed(seed);
        CHECK_EQUAL(portrand_mrg32k3a_seed_is_stuck(seed), stuck);
        if (stuck) {
            CHECK_ENGINE(mrg, expected);
        }
    }
}

static void skipping_is_stepping(void)
{
    portrand_xorwow xorwow = portrand_xorwow_seed(7);
    portrand_mrg32k3a mrg = portrand_mrg32k3a_seed(7);
    for (unsigned n = 0; n < 1u << 22; ++n) {
        if (n < 600 || n % 4099 == 0) {
            check_context("%u steps", n);
            portrand_xorwow xorwow_skipped = portrand_xorwow_seed(7);
            portrand_mrg32k3a mrg_skipped = portrand_mrg32k3a_seed(7);
            portrand_xorwow_skip(&xorwow_skipped, n);
            portrand_mrg32k3a_skip(&mrg_skipped, n);
            if (!CHECK_ENGINE(xorwow_skipped, xorwow) || !CHECK_ENGINE(mrg_skipped, mrg)) {
                return;
            }
        }
        (void)portrand_xorwow_step(&xorwow);
        (void)portrand_mrg32k3a_step(&mrg);
    }
}

typedef struct both {
    portrand_xorwow xorwow;
    portrand_mrg32k3a mrg;
} both;

typedef enum unit {
    STEPS,
    SUBSEQUENCES,
    SEQUENCES
} unit;

static both skipped(both engines, unit of, uint64_t n, int times)
{
    for (int i = 0; i < times; ++i) {
        if (of == STEPS) {
            portrand_xorwow_skip(&engines.xorwow, n);
            portrand_mrg32k3a_skip(&engines.mrg, n);
        } else if (of == SUBSEQUENCES) {
            portrand_xorwow_skip_subsequences(&engines.xorwow, n);
            portrand_mrg32k3a_skip_subsequences(&engines.mrg, n);
        } else {
            portrand_mrg32k3a_skip_sequences(&engines.mrg, n);
        }
    }
    return engines;
}

/* By induction from short skips, this proves every row of the tables. */
static void long_skips_are_sums_of_shorter_ones(void)
{
    const both start = {portrand_xorwow_seed(8), portrand_mrg32k3a_seed(8)};
    for (unit of = STEPS; of <= SEQUENCES; ++of) {
        for (int shift = 0; shift < 64; shift += 4) {
            for (int digit = 2; digit <= (shift < 60 ? 16 : 15); ++digit) {
                check_context("unit %d, %d << %d", of, digit, shift);
                const both whole = skipped(start, of, (uint64_t)digit << shift, 1);
                const both parts = skipped(start, of, 1ull << shift, digit);
                CHECK_SAME(&whole, &parts, 12, sizeof(uint32_t));
            }
        }
        const both whole = skipped(skipped(start, of, UINT64_MAX, 1), of, 1, 1);
        const both parts = skipped(start, of, 1ull << 63, 2);
        CHECK_SAME(&whole, &parts, 12, sizeof(uint32_t));
    }

    const both subsequence = skipped(start, SUBSEQUENCES, 1, 1);
    const both steps_2_67 = skipped(start, STEPS, 1ull << 63, 1 << 4);
    const both steps_2_76 = skipped(start, STEPS, 1ull << 63, 1 << 13);
    const both sequence = skipped(start, SEQUENCES, 1, 1);
    const both steps_2_127 = skipped(start, SUBSEQUENCES, 1ull << 51, 1);
    CHECK_ENGINE(subsequence.xorwow, steps_2_67.xorwow);
    CHECK_ENGINE(subsequence.mrg, steps_2_76.mrg);
    CHECK_ENGINE(sequence.mrg, steps_2_127.mrg);
}

int main(void)
{
    RUN(first_words_are_curands);
    RUN(mrg32k3a_steps_at_the_edges);
    RUN(mrg32k3a_sums_products_at_the_edges);
    RUN(mrg32k3a_converts_extreme_outputs);
    RUN(stuck_seeds_act_as_zero);
    RUN(skipping_is_stepping);
    RUN(long_skips_are_sums_of_shorter_ones);
    return check_finish();
}
