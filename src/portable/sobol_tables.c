/* The portable Sobol tables for users: whole ones that the library keeps, and ranges of dimensions
 * in the caller's memory. */
#include "portable/sobol_tables.h"
#include "common/error.h"
#include "portable/sobol_vectors.h"

#include <portrand/portrand.h>

#include <stdatomic.h>
#include <stdlib.h>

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

portrandStatus_t portable_direction_vectors(portrandDirectionVectorSet_t set, const void **vectors)
{
    return whole_table(set >= PORTRAND_DIRECTION_VECTORS_64_JOEKUO6,
                       set == PORTRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 ||
                           set == PORTRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6,
                       vectors);
}

portrandStatus_t portable_scramble_constants(bool wide, const void **constants)
{
    const void *table = NULL;
    TRY(whole_table(wide, true, &table));
    *constants = (const char *)table + whole_vector_bytes(wide);
    return PORTRAND_STATUS_SUCCESS;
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
