/* Ranges of MT19937's lanes, one lane to each element of a vector. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_MT19937_LANES_H
#define PORTRAND_PORTABLE_CPU_SIMD_MT19937_LANES_H

#include "portable/cpu/simd.h"
#include "portable/mt19937.h"

/* In both, `words` points at word 0 of the first lane. */
SIMD_DECLARE(void, mt19937_twist, (uint32_t * words, size_t lanes));

/* Gives the lanes' runs of a row. */
SIMD_DECLARE(void, mt19937_runs,
             (const uint32_t *words, size_t lanes, uint32_t row, uint32_t *outputs));

#endif
