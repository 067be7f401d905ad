/* Counter engines, whose blocks of four words are a function of the seed, a lane and a depth. They
 * are laid out as cuRAND's Philox is. This text serves the CPU and the GPU alike. */
#ifndef PORTRAND_PORTABLE_COUNTER_H
#define PORTRAND_PORTABLE_COUNTER_H

#include "common/philox_slots.h"
#include "portable/engines/philox.h"
#include "portable/values.h"

/* A row takes `width` consecutive blocks from each lane in turn: 1, or 2 for 64-bit values. */
typedef struct counter_position {
    uint64_t depth; /* the counter of this row's first block in a lane */
    uint32_t index; /* of the next value in the row */
    uint32_t seam;  /* lanes below this are one block behind `depth` */
} counter_position;

typedef struct counter_job {
    struct fill fill;
    portrandRngType_t type;
    uint64_t seed;
    counter_position start;
    const uint64_t *leads; /* how many blocks further each lane is, modulo 2^64; NULL for none */
} counter_job;

/* Adds `blocks` to the leads of the first `lanes` lanes. */
typedef struct counter_lead_job {
    uint64_t *leads;
    uint32_t lanes;
    uint64_t blocks;
    bool afresh; /* the leads count as zero, and all are written */
} counter_lead_job;

PORTRAND_INLINE void counter_add_lead(const counter_lead_job *job, uint32_t lane)
{
    job->leads[lane] = (job->afresh ? 0 : job->leads[lane]) + (lane < job->lanes ? job->blocks : 0);
}

PORTRAND_INLINE uint64_t counter_lead(const counter_job *job, uint32_t lane)
{
    return job->leads ? job->leads[lane] : 0;
}

#define BLOCK_IF(TYPE, name, engine, ...)                                                          \
    type == PORTRAND_RNG_##TYPE ? engine##_block(seed, lane, depth):

PORTRAND_INLINE portrand_block counter_block(portrandRngType_t type, uint64_t seed, uint32_t lane,
                                             uint64_t depth)
{
    const portrand_block none = {{0}};
    return COUNTER_ENGINES(BLOCK_IF) none;
}

/* Blocks are numbered in the order of the output, from the start of the position's row. */
PORTRAND_INLINE uint32_t counter_lane(uint64_t block, unsigned width)
{
    return (uint32_t)(block / width % PHILOX_LANES);
}

PORTRAND_INLINE uint64_t counter_depth(counter_position start, uint64_t block, unsigned width)
{
    const uint64_t row = block / width / PHILOX_LANES;
    return start.depth + row * width + block % width - (counter_lane(block, width) < start.seam);
}

#endif
