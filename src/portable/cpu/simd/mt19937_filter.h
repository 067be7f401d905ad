/* The jump of a few MT19937 lanes, as a filter over their sequences. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_MT19937_FILTER_H
#define PORTRAND_PORTABLE_CPU_SIMD_MT19937_FILTER_H

#include "portable/cpu/simd.h"
#include "portable/mt19937.h"

enum {
    MT19937_FILTER_LANES = 8,
    MT19937_FILTER_ALIGNMENT = MT19937_FILTER_LANES * sizeof(uint32_t),
    MT19937_FILTER_SCRATCH = 12 * 1024 * MT19937_FILTER_ALIGNMENT /* bytes */
};

/* Jumps the groups of MT19937_FILTER_LANES lanes from `begin` to `end`; the last may be short. */
SIMD_DECLARE(void, mt19937_filter,
             (const mt19937_jump_job *job, size_t begin, size_t end, void *scratch));

#endif
