/* Sobol tables for users: the vendor's own, whole portable ones that the library keeps, and ranges
 * of dimensions in the caller's memory. */
#include "api/backends.h"
#include "portable/sobol_vectors.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static size_t whole_vector_bytes(bool wide)
{
    return sobol_bytes(wide, (size_t)PORTRAND_MAX_DIMENSIONS * sobol_bits(wide));
}

/* Gives all dimensions' vectors, followed by their shifts. Threads that ask at once may each build
 * the table; the first to finish is kept, for the life of the process. */
static portrandStatus_t whole_table(bool wide, bool scrambled, const void **table)
{
    static _Atomic(char *) tables[2][2];
    char *kept = atomic_load(&tables[wide][scrambled]);
    if (!kept) {
        const size_t bytes = whole_vector_bytes(wide) + sobol_bytes(wide, PORTRAND_MAX_DIMENSIONS);
        char *built = malloc(bytes);
        TRY(require_memory(built, bytes));
        char *shifts = scrambled ? built + whole_vector_bytes(wide) : NULL;
        sobol_fill_table(&(sobol_table){wide, PORTRAND_MAX_DIMENSIONS, built, shifts}, 0, 0);
        if (atomic_compare_exchange_strong(&tables[wide][scrambled], &kept, built)) {
            kept = built;
        } else {
            free(built);
        }
    }
    *table = kept;
    return PORTRAND_STATUS_SUCCESS;
}

/* In these two, `result` is the address of the caller's pointer. The portable table serves where
 * the vendor has none. */

static portrandStatus_t direction_vectors(void *result, portrandDirectionVectorSet_t set, bool wide,
                                          bool from_vendor)
{
    TRY(require_pointer(result, "vectors"));
    const unsigned scrambled = set - (wide ? PORTRAND_DIRECTION_VECTORS_64_JOEKUO6
                                           : PORTRAND_DIRECTION_VECTORS_32_JOEKUO6);
    if (scrambled > 1) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%d (%s) is not a set of %d-bit vectors",
                    (int)set, portrandGetDirectionVectorSetName(set), wide ? 64 : 32);
    }
    const vendor_calls *vendor = NULL;
    const void *table = NULL;
    TRY(from_vendor ? get_vendor(&vendor) : PORTRAND_STATUS_SUCCESS);
    TRY(vendor ? vendor->direction_vectors(set, &table) : PORTRAND_STATUS_SUCCESS);
    TRY(table ? PORTRAND_STATUS_SUCCESS : whole_table(wide, scrambled, &table));
    memcpy(result, &table, sizeof table);
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t scramble_constants(void *result, bool wide, bool from_vendor)
{
    TRY(require_pointer(result, "constants"));
    const vendor_calls *vendor = NULL;
    const void *table = NULL;
    TRY(from_vendor ? get_vendor(&vendor) : PORTRAND_STATUS_SUCCESS);
    TRY(vendor ? vendor->scramble_constants(wide, &table) : PORTRAND_STATUS_SUCCESS);
    if (!table) {
        TRY(whole_table(wide, true, &table));
        table = (const char *)table + whole_vector_bytes(wide);
    }
    memcpy(result, &table, sizeof table);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetDirectionVectors32(portrandDirectionVectors32_t **vectors,
                                               portrandDirectionVectorSet_t set)
{
    return direction_vectors(vectors, set, false, true);
}

portrandStatus_t portrandGetDirectionVectors64(portrandDirectionVectors64_t **vectors,
                                               portrandDirectionVectorSet_t set)
{
    return direction_vectors(vectors, set, true, true);
}

portrandStatus_t portrandGetScrambleConstants32(const unsigned int **constants)
{
    return scramble_constants(constants, false, true);
}

portrandStatus_t portrandGetScrambleConstants64(const unsigned long long **constants)
{
    return scramble_constants(constants, true, true);
}

portrandStatus_t portrandGetPortableDirectionVectors32(portrandDirectionVectors32_t **vectors,
                                                       portrandDirectionVectorSet_t set)
{
    return direction_vectors(vectors, set, false, false);
}

portrandStatus_t portrandGetPortableDirectionVectors64(portrandDirectionVectors64_t **vectors,
                                                       portrandDirectionVectorSet_t set)
{
    return direction_vectors(vectors, set, true, false);
}

portrandStatus_t portrandGetPortableScrambleConstants32(const unsigned int **constants)
{
    return scramble_constants(constants, false, false);
}

portrandStatus_t portrandGetPortableScrambleConstants64(const unsigned long long **constants)
{
    return scramble_constants(constants, true, false);
}

static portrandStatus_t fill_range(sobol_table table, uint32_t first, bool scrambled, uint64_t seed)
{
    if ((uint64_t)first + table.dimensions > PORTRAND_MAX_DIMENSIONS) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "%u dimensions from number %u on would pass the last, number %d",
                    (unsigned)table.dimensions, (unsigned)first, PORTRAND_MAX_DIMENSIONS - 1);
    }
    if (table.dimensions == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(require_pointer(table.vectors, "vectors"));
    if (scrambled) {
        TRY(require_pointer(table.shifts, "constants"));
    }
    sobol_fill_table(&table, first, seed);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandMakePortableDirectionVectors32(portrandDirectionVectors32_t *vectors,
                                                        unsigned int first, unsigned int count)
{
    return fill_range((sobol_table){false, count, vectors, NULL}, first, false, 0);
}

portrandStatus_t portrandMakePortableDirectionVectors64(portrandDirectionVectors64_t *vectors,
                                                        unsigned int first, unsigned int count)
{
    return fill_range((sobol_table){true, count, vectors, NULL}, first, false, 0);
}

portrandStatus_t portrandMakePortableScrambledVectors32(portrandDirectionVectors32_t *vectors,
                                                        unsigned int *constants, unsigned int first,
                                                        unsigned int count, unsigned long long seed)
{
    return fill_range((sobol_table){false, count, vectors, constants}, first, true, seed);
}

portrandStatus_t portrandMakePortableScrambledVectors64(portrandDirectionVectors64_t *vectors,
                                                        unsigned long long *constants,
                                                        unsigned int first, unsigned int count,
                                                        unsigned long long seed)
{
    return fill_range((sobol_table){true, count, vectors, constants}, first, true, seed);
}
