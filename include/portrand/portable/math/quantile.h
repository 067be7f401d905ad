/** @file
 * The inverse of the standard normal CDF, at the midpoint of the cell that a word stands for.
 *
 * A probability p is taken as q = p below 1/2, and q = p - 1 above, so that both tails keep their
 * digits. The node is q rounded to six bits, and a table has its quantile z0 and the slope there.
 * With v = (q - node) * slope, the equation z'' = z z'^2 gives the series
 * z = z0 + v (1 + z0 v / 2 + (z0 v)^2 / 3 + v^2 / 6 + ...), which is the same round every node.
 * So there is no logarithm, and the tails need no branch.
 */
#ifndef PORTRAND_PORTABLE_MATH_QUANTILE_H
#define PORTRAND_PORTABLE_MATH_QUANTILE_H

#include "coefficients.h"
#include "quantile_nodes.h"
#include "unit.h"

/** @cond */
/* Aligned, so that a GPU takes one in one load. */
typedef struct __attribute__((aligned(8))) portrand_quantile_node_f32 {
    float z;
    float slope;
} portrand_quantile_node_f32;

typedef struct __attribute__((aligned(16))) portrand_quantile_node_f64 {
    double z;
    double slope;
} portrand_quantile_node_f64;

#define PORTRAND_NODE_F32(z, slope) {(float)(z), (float)(slope)},
#define PORTRAND_NODE_F64(z, slope) {z, slope},

/* A node's exponent and five bits of fraction number its entry. They come as a count of bytes, for
 * which a GPU needs no wide multiplication; `first` is that count for the table's first node. */
PORTRAND_INLINE const void *portrand_quantile_node(const void *table, portrand_u64 bytes,
                                                   portrand_u64 first)
{
    return (const char *)table + (bytes - first);
}

/* The quantile of the probability that `q` stands for. */
PORTRAND_INLINE_WITH_TABLE double portrand_quantile_of_nearer_end_f64(double q)
{
    static const portrand_quantile_node_f64 nodes[] = {
        PORTRAND_FAR_QUANTILE_NODES(PORTRAND_NODE_F64) PORTRAND_QUANTILE_NODES(PORTRAND_NODE_F64)};
    const portrand_u64 rounded = portrand_add_high(portrand_bits_of_f64(q), 1ull << 46);
    const double node = portrand_f64_from_bits(rounded >> 47 << 47);
    const portrand_quantile_node_f64 at =
        *(const portrand_quantile_node_f64 *)portrand_quantile_node(
            nodes, rounded >> 43 & 0xFFFF0u, (1023 - 54) * 32 * sizeof *nodes);
    const double z0 = portrand_f64_from_bits(portrand_bits_of_f64(at.z) ^ (rounded & 1ull << 63));
    const double v = portrand_mul_f64(portrand_add_f64(q, -node), at.slope);

    const double series[] = {PORTRAND_QUANTILE_F64};
    const double z0_v = portrand_mul_f64(z0, v);
    const double rows[] = {portrand_polynomial_f64(z0_v, series, 7),
                           portrand_polynomial_f64(z0_v, series + 7, 5),
                           portrand_polynomial_f64(z0_v, series + 12, 3), series[15]};
    return portrand_fma_f64(v, portrand_polynomial_f64(portrand_mul_f64(v, v), rows, 4), z0);
}
/** @endcond */

/** The quantile of (word + 1/2) / 2^32, within 4 ulp. */
PORTRAND_INLINE_WITH_TABLE float portrand_quantile_f32(portrand_u32 word)
{
    static const portrand_quantile_node_f32 nodes[] = {PORTRAND_QUANTILE_NODES(PORTRAND_NODE_F32)};
    /* Near the middle, q - node needs all of the word. So q is the sum of two exact floats. */
    const float high = portrand_add_f32(
        portrand_f32_from_bits(0x3FC00000u + (portrand_u32)((int)word >> 9)), -1.5f);
    const float low = portrand_add_f32(portrand_f32_from_masked(0x3B000000u, word, 0x1FFu),
                                       -1.95312488e-3f /* 2^-9 - 2^-33 */);
    const float size = portrand_abs_f32(portrand_add_f32(high, low));
    /* Rounding (2^18 - 1) |q| drops 18 of the 24 bits of |q|. */
    const float node = portrand_fma_f32(size, 262144.0f, portrand_mul_f32(size, -262143.0f));
    const portrand_quantile_node_f32 at =
        *(const portrand_quantile_node_f32 *)portrand_quantile_node(
            nodes, portrand_bits_of_f32(node) >> 15, (127 - 33) * 32 * sizeof *nodes);
    const float sign = portrand_f32_from_masked(0x3F800000u, word, 0x80000000u);
    const float z0 = portrand_mul_f32(sign, at.z);
    const float v =
        portrand_mul_f32(portrand_add_f32(portrand_fma_f32(-sign, node, high), low), at.slope);

    const float series[] = {PORTRAND_QUANTILE_F32};
    const float rows[] = {portrand_polynomial_f32(portrand_mul_f32(z0, v), series, 3), series[3]};
    return portrand_fma_f32(v, portrand_polynomial_f32(portrand_mul_f32(v, v), rows, 2), z0);
}

/** The quantile of (word + 1/2) / 2^32, within 4 ulp. */
PORTRAND_INLINE double portrand_quantile_f64(portrand_u32 word)
{
    return portrand_quantile_of_nearer_end_f64(portrand_fma_f64(
        (double)(int)word, PORTRAND_TWO_TO_MINUS_32, PORTRAND_TWO_TO_MINUS_32 / 2));
}

/** The quantile of (bits + 1/2) / 2^53, for `bits` below 2^53, within 4 ulp. */
PORTRAND_INLINE double portrand_quantile_53_f64(portrand_u64 bits)
{
    const double signed_bits =
        portrand_add_f64(portrand_f64_from_53(bits ^ 1ull << 52), -4503599627370496.0 /* 2^52 */);
    return portrand_quantile_of_nearer_end_f64(
        portrand_fma_f64(signed_bits, PORTRAND_TWO_TO_MINUS_53, PORTRAND_TWO_TO_MINUS_53 / 2));
}

#endif
