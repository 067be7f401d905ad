/** @file
 * A key's permutation of 0 to length - 1, of which any element is computed alone.
 *
 * Up to 64 it is Fisher and Yates's shuffle: one number is followed through all the swaps. A longer
 * one is a Feistel network of 16 rounds, on numbers `high * 2^low_bits + low`. Those few that are
 * too large go through it again (J. Black and P. Rogaway, "Ciphers with arbitrary finite domains",
 * 2002). Such a network favours even permutations, so half of all keys then swap 0 and 1.
 */
#ifndef PORTRAND_PORTABLE_LAWS_PERMUTATION_H
#define PORTRAND_PORTABLE_LAWS_PERMUTATION_H

#include "../engines/key.h"

/** @cond */
#define PORTRAND_LONGEST_SHUFFLE 64
#define PORTRAND_FEISTEL_ROUNDS 16

/* Swap number t, from 1 on, is of t and floor(word t * (t + 1) / 2^32). */
PORTRAND_INLINE portrand_u32 portrand_follow_swaps(portrandKey_t key, int rounds,
                                                   portrand_u32 length, portrand_u32 x, int inverse)
{
    const portrand_u32 blocks = (length + 3) / 4;
    PORTRAND_NO_UNROLL
    for (portrand_u32 step = 0; step < blocks; ++step) {
        const portrand_u32 block = inverse ? blocks - 1 - step : step;
        const portrand_block words = portrand_key_block(key, PORTRAND_KEY_USE_DRAW, block, rounds);
        PORTRAND_UNROLL
        for (portrand_u32 i = 0; i < 4; ++i) {
            const portrand_u32 t = 4 * block + (inverse ? 3 - i : i);
            const portrand_u32 word = inverse ? words.word[3 - i] : words.word[i];
            const portrand_u32 other =
                t < length ? (portrand_u32)(portrand_multiply_wide(word, t + 1) >> 32) : t;
            x = x == t ? other : x == other ? t : x;
        }
    }
    return x;
}

typedef struct portrand_feistel {
    portrand_block before, between; /* the keys of a round's two multiplications */
    portrand_u32 low_bits;
    portrand_u32 highs;
    portrand_u32 swaps;
} portrand_feistel;

PORTRAND_INLINE portrand_feistel portrand_plan_feistel(portrandKey_t key, int rounds,
                                                       portrand_u64 length)
{
    portrand_feistel plan = {portrand_key_block(key, PORTRAND_KEY_USE_DRAW, 0, rounds),
                             portrand_key_block(key, PORTRAND_KEY_USE_DRAW, 1, rounds), 0, 0, 0};
    PORTRAND_UNROLL
    for (portrand_u32 more = 16; more > 0; more /= 2) {
        plan.low_bits += (length - 1) >> (2 * (plan.low_bits + more) - 1) ? more : 0;
    }
    plan.highs = (portrand_u32)((length - 1) >> plan.low_bits) + 1;
    plan.swaps = plan.between.word[0] & 1;
    plan.between.word[0] ^= plan.swaps;
    return plan;
}

PORTRAND_INLINE portrand_u32 portrand_feistel_hash(const portrand_feistel *plan, int round,
                                                   portrand_u32 x)
{
    const portrand_u64 first =
        portrand_multiply_wide(x ^ portrand_philox_key_0(plan->before.word[round % 4], round),
                               PORTRAND_PHILOX_MULTIPLIER_0);
    const portrand_u64 second =
        portrand_multiply_wide((portrand_u32)(first >> 32) ^ (portrand_u32)first ^
                                   plan->between.word[(round + round / 4) % 4],
                               PORTRAND_PHILOX_MULTIPLIER_1);
    return (portrand_u32)(second >> 32) ^ (portrand_u32)second;
}

/* A bijection of the numbers below highs * 2^low_bits. */
PORTRAND_INLINE portrand_u64 portrand_feistel_pass(const portrand_feistel *plan, portrand_u64 x,
                                                   int inverse)
{
    const portrand_u32 mask = (1u << plan->low_bits) - 1;
    x ^= inverse && x < 2 ? plan->swaps : 0;
    portrand_u32 low = (portrand_u32)x & mask;
    portrand_u32 high = (portrand_u32)(x >> plan->low_bits);
    PORTRAND_UNROLL
    for (int step = 0; step < PORTRAND_FEISTEL_ROUNDS; ++step) {
        const int round = inverse ? PORTRAND_FEISTEL_ROUNDS - 1 - step : step;
        if (round % 2 == 0) {
            low ^= portrand_feistel_hash(plan, round, high) & mask;
        } else {
            const portrand_u32 shift =
                (portrand_u32)(portrand_multiply_wide(portrand_feistel_hash(plan, round, low),
                                                      plan->highs) >>
                               32);
            const portrand_u32 moved = inverse ? high - shift : high + shift;
            const portrand_u32 wrapped = inverse ? moved + plan->highs : moved - plan->highs;
            high = moved < wrapped ? moved : wrapped;
        }
    }
    x = (portrand_u64)high << plan->low_bits | low;
    return x ^ (!inverse && x < 2 ? plan->swaps : 0);
}

/* The walk ends, as the cycle through `x` comes back to it. */
PORTRAND_INLINE portrand_u64 portrand_permuted(const portrand_feistel *plan, portrandKey_t key,
                                               int rounds, portrand_u64 length, portrand_u64 x,
                                               int inverse)
{
    if (length <= PORTRAND_LONGEST_SHUFFLE) {
        return portrand_follow_swaps(key, rounds, (portrand_u32)length, (portrand_u32)x, inverse);
    }
    PORTRAND_NO_UNROLL
    do {
        x = portrand_feistel_pass(plan, x, inverse);
    } while (x >= length);
    return x;
}

PORTRAND_INLINE portrand_u64 portrand_key_map(portrandKey_t key, portrand_u64 length,
                                              portrand_u64 i, int inverse)
{
    if (i >= length || length > PORTRAND_KEY_ELEMENTS) {
        return ~0ull;
    }
    const portrand_feistel plan = portrand_plan_feistel(key, PORTRAND_PHILOX_ROUNDS, length);
    return portrand_permuted(&plan, key, PORTRAND_PHILOX_ROUNDS, length, i, inverse);
}
/** @endcond */

/** Element `i` of portrandPermutationLaw(). It is 2^64 - 1 unless i < length <= 2^56. */
PORTRAND_INLINE portrand_u64 portrand_key_permute(portrandKey_t key, portrand_u64 length,
                                                  portrand_u64 i)
{
    return portrand_key_map(key, length, i, 0);
}

/** The place of `value` in the same permutation. */
PORTRAND_INLINE portrand_u64 portrand_key_unpermute(portrandKey_t key, portrand_u64 length,
                                                    portrand_u64 value)
{
    return portrand_key_map(key, length, value, 1);
}

#endif
