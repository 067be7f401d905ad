/* The getters of Sobol tables: the vendor's own, or the portable ones where it has none. */
#include "portable/sobol_tables.h"
#include "common/vendor.h"

static portrandStatus_t require_provider(portrandProvider_t source)
{
    return (unsigned)source <= PORTRAND_PROVIDER_PORTABLE
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no provider %d", (int)source);
}

static portrandStatus_t direction_vectors(portrandDirectionVectorSet_t set, bool wide,
                                          portrandProvider_t source, const void **vectors)
{
    const bool fits = wide ? set == PORTRAND_DIRECTION_VECTORS_64_JOEKUO6 ||
                                 set == PORTRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
                           : set == PORTRAND_DIRECTION_VECTORS_32_JOEKUO6 ||
                                 set == PORTRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6;
    if (!fits) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%d (%s) is not a set of %d-bit vectors",
                    (int)set, portrandGetDirectionVectorSetName(set), wide ? 64 : 32);
    }
    TRY(require_provider(source));
    if (source == PORTRAND_PROVIDER_VENDOR) {
        TRY(vendor_direction_vectors(set, vectors));
    }
    return *vectors ? PORTRAND_STATUS_SUCCESS : portable_direction_vectors(set, vectors);
}

static portrandStatus_t scramble_constants(bool wide, portrandProvider_t source,
                                           const void **constants)
{
    TRY(require_provider(source));
    if (source == PORTRAND_PROVIDER_VENDOR) {
        TRY(vendor_scramble_constants(wide, constants));
    }
    return *constants ? PORTRAND_STATUS_SUCCESS : portable_scramble_constants(wide, constants);
}

portrandStatus_t portrandGetProviderDirectionVectors32(portrandDirectionVectors32_t **vectors,
                                                       portrandDirectionVectorSet_t set,
                                                       portrandProvider_t provider)
{
    const void *table = NULL;
    TRY(require_pointer(vectors, "vectors"));
    TRY(direction_vectors(set, false, provider, &table));
    *vectors = (portrandDirectionVectors32_t *)table;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetProviderDirectionVectors64(portrandDirectionVectors64_t **vectors,
                                                       portrandDirectionVectorSet_t set,
                                                       portrandProvider_t provider)
{
    const void *table = NULL;
    TRY(require_pointer(vectors, "vectors"));
    TRY(direction_vectors(set, true, provider, &table));
    *vectors = (portrandDirectionVectors64_t *)table;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetProviderScrambleConstants32(const unsigned int **constants,
                                                        portrandProvider_t provider)
{
    const void *table = NULL;
    TRY(require_pointer(constants, "constants"));
    TRY(scramble_constants(false, provider, &table));
    *constants = table;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetProviderScrambleConstants64(const unsigned long long **constants,
                                                        portrandProvider_t provider)
{
    const void *table = NULL;
    TRY(require_pointer(constants, "constants"));
    TRY(scramble_constants(true, provider, &table));
    *constants = table;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetDirectionVectors32(portrandDirectionVectors32_t **vectors,
                                               portrandDirectionVectorSet_t set)
{
    return portrandGetProviderDirectionVectors32(vectors, set, PORTRAND_PROVIDER_VENDOR);
}

portrandStatus_t portrandGetDirectionVectors64(portrandDirectionVectors64_t **vectors,
                                               portrandDirectionVectorSet_t set)
{
    return portrandGetProviderDirectionVectors64(vectors, set, PORTRAND_PROVIDER_VENDOR);
}

portrandStatus_t portrandGetScrambleConstants32(const unsigned int **constants)
{
    return portrandGetProviderScrambleConstants32(constants, PORTRAND_PROVIDER_VENDOR);
}

portrandStatus_t portrandGetScrambleConstants64(const unsigned long long **constants)
{
    return portrandGetProviderScrambleConstants64(constants, PORTRAND_PROVIDER_VENDOR);
}
