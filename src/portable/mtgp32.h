/* MTGP32 with the exponent 11213, for the CPU and the GPU alike. From M. Saito and M. Matsumoto,
 * "Variants of Mersenne Twister suitable for graphic processors" (2013).
 *
 * In a lane's sequence x, with p its pick-up distance, x[n + 351] follows from x[n], x[n + 1] and
 * x[n + p]. Output n is that word, tempered with x[n + p - 1]. */
#ifndef PORTRAND_PORTABLE_MTGP32_H
#define PORTRAND_PORTABLE_MTGP32_H

#include "portable/values.h"

enum {
    MTGP32_LANES = 512,
    MTGP32_WORDS = 351,
    MTGP32_GREATEST_PICK_UP = 93,
    /* A lane gives this many values in turn, and none of their words depends on another. */
    MTGP32_STEP = 256,
    MTGP32_ROW = MTGP32_LANES * MTGP32_STEP
};

#define MTGP32_OLDEST_BITS 0xFFF80000u

/* A matrix takes four bits to a word: the xor of the rows that they choose. */
typedef struct mtgp32_parameters {
    uint32_t pick_up;
    uint32_t recursion[4];
    uint32_t tempering[4];
} mtgp32_parameters;

typedef struct mtgp32_lanes {
    const mtgp32_parameters *parameters;
    /* Lane after lane, the words that come before its first step that is not used up. */
    uint32_t *words;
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

/* The new word is this, xor the recursion matrix times this. */
PORTRAND_INLINE uint32_t mtgp32_mix(uint32_t oldest, uint32_t next, uint32_t picked)
{
    const uint32_t joined = (oldest & MTGP32_OLDEST_BITS) ^ next;
    return joined ^ joined << 13 ^ picked >> 4;
}

/* The output is the new word, xor the tempering matrix times this. */
PORTRAND_INLINE uint32_t mtgp32_fold(uint32_t before_picked)
{
    const uint32_t halves = before_picked ^ before_picked >> 16;
    return halves ^ halves >> 8;
}

PORTRAND_INLINE void mtgp32_seed_lane(const mtgp32_seeding *job, uint32_t lane)
{
    const uint32_t *recursion = job->lanes.parameters[lane].recursion;
    const uint32_t hidden = recursion[2] ^ recursion[3] << 16;
    const uint32_t halves = hidden + (hidden >> 16);
    /* The high half enters every later word, so two seeds' sequences cannot merge. */
    const uint32_t filler =
        ((halves + (halves >> 8)) & 0xFFu) * 0x01010101u ^ (uint32_t)(job->seed >> 32);
    uint32_t *words = job->lanes.words + lane * MTGP32_WORDS;
    uint32_t word = (uint32_t)job->seed + lane + 1;
    words[0] = word;
    for (uint32_t n = 1; n < MTGP32_WORDS; ++n) {
        word = (n == 1 ? hidden : filler) ^ (1812433253u * (word ^ word >> 30) + n);
        words[n] = word;
    }
}

/* How many lanes a job draws from. They follow one another, cyclically, from its first value's. */
PORTRAND_INLINE uint32_t mtgp32_lanes_used(const mtgp32_job *job)
{
    const size_t last_step = (job->index % MTGP32_STEP + job->fill.count - 1) / MTGP32_STEP;
    return last_step < MTGP32_LANES ? (uint32_t)last_step + 1 : (uint32_t)MTGP32_LANES;
}

#endif
