/* MTGP32 in bulk, for the CPU and the GPU alike. */
#ifndef PORTRAND_PORTABLE_MTGP32_H
#define PORTRAND_PORTABLE_MTGP32_H

#include "portable/values.h"

#include <portrand/portable/engines/mtgp32.h>

enum {
    MTGP32_WORDS = PORTRAND_MTGP32_WORDS,
    MTGP32_GREATEST_PICK_UP = 93,
    /* A lane gives this many values in turn, and none of their words depends on another. */
    MTGP32_STEP = 256
};

/* A matrix takes four bits to a word: the xor of the rows that they choose. */
typedef struct mtgp32_parameters {
    uint32_t pick_up;
    uint32_t left_shift;
    uint32_t right_shift;
    uint32_t recursion[4];
    uint32_t tempering[4];
} mtgp32_parameters;

typedef struct mtgp32_lanes {
    const mtgp32_parameters *parameters;
    /* Lane after lane, the words that come before its first step that is not used up. */
    uint32_t *words;
    uint32_t count;
} mtgp32_lanes;

typedef struct mtgp32_seeding {
    mtgp32_lanes lanes;
    uint64_t seed;
} mtgp32_seeding;

typedef struct mtgp32_job {
    struct fill fill;
    mtgp32_lanes lanes;
    uint32_t index; /* of the first value in its row */
} mtgp32_job;

/* The product of a matrix and the low four bits. */
PORTRAND_INLINE uint32_t mtgp32_times(const uint32_t *matrix, uint32_t bits)
{
    uint32_t product = 0;
    PORTRAND_UNROLL
    for (unsigned row = 0; row < 4; ++row) {
        product ^= bits >> row & 1 ? matrix[row] : 0;
    }
    return product;
}

PORTRAND_INLINE void mtgp32_seed_lane(const mtgp32_seeding *job, uint32_t lane)
{
    const uint32_t *recursion = job->lanes.parameters[lane].recursion;
    portrand_mtgp32_seed(job->lanes.words + lane * MTGP32_WORDS, recursion[2], recursion[3],
                         (uint32_t)job->seed + lane + 1, (uint32_t)(job->seed >> 32));
}

/* How many lanes a job draws from. They follow one another, cyclically, from its first value's. */
PORTRAND_INLINE uint32_t mtgp32_lanes_used(const mtgp32_job *job)
{
    const size_t last_step = (job->index % MTGP32_STEP + job->fill.count - 1) / MTGP32_STEP;
    return last_step < job->lanes.count ? (uint32_t)last_step + 1 : job->lanes.count;
}

#endif
