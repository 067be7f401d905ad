/* What the tests of keys share. */
#ifndef PORTRAND_TESTS_KEYED_SUPPORT_H
#define PORTRAND_TESTS_KEYED_SUPPORT_H

#include "buffer.h"
#include "elements.h"
#include "statistics.h"

#include <portrand/portrand_key.h>

#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const portrandKeyOptions_t on_host;

/* A law of this variant. Its parameters are random, and reach each method of the sampler. */
portrandLaw_t random_law(const portrandKernel_t *kernel, portrandDiscreteDistribution_t table,
                         uint64_t *seed);

/* The first `n` values of a law on the host, from a key that no earlier call used. Free them. */
double *sample(portrandLaw_t what, size_t n);

buffer copy_to(bool on_device, const void *data, size_t bytes);

/* The table of these weights, which are in host memory. `bad` is NULL, or gets the flag. */
buffer tabulate(bool on_device, const double *weights, size_t count, unsigned *bad);

law gamma_law(double shape, double scale);
double fit_binomial(const double *values, size_t n, double trials, double probability);

#ifdef __cplusplus
}
#endif

#endif
