/** @file
 * Raw words to uniform values in (0, 1], by cuRAND's formulas (docs/streams.md).
 */
#ifndef PORTRAND_PORTABLE_MATH_UNIT_H
#define PORTRAND_PORTABLE_MATH_UNIT_H

#include "half.h"

#define PORTRAND_TWO_TO_MINUS_32 2.3283064365386963e-10 /**< 2^-32, exactly. */
#define PORTRAND_TWO_TO_MINUS_53 1.1102230246251565e-16 /**< 2^-53, exactly. */

/** float(word) / 2^32 + 2^-33. */
PORTRAND_INLINE float portrand_unit_f32(portrand_u32 word)
{
    const float step = (float)PORTRAND_TWO_TO_MINUS_32;
    return portrand_fma_f32((float)word, step, step / 2);
}

/** (word + 1/2) / 2^32, rounded once. */
PORTRAND_INLINE float portrand_midpoint_f32(portrand_u32 word)
{
    /* Each half rides in the fraction of a float, which is cheaper than converting it. */
    const float high = portrand_f32_from_bits(0x43000000u | word >> 16);
    const float low = portrand_f32_from_masked(0x3B000000u, word, 0xFFFFu);
    return portrand_add_f32(portrand_add_f32(high, -128.0f),
                            portrand_add_f32(low, -1.95312488e-3f /* 2^-9 - 2^-33 */));
}

/** (word + 1/2) / 2^32, exactly. */
PORTRAND_INLINE double portrand_midpoint_f64(portrand_u32 word)
{
    return portrand_fma_f64((double)word, PORTRAND_TWO_TO_MINUS_32, PORTRAND_TWO_TO_MINUS_32 / 2);
}

/** (word + 1) / 2^32, exactly. */
PORTRAND_INLINE double portrand_endpoint_f64(portrand_u32 word)
{
    return portrand_fma_f64((double)word, PORTRAND_TWO_TO_MINUS_32, PORTRAND_TWO_TO_MINUS_32);
}

/** The 53 bits that two consecutive words give a double. */
PORTRAND_INLINE portrand_u64 portrand_join_53(portrand_u32 earlier, portrand_u32 later)
{
    return earlier ^ (portrand_u64)later << 21;
}

/** An integer below 2^53 as a double, exactly. */
PORTRAND_INLINE double portrand_f64_from_53(portrand_u64 bits)
{
#if defined(PORTRAND_ON_GPU)
    return (double)bits;
#else
    /* AVX2 cannot convert 64-bit integers, so each half rides in the fraction of a double. */
    const double high = portrand_f64_from_bits(0x4530000000000000ull | bits >> 32);
    const double low = portrand_f64_from_bits(0x4330000000000000ull | (bits & 0xFFFFFFFFu));
    return portrand_add_f64(portrand_add_f64(high, -1.9342813118337666e25 /* 2^84 + 2^52 */), low);
#endif
}

/** (bits + 1/2) / 2^53, rounded, for `bits` below 2^53. */
PORTRAND_INLINE double portrand_unit_f64(portrand_u64 bits)
{
    return portrand_fma_f64(portrand_f64_from_53(bits), PORTRAND_TWO_TO_MINUS_53,
                            PORTRAND_TWO_TO_MINUS_53 / 2);
}

/** The bits of a uniform float rounded to a half, but never 0. */
PORTRAND_INLINE portrand_u16 portrand_unit_f16(float uniform)
{
    const portrand_u16 half = portrand_f16_from_f32(uniform);
    return half != 0 ? half : (portrand_u16)1;
}

#endif
