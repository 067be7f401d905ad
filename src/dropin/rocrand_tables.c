/* Discrete distributions in rocRAND's form: a CDF, and an alias table by Vose's method ("A linear
 * algorithm for generating random numbers with a given distribution", 1991). */
#include "poisson_weights.h"
#include "rocrand_status.h"

#include <portrand/portrand_runtime.h>

#include <limits.h>
#include <stdbool.h>

typedef struct rocrand_discrete_distribution_st table;

/* The arrays follow the struct. */
static table laid_out_at(table *start, unsigned size, unsigned offset)
{
    double *doubles = (double *)(start + 1);
    return (table){size, offset, (unsigned *)(doubles + 2 * (size_t)size), doubles, doubles + size};
}

/* `probability` comes as the law. The light values are stacked from the start of `stacks`, and the
 * heavy ones from its end. */
static void pair_off(const table *made, unsigned *stacks)
{
    const unsigned size = made->size;
    double *share = made->probability;
    const double even = 1.0 / size;
    unsigned light = 0;
    unsigned heavy = size;
    for (unsigned i = 0; i < size; ++i) {
        stacks[share[i] < even ? light++ : --heavy] = i;
        made->alias[i] = i;
    }
    while (light > 0 && heavy < size) {
        const unsigned taker = stacks[--light];
        const unsigned giver = stacks[heavy++];
        made->alias[taker] = giver;
        share[giver] = (share[giver] + share[taker]) - even;
        stacks[share[giver] < even ? light++ : --heavy] = giver;
    }
    for (unsigned i = 0; i < size; ++i) {
        share[i] = made->alias[i] == i ? 1 : share[i] * size;
    }
}

rocrand_status rocrand_create_discrete_distribution(const double *weights, unsigned int size,
                                                    unsigned int offset,
                                                    rocrand_discrete_distribution *distribution)
{
    bool valid = weights && distribution && size > 0 && size - 1 <= UINT_MAX - offset;
    double sum = 0;
    for (unsigned i = 0; valid && i < size; ++i) {
        valid = weights[i] >= 0;
        sum += weights[i];
    }
    if (!valid || !(sum > 0 && isfinite(sum))) {
        return ROCRAND_STATUS_OUT_OF_RANGE;
    }
    const size_t bytes = sizeof(table) + size * (2 * sizeof(double) + sizeof(unsigned));
    table *on_host = malloc(bytes + size * sizeof(unsigned));
    void *on_device = NULL;
    portrandStatus_t status =
        on_host ? portrandMalloc(&on_device, bytes) : PORTRAND_STATUS_ALLOCATION_FAILED;
    if (status == PORTRAND_STATUS_SUCCESS) {
        const table made = laid_out_at(on_host, size, offset);
        double below = 0;
        for (unsigned i = 0; i < size; ++i) {
            made.probability[i] = weights[i] / sum;
            made.cdf[i] = below += made.probability[i];
        }
        pair_off(&made, made.alias + size);
        *on_host = laid_out_at(on_device, size, offset);
        status = portrandMemcpy(on_device, on_host, bytes);
    }
    free(on_host);
    if (status == PORTRAND_STATUS_SUCCESS) {
        *distribution = on_device;
    } else {
        (void)portrandFree(on_device);
    }
    return to_status(status);
}

rocrand_status rocrand_create_poisson_distribution(double rate,
                                                   rocrand_discrete_distribution *distribution)
{
    if (!(rate >= 0 && rate <= PORTRAND_MAX_POISSON_RATE)) {
        return ROCRAND_STATUS_OUT_OF_RANGE;
    }
    unsigned first = 0;
    const unsigned count = poisson_range(rate, &first);
    double *weights = malloc(count * sizeof *weights);
    if (!weights) {
        return ROCRAND_STATUS_ALLOCATION_FAILED;
    }
    weigh(rate, first, count, weights);
    const rocrand_status status =
        rocrand_create_discrete_distribution(weights, count, first, distribution);
    free(weights);
    return status;
}

rocrand_status rocrand_destroy_discrete_distribution(rocrand_discrete_distribution distribution)
{
    return to_status(portrandFree(distribution));
}
