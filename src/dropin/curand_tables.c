/* Poisson tables for kernels that were built with the real cuRAND's headers. Those take a uniform u
 * in (0, 1] and j = floor(u * count), and give first + (u < limits[j] ? j : aliases[j]). */
#include "poisson_weights.h"

#include <portrand/compat/curand/curand.h>
#include <portrand/portrand_runtime.h>

/* The three structs that such a kernel follows, in one piece. The arrays come after it. */
typedef struct alias_table {
    struct {
        void *unused;
        void *range;
        double more_unused[3];
        curandMethod_t method;
    } distribution;
    struct {
        void *arrays;
        void *unused;
        unsigned first;
        unsigned count;
    } range;
    struct {
        double *limits;
        void *unused;
        unsigned *aliases;
    } arrays;
} alias_table;

static unsigned next_heavy(const double *weights, unsigned count, unsigned from)
{
    while (from < count && weights[from] < 1) {
        ++from;
    }
    return from;
}

/* Walker's alias method. A heavy value tops up the light ones, until it is light itself. */
static void pair_off(double *weights, unsigned count, unsigned *aliases)
{
    for (unsigned j = 0; j < count; ++j) {
        aliases[j] = j;
    }
    unsigned heavy = next_heavy(weights, count, 0);
    for (unsigned j = 0; j < count; ++j) {
        for (unsigned light = j; light <= j && weights[light] < 1 && heavy < count;) {
            aliases[light] = heavy;
            weights[heavy] -= 1 - weights[light];
            if (weights[heavy] >= 1) {
                break;
            }
            light = heavy;
            heavy = next_heavy(weights, count, heavy + 1);
        }
    }
}

static void tabulate(double rate, alias_table *table, alias_table *on_device)
{
    const unsigned count = table->range.count;
    double *limits = (double *)(table + 1);
    unsigned *aliases = (unsigned *)(limits + count + 1);
    weigh(rate, table->range.first, count, limits);
    pair_off(limits, count, aliases);
    for (unsigned j = 0; j < count; ++j) {
        limits[j] = (j + limits[j]) / count;
    }
    aliases[count] = aliases[count - 1]; /* for u = 1 */

    table->distribution.method = CURAND_M2;
    table->distribution.range = &on_device->range;
    table->range.arrays = &on_device->arrays;
    table->arrays.limits = (double *)(on_device + 1);
    table->arrays.aliases = (unsigned *)(table->arrays.limits + count + 1);
}

curandStatus_t curandCreatePoissonDistribution(double rate,
                                               curandDiscreteDistribution_t *distribution)
{
    if (!distribution || !(rate >= 0 && rate <= PORTRAND_MAX_POISSON_RATE)) {
        return CURAND_STATUS_OUT_OF_RANGE;
    }
    unsigned first = 0;
    const unsigned count = poisson_range(rate, &first);
    const size_t bytes = sizeof(alias_table) + (count + 1) * (sizeof(double) + sizeof(unsigned));
    alias_table *table = calloc(1, bytes);
    void *on_device = NULL;
    portrandStatus_t status =
        table ? portrandMalloc(&on_device, bytes) : PORTRAND_STATUS_ALLOCATION_FAILED;
    if (status == PORTRAND_STATUS_SUCCESS) {
        table->range.first = first;
        table->range.count = count;
        tabulate(rate, table, on_device);
        status = portrandMemcpy(on_device, table, bytes);
    }
    free(table);
    if (status == PORTRAND_STATUS_SUCCESS) {
        *distribution = on_device;
    } else {
        (void)portrandFree(on_device);
    }
    return (curandStatus_t)status;
}

curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t distribution)
{
    return (curandStatus_t)portrandFree(distribution);
}
