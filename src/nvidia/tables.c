/* What cuRAND gives without a generator. */
#include "common/vendor.h"
#include "library.h"

portrandStatus_t vendor_version(int *version)
{
    return checked(curandGetVersion(version), "asking for the version");
}

portrandStatus_t vendor_create_poisson_table(double rate, void **table)
{
    curandDiscreteDistribution_t created = NULL;
    TRY(checked(curandCreatePoissonDistribution(rate, &created), "creating a Poisson table"));
    *table = created;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t vendor_destroy_poisson_table(void *table)
{
    return checked(curandDestroyDistribution(table), "destroying a Poisson table");
}

portrandStatus_t vendor_direction_vectors(portrandDirectionVectorSet_t set, const void **vectors)
{
    const bool wide = set >= PORTRAND_DIRECTION_VECTORS_64_JOEKUO6;
    curandDirectionVectors32_t *narrow_vectors = NULL;
    curandDirectionVectors64_t *wide_vectors = NULL;
    TRY(checked(wide
                    ? curandGetDirectionVectors64(&wide_vectors, (curandDirectionVectorSet_t)set)
                    : curandGetDirectionVectors32(&narrow_vectors, (curandDirectionVectorSet_t)set),
                "getting direction vectors"));
    *vectors = wide ? (const void *)wide_vectors : (const void *)narrow_vectors;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t vendor_scramble_constants(bool wide, const void **constants)
{
    unsigned int *narrow_constants = NULL;
    unsigned long long *wide_constants = NULL;
    TRY(checked(wide ? curandGetScrambleConstants64(&wide_constants)
                     : curandGetScrambleConstants32(&narrow_constants),
                "getting scramble constants"));
    *constants = wide ? (const void *)wide_constants : (const void *)narrow_constants;
    return PORTRAND_STATUS_SUCCESS;
}
