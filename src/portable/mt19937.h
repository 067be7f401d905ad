/* MT19937, for the CPU and the GPU alike. From M. Matsumoto and T. Nishimura, "Mersenne Twister: a
 * 623-dimensionally equidistributed uniform pseudo-random number generator" (1998).
 *
 * In a lane's sequence x, x[n + 624] follows from x[n], x[n + 1] and x[n + 397]. A twist replaces
 * the lane's 624 words by the next 624, and a round is the values that all the lanes give between
 * two twists. The generator's words hold word n of lane s at n * MT19937_LANES + s. */
#ifndef PORTRAND_PORTABLE_MT19937_H
#define PORTRAND_PORTABLE_MT19937_H

#include "portable/values.h"

enum {
    MT19937_LOG_LANES = 13,
    MT19937_LANES = 1 << MT19937_LOG_LANES,
    MT19937_SIZE = 624,
    MT19937_MIDDLE = 397,
    MT19937_REACH = MT19937_SIZE - MT19937_MIDDLE, /* so many words can be made at once */
    MT19937_RUN = 8,                               /* the values that a lane gives in turn */
    MT19937_ROW = MT19937_LANES * MT19937_RUN,
    MT19937_ROWS = MT19937_SIZE / MT19937_RUN,
    MT19937_ROUND = MT19937_ROWS * MT19937_ROW
};

#define MT19937_OLDEST_BITS 0x80000000u

typedef struct mt19937_job {
    struct fill fill;
    uint32_t *words;
    /* How many values of the round are used up. The twist waits until another is wanted. */
    uint32_t index;
} mt19937_job;

/* Bit i of the whole is the coefficient of x^i. */
typedef struct mt19937_polynomial {
    uint32_t bits[MT19937_SIZE];
} mt19937_polynomial;

/* Sets lane s + distance, for each s below `lanes`: its word n is the xor of lane s's x[n + i] over
 * the polynomial's terms x^i. */
typedef struct mt19937_jump_job {
    uint32_t *words;
    uint32_t lanes;
    uint32_t distance;
    mt19937_polynomial polynomial;
} mt19937_jump_job;

/* Sets lane 0. */
typedef struct mt19937_seeding {
    uint32_t *words;
    uint32_t first_lane[MT19937_SIZE];
} mt19937_seeding;

PORTRAND_INLINE uint32_t mt19937_next(uint32_t oldest, uint32_t next, uint32_t middle)
{
    /* Seeing the mask, nvcc makes two of it, and the join takes two instructions. */
    const uint32_t joined = next ^ ((next ^ oldest) & portrand_opaque(MT19937_OLDEST_BITS));
    return middle ^ joined >> 1 ^ (next & 1) * 0x9908B0DFu;
}

PORTRAND_INLINE uint32_t mt19937_temper(uint32_t word)
{
    word ^= word >> 11;
    word ^= word << 7 & 0x9D2C5680u;
    word ^= word << 15 & 0xEFC60000u;
    return word ^ word >> 18;
}

/* In cuRAND's order a lane's words are cut at the multiples of 227/4 into 11 groups. Each group
 * fills 7 rows with 56 words, and the 8 single words that are left between the groups make row 0.
 */
PORTRAND_INLINE uint32_t mt19937_group_after_single(uint32_t slot)
{
    return 0xA9765320u >> 4 * slot & 15;
}

/* Which of a lane's words is value `slot` of its run in a row. */
PORTRAND_INLINE uint32_t mt19937_position(uint32_t row, uint32_t slot)
{
    if (row == 0) {
        return mt19937_group_after_single(slot) * MT19937_REACH / 4;
    }
    const uint32_t group = (row - 1) / 7;
    return (group == 0 ? 1 : (group * MT19937_REACH + 3) / 4) + (row - 1) % 7 + 7 * slot;
}

/* The output at an index of the round. */
PORTRAND_INLINE uint32_t mt19937_output(const uint32_t *words, uint32_t index)
{
    const uint32_t position = mt19937_position(index / MT19937_ROW, index % MT19937_RUN);
    return mt19937_temper(words[position * MT19937_LANES + index / MT19937_RUN % MT19937_LANES]);
}

#endif
