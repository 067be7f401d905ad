#include "support.h"

#include <portrand/portrand_runtime.h>

#include <math.h>

const portrandKeyOptions_t on_host = {.host = 1};

static double between(double low, double high, uint64_t *seed)
{
    return low + (high - low) * ldexp((double)(check_random(seed) >> 11), -53);
}

portrandLaw_t random_law(const portrandKernel_t *kernel, portrandDiscreteDistribution_t table,
                         uint64_t *seed)
{
    portrandLaw_t made = portrandBlankLaw(kernel->distribution, kernel->type);
    const double size = pow(10, between(-5, 3, seed));
    made.interval = (portrandInterval_t)(check_random(seed) % 3);
    made.low = size * between(-2, 1, seed);
    made.high = made.low + size * between(0.5, 3, seed);

    const unsigned bits = dtypes[made.type].size == 8 ? 64 : 32;
    const uint64_t all = UINT64_MAX >> (64 - bits);
    const unsigned narrowing = check_random(seed) % 2 ? 0 : (unsigned)(check_random(seed) % bits);
    const uint64_t span = (check_random(seed) & all) >> narrowing;
    const bool is_signed = made.type == PORTRAND_TYPE_I32 || made.type == PORTRAND_TYPE_I64;
    made.least = (all - span) / 3 - (is_signed ? all / 2 + 1 : 0);
    made.most = made.least + span;

    made.mean = between(-3, 3, seed);
    /* Up to near the most that a half holds. */
    made.stddev = made.distribution == PORTRAND_DISTRIBUTION_LOG_NORMAL ? fmin(size, 2.6) : size;
    made.shape = pow(10, between(-3, 6, seed));
    made.scale = size;
    made.probability = between(0, 1, seed);
    made.trials = (unsigned)pow(10, between(0, check_random(seed) % 2 ? 2.5 : 9.6, seed));
    made.rate = pow(10, between(-1, check_random(seed) % 2 ? 2 : 9.3, seed));
    made.table = table;
    if (made.distribution > PORTRAND_DISTRIBUTION_LAPLACE) {
        made.shape = pow(10, between(check_random(seed) % 2 ? -0.5 : -3, 3, seed));
        made.second_shape = pow(10, between(-0.5, 3, seed));
    }
    return made;
}

double *sample(portrandLaw_t what, size_t n)
{
    static unsigned long long seed;
    void *elements = check_allocate(n, dtypes[what.type].size);
    double *values = check_allocate(n, sizeof *values);
    CHECK_OK(portrandKeyFill(portrandFromKey(portrandKey(++seed)), what, elements, 0, n, &on_host));
    for (size_t i = 0; i < n; ++i) {
        values[i] = element_value(what.type, elements, i);
    }
    free(elements);
    return values;
}

buffer copy_to(bool on_device, const void *data, size_t bytes)
{
    const buffer copy = buffer_create(bytes, 0, on_device);
    if (on_device) {
        CHECK_OK(portrandMemcpy(copy.data, data, bytes));
    } else {
        memcpy(copy.data, data, bytes);
    }
    return copy;
}

buffer tabulate(bool on_device, const double *weights, size_t count, unsigned *bad)
{
    buffer copy = copy_to(on_device, weights, count * sizeof *weights);
    buffer flag = copy_to(on_device, &(unsigned){0}, sizeof(unsigned));
    const buffer table = buffer_create(portrandWeightTableSize(count), 0, on_device);
    CHECK_OK(portrandTabulateWeights(&(portrandArray_t){copy.data, PORTRAND_TYPE_F64, {1}}, count,
                                     (portrandWeightTable_t *)table.data,
                                     bad ? (unsigned *)flag.data : NULL,
                                     &(portrandKeyOptions_t){.host = !on_device}));
    if (bad) {
        buffer_read(&flag, 0, sizeof *bad, bad);
    }
    buffer_destroy(&flag);
    buffer_destroy(&copy);
    return table;
}

/* From 1000 up, Wilson and Hilferty's cube root is within 1e-5, which no sample here can see. */
static double gamma_cdf(const law *self, double x)
{
    const double shape = self->a;
    if (shape < 1000) {
        return fmax(0, 1 - upper_gamma(shape, x / self->b));
    }
    const double root = expm1(log1p((x / self->b - shape) / shape) / 3);
    return erfc(-(root + 1 / (9 * shape)) * sqrt(4.5 * shape)) / 2;
}

law gamma_law(double shape, double scale)
{
    return (law){gamma_cdf, shape, scale};
}

static double binomial_mass(const law *self, double k)
{
    const long double n = self->a;
    return (double)expl(lgammal(n + 1) - lgammal(k + 1) - lgammal(n - k + 1) + k * logl(self->b) +
                        (n - k) * log1pl(-self->b));
}

double fit_binomial(const double *values, size_t n, double trials, double probability)
{
    const double mean = trials * probability;
    const double reach = 7 * sqrt(mean * (1 - probability)) + 12;
    return fit_discrete(values, n, (law){binomial_mass, trials, probability},
                        (int64_t)fmax(0, mean - reach), (int64_t)fmin(trials, mean + reach));
}
