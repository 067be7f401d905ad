/* Where the values of a Philox call come from, for the CPU and the GPU alike. */
#ifndef PORTRAND_PORTABLE_PHILOX_JOB_H
#define PORTRAND_PORTABLE_PHILOX_JOB_H

#include "portable/values.h"

#include <portrand/portable/philox.h>

enum {
    PHILOX_LANES = 65536,
    PHILOX_ROW = 4 * PHILOX_LANES /* values */
};

/* A row takes `width` consecutive blocks from each lane in turn: 1, or 2 for 64-bit values. */
typedef struct philox_position {
    uint64_t depth; /* the counter of this row's first block in a lane */
    uint32_t index; /* of the next value in the row */
    uint32_t seam;  /* lanes below this are one block behind `depth` */
} philox_position;

typedef struct philox_job {
    struct fill fill;
    uint64_t seed;
    philox_position start;
} philox_job;

/* Blocks are numbered in the order of the output, from the start of the position's row. */
PORTRAND_INLINE uint32_t philox_lane(uint64_t block, unsigned width)
{
    return (uint32_t)(block / width % PHILOX_LANES);
}

PORTRAND_INLINE uint64_t philox_depth(philox_position start, uint64_t block, unsigned width)
{
    const uint64_t row = block / width / PHILOX_LANES;
    return start.depth + row * width + block % width - (philox_lane(block, width) < start.seam);
}

#endif
