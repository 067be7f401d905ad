/* Sobol direction vectors, expanded on the host from Joe and Kuo's numbers. */
#ifndef PORTRAND_PORTABLE_SOBOL_VECTORS_H
#define PORTRAND_PORTABLE_SOBOL_VECTORS_H

#include "portable/sobol.h"

/* The first `count` unscrambled vectors of a dimension, as 64-bit fractions. */
void sobol_plain_vectors(uint32_t dimension, unsigned count, uint64_t *vectors);

/* Fills a table in host memory, from dimension `first` on. If it has shifts, `seed` scrambles it.
 */
void sobol_fill_table(const sobol_table *table, uint32_t first, uint64_t seed);

/* rocRAND's scrambled vectors, for a table without shifts. */
void sobol_fill_as_rocrand(const sobol_table *table);

#endif
