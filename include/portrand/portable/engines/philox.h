/** @file
 * Philox4x32, from Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3"
 * (SC11, 2011).
 */
#ifndef PORTRAND_PORTABLE_ENGINES_PHILOX_H
#define PORTRAND_PORTABLE_ENGINES_PHILOX_H

#include "../math/platform.h"

#define PORTRAND_PHILOX_ROUNDS 10                /**< The standard number of rounds. */
#define PORTRAND_PHILOX_MULTIPLIER_0 0xD2511F53u /**< Multiplies word 0. */
#define PORTRAND_PHILOX_MULTIPLIER_1 0xCD9E8D57u /**< Multiplies word 2. */

/** Four words: a counter, or the random block made from one. */
typedef struct portrand_block {
    portrand_u32 word[4]; /**< The lowest first. */
} portrand_block;

/** The first word of the key in a round. */
PORTRAND_INLINE portrand_u32 portrand_philox_key_0(portrand_u64 key, int round)
{
    return (portrand_u32)key + (portrand_u32)round * 0x9E3779B9u;
}

/** The second word of the key in a round. */
PORTRAND_INLINE portrand_u32 portrand_philox_key_1(portrand_u64 key, int round)
{
    return (portrand_u32)(key >> 32) + (portrand_u32)round * 0xBB67AE85u;
}

/** Round number `round`, counted from 0. */
PORTRAND_INLINE portrand_block portrand_philox_round(portrand_block block, portrand_u64 key,
                                                     int round)
{
    const portrand_u32 key0 = portrand_philox_key_0(key, round);
    const portrand_u32 key1 = portrand_philox_key_1(key, round);
    const portrand_u64 product0 =
        portrand_multiply_wide(block.word[0], PORTRAND_PHILOX_MULTIPLIER_0);
    const portrand_u64 product1 =
        portrand_multiply_wide(block.word[2], PORTRAND_PHILOX_MULTIPLIER_1);
    const portrand_block next = {
        {(portrand_u32)(product1 >> 32) ^ block.word[1] ^ key0, (portrand_u32)product1,
         (portrand_u32)(product0 >> 32) ^ block.word[3] ^ key1, (portrand_u32)product0}};
    return next;
}

/** The block of the 128-bit counter (`low`, `high`) under `key`. */
PORTRAND_INLINE portrand_block portrand_philox_block(portrand_u64 key, portrand_u64 low,
                                                     portrand_u64 high, int rounds)
{
    portrand_block block = {{(portrand_u32)low, (portrand_u32)(low >> 32), (portrand_u32)high,
                             (portrand_u32)(high >> 32)}};
    PORTRAND_UNROLL
    for (int round = 0; round < rounds; ++round) {
        block = portrand_philox_round(block, key, round);
    }
    return block;
}

#endif
