/* Goodness of fit of every distribution and type. */
#include "statistics.h"
#include "subject.h"

#include <math.h>
#include <stdlib.h>

enum {
    N = 1 << 17
};

static void check_bits(const portrandLaw_t *what)
{
    void *words = fetch(subject.running, what, N);
    const size_t size = dtypes[what->type].size;
    /* So few Sobol points are even only in their top bits. */
    for (size_t byte = subject.quasi ? size - 1 : 0; byte < size; ++byte) {
        uint64_t counts[256] = {0};
        for (size_t i = 0; i < N; ++i) {
            ++counts[element_bits(what->type, words, i) >> 8 * byte & 255];
        }
        CHECK_FITS(fit_counts(counts, NULL, 256));
    }
    free(words);
}

static void check_floats(const portrandLaw_t *what)
{
    const law expected = what->distribution == PORTRAND_DISTRIBUTION_UNIFORM ? uniform_law(0, 1)
                         : what->distribution == PORTRAND_DISTRIBUTION_NORMAL
                             ? normal_law(what->mean, what->stddev)
                             : log_normal_law(what->mean, what->stddev);
    double *values = fetch_values(subject.running, what, N);
    CHECK_FITS(fit_kolmogorov_smirnov(values, N, expected));
    /* Uniform halves are further apart near 1 than the last bins are wide. */
    if (what->distribution != PORTRAND_DISTRIBUTION_UNIFORM || what->type != PORTRAND_TYPE_F16) {
        CHECK_FITS(fit_tails(values, N, expected));
    }
    if (!subject.quasi) {
        CHECK_FITS(fit_uncorrelated(values, values + 1, N - 1));
    }
    size_t outside = 0;
    for (size_t i = 0; i < N && what->distribution == PORTRAND_DISTRIBUTION_UNIFORM; ++i) {
        outside += !(values[i] > 0 && values[i] <= 1);
    }
    CHECK_EQUAL(outside, 0);
    free(values);
}

static void bits_and_floats_fit(void)
{
    for (const portrandLaw_t *what = NULL; next_draw(&what);) {
        if (what->distribution == PORTRAND_DISTRIBUTION_BITS) {
            check_bits(what);
        } else if (what->distribution != PORTRAND_DISTRIBUTION_POISSON) {
            check_floats(what);
        }
    }
}

static void poisson_fits_from_tiny_rates_to_the_limit(void)
{
    /* The vendors change method at 64, 2000 and 4000. */
    const double rates[] = {1e-3, 0.5,  4,      12.5, 63.5, 64.5, 500, 1999,
                            2001, 3999, 4001.5, 1e5,  4e5,  1e7,  2e9};
    for (size_t i = 0; i < COUNT_OF(rates) && rates[i] <= subject.rate_limit; ++i) {
        check_context("rate %g", rates[i]);
        const portrandLaw_t poisson = {.distribution = PORTRAND_DISTRIBUTION_POISSON,
                                       .type = PORTRAND_TYPE_U32,
                                       .rate = rates[i]};
        double *values = fetch_values(subject.running, &poisson, N);
        CHECK_FITS(fit_poisson(values, N, rates[i]));
        free(values);
    }
}

static void doubles_have_53_random_bits(void)
{
    double *values = fetch_values(subject.running, &uniform_f64, N);
    /* Bits 45 to 52 after the point: from 0.5 up, rounding to even settles bit 53. */
    uint64_t counts[256] = {0};
    for (size_t i = 0; i < N; ++i) {
        ++counts[(uint64_t)ldexp(values[i], 52) & 255];
    }
    CHECK_FITS(fit_counts(counts, NULL, 256));
    free(values);
}

void test_fit(void)
{
    RUN(bits_and_floats_fit);
    RUN(poisson_fits_from_tiny_rates_to_the_limit);
    if (subject.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 ||
        subject.type == PORTRAND_RNG_PSEUDO_XORWOW) {
        RUN(doubles_have_53_random_bits);
    }
}

static void uniforms_fit(void)
{
    check_floats(&uniform_f32);
}

void test_smoke(void)
{
    RUN(uniforms_fit);
}
