/* The getters of Sobol tables: the vendor's own, or the portable ones where it has none. */
#include "portable/sobol_tables.h"
#include "common/vendor.h"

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
    if (source == PORTRAND_PROVIDER_VENDOR) {
        TRY(vendor_direction_vectors(set, vectors));
    }
    return *vectors ? PORTRAND_STATUS_SUCCESS : portable_direction_vectors(set, vectors);
}

static portrandStatus_t scramble_constants(bool wide, portrandProvider_t source,
                                           const void **constants)
{
    if (source == PORTRAND_PROVIDER_VENDOR) {
        TRY(vendor_scramble_constants(wide, constants));
    }
    return *constants ? PORTRAND_STATUS_SUCCESS : portable_scramble_constants(wide, constants);
}

static portrandStatus_t vectors_32(portrandDirectionVectors32_t **vectors,
                                   portrandDirectionVectorSet_t set, portrandProvider_t source)
{
    const void *table = NULL;
    TRY(require_pointer(vectors, "vectors"));
    TRY(direction_vectors(set, false, source, &table));
    *vectors = (portrandDirectionVectors32_t *)table;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t vectors_64(portrandDirectionVectors64_t **vectors,
                                   portrandDirectionVectorSet_t set, portrandProvider_t source)
{
    const void *table = NULL;
    TRY(require_pointer(vectors, "vectors"));
    TRY(direction_vectors(set, true, source, &table));
    *vectors = (portrandDirectionVectors64_t *)table;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t constants_32(const unsigned int **constants, portrandProvider_t source)
{
    const void *table = NULL;
    TRY(require_pointer(constants, "constants"));
    TRY(scramble_constants(false, source, &table));
    *constants = table;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t constants_64(const unsigned long long **constants,
                                     portrandProvider_t source)
{
    const void *table = NULL;
    TRY(require_pointer(constants, "constants"));
    TRY(scramble_constants(true, source, &table));
    *constants = table;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetDirectionVectors32(portrandDirectionVectors32_t **vectors,
                                               portrandDirectionVectorSet_t set)
{
    return vectors_32(vectors, set, PORTRAND_PROVIDER_VENDOR);
}

portrandStatus_t portrandGetDirectionVectors64(portrandDirectionVectors64_t **vectors,
                                               portrandDirectionVectorSet_t set)
{
    return vectors_64(vectors, set, PORTRAND_PROVIDER_VENDOR);
}

portrandStatus_t portrandGetScrambleConstants32(const unsigned int **constants)
{
    return constants_32(constants, PORTRAND_PROVIDER_VENDOR);
}

portrandStatus_t portrandGetScrambleConstants64(const unsigned long long **constants)
{
    return constants_64(constants, PORTRAND_PROVIDER_VENDOR);
}

portrandStatus_t portrandGetPortableDirectionVectors32(portrandDirectionVectors32_t **vectors,
                                                       portrandDirectionVectorSet_t set)
{
    return vectors_32(vectors, set, PORTRAND_PROVIDER_PORTABLE);
}

portrandStatus_t portrandGetPortableDirectionVectors64(portrandDirectionVectors64_t **vectors,
                                                       portrandDirectionVectorSet_t set)
{
    return vectors_64(vectors, set, PORTRAND_PROVIDER_PORTABLE);
}

portrandStatus_t portrandGetPortableScrambleConstants32(const unsigned int **constants)
{
    return constants_32(constants, PORTRAND_PROVIDER_PORTABLE);
}

portrandStatus_t portrandGetPortableScrambleConstants64(const unsigned long long **constants)
{
    return constants_64(constants, PORTRAND_PROVIDER_PORTABLE);
}
