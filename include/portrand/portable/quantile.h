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

/** The quantile of (word + 1/2) / 2^32, within 4 ulp. */
PORTRAND_INLINE float portrand_quantile_f32(portrand_u32 word)
{
    const float centre[] = {PORTRAND_QUANTILE_F32};
    const float tail[] = {PORTRAND_QUANTILE_TAIL_F32};
    const float step = (float)PORTRAND_TWO_TO_MINUS_32;
    /* |x| and 1 - |x| each come from an exact integer, so neither loses digits. */
    const portrand_u32 outside = ((word << 1) ^ (0u - (word >> 31))) | 1u;
    const float size = portrand_mul_f32((float)(0u - outside), step);
    const float rest = portrand_mul_f32((float)outside, step);
    const float y = portrand_minus_two_log_f32(portrand_fma_f32(rest, size, rest));
    const float ratio =
        y < 10.0f
            ? portrand_polynomial_f32(portrand_add_f32(y, -5.0f), centre, PORTRAND_COUNT(centre))
            : portrand_polynomial_f32(portrand_add_f32(portrand_sqrt_f32(y), -4.0f), tail,
                                      PORTRAND_COUNT(tail));
    return portrand_f32_from_bits(portrand_bits_of_f32(portrand_mul_f32(size, ratio)) ^
                                  (~word & 0x80000000u));
}

/** The quantile of (1 + x) / 2, within 4 ulp. `x` is a multiple of 2^-53 between -1 and 1. */
PORTRAND_INLINE double portrand_centred_quantile_f64(double x)
{
    const double centre[] = {PORTRAND_QUANTILE_F64};
    const double tail[] = {PORTRAND_QUANTILE_TAIL_F64};
    const double y = portrand_minus_two_log_f64(portrand_fma_f64(-x, x, 1.0));
    const double ratio =
        y < 12.0
            ? portrand_polynomial_f64(portrand_add_f64(y, -6.0), centre, PORTRAND_COUNT(centre))
            : portrand_polynomial_f64(portrand_add_f64(portrand_sqrt_f64(y), -6.0), tail,
                                      PORTRAND_COUNT(tail));
    return portrand_mul_f64(x, ratio);
}

/** The quantile of (word + 1/2) / 2^32, within 4 ulp. */
PORTRAND_INLINE double portrand_quantile_f64(portrand_u32 word)
{
    return portrand_centred_quantile_f64(
        portrand_fma_f64((double)word, 2 * PORTRAND_TWO_TO_MINUS_32, PORTRAND_TWO_TO_MINUS_32 - 1));
}

/** The quantile of (bits + 1/2) / 2^53, for `bits` below 2^53, within 4 ulp. */
PORTRAND_INLINE double portrand_quantile_53_f64(portrand_u64 bits)
{
    return portrand_centred_quantile_f64(portrand_fma_f64(
        portrand_f64_from_53(bits), 2 * PORTRAND_TWO_TO_MINUS_53, PORTRAND_TWO_TO_MINUS_53 - 1));
}

#endif
