/* Discrete distributions from weights. */
#include "common/error.h"
#include "portable/cdf.h"
#include "portable/cpu/float_mode.h"

#include <portrand/portrand_key.h>

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

static portrandStatus_t check_weights(const double *weights, size_t count)
{
    bool has_weight = false;
    for (size_t i = 0; i < count; ++i) {
        if (!(isfinite(weights[i]) && weights[i] >= 0)) {
            return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                        "weight %zu is %g; it must be finite and not negative", i, weights[i]);
        }
        has_weight |= weights[i] > 0;
    }
    if (!has_weight) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the weights add up to 0; one must be positive");
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t tabulate(const double *weights, size_t count,
                                 const portrandDiscreteDistribution_t *distribution, host_cdf *cdf)
{
    TRY(require_pointer(distribution, "distribution"));
    if (count == 0 || count > PORTRAND_MAX_WEIGHTS) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there are %zu weights; it must be from 1 to %d",
                    count, PORTRAND_MAX_WEIGHTS);
    }
    TRY(require_pointer(weights, "weights"));
    const float_mode callers = enter_ieee_mode();
    const portrandStatus_t status = check_weights(weights, count);
    leave_ieee_mode(callers);
    TRY(status);
    return cdf_from_weights(weights, (uint32_t)count, 0, cdf);
}

portrandStatus_t portrandCreateDiscreteDistribution(const double *weights, size_t count,
                                                    portrandDiscreteDistribution_t *distribution)
{
    host_cdf cdf;
    TRY(tabulate(weights, count, distribution, &cdf));
    const portrandStatus_t status = cdf_to_distribution(&cdf, NULL, distribution);
    free(cdf.words);
    return status;
}

portrandStatus_t
portrandCreateDiscreteDistributionHost(const double *weights, size_t count,
                                       portrandDiscreteDistribution_t *distribution)
{
    host_cdf cdf;
    TRY(tabulate(weights, count, distribution, &cdf));
    const size_t bytes = sizeof **distribution + cdf.bytes;
    portrandDiscreteDistribution_t handle = malloc(bytes);
    if (handle) {
        *handle = (struct portrandDiscreteDistribution_st){.table = cdf_table_at(&cdf, handle + 1)};
        memcpy(handle + 1, cdf.words, cdf.bytes);
        *distribution = handle;
    }
    free(cdf.words);
    return require_memory(handle, bytes);
}

portrandStatus_t portrandDestroyDistributionHost(portrandDiscreteDistribution_t distribution)
{
    free(distribution);
    return PORTRAND_STATUS_SUCCESS;
}
