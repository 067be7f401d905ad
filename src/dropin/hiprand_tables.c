/* Poisson tables for kernels that were built with the real hipRAND's headers. They read the
 * vendor's table, which a portrand distribution holds beside its own. */
#include <portrand/portable/laws/discrete.h>
#include <portrand/portrand_runtime.h>

#include <portrand/compat/hiprand/hiprand.h>

typedef struct portrandDiscreteDistribution_st holder;

hiprandStatus_t hiprandCreatePoissonDistribution(double rate,
                                                 hiprandDiscreteDistribution_t *distribution)
{
    if (!distribution) {
        return HIPRAND_STATUS_OUT_OF_RANGE;
    }
    holder *on_device = NULL;
    holder copy = {0};
    hiprandStatus_t status = portrandCreatePoissonDistribution(rate, &on_device);
    status = status ? status : portrandMemcpy(&copy, on_device, sizeof copy);
    if (status != HIPRAND_STATUS_SUCCESS || !copy.vendor_table) {
        (void)portrandDestroyDistribution(on_device);
        return status ? status : HIPRAND_STATUS_OUT_OF_RANGE;
    }
    *distribution = copy.vendor_table;
    return portrandFree(on_device);
}

hiprandStatus_t hiprandDestroyDistribution(hiprandDiscreteDistribution_t distribution)
{
    const holder copy = {.vendor_table = distribution};
    void *on_device = NULL;
    hiprandStatus_t status = portrandMalloc(&on_device, sizeof copy);
    status = status ? status : portrandMemcpy(on_device, &copy, sizeof copy);
    if (status != HIPRAND_STATUS_SUCCESS) {
        (void)portrandFree(on_device);
        return status;
    }
    return portrandDestroyDistribution(on_device);
}
