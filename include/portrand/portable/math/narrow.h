/** @file
 * Rounding down to the 16-bit floats, and widening them. Nothing here takes NaN, and no
 * flush-to-zero mode changes a result.
 */
#ifndef PORTRAND_PORTABLE_MATH_NARROW_H
#define PORTRAND_PORTABLE_MATH_NARROW_H

#include "half.h"

/** The 16-bit floats. */
typedef enum portrand_narrow {
    PORTRAND_NARROW_F16, /**< IEEE 754 binary16. */
    PORTRAND_NARROW_BF16 /**< bfloat16. */
} portrand_narrow;

/** The bits of the greatest bfloat16 that is not above `x`. */
PORTRAND_INLINE portrand_u16 portrand_bf16_floor(float x)
{
#if defined(PORTRAND_ON_CUDA) && __CUDA_ARCH__ >= 900
    portrand_u16 bfloat;
    asm("cvt.rm.bf16.f32 %0, %1;" : "=h"(bfloat) : "f"(x));
    return bfloat;
#else
    const portrand_u32 bits = portrand_bits_of_f32(x);
    return (portrand_u16)((bits + (bits >> 31) * 0xFFFFu) >> 16);
#endif
}

/** The bits of the greatest half that is not above `x`, for `x` from -65504 to 65504. */
PORTRAND_INLINE portrand_u16 portrand_f16_floor(float x)
{
#if defined(PORTRAND_ON_CUDA)
    portrand_u16 half;
    asm("cvt.rm.f16.f32 %0, %1;" : "=h"(half) : "f"(x));
    return half;
#else
    const portrand_u32 bits = portrand_bits_of_f32(x);
    const portrand_u32 size = bits & 0x7FFFFFFFu;
    const portrand_u32 exponent = size >> 23;
    const portrand_u32 digits = exponent > 112 ? size - 0x38000000u
                                : exponent > 0 ? (size & 0x7FFFFFu) | 0x800000u
                                               : size;
    const portrand_u32 dropped = exponent > 112 ? 13 : exponent > 102 ? 126 - exponent : 24;
    const portrand_u32 negative = bits >> 31;
    return (portrand_u16)((digits + (negative << dropped) - negative) >> dropped | negative << 15);
#endif
}

/** The bits of the greatest 16-bit float that is not above `x`, which is within its range. */
PORTRAND_INLINE portrand_u16 portrand_narrow_floor(portrand_narrow format, float x)
{
    return format == PORTRAND_NARROW_F16 ? portrand_f16_floor(x) : portrand_bf16_floor(x);
}

/** A finite 16-bit float as a float, exactly. */
PORTRAND_INLINE float portrand_f32_from_narrow(portrand_narrow format, portrand_u16 narrow)
{
    const portrand_u32 bits = narrow;
    if (format == PORTRAND_NARROW_BF16) {
        return portrand_f32_from_bits(bits << 16);
    }
    const portrand_u32 size = bits & 0x7FFFu;
    const float subnormal = portrand_mul_f32((float)(int)size, 5.96046448e-8f /* 2^-24 */);
    const portrand_u32 wide =
        size < 0x400u ? portrand_bits_of_f32(subnormal) : (size << 13) + 0x38000000u;
    return portrand_f32_from_bits(wide | (bits & 0x8000u) << 16);
}

#endif
