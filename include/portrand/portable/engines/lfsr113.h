/** @file
 * LFSR113, from P. L'Ecuyer, "Tables of maximally equidistributed combined LFSR generators"
 * (Mathematics of Computation 68, 1999).
 *
 * A component is a window on a sequence of bits with the polynomial x^k + x^q + 1, and a step moves
 * it s bits on. Only its top k bits count.
 */
#ifndef PORTRAND_PORTABLE_ENGINES_LFSR113_H
#define PORTRAND_PORTABLE_ENGINES_LFSR113_H

#include "../math/platform.h"

/** The four components. A jump is a polynomial for each, and has the same form. */
typedef struct portrand_lfsr113 {
    portrand_u32 z[4]; /**< At least 2, 8, 16 and 128. */
} portrand_lfsr113;

/** @cond */
/* As X(number, k, q, s). */
#define PORTRAND_LFSR113_COMPONENTS(X)                                                             \
    X(0, 31, 6, 18) X(1, 29, 2, 2) X(2, 28, 13, 7) X(3, 25, 3, 13)

PORTRAND_INLINE portrand_u32 portrand_lfsr113_move(portrand_u32 z, int k, int q, int s)
{
    return (z & ~0u << (32 - k)) << s ^ (z << q ^ z) >> (k - s);
}

/* The window moves on by `n` times what the polynomial `jump` moves it. */
PORTRAND_INLINE portrand_u32 portrand_lfsr113_repeat(portrand_u32 z, portrand_u64 n,
                                                     portrand_u32 jump, int k, int q)
{
    PORTRAND_NO_UNROLL
    for (; n != 0; n >>= 1) {
        portrand_u32 jumped = 0;
        portrand_u32 doubled = 0;
        PORTRAND_NO_UNROLL
        for (int i = k - 1; i >= 0; --i) {
            const portrand_u32 term = 0u - (jump >> i & 1);
            jumped = portrand_lfsr113_move(jumped, k, q, 1) ^ (z & term);
            doubled = doubled << 1 ^ (doubled >> (k - 1)) * (1u << k | 1u << q | 1) ^ (jump & term);
        }
        z = n % 2 != 0 ? jumped : z;
        jump = doubled;
    }
    return z;
}
/** @endcond */

/** Takes a step, and gives the raw word. */
PORTRAND_INLINE portrand_u32 portrand_lfsr113_step(portrand_lfsr113 *engine)
{
#define PORTRAND_EACH(i, k, q, s) engine->z[i] = portrand_lfsr113_move(engine->z[i], k, q, s);
    PORTRAND_LFSR113_COMPONENTS(PORTRAND_EACH)
#undef PORTRAND_EACH
    return engine->z[0] ^ engine->z[1] ^ engine->z[2] ^ engine->z[3];
}

/** The engine of four words. One that would leave its component zero gets that one's least value
 * added. */
PORTRAND_INLINE portrand_lfsr113 portrand_lfsr113_from_words(portrand_u32 w0, portrand_u32 w1,
                                                             portrand_u32 w2, portrand_u32 w3)
{
    const portrand_lfsr113 engine = {{w0 < 2 ? w0 + 2 : w0, w1 < 8 ? w1 + 8 : w1,
                                      w2 < 16 ? w2 + 16 : w2, w3 < 128 ? w3 + 128 : w3}};
    return engine;
}

/** @cond */
/* Output `n` of SplitMix64 (Steele, Lea and Flood, 2014), counted from 1. */
PORTRAND_INLINE portrand_u64 portrand_split_mix(portrand_u64 seed, portrand_u64 n)
{
    seed += n * 0x9E3779B97F4A7C15ull;
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9ull;
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EBull;
    return seed ^ seed >> 31;
}
/** @endcond */

/** The engine for a seed, which is spread over all four components. */
PORTRAND_INLINE portrand_lfsr113 portrand_lfsr113_seed(portrand_u64 seed)
{
    const portrand_u64 a = portrand_split_mix(seed, 1);
    const portrand_u64 b = portrand_split_mix(seed, 2);
    return portrand_lfsr113_from_words((portrand_u32)a, (portrand_u32)(a >> 32), (portrand_u32)b,
                                       (portrand_u32)(b >> 32));
}

/** The engine for a seed, as rocRAND has it. Under 2^36, two components stay zero. */
PORTRAND_INLINE portrand_lfsr113 portrand_lfsr113_rocrand_seed(portrand_u64 seed)
{
    portrand_lfsr113 engine =
        portrand_lfsr113_from_words((portrand_u32)seed, (portrand_u32)(seed >> 16), 0, 0);
    engine.z[2] = (portrand_u32)(seed >> 32);
    engine.z[3] = (portrand_u32)(seed >> 48);
    return engine;
}

/** Whether some seeding could have led here. */
PORTRAND_INLINE int portrand_lfsr113_is_live(portrand_lfsr113 engine)
{
    return engine.z[0] >= 2 && engine.z[1] >= 8;
}

/** Skips `n` steps. */
PORTRAND_INLINE void portrand_lfsr113_skip(portrand_lfsr113 *engine, portrand_u64 n)
{
#define PORTRAND_EACH(i, k, q, s)                                                                  \
    engine->z[i] = portrand_lfsr113_repeat(engine->z[i], n, 1u << s, k, q);
    PORTRAND_LFSR113_COMPONENTS(PORTRAND_EACH)
#undef PORTRAND_EACH
}

/** Skips `n` subsequences, of 2^55 steps each. */
PORTRAND_INLINE void portrand_lfsr113_skip_subsequences(portrand_lfsr113 *engine, portrand_u64 n)
{
    const portrand_lfsr113 jump = {{0x57476DD9u, 0x0ABFFF01u, 0x02000C00u, 0x00114000u}};
#define PORTRAND_EACH(i, k, q, s)                                                                  \
    engine->z[i] = portrand_lfsr113_repeat(engine->z[i], n, jump.z[i], k, q);
    PORTRAND_LFSR113_COMPONENTS(PORTRAND_EACH)
#undef PORTRAND_EACH
}

#endif
