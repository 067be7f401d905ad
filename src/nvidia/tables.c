/* What cuRAND gives without a generator. */
#include "library.h"

portrandStatus_t adapter_version(int *version)
{
    return checked(vendors.curandGetVersion(version), "asking for the version");
}

portrandStatus_t adapter_create_poisson_table(double rate, void **table)
{
    curandDiscreteDistribution_t created = NULL;
    TRY(checked(vendors.curandCreatePoissonDistribution(rate, &created),
                "creating a Poisson table"));
    *table = created;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_destroy_poisson_table(void *table)
{
    return checked(vendors.curandDestroyDistribution(table), "destroying a Poisson table");
}

portrandStatus_t adapter_direction_vectors(portrandDirectionVectorSet_t set, const void **vectors)
{
    const bool wide = set >= PORTRAND_DIRECTION_VECTORS_64_JOEKUO6;
    curandDirectionVectors32_t *narrow_vectors = NULL;
    curandDirectionVectors64_t *wide_vectors = NULL;
    TRY(checked(
        wide
            ? vendors.curandGetDirectionVectors64(&wide_vectors, (curandDirectionVectorSet_t)set)
            : vendors.curandGetDirectionVectors32(&narrow_vectors, (curandDirectionVectorSet_t)set),
        "getting direction vectors"));
    *vectors = wide ? (const void *)wide_vectors : (const void *)narrow_vectors;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_scramble_constants(bool wide, const void **constants)
{
    unsigned int *narrow_constants = NULL;
    unsigned long long *wide_constants = NULL;
    TRY(checked(wide ? vendors.curandGetScrambleConstants64(&wide_constants)
                     : vendors.curandGetScrambleConstants32(&narrow_constants),
                "getting scramble constants"));
    *constants = wide ? (const void *)wide_constants : (const void *)narrow_constants;
    return PORTRAND_STATUS_SUCCESS;
}
