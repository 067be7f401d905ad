/* What rocRAND gives without a generator. */
#include "library.h"

portrandStatus_t adapter_version(int *version)
{
    return checked(vendors.rocrand_get_version(version), "asking for the version");
}

portrandStatus_t adapter_create_poisson_table(double rate, void **table)
{
    rocrand_discrete_distribution created = NULL;
    const bool was_clear = no_error_pending();
    TRY(checked_and_cleared(vendors.rocrand_create_poisson_distribution(rate, &created), was_clear,
                            "creating a Poisson table"));
    *table = created;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_destroy_poisson_table(void *table)
{
    return checked(vendors.rocrand_destroy_discrete_distribution(table),
                   "destroying a Poisson table");
}

portrandStatus_t adapter_direction_vectors(portrandDirectionVectorSet_t set, const void **vectors)
{
    const bool wide = set >= PORTRAND_DIRECTION_VECTORS_64_JOEKUO6;
    const unsigned int *narrow_vectors = NULL;
    const unsigned long long *wide_vectors = NULL;
#ifdef ROCRAND_HAS_TABLES
    const rocrand_direction_vector_set same = (rocrand_direction_vector_set)set;
    TRY(checked(wide ? vendors.rocrand_get_direction_vectors64(&wide_vectors, same)
                     : vendors.rocrand_get_direction_vectors32(&narrow_vectors, same),
                "getting direction vectors"));
#endif
    *vectors = wide ? (const void *)wide_vectors : (const void *)narrow_vectors;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t adapter_scramble_constants(bool wide, const void **constants)
{
    const unsigned int *narrow_constants = NULL;
    const unsigned long long *wide_constants = NULL;
#ifdef ROCRAND_HAS_TABLES
    TRY(checked(wide ? vendors.rocrand_get_scramble_constants64(&wide_constants)
                     : vendors.rocrand_get_scramble_constants32(&narrow_constants),
                "getting scramble constants"));
#endif
    *constants = wide ? (const void *)wide_constants : (const void *)narrow_constants;
    return PORTRAND_STATUS_SUCCESS;
}
