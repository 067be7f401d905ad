/** @file
 * Raw words to uniform and normal values, by rocRAND's formulas (docs/streams.md). Its uniform is
 * the upper end of a word's cell.
 */
#ifndef PORTRAND_PORTABLE_MATH_ROCRAND_UNIT_H
#define PORTRAND_PORTABLE_MATH_ROCRAND_UNIT_H

#include "box_muller.h"
#include "quantile.h"

/** (bits + 1) / 2^16 for `bits` below 2^16, exactly. */
PORTRAND_INLINE float portrand_endpoint_16(portrand_u32 bits)
{
    return portrand_mul_f32((float)(int)(bits + 1), 1.0f / 65536);
}

/** float(word) / 2^32 + 2^-32. */
PORTRAND_INLINE float portrand_endpoint_f32(portrand_u32 word)
{
    const float step = (float)PORTRAND_TWO_TO_MINUS_32;
    return portrand_fma_f32((float)word, step, step);
}

/** (bits + 1) / 2^53 for `bits` below 2^53, exactly. */
PORTRAND_INLINE double portrand_endpoint_53(portrand_u64 bits)
{
    return portrand_fma_f64(portrand_f64_from_53(bits), PORTRAND_TWO_TO_MINUS_53,
                            PORTRAND_TWO_TO_MINUS_53);
}

/** The uniform double of two consecutive words. */
PORTRAND_INLINE double portrand_endpoint_of_two(portrand_u32 earlier, portrand_u32 later)
{
    return portrand_endpoint_53((portrand_u64)(later >> 11) << 32 | earlier);
}

/** The raw word of an MRG's output `z`. */
PORTRAND_INLINE portrand_u32 portrand_stretched(portrand_u32 z, double stretch)
{
    return (portrand_u32)portrand_mul_f64((double)(z - 1), stretch);
}

/** `word`, with the parity of its other bits for its lowest. Stretching an output of 31 bits leaves
 * that bit 0 two times in three. */
PORTRAND_INLINE portrand_u32 portrand_with_fair_end(portrand_u32 word)
{
    portrand_u32 parity = word >> 1;
    PORTRAND_UNROLL
    for (int shift = 16; shift > 0; shift /= 2) {
        parity ^= parity >> shift;
    }
    return (word & ~1u) | (parity & 1);
}

/** The quantile of a uniform in (0, 1]. `gap` lies between 1 and the uniform below it, and 1 stands
 * for the middle of that. */
PORTRAND_INLINE double portrand_quantile_of_uniform(double uniform, double gap)
{
    const double from_one = portrand_add_f64(uniform, -1.0);
    return portrand_quantile_of_nearer_end_f64(uniform <= 0.5 ? uniform
                                               : uniform < 1  ? from_one
                                                              : portrand_mul_f64(gap, -0.5));
}

/** The quantile of portrand_endpoint_f32(). */
PORTRAND_INLINE float portrand_endpoint_quantile_f32(portrand_u32 word)
{
    return portrand_f32_from_f64(
        portrand_quantile_of_uniform((double)portrand_endpoint_f32(word), 1.0 / (1 << 24)));
}

/** The quantile of portrand_endpoint_f64(). */
PORTRAND_INLINE double portrand_endpoint_quantile_f64(portrand_u32 word)
{
    return portrand_quantile_of_uniform(portrand_endpoint_f64(word), PORTRAND_TWO_TO_MINUS_32);
}

/** The quantile of portrand_endpoint_53(). */
PORTRAND_INLINE double portrand_endpoint_quantile_53(portrand_u64 bits)
{
    return portrand_quantile_of_uniform(portrand_endpoint_53(bits), PORTRAND_TWO_TO_MINUS_53);
}

/** Two normals from two numbers below 2^16. */
PORTRAND_INLINE portrand_pair_f32 portrand_endpoint_pair_16(portrand_u32 first, portrand_u32 second)
{
    return portrand_box_muller_f32(portrand_endpoint_16(first), (second + 1) << 16);
}

/** Two normals from two consecutive words. */
PORTRAND_INLINE portrand_pair_f32 portrand_endpoint_pair_f32(portrand_u32 w0, portrand_u32 w1)
{
    return portrand_box_muller_f32(portrand_endpoint_f32(w0), w1);
}

/** Two normals from four consecutive words. */
PORTRAND_INLINE portrand_pair_f64 portrand_endpoint_pair_f64(portrand_u32 w0, portrand_u32 w1,
                                                             portrand_u32 w2, portrand_u32 w3)
{
    return portrand_box_muller_f64(portrand_endpoint_53(portrand_join_53(w0, w1)),
                                   (portrand_join_53(w2, w3) + 1) << 11);
}

/** The uniform float of an MRG's output. Its normals of both precisions are made from these. */
PORTRAND_INLINE float portrand_scaled_f32(portrand_u32 z, double norm)
{
    return portrand_f32_from_f64(portrand_mul_f64((double)z, norm));
}

/** A uniform as an angle. Adding 1 leaves the part of a turn in the fraction's bits. */
PORTRAND_INLINE portrand_u64 portrand_turn_of(float uniform)
{
    return portrand_bits_of_f64(portrand_add_f64((double)uniform, 1.0)) << 12;
}

/** Two normals from two consecutive outputs of an MRG. */
PORTRAND_INLINE portrand_pair_f32 portrand_scaled_pair_f32(portrand_u32 z0, portrand_u32 z1,
                                                           double norm)
{
    return portrand_box_muller_f32(
        portrand_scaled_f32(z0, norm),
        (portrand_u32)(portrand_turn_of(portrand_scaled_f32(z1, norm)) >> 32));
}

/** The same in doubles. */
PORTRAND_INLINE portrand_pair_f64 portrand_scaled_pair_f64(portrand_u32 z0, portrand_u32 z1,
                                                           double norm)
{
    return portrand_box_muller_f64((double)portrand_scaled_f32(z0, norm),
                                   portrand_turn_of(portrand_scaled_f32(z1, norm)));
}

#endif
