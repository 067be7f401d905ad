/* rocRAND as a reference, with the differences that docs/streams.md lists spelled out as calls. */
#include "generators.h"
#include "reference.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static struct {
    void *generator;
    portrandRngType_t type;
    bool on_device;
} rocrand;

static void start(portrandRngType_t type, bool on_device, const setup *with)
{
    rocrand.generator = direct_create(type, on_device, with);
    rocrand.type = type;
    rocrand.on_device = on_device;
}

static bool change(const setup *with)
{
    direct_change(rocrand.generator, with);
    return true;
}

static void stop(void)
{
    direct_destroy(rocrand.generator);
}

static bool is_gaussian(const portrandLaw_t *what)
{
    return what->distribution == PORTRAND_DISTRIBUTION_NORMAL ||
           what->distribution == PORTRAND_DISTRIBUTION_LOG_NORMAL;
}

/* The call that takes the same words and shows them. Where rocRAND's normal is a rough quantile,
 * that is its uniform. */
static portrandLaw_t counterpart(const portrandLaw_t *what)
{
    const portrandRngType_t type = rocrand.type;
    const bool wide = type >= PORTRAND_RNG_QUASI_SOBOL64 ||
                      type == PORTRAND_RNG_PSEUDO_THREEFRY2_64_20 ||
                      type == PORTRAND_RNG_PSEUDO_THREEFRY4_64_20;
    const bool doubles = what->type == PORTRAND_TYPE_F64;
    if (what->distribution == PORTRAND_DISTRIBUTION_POISSON || what->type == PORTRAND_TYPE_U64 ||
        (type == PORTRAND_RNG_PSEUDO_THREEFRY2_32_20 && is_gaussian(what) && doubles)) {
        return portrandBitsLaw(wide ? PORTRAND_TYPE_U64 : PORTRAND_TYPE_U32);
    }
    if (!is_gaussian(what)) {
        return *what;
    }
    return type >= PORTRAND_RNG_QUASI_DEFAULT
               ? portrandUniformLaw(doubles ? PORTRAND_TYPE_F64 : PORTRAND_TYPE_F32, 0, 1,
                                    PORTRAND_INTERVAL_OPEN_CLOSED)
               : portrandNormalLaw(what->type, 0, 1);
}

/* By Newton's method on the logarithm of the C library's CDF. */
static double quantile(double uniform, double gap)
{
    const double tail = uniform < 1 ? fmin(uniform, 1 - uniform) : gap / 2;
    double z = -sqrt(-2 * log(2 * tail));
    for (int step = 0; step < 6; ++step) {
        const double cdf = erfc(-z / sqrt(2)) / 2;
        z -= log(cdf / tail) * cdf * sqrt(8 * atan(1)) * exp(z * z / 2);
    }
    return uniform <= 0.5 ? z : -z;
}

static bool normal_agrees(const portrandLaw_t *what, double actual, const portrandLaw_t *source,
                          double theirs)
{
    const bool half = what->type == PORTRAND_TYPE_F16;
    const bool doubles = what->type == PORTRAND_TYPE_F64;
    const double gap = rocrand.type < PORTRAND_RNG_QUASI_SOBOL64 ? 0x1p-32 : 0x1p-53;
    const double z = source->distribution == PORTRAND_DISTRIBUTION_NORMAL ? theirs
                     : source->distribution == PORTRAND_DISTRIBUTION_BITS
                         ? quantile((theirs + 1) * gap, gap)
                         : quantile(theirs, doubles ? gap : 0x1p-24);
    /* On a GPU, rocRAND's halves are made by half arithmetic. */
    const double tolerance = half ? (rocrand.on_device ? 4e-2 : 3e-3) : doubles ? 1e-13 : 1e-5;
    const double normal = what->mean + what->stddev * z;
    const bool plain = what->distribution == PORTRAND_DISTRIBUTION_NORMAL;
    const double expected = plain ? normal : exp(normal);
    return fabs(actual - expected) <= tolerance * what->stddev * (plain ? 1 : expected) +
                                          (half ? 0x1p-11 : tolerance / 50) * fabs(expected);
}

static void *contents(const buffer *from, size_t bytes)
{
    void *copy = check_allocate(bytes, 1);
    buffer_read(from, 0, bytes, copy);
    return copy;
}

/* Poisson values are our own; here they only move the position. */
static void compare(const portrandLaw_t *what, const void *ours, const portrandLaw_t *source,
                    const void *theirs, size_t n)
{
    if (!is_gaussian(what)) {
        (void)(what->distribution == PORTRAND_DISTRIBUTION_POISSON ||
               CHECK_SAME(ours, theirs, n, dtypes[what->type].size));
        return;
    }
    size_t i = 0;
    while (i < n && normal_agrees(what, element_value(what->type, ours, i), source,
                                  element_value(source->type, theirs, i))) {
        ++i;
    }
    if (!CHECK_EQUAL(i, n)) {
        printf("ours is %.17g, and rocRAND's %.17g\n", element_value(what->type, ours, i),
               element_value(source->type, theirs, i));
    }
}

static void follow(const portrandLaw_t *what, size_t n, const buffer *actual)
{
    const portrandLaw_t source = counterpart(what);
    const size_t size = dtypes[what->type].size;
    const size_t count = what->type == PORTRAND_TYPE_U64 ? n * size / dtypes[source.type].size : n;
    buffer values = buffer_create(count * dtypes[source.type].size, 0, rocrand.on_device);
    CHECK(values.data && direct_draw(rocrand.generator, &source, values.data, count));
    void *ours = contents(actual, n * size);
    void *theirs = contents(&values, count * dtypes[source.type].size);
    /* On the host, MT19937's last group is garbage unless it is whole. */
    const size_t group = is_gaussian(what) ? 2 : size < 4 ? 4 / size : 1;
    const bool loses_tail = rocrand.type == PORTRAND_RNG_PSEUDO_MT19937 && !rocrand.on_device;
    compare(what, ours, &source, theirs, loses_tail ? n - n % group : n);
    free(ours);
    free(theirs);
    buffer_destroy(&values);
}

const reference rocrand_reference = {start, follow, change, stop};
