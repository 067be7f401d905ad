/* Philox blocks, in bulk. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_PHILOX_BLOCKS_H
#define PORTRAND_PORTABLE_CPU_SIMD_PHILOX_BLOCKS_H

#include "portable/cpu/simd.h"

#include <stddef.h>
#include <stdint.h>

/* Block i has the counter (low + i mod 2^low_bits, high + i / 2^low_bits). `low_bits` is 0, 1, or
 * 63 for a run in which only the low half counts. */
typedef struct philox_run {
    uint64_t key;
    uint64_t low;
    uint64_t high;
    unsigned low_bits;
    int rounds;
} philox_run;

/* Blocks are made in groups of up to this many, so `words` needs room for a multiple of it. */
enum {
    PHILOX_GROUP = 48
};

SIMD_DECLARE(void, philox_blocks, (const philox_run *run, size_t count, uint32_t *words));

/* The words' uniforms, for a run along a row of the generator's lanes. Converting at once uses the
 * time that the rounds spend waiting for their products. */
SIMD_DECLARE(void, philox_lane_uniforms, (const philox_run *run, size_t count, float *uniforms));

#endif
