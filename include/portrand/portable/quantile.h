/** @file
 * The inverse of the standard normal CDF, at the midpoint of the cell that a word stands for.
 *
 * With x = 2p - 1 and y = -2 ln(1 - x^2), the quantile is x times a smooth function of y, or of its
 * root in the tails. The form is from M. Giles, "Approximating the erfinv function" (2011).
 */
#ifndef PORTRAND_PORTABLE_QUANTILE_H
#define PORTRAND_PORTABLE_QUANTILE_H

#include "log.h"
#include "sqrt.h"
#include "uniform.h"

/** A probability p in that form. Bulk code takes the central quantiles of many at once, without a
 * branch, and then mends the few that lie in a tail. */
typedef struct portrand_probability_f32 {
    float x;     /**< 2p - 1. */
    float y;     /**< -2 ln(1 - x^2). */
    int in_tail; /**< Whether y is past the central polynomial's range. */
} portrand_probability_f32;

/** As portrand_probability_f32. */
typedef struct portrand_probability_f64 {
    double x;    /**< 2p - 1. */
    double y;    /**< -2 ln(1 - x^2). */
    int in_tail; /**< Whether y is past the central polynomial's range. */
} portrand_probability_f64;

/** The probability (word + 1/2) / 2^32. */
PORTRAND_INLINE portrand_probability_f32 portrand_probability_of_f32(portrand_u32 word)
{
    const float step = (float)PORTRAND_TWO_TO_MINUS_32;
    /* |x| and 1 - |x| each come from an exact integer, so neither loses digits. */
    const portrand_u32 outside = ((word << 1) ^ (0u - (word >> 31))) | 1u;
    const float minus_size = portrand_mul_f32((float)(0u - outside), -step);
    const float scaled = portrand_fma_f32((float)outside, -minus_size, (float)outside);
    /* That is 2^32 (1 - x^2). The logarithm takes the exponent apart, so scaling it is free. */
    const float y = portrand_minus_two_log_f32(
        portrand_f32_from_bits(portrand_bits_of_f32(scaled) - (32u << 23)));
    const portrand_probability_f32 p = {
        portrand_f32_from_bits(portrand_bits_of_f32(minus_size) ^ (word & 0x80000000u)), y,
        y >= 10.0f};
    return p;
}

/** The probability (1 + x) / 2. `x` is a multiple of 2^-53 between -1 and 1. */
PORTRAND_INLINE portrand_probability_f64 portrand_centred_probability_f64(double x)
{
    const double y = portrand_minus_two_log_f64(portrand_fma_f64(-x, x, 1.0));
    const portrand_probability_f64 p = {x, y, y >= 12.0};
    return p;
}

/** The probability (word + 1/2) / 2^32. */
PORTRAND_INLINE portrand_probability_f64 portrand_probability_of_f64(portrand_u32 word)
{
    return portrand_centred_probability_f64(
        portrand_fma_f64((double)word, 2 * PORTRAND_TWO_TO_MINUS_32, PORTRAND_TWO_TO_MINUS_32 - 1));
}

/** The probability (bits + 1/2) / 2^53, for `bits` below 2^53. */
PORTRAND_INLINE portrand_probability_f64 portrand_probability_of_53_f64(portrand_u64 bits)
{
    return portrand_centred_probability_f64(portrand_fma_f64(
        portrand_f64_from_53(bits), 2 * PORTRAND_TWO_TO_MINUS_53, PORTRAND_TWO_TO_MINUS_53 - 1));
}

/** The quantile of a probability that is not in a tail; of one that is, some finite number. */
PORTRAND_INLINE float portrand_central_quantile_f32(portrand_probability_f32 p)
{
    const float centre[] = {PORTRAND_QUANTILE_F32};
    return portrand_mul_f32(
        p.x, portrand_polynomial_f32(portrand_add_f32(p.y, -5.0f), centre, PORTRAND_COUNT(centre)));
}

/** As portrand_central_quantile_f32(). */
PORTRAND_INLINE double portrand_central_quantile_f64(portrand_probability_f64 p)
{
    const double centre[] = {PORTRAND_QUANTILE_F64};
    return portrand_mul_f64(
        p.x, portrand_polynomial_f64(portrand_add_f64(p.y, -6.0), centre, PORTRAND_COUNT(centre)));
}

/** The quantile of a probability that is in a tail. */
PORTRAND_INLINE float portrand_tail_quantile_f32(portrand_probability_f32 p)
{
    const float tail[] = {PORTRAND_QUANTILE_TAIL_F32};
    const float root = portrand_add_f32(portrand_sqrt_f32(p.y), -4.0f);
    return portrand_mul_f32(p.x, portrand_polynomial_f32(root, tail, PORTRAND_COUNT(tail)));
}

/** As portrand_tail_quantile_f32(). */
PORTRAND_INLINE double portrand_tail_quantile_f64(portrand_probability_f64 p)
{
    const double tail[] = {PORTRAND_QUANTILE_TAIL_F64};
    const double root = portrand_add_f64(portrand_sqrt_f64(p.y), -6.0);
    return portrand_mul_f64(p.x, portrand_polynomial_f64(root, tail, PORTRAND_COUNT(tail)));
}

/** The quantile of (word + 1/2) / 2^32, within 4 ulp. */
PORTRAND_INLINE float portrand_quantile_f32(portrand_u32 word)
{
    const portrand_probability_f32 p = portrand_probability_of_f32(word);
    return p.in_tail ? portrand_tail_quantile_f32(p) : portrand_central_quantile_f32(p);
}

/** The quantile of any probability, within 4 ulp. */
PORTRAND_INLINE double portrand_quantile_at_f64(portrand_probability_f64 p)
{
    return p.in_tail ? portrand_tail_quantile_f64(p) : portrand_central_quantile_f64(p);
}

/** The quantile of (word + 1/2) / 2^32, within 4 ulp. */
PORTRAND_INLINE double portrand_quantile_f64(portrand_u32 word)
{
    return portrand_quantile_at_f64(portrand_probability_of_f64(word));
}

/** The quantile of (bits + 1/2) / 2^53, for `bits` below 2^53, within 4 ulp. */
PORTRAND_INLINE double portrand_quantile_53_f64(portrand_u64 bits)
{
    return portrand_quantile_at_f64(portrand_probability_of_53_f64(bits));
}

#endif
