/* Every distribution against its law, across its parameters and on both sides of each change of
 * method. An argument multiplies the samples' size. */
#include "support.h"

#include <float.h>
#include <math.h>

static size_t n = 100000;
static const portrandDataType_t wide_floats[] = {PORTRAND_TYPE_F32, PORTRAND_TYPE_F64};

static void check_continuous(portrandLaw_t what, law expected, size_t count)
{
    double *values = sample(what, count);
    CHECK_FITS(fit_kolmogorov_smirnov(values, count, expected));
    CHECK_FITS(fit_tails(values, count, expected));
    for (size_t i = 0; i < count; ++i) {
        values[i] = expected.at(&expected, values[i]);
    }
    CHECK_FITS(fit_uncorrelated(values, values + 1, count - 1));
    free(values);
}

/* Chi-square in bins between `edges`, which ascend. The outer two bins are open. */
static double fit_edges(const double *values, const double *edges, size_t count, law expected)
{
    uint64_t counts[64] = {0};
    double probabilities[64];
    double below = 0;
    for (size_t bin = 0; bin <= count; ++bin) {
        const double up_to = bin < count ? expected.at(&expected, edges[bin]) : 1;
        probabilities[bin] = up_to - below;
        below = up_to;
    }
    for (size_t i = 0; i < n; ++i) {
        size_t bin = 0;
        while (bin < count && values[i] >= edges[bin]) {
            ++bin;
        }
        ++counts[bin];
    }
    return fit_counts(counts, probabilities, count + 1);
}

static void uniform(void)
{
    const double bounds[][2] = {{0, 1}, {-3, 5}, {-1e-30, 0}, {-FLT_MAX, FLT_MAX}};
    for (size_t i = 0; i < 6 * COUNT_OF(bounds); ++i) {
        const double *ends = bounds[i / 6];
        const portrandLaw_t what =
            portrandUniformLaw(wide_floats[i % 2], ends[0], ends[1], (portrandInterval_t)(i % 3));
        check_context("case %zu", i);
        check_continuous(what, uniform_law(ends[0], ends[1]), n);
    }
}

/* Rounding towards the included bound makes the CDF exact at the type's own numbers. */
static void narrow_uniform(void)
{
    const double edges[] = {-2.96875, -2, -1, -0.015625, 0, 0.03125, 0.5, 1, 2, 4, 4.96875};
    for (portrandDataType_t type = PORTRAND_TYPE_F16; type <= PORTRAND_TYPE_BF16; ++type) {
        double *values = sample(portrandUniformLaw(type, -3, 5, PORTRAND_INTERVAL_CLOSED_OPEN), n);
        CHECK_FITS(fit_edges(values, edges, COUNT_OF(edges), uniform_law(-3, 5)));
        free(values);
        values = sample(portrandUniformLaw(type, -5, 3, PORTRAND_INTERVAL_OPEN_CLOSED), n);
        for (size_t i = 0; i < n; ++i) {
            values[i] = -values[i];
        }
        CHECK_FITS(fit_edges(values, edges, COUNT_OF(edges), uniform_law(-3, 5)));
        free(values);
    }
}

static void integers(void)
{
    const portrandLaw_t laws[] = {
        portrandIntegerLaw(PORTRAND_TYPE_I32, -1, 1),
        portrandUnsignedLaw(PORTRAND_TYPE_U32, 0, (3u << 30) - 1),
        portrandIntegerLaw(PORTRAND_TYPE_I32, INT32_MIN, INT32_MAX),
        portrandIntegerLaw(PORTRAND_TYPE_I64, INT64_MIN, INT64_MAX),
        portrandIntegerLaw(PORTRAND_TYPE_I64, -5000000000, 6999999999),
        portrandUnsignedLaw(PORTRAND_TYPE_U64, (uint64_t)1 << 62, UINT64_MAX)};
    for (size_t i = 0; i < COUNT_OF(laws); ++i) {
        check_context("law %zu", i);
        const bool is_signed = laws[i].type >= PORTRAND_TYPE_I32;
        const double least = is_signed ? (double)(int64_t)laws[i].least : (double)laws[i].least;
        const double third = ((double)(laws[i].most - laws[i].least) + 1) / 3;
        const double edges[] = {least + third, least + 2 * third};
        double *values = sample(laws[i], n);
        CHECK_FITS(fit_edges(values, edges, 2, uniform_law(least, least + 3 * third)));
        /* Scaling one word, with no more digits, favours multiples of 3 in a range of 3 * 2^30. */
        if (dtypes[laws[i].type].size == 4) {
            uint64_t residues[3] = {0};
            for (size_t j = 0; j < n; ++j) {
                ++residues[(uint64_t)(values[j] - least) % 3];
            }
            CHECK_FITS(fit_counts(residues, NULL, 3));
        }
        free(values);
    }
}

static void normal_and_log_normal(void)
{
    const double parameters[][2] = {{0, 1}, {-20, 8}, {0.5, 0.01}};
    for (size_t i = 0; i < 2 * COUNT_OF(parameters); ++i) {
        const double mean = parameters[i / 2][0];
        const double stddev = parameters[i / 2][1];
        check_context("case %zu", i);
        check_continuous(portrandNormalLaw(wide_floats[i % 2], mean, stddev),
                         normal_law(mean, stddev), n);
        check_continuous(portrandLogNormalLaw(wide_floats[i % 2], mean, stddev),
                         log_normal_law(mean, stddev), n);
    }
}

/* Each edge lies midway between two numbers of the type, where rounding to nearest changes. */
static void narrow_normal_and_log_normal(void)
{
    for (portrandDataType_t type = PORTRAND_TYPE_F16; type <= PORTRAND_TYPE_BF16; ++type) {
        double edges[] = {0.0625, 0.25, 0.5, 1, 1.5, 2, 3, 3.25};
        for (size_t i = 0; i < COUNT_OF(edges); ++i) {
            edges[i] += ldexp(1, ilogb(edges[i]) - (type == PORTRAND_TYPE_F16 ? 11 : 8));
        }
        double *values = sample(portrandNormalLaw(type, 1.5, 0.5), n);
        CHECK_FITS(fit_edges(values, edges, COUNT_OF(edges), normal_law(1.5, 0.5)));
        free(values);
        values = sample(portrandLogNormalLaw(type, -0.75, 0.625), n);
        CHECK_FITS(fit_edges(values, edges, COUNT_OF(edges), log_normal_law(-0.75, 0.625)));
        free(values);
    }
}

static double exponential_cdf(const law *self, double x)
{
    return -expm1(-x / self->a);
}

static double laplace_cdf(const law *self, double x)
{
    const double tail = exp(-fabs(x - self->a) / self->b) / 2;
    return x < self->a ? tail : 1 - tail;
}

static void laplace(void)
{
    const double parameters[][2] = {{0, 1}, {-20, 8}, {3e20, 1e20}};
    for (size_t i = 0; i < 2 * COUNT_OF(parameters); ++i) {
        const double *with = parameters[i / 2];
        check_context("case %zu", i);
        check_continuous(portrandLaplaceLaw(wide_floats[i % 2], with[0], with[1]),
                         (law){laplace_cdf, with[0], with[1]}, n);
    }
}

static void exponential(void)
{
    const double scales[] = {1, 1e-20, 3e20};
    for (size_t i = 0; i < 2 * COUNT_OF(scales); ++i) {
        check_context("case %zu", i);
        check_continuous(portrandExponentialLaw(wide_floats[i % 2], scales[i / 2]),
                         (law){exponential_cdf, scales[i / 2], 0}, n);
    }
}

static void gamma_shapes(void)
{
    const double shapes[] = {0.2, 0.999, 1, 2.5, 30, 2000, 1e5, 1e7, 1e12, 1e22};
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); ++i) {
        const double shape = shapes[i / 2];
        /* Beyond this a float has too few numbers under the law's peak. */
        if (shape <= 1e7 || i % 2) {
            check_context("shape %g, type %zu", shape, i % 2);
            check_continuous(portrandGammaLaw(wide_floats[i % 2], shape, 0.5),
                             gamma_law(shape, 0.5), shape < 1000 ? n / 4 : n);
        }
    }
}

/* Most of these values underflow, and must come out as the least normal number. */
static void tiny_gamma_shapes(void)
{
    const double shapes[] = {0.02, 1e-3, 1e-30};
    const double edges[] = {2 * FLT_MIN, 1e-30, 1e-20, 1e-10, 1e-3, 0.1};
    for (size_t i = 0; i < 4 * COUNT_OF(shapes); ++i) {
        const double shape = shapes[i / 4];
        const double scale = i & 2 ? 1e20 : 1;
        const double floor = i % 2 ? DBL_MIN : FLT_MIN;
        check_context("shape %g, scale %g, type %zu", shape, scale, i % 2);
        double *values = sample(portrandGammaLaw(wide_floats[i % 2], shape, scale), n);
        double least = INFINITY;
        double most = 0;
        for (size_t j = 0; j < n; ++j) {
            least = fmin(least, values[j]);
            most = fmax(most, values[j]);
        }
        CHECK(least >= floor);
        if (shape > 1e-30) {
            CHECK_FITS(fit_edges(values, edges, COUNT_OF(edges), gamma_law(shape, scale)));
        } else {
            CHECK(most == floor);
        }
        free(values);
    }
}

static void check_constant(portrandLaw_t what, double expected)
{
    double *values = sample(what, n);
    size_t others = 0;
    for (size_t i = 0; i < n; ++i) {
        others += values[i] != expected;
    }
    CHECK_EQUAL(others, 0);
    free(values);
}

static void laws_of_one_value(void)
{
    check_constant(portrandIntegerLaw(PORTRAND_TYPE_I64, -7, -7), -7);
    check_constant(portrandNormalLaw(PORTRAND_TYPE_BF16, 2.5, 0), 2.5);
    check_constant(portrandGammaLaw(PORTRAND_TYPE_F32, 0x1p99, 1), 0x1p99);
    check_constant(portrandBernoulliLaw(0), 0);
    check_constant(portrandBernoulliLaw(1), 1);
    check_constant(portrandBinomialLaw(0, 0.5), 0);
    check_constant(portrandBinomialLaw(UINT32_MAX, 0), 0);
    check_constant(portrandBinomialLaw(UINT32_MAX, 1), UINT32_MAX);
    check_constant(portrandBinomialLaw(100, 5e-324), 0);
    check_constant(portrandPoissonLaw(0), 0);
    check_constant(portrandPoissonLaw(1e-300), 0);
}

static void bernoulli_and_binomial(void)
{
    const double cases[][2] = {
        {1, 0.001},    {1, 0.3},     {1, 0.999},        {5, 0.5},
        {31, 0.5},     {32, 0.5},    {33, 0.51},        {100, 0.159},
        {100, 0.16},   {1000, 0.99}, {1000, 0.7},       {4e9, 1e-9},
        {4e9, 4.1e-9}, {1e6, 0.25},  {4294967295, 0.5}, {4294967295, 1 - 1e-8}};
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        const double trials = cases[i][0];
        const double p = cases[i][1];
        check_context("%.0f trials of %g", trials, p);
        double *values = sample(portrandBinomialLaw((unsigned)trials, p), n);
        CHECK_FITS(fit_binomial(values, n, trials, p));
        free(values);
        if (trials == 1) {
            values = sample(portrandBernoulliLaw(p), n);
            CHECK_FITS(fit_binomial(values, n, 1, p));
            free(values);
        }
    }
}

static void poisson(void)
{
    const double rates[] = {1e-3, 0.5, 4, 15.999, 16, 20.5, 100, 1e4, 1e7, 2e9};
    for (size_t i = 0; i < COUNT_OF(rates); ++i) {
        check_context("rate %g", rates[i]);
        double *values = sample(portrandPoissonLaw(rates[i]), n);
        CHECK_FITS(fit_poisson(values, n, rates[i]));
        free(values);
    }
}

/* Odd values have no weight, and even ones a weight that rises with them. */
static double rising_mass(const law *self, double k)
{
    return fmod(k, 2) == 0 ? k / (self->a / 2 * (self->a / 2 - 1)) : 0;
}

static void discrete(void)
{
    const size_t counts[] = {6, 1000, 400000};
    for (size_t i = 0; i < COUNT_OF(counts); ++i) {
        check_context("%zu weights", counts[i]);
        double *weights = check_allocate(counts[i], sizeof *weights);
        for (size_t k = 0; k < counts[i]; k += 2) {
            weights[k] = 1e-200 * (double)k;
        }
        portrandDiscreteDistribution_t table = NULL;
        CHECK_OK(portrandCreateDiscreteDistributionHost(weights, counts[i], &table));
        double *values = sample(portrandDiscreteLaw(table), n);
        const law expected = {rising_mass, (double)counts[i], 0};
        CHECK_FITS(fit_discrete(values, n, expected, 2, (int64_t)counts[i] - 2));
        size_t impossible = 0;
        for (size_t j = 0; j < n; ++j) {
            impossible += fmod(values[j], 2) != 0;
        }
        CHECK_EQUAL(impossible, 0);
        CHECK_OK(portrandDestroyDistributionHost(table));
        free(values);
        free(weights);
    }
}

/* The first values of a key's children, and at its counters, owe nothing to its own values. */
static void related_keys(void)
{
    const portrandLaw_t unit = portrandUniformLaw(PORTRAND_TYPE_F64, 0, 1, PORTRAND_INTERVAL_OPEN);
    const portrandKey_t key = portrandKey(0);
    portrandKey_t *keys = check_allocate(2 * n, sizeof *keys);
    double *values = check_allocate(3 * n, sizeof *values);
    portrand_key_split(key, keys, n);
    for (size_t i = 0; i < n; ++i) {
        keys[n + i] = portrand_key_at_counter(key, i);
    }
    CHECK_OK(portrandKeyFill(portrandFromKeys(keys, 2 * n), unit, values, 0, 1, &on_host));
    CHECK_OK(portrandKeyFill(portrandFromKey(key), unit, values + 2 * n, 0, n, &on_host));
    CHECK_FITS(fit_kolmogorov_smirnov(values, 3 * n, uniform_law(0, 1)));
    CHECK_FITS(fit_uncorrelated(values, values + 1, 2 * n));
    CHECK_FITS(fit_uncorrelated(values, values + n, 2 * n));
    CHECK_FITS(fit_uncorrelated(values, values + 2 * n, n));
    free(values);
    free(keys);
}

int main(int argc, char **argv)
{
    n *= argc > 1 ? strtoul(argv[1], NULL, 10) : 1;
    RUN(uniform);
    RUN(narrow_uniform);
    RUN(integers);
    RUN(normal_and_log_normal);
    RUN(narrow_normal_and_log_normal);
    RUN(exponential);
    RUN(laplace);
    RUN(gamma_shapes);
    RUN(tiny_gamma_shapes);
    RUN(laws_of_one_value);
    RUN(bernoulli_and_binomial);
    RUN(poisson);
    RUN(discrete);
    RUN(related_keys);
    return check_finish();
}
