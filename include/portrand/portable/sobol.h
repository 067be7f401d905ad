/** @file
 * One dimension of a Sobol sequence, in the Gray-code order of Antonov and Saleev (1979).
 *
 * `vectors` are the dimension's 32 or 64 direction numbers. `shift` is its scramble constant, or 0
 * for an unscrambled sequence.
 */
#ifndef PORTRAND_PORTABLE_SOBOL_H
#define PORTRAND_PORTABLE_SOBOL_H

#include "platform.h"

/** The position of the lowest set bit of `bits`, which is not 0. */
PORTRAND_INLINE int portrand_lowest_bit_32(portrand_u32 bits)
{
#if defined(__CUDA_ARCH__)
    return __ffs((int)bits) - 1;
#else
    return __builtin_ctz(bits);
#endif
}

/** As portrand_lowest_bit_32(). */
PORTRAND_INLINE int portrand_lowest_bit_64(portrand_u64 bits)
{
#if defined(__CUDA_ARCH__)
    return __ffsll((long long)bits) - 1;
#else
    return __builtin_ctzll(bits);
#endif
}

/** Point `index`: `shift` xor the vectors that the set bits of the index's Gray code pick. */
PORTRAND_INLINE portrand_u32 portrand_sobol32_point(const portrand_u32 *vectors, portrand_u32 shift,
                                                    portrand_u32 index)
{
    portrand_u32 point = shift;
    for (portrand_u32 gray = index ^ index >> 1; gray != 0; gray &= gray - 1) {
        point ^= vectors[portrand_lowest_bit_32(gray)];
    }
    return point;
}

/** As portrand_sobol32_point(). */
PORTRAND_INLINE portrand_u64 portrand_sobol64_point(const portrand_u64 *vectors, portrand_u64 shift,
                                                    portrand_u64 index)
{
    portrand_u64 point = shift;
    for (portrand_u64 gray = index ^ index >> 1; gray != 0; gray &= gray - 1) {
        point ^= vectors[portrand_lowest_bit_64(gray)];
    }
    return point;
}

/** The point after `point`, which is point `index`. After the last, 2^32 - 1, comes point 0. */
PORTRAND_INLINE portrand_u32 portrand_sobol32_step(const portrand_u32 *vectors, portrand_u32 point,
                                                   portrand_u32 index)
{
    return point ^ vectors[portrand_lowest_bit_32(~index | 1u << 31)];
}

/** The point after `point`, which is point `index`. After the last, 2^64 - 1, comes point 0. */
PORTRAND_INLINE portrand_u64 portrand_sobol64_step(const portrand_u64 *vectors, portrand_u64 point,
                                                   portrand_u64 index)
{
    return point ^ vectors[portrand_lowest_bit_64(~index | 1ull << 63)];
}

#endif
