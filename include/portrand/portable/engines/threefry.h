/** @file
 * Threefry with 20 rounds, from Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as
 * 1, 2, 3" (SC11, 2011).
 */
#ifndef PORTRAND_PORTABLE_ENGINES_THREEFRY_H
#define PORTRAND_PORTABLE_ENGINES_THREEFRY_H

#include "../math/platform.h"

/** A counter, or the random block made from one, as 32-bit words. A 64-bit word is two of them, the
 * low one first. */
typedef struct portrand_long_block {
    portrand_u32 word[8]; /**< Those past the engine's own mean nothing. */
} portrand_long_block;

/** @cond */
/* portrand_threefryNxBITS_block(seed, counter, as_rocrand). The key's words are the seed shifted
 * down by equal steps. A byte of `turns` is a round's rotation of the first pair, the lowest byte
 * first, and `other_turns` has the second pair's. rocRAND swaps the pairs half as often. */
#define PORTRAND_THREEFRY(n, bits, turns, other_turns)                                             \
    PORTRAND_INLINE portrand_long_block portrand_threefry##n##x##bits##_block(                     \
        portrand_u64 seed, portrand_long_block block, int as_rocrand)                              \
    {                                                                                              \
        portrand_u##bits key[n + 1];                                                               \
        portrand_u##bits x[n];                                                                     \
        key[n] = (portrand_u##bits)(0x1BD11BDAA9FC1A22ull >> (64 - bits));                         \
        PORTRAND_UNROLL                                                                            \
        for (int i = 0; i < n; ++i) {                                                              \
            key[i] = (portrand_u##bits)(seed >> 64 / n * i);                                       \
            key[n] ^= key[i];                                                                      \
            x[i] = key[i] + (portrand_u##bits)(block.word[bits / 32 * i] |                         \
                                               (portrand_u64)block.word[bits / 32 * i + 1] << 32); \
        }                                                                                          \
        PORTRAND_UNROLL                                                                            \
        for (int round = 0; round < 20; ++round) {                                                 \
            const int swapped = as_rocrand ? round / 2 % 2 : round % 2;                            \
            PORTRAND_UNROLL                                                                        \
            for (int i = 0; i < n; i += 2) {                                                       \
                const int turn = (int)((i == 0 ? turns : other_turns) >> round % 8 * 8 & 63);      \
                const int partner = (i + 1 + 2 * swapped) % n;                                     \
                x[i] += x[partner];                                                                \
                x[partner] = (x[partner] << turn | x[partner] >> (bits - turn)) ^ x[i];            \
            }                                                                                      \
            PORTRAND_UNROLL                                                                        \
            for (int i = 0; i < n; ++i) {                                                          \
                const int injection = (round + 1) / 4;                                             \
                x[i] += round % 4 != 3 ? 0                                                         \
                                       : key[(injection + i) % (n + 1)] +                          \
                                             (portrand_u##bits)(i == n - 1 ? injection : 0);       \
            }                                                                                      \
        }                                                                                          \
        PORTRAND_UNROLL                                                                            \
        for (int i = 0; i < n * bits / 32; ++i) {                                                  \
            block.word[i] = (portrand_u32)(x[i * 32 / bits] >> i * 32 % bits);                     \
        }                                                                                          \
        return block;                                                                              \
    }
PORTRAND_THREEFRY(2, 32, 0x18101D11061A0F0Dull, 0x0ull)
PORTRAND_THREEFRY(2, 64, 0x151820101F0C2A10ull, 0x0ull)
PORTRAND_THREEFRY(4, 32, 0x12191106170D0B0Aull, 0x140A0B14051B151Aull)
PORTRAND_THREEFRY(4, 64, 0x203A2E190517340Eull, 0x20160C2125283910ull)
/** @endcond */

#endif
