/* Discrete distributions for kernels. A handle holds the portable table, and for Poisson the
 * vendor's too. */
#include "api/backends.h"
#include "common/laws.h"
#include "portable/cdf.h"
#include "portable/cpu/float_mode.h"

#include <portrand/portrand_key.h>
#include <portrand/portrand_runtime.h>

#include <math.h>
#include <stdlib.h>

typedef struct portrandDiscreteDistribution_st handle;

static portrandStatus_t upload(const backend *to, const host_cdf *cdf, void *vendor_table,
                               handle *at)
{
    const handle header = {cdf_table_at(cdf, at + 1), vendor_table};
    TRY(to->copy(at, &header, sizeof header, NULL));
    TRY(to->copy(at + 1, cdf->words, cdf->bytes, NULL));
    return to->synchronize_stream(NULL);
}

/* Frees the table's words. */
static portrandStatus_t place(const backend *on, host_cdf cdf, void *vendor_table, handle **result)
{
    void *memory = NULL;
    portrandStatus_t status = on->allocate(&memory, sizeof(handle) + cdf.bytes);
    if (status == PORTRAND_STATUS_SUCCESS) {
        status = upload(on, &cdf, vendor_table, memory);
        if (status == PORTRAND_STATUS_SUCCESS) {
            *result = memory;
        } else {
            status = FINALLY(status, on->release(memory));
        }
    }
    free(cdf.words);
    return status;
}

portrandStatus_t portrandCreatePoissonDistribution(double rate,
                                                   portrandDiscreteDistribution_t *distribution)
{
    const portrandLaw_t law = portrandPoissonLaw(rate);
    int device = 0;
    TRY(require_pointer(distribution, "distribution"));
    TRY(check_law(&law, 0));
    TRY(portrandGetDevice(&device));
    /* Where the vendor has no table, or no library here, its states read the portable one. */
    const vendor_calls *vendor = backend_in_use()->vendor;
    void *vendor_table = NULL;
    if (vendor && rate > 0 && rate <= vendor_provider.max_poisson_rate && !vendor->load()) {
        TRY(vendor->create_poisson_table(rate, &vendor_table));
    }
    host_cdf cdf;
    portrandStatus_t status = cdf_of_poisson(rate, &cdf);
    status = status ? status : place(backend_in_use(), cdf, vendor_table, distribution);
    return status && vendor_table ? FINALLY(status, vendor->destroy_poisson_table(vendor_table))
                                  : status;
}

portrandStatus_t portrandDestroyDistribution(portrandDiscreteDistribution_t distribution)
{
    if (!distribution) {
        return PORTRAND_STATUS_SUCCESS;
    }
    handle header;
    TRY(portrandMemcpy(&header, distribution, sizeof header));
    const portrandStatus_t status = portrandFree(distribution);
    return header.vendor_table
               ? FINALLY(status,
                         backend_in_use()->vendor->destroy_poisson_table(header.vendor_table))
               : status;
}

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
    TRY(backend_status());
    TRY(tabulate(weights, count, distribution, &cdf));
    return place(backend_in_use(), cdf, NULL, distribution);
}

portrandStatus_t
portrandCreateDiscreteDistributionHost(const double *weights, size_t count,
                                       portrandDiscreteDistribution_t *distribution)
{
    host_cdf cdf;
    TRY(tabulate(weights, count, distribution, &cdf));
    return place(&cpu_backend, cdf, NULL, distribution);
}

portrandStatus_t portrandDestroyDistributionHost(portrandDiscreteDistribution_t distribution)
{
    return cpu_backend.release(distribution);
}
