/* What a scramble is for: it keeps the net's strata, and makes independent, unbiased replicates. */
#include "statistics.h"

#include <portrand/portrand.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIMENSIONS = 6,
    POWER = 8,
    POINTS = 1 << POWER,
    REPLICATES = 2000
};

typedef unsigned long long net[DIMENSIONS][POINTS];

static portrandGenerator_t create(portrandRngType_t type, uint64_t offset)
{
    portrandGenerator_t generator = NULL;
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, type));
    CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(generator, DIMENSIONS));
    CHECK_OK(portrandSetGeneratorOffset(generator, offset));
    return generator;
}

static void replicate(portrandGenerator_t generator, uint64_t seed, net points)
{
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, seed));
    CHECK_OK(portrandGenerateLongLong(generator, (void *)points, DIMENSIONS * POINTS));
}

/* The first 2^m points fall one in each of 2^m cells, for every m, exactly when elimination never
 * has to swap vectors. */
static bool stratifies_at_every_depth(unsigned long long *vectors)
{
    for (unsigned b = 0; b < 64; ++b) {
        if (vectors[b] >> (63 - b) != 1) {
            return false;
        }
        for (unsigned later = b + 1; later < 64; ++later) {
            vectors[later] ^= vectors[b] & (0 - (vectors[later] >> (63 - b)));
        }
    }
    return true;
}

static void every_dimension_is_stratified(void)
{
    for (unsigned d = 0; d < PORTRAND_MAX_DIMENSIONS; ++d) {
        portrandDirectionVectors64_t vectors;
        unsigned long long constant = 0;
        CHECK_OK(portrandMakePortableScrambledVectors64(&vectors, &constant, d, 1, d));
        CHECK(stratifies_at_every_depth(vectors));
    }
}

/* Cuts each dimension into 2^digits[d] parts, and counts the points in the fullest box. */
static unsigned fullest_box(net points, const unsigned *digits)
{
    unsigned counts[POINTS] = {0};
    unsigned most = 0;
    for (size_t k = 0; k < POINTS; ++k) {
        uint64_t box = 0;
        for (size_t d = 0; d < DIMENSIONS; ++d) {
            box = box << digits[d] | points[d][k] >> 1 >> (63 - digits[d]);
        }
        most = ++counts[box] > most ? counts[box] : most;
    }
    return most;
}

static void boxes_hold_what_they_held_unscrambled(void)
{
    const uint64_t offset = 0xABCDEF12345ULL * POINTS;
    portrandGenerator_t plain = create(PORTRAND_RNG_QUASI_SOBOL64, offset);
    portrandGenerator_t scrambled = create(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64, offset);
    net before;
    net after;
    CHECK_OK(portrandGenerateLongLong(plain, (void *)before, DIMENSIONS * POINTS));
    uint64_t inputs = 2;
    for (uint64_t seed = 0; seed < 100; ++seed) {
        replicate(scrambled, seed, after);
        for (unsigned split = 0; split <= POWER; ++split) {
            CHECK_EQUAL(fullest_box(after, (unsigned[DIMENSIONS]){split, POWER - split}), 1);
        }
        for (int shape = 0; shape < 50; ++shape) {
            unsigned digits[DIMENSIONS] = {0};
            for (int i = 0; i < POWER; ++i) {
                ++digits[check_random(&inputs) % DIMENSIONS];
            }
            CHECK_EQUAL(fullest_box(after, digits), fullest_box(before, digits));
        }
    }
    CHECK_OK(portrandDestroyGenerator(scrambled));
    CHECK_OK(portrandDestroyGenerator(plain));
}

static double unit(uint64_t fraction)
{
    return ((double)fraction + 0.5) * 0x1p-64;
}

static void over_consecutive_seeds_a_point_is_uniform(void)
{
    enum {
        FIRST_POINT,
        LATER_POINT,
        OTHER_DIMENSION,
        LOW_HALF,
        DIFFERENCE, /* of two points, below the digit where they must part: the matrix alone */
        KINDS
    };
    static double seen[KINDS][REPLICATES];
    portrandGenerator_t generator = create(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64, 0);
    for (size_t seed = 0; seed < REPLICATES; ++seed) {
        net points;
        replicate(generator, seed, points);
        seen[FIRST_POINT][seed] = unit(points[0][0]);
        seen[LATER_POINT][seed] = unit(points[3][201]);
        seen[OTHER_DIMENSION][seed] = unit(points[1][0]);
        seen[LOW_HALF][seed] = unit(points[0][0] << 32);
        seen[DIFFERENCE][seed] = unit((points[0][0] ^ points[0][1]) << 1);
    }
    for (int kind = 0; kind < KINDS; ++kind) {
        check_context("kind %d", kind);
        CHECK_FITS(fit_kolmogorov_smirnov(seen[kind], REPLICATES, uniform_law(0, 1)));
        CHECK_FITS(fit_uncorrelated(seen[kind], seen[kind] + 1, REPLICATES - 1));
        for (int other = 0; other < kind; ++other) {
            CHECK_FITS(fit_uncorrelated(seen[kind], seen[other], REPLICATES));
        }
    }
    CHECK_OK(portrandDestroyGenerator(generator));
}

/* The product of (x + 1/2) has mean 1, and variance (13/12)^DIMENSIONS - 1. */
static void replicates_are_unbiased_and_beat_monte_carlo(void)
{
    portrandGenerator_t generator = create(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64, 0);
    double mean_error = 0;
    double variance = 0;
    for (size_t seed = 0; seed < REPLICATES; ++seed) {
        net points;
        replicate(generator, seed, points);
        double error = -1;
        for (size_t k = 0; k < POINTS; ++k) {
            double product = 1;
            for (size_t d = 0; d < DIMENSIONS; ++d) {
                product *= unit(points[d][k]) + 0.5;
            }
            error += product / POINTS;
        }
        mean_error += error / REPLICATES;
        variance += error * error / REPLICATES;
    }
    CHECK_NEAR(mean_error, 0, 4.5 * sqrt(variance / REPLICATES));
    CHECK(variance < (pow(13.0 / 12, DIMENSIONS) - 1) / POINTS / 20);
    CHECK_OK(portrandDestroyGenerator(generator));
}

int main(void)
{
    RUN(every_dimension_is_stratified);
    RUN(boxes_hold_what_they_held_unscrambled);
    RUN(over_consecutive_seeds_a_point_is_uniform);
    RUN(replicates_are_unbiased_and_beat_monte_carlo);
    return check_finish();
}
