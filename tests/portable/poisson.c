/* The Poisson tables against a CDF summed from the mass function in long double. */
#include "check.h"
#include "draw.h"

#include <portrand/portable/laws/discrete.h>

#include <math.h>
#include <stdlib.h>

enum {
    COUNT = 200000
};

static portrandGenerator_t philox(void)
{
    portrandGenerator_t generator = NULL;
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_PHILOX4_32_10));
    return generator;
}

/* Element i is the CDF at first + i - 1. */
static long double *exact_cdf(long double rate, size_t first, size_t count)
{
    long double *cdf = check_allocate(count + 1, sizeof *cdf);
    long double mass = expl(first * logl(rate) - rate - lgammal(first + 1.0L));
    for (size_t i = 0; i < count; ++i) {
        cdf[i + 1] = cdf[i] + mass;
        mass *= rate / (first + i + 1);
    }
    /* The first mass loses digits at large rates. */
    CHECK_NEAR((double)cdf[count], 1, 1e-7);
    for (size_t i = 0; i <= count; ++i) {
        cdf[i] /= cdf[count];
    }
    return cdf;
}

static void check_rate(double rate, const unsigned *words)
{
    const size_t first = (size_t)fmax(0, rate - 12 * sqrt(rate));
    const size_t count = (size_t)(24 * sqrt(rate)) + 40;
    long double *cdf = exact_cdf(rate, first, count);
    unsigned *values = check_allocate(COUNT, sizeof *values);
    portrandGenerator_t generator = philox();
    CHECK_OK(portrandGeneratePoisson(generator, values, COUNT, rate));
    size_t wrong = 0;
    for (size_t i = 0; i < COUNT; ++i) {
        const long double u = ldexpl(words[i] + 0.5L, -32);
        const size_t k = values[i] - first;
        wrong += k >= count || cdf[k] >= u + 1e-12L || cdf[k + 1] < u - 1e-12L;
    }
    CHECK_EQUAL(wrong, 0);
    CHECK_OK(portrandDestroyGenerator(generator));
    free(values);
    free(cdf);
}

static void each_value_is_the_least_whose_cdf_reaches_its_word(void)
{
    static const double rates[] = {1e-300, 1e-9, 1e-3, 0.5, 1,   10,  22.5,
                                   64,     750,  1e3,  1e5, 3e7, 5e8, 2e9};
    unsigned *words = check_allocate(COUNT, sizeof *words);
    portrandGenerator_t generator = philox();
    CHECK_OK(portrandGenerate(generator, words, COUNT));
    CHECK_OK(portrandDestroyGenerator(generator));
    for (size_t i = 0; i < COUNT_OF(rates); ++i) {
        check_context("rate %g", rates[i]);
        check_rate(rates[i], words);
    }
    free(words);
}

/* Random words would seldom meet a boundary, or the far tails. */
static void the_guide_is_right_at_every_boundary(void)
{
    static const double rates[] = {0, 1e-9, 0.5, 10, 1e3, 1e5, 3e7, 2e9};
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    CHECK_OK(portrandGetBackend(&backend));
    if (backend != PORTRAND_BACKEND_CPU) {
        check_skip("the tables are in host memory only in a cpu build");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(rates); ++i) {
        check_context("rate %g", rates[i]);
        portrandDiscreteDistribution_t handle = NULL;
        if (!CHECK_OK(portrandCreatePoissonDistribution(rates[i], &handle))) {
            return;
        }
        const portrand_cdf_table *table = &handle->table;
        uint64_t first_word = 0;
        for (uint32_t index = 0; first_word <= UINT32_MAX; ++index) {
            const uint32_t last_word = table->last_words[index];
            if (first_word <= last_word) {
                CHECK_EQUAL(portrand_cdf_invert(table, (uint32_t)first_word), table->first + index);
                CHECK_EQUAL(portrand_cdf_invert(table, last_word), table->first + index);
            }
            first_word = (uint64_t)last_word + 1;
        }
        CHECK_OK(portrandDestroyDistribution(handle));
    }
}

int main(void)
{
    RUN(each_value_is_the_least_whose_cdf_reaches_its_word);
    RUN(the_guide_is_right_at_every_boundary);
    return check_finish();
}
