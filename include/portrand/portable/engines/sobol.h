/** @file
 * One dimension of a Sobol sequence, in the Gray-code order of Antonov and Saleev (1979).
 *
 * `vectors` are the dimension's 32 or 64 direction numbers. `shift` is its scramble constant, or 0
 * for an unscrambled sequence.
 */
#ifndef PORTRAND_PORTABLE_ENGINES_SOBOL_H
#define PORTRAND_PORTABLE_ENGINES_SOBOL_H

#include "../math/platform.h"

/** The bit in which the Gray codes of `index` and the next index differ: where the carry ends. */
PORTRAND_INLINE int portrand_gray_change_32(portrand_u32 index)
{
#if defined(PORTRAND_ON_CUDA)
    return 31 - __clz((int)(index ^ (index + 1)));
#else
    return __builtin_ctz(~index | 1u << 31);
#endif
}

/** As portrand_gray_change_32(). */
PORTRAND_INLINE int portrand_gray_change_64(portrand_u64 index)
{
#if defined(PORTRAND_ON_CUDA)
    return 63 - __clzll((long long)(index ^ (index + 1)));
#else
    return __builtin_ctzll(~index | 1ull << 63);
#endif
}

/** Point `index`: `shift` xor the vectors that the set bits of the index's Gray code pick. */
PORTRAND_INLINE portrand_u32 portrand_sobol32_point(const portrand_u32 *vectors, portrand_u32 shift,
                                                    portrand_u32 index)
{
    portrand_u32 point = shift;
    /* Eight bits at a time, so that a GPU waits for their loads together. */
    for (portrand_u32 gray = index ^ index >> 1; gray != 0; gray >>= 8, vectors += 8) {
        PORTRAND_UNROLL
        for (int bit = 0; bit < 8; ++bit) {
            if (gray >> bit & 1) {
                point ^= vectors[bit];
            }
        }
    }
    return point;
}

/** As portrand_sobol32_point(). */
PORTRAND_INLINE portrand_u64 portrand_sobol64_point(const portrand_u64 *vectors, portrand_u64 shift,
                                                    portrand_u64 index)
{
    portrand_u64 point = shift;
    for (portrand_u64 gray = index ^ index >> 1; gray != 0; gray >>= 8, vectors += 8) {
        PORTRAND_UNROLL
        for (int bit = 0; bit < 8; ++bit) {
            if (gray >> bit & 1) {
                point ^= vectors[bit];
            }
        }
    }
    return point;
}

/** The point after `point`, which is point `index`. After the last, 2^32 - 1, comes point 0. */
PORTRAND_INLINE portrand_u32 portrand_sobol32_step(const portrand_u32 *vectors, portrand_u32 point,
                                                   portrand_u32 index)
{
    return point ^ vectors[portrand_gray_change_32(index)];
}

/** The point after `point`, which is point `index`. After the last, 2^64 - 1, comes point 0. */
PORTRAND_INLINE portrand_u64 portrand_sobol64_step(const portrand_u64 *vectors, portrand_u64 point,
                                                   portrand_u64 index)
{
    return point ^ vectors[portrand_gray_change_64(index)];
}

#endif
