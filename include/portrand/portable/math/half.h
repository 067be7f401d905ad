/** @file
 * Rounding to IEEE 754 binary16 and to bfloat16.
 */
#ifndef PORTRAND_PORTABLE_MATH_HALF_H
#define PORTRAND_PORTABLE_MATH_HALF_H

#include "exact.h"

/** The bits of the half nearest to `x`, ties to even. `x` must not be NaN. */
PORTRAND_INLINE portrand_u16 portrand_f16_from_f32(float x)
{
#if defined(PORTRAND_ON_CUDA)
    portrand_u16 half;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(half) : "f"(x));
    return half;
#else
    const portrand_u32 bits = portrand_bits_of_f32(x);
    const portrand_u32 size = bits & 0x7FFFFFFFu;
    /* Floats from 0.5 to 1 are as far apart as subnormal halves, so the addition rounds. */
    const portrand_u32 subnormal =
        portrand_bits_of_f32(portrand_add_f32(portrand_f32_from_bits(size), 0.5f)) - 0x3F000000u;
    const portrand_u32 normal = (size - 0x38000000u + 0xFFFu + (size >> 13 & 1u)) >> 13;
    const portrand_u32 half = size < 0x38800000u ? subnormal : normal < 0x7C00u ? normal : 0x7C00u;
    return (portrand_u16)(half | (bits >> 16 & 0x8000u));
#endif
}

/** The bits of the bfloat16 nearest to `x`, ties to even. `x` must not be NaN. */
PORTRAND_INLINE portrand_u16 portrand_bf16_from_f32(float x)
{
#if defined(PORTRAND_ON_CUDA) && __CUDA_ARCH__ >= 800
    portrand_u16 bfloat;
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bfloat) : "f"(x));
    return bfloat;
#else
    const portrand_u32 bits = portrand_bits_of_f32(x);
    return (portrand_u16)((bits + 0x7FFFu + (bits >> 16 & 1u)) >> 16);
#endif
}

#endif
