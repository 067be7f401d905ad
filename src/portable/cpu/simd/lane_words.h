/* The words of many XORWOW or MRG32k3a lanes at once. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_LANE_WORDS_H
#define PORTRAND_PORTABLE_CPU_SIMD_LANE_WORDS_H

#include "portable/cpu/simd.h"
#include "portable/lanes.h"

/* These lanes and the words of a visit to each fit the first-level cache. */
enum {
    TILE_LANES = 512,
    MOST_VISIT_WORDS = 4
};

/* Visits the first `count` lanes of `tile`, the words of a lane_array of TILE_LANES. */
SIMD_DECLARE(void, lane_words, (recipe how, uint32_t *tile, size_t count, uint32_t *words));

#endif
