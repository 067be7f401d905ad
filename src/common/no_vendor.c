/* A build without a vendor's library: the portable provider serves every constructor. */
#include "common/vendor.h"
#include "common/vendor_mtgp32.h"

const provider *const vendor_provider = &portable_provider;

portrandStatus_t vendor_version(int *version)
{
    *version = 0;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t vendor_create_poisson_table(double rate, void **table)
{
    (void)rate;
    *table = NULL;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t vendor_destroy_poisson_table(void *table)
{
    (void)table;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t vendor_direction_vectors(portrandDirectionVectorSet_t set, const void **vectors)
{
    (void)set;
    *vectors = NULL;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t vendor_scramble_constants(bool wide, const void **constants)
{
    (void)wide;
    *constants = NULL;
    return PORTRAND_STATUS_SUCCESS;
}

vendor_mtgp32_calls vendor_mtgp32(void)
{
    return (vendor_mtgp32_calls){0};
}
