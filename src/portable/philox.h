/* Where the values of a Philox call come from, for the CPU and the GPU alike. */
#ifndef PORTRAND_PORTABLE_PHILOX_JOB_H
#define PORTRAND_PORTABLE_PHILOX_JOB_H

#include "common/philox_slots.h"
#include "portable/values.h"

#include <portrand/portable/philox.h>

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
    const uint64_t *leads; /* how many blocks further each lane is, modulo 2^64; NULL for none */
} philox_job;

/* Adds `blocks` to the leads of the first `lanes` lanes. */
typedef struct philox_lead_job {
    uint64_t *leads;
    uint32_t lanes;
    uint64_t blocks;
    bool afresh; /* the leads count as zero, and all are written */
} philox_lead_job;

PORTRAND_INLINE void philox_add_lead(const philox_lead_job *job, uint32_t lane)
{
    job->leads[lane] = (job->afresh ? 0 : job->leads[lane]) + (lane < job->lanes ? job->blocks : 0);
}

PORTRAND_INLINE uint64_t philox_lead(const philox_job *job, uint32_t lane)
{
    return job->leads ? job->leads[lane] : 0;
}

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
