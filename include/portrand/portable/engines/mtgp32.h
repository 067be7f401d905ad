/** @file
 * MTGP32 with the exponent 11213. From M. Saito and M. Matsumoto, "Variants of Mersenne Twister
 * suitable for graphic processors" (2013).
 *
 * In a sequence x, with p its pick-up distance, x[n + 351] follows from x[n], x[n + 1] and x[n +
 * p]. Output n is that word, tempered with x[n + p - 1].
 */
#ifndef PORTRAND_PORTABLE_ENGINES_MTGP32_H
#define PORTRAND_PORTABLE_ENGINES_MTGP32_H

#include "../math/platform.h"

#define PORTRAND_MTGP32_WORDS 351               /**< Of the recurrence. */
#define PORTRAND_MTGP32_OLDEST_BITS 0xFFF80000u /**< Those of x[n] that count. */

/** The new word is this, xor the entry of the recursion table that its low four bits choose. */
PORTRAND_INLINE portrand_u32 portrand_mtgp32_mix(portrand_u32 oldest, portrand_u32 next,
                                                 portrand_u32 picked, portrand_u32 left_shift,
                                                 portrand_u32 right_shift)
{
    const portrand_u32 joined = (oldest & PORTRAND_MTGP32_OLDEST_BITS) ^ next;
    return joined ^ joined << left_shift ^ picked >> right_shift;
}

/** The output is the new word, xor the entry of the tempering table that this chooses. */
PORTRAND_INLINE portrand_u32 portrand_mtgp32_fold(portrand_u32 before_picked)
{
    const portrand_u32 halves = before_picked ^ before_picked >> 16;
    return (halves ^ halves >> 8) % 16;
}

/** A word that depends only on entries 4 and 8 of the recursion table. */
PORTRAND_INLINE portrand_u32 portrand_mtgp32_hidden(portrand_u32 entry_4, portrand_u32 entry_8)
{
    return entry_4 ^ entry_8 << 16;
}

/** What every word is before seeding. */
PORTRAND_INLINE portrand_u32 portrand_mtgp32_filler(portrand_u32 hidden)
{
    const portrand_u32 halves = hidden + (hidden >> 16);
    return ((halves + (halves >> 8)) & 0xFFu) * 0x01010101u;
}

/** Sets the first words, as the authors do if `high` is 0. It enters every later word, so that two
 * seeds' sequences cannot merge. */
PORTRAND_INLINE void portrand_mtgp32_seed(portrand_u32 *words, portrand_u32 entry_4,
                                          portrand_u32 entry_8, portrand_u32 seed,
                                          portrand_u32 high)
{
    const portrand_u32 hidden = portrand_mtgp32_hidden(entry_4, entry_8);
    words[0] = seed;
    for (portrand_u32 n = 1; n < PORTRAND_MTGP32_WORDS; ++n) {
        seed = (n == 1 ? hidden : portrand_mtgp32_filler(hidden) ^ high) ^
               (1812433253u * (seed ^ seed >> 30) + n);
        words[n] = seed;
    }
}

#endif
