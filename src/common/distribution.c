/* Discrete distributions for kernels: one handle holds the portable table and the vendor's. */
#include "common/runtime.h"
#include "common/vendor.h"
#include "portable/cdf.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>

static portrandStatus_t create_with(double rate, void *vendor_table,
                                    portrandDiscreteDistribution_t *distribution)
{
    host_cdf cdf;
    TRY(cdf_of_poisson(rate, &cdf));
    const portrandStatus_t status = cdf_to_distribution(&cdf, vendor_table, distribution);
    free(cdf.words);
    return status;
}

portrandStatus_t portrandCreatePoissonDistribution(double rate,
                                                   portrandDiscreteDistribution_t *distribution)
{
    TRY(require_pointer(distribution, "distribution"));
    TRY(check_poisson_rate(rate, &portable_provider));
    int device = 0;
    TRY(runtime_get_device(&device));
    /* Where the vendor has no table, its states read the portable one. */
    void *vendor_table = NULL;
    if (rate > 0 && rate <= vendor_provider->max_poisson_rate) {
        TRY(vendor_create_poisson_table(rate, &vendor_table));
    }
    const portrandStatus_t status = create_with(rate, vendor_table, distribution);
    if (status != PORTRAND_STATUS_SUCCESS && vendor_table) {
        return FINALLY(status, vendor_destroy_poisson_table(vendor_table));
    }
    return status;
}

portrandStatus_t portrandDestroyDistribution(portrandDiscreteDistribution_t distribution)
{
    if (!distribution) {
        return PORTRAND_STATUS_SUCCESS;
    }
    struct portrandDiscreteDistribution_st header;
    TRY(portrandMemcpy(&header, distribution, sizeof header));
    const portrandStatus_t status = runtime_free(distribution);
    return header.vendor_table ? FINALLY(status, vendor_destroy_poisson_table(header.vendor_table))
                               : status;
}
