/** @file
 * The natural logarithm. Normals need it times -2, so that is the form that is computed.
 */
#ifndef PORTRAND_PORTABLE_MATH_LOG_H
#define PORTRAND_PORTABLE_MATH_LOG_H

#include "coefficients.h"
#include "exact.h"

/* Both write x as m * 2^e with m from sqrt(1/2) to sqrt(2). Then h = 2 - 2m is exact. */

/** -2 ln x for a positive normal `x`, within 1.5 ulp. It is +0 at 1. */
PORTRAND_INLINE float portrand_minus_two_log_f32(float x)
{
    const float coefficients[] = {PORTRAND_LOG_F32};
    const portrand_u32 bits = portrand_bits_of_f32(x);
    const portrand_u32 exponent = (bits - 0x3F3504F3u) & 0xFF800000u; /* e * 2^23 */
    const float h = portrand_fma_f32(portrand_f32_from_bits(bits - exponent), -2.0f, 2.0f);
    const float rest = portrand_polynomial_f32(h, coefficients, PORTRAND_COUNT(coefficients));
    const float of_m = portrand_fma_f32(portrand_mul_f32(rest, h), h, h);
    return portrand_fma_f32((float)(int)exponent, -1.65259166e-7f /* -2 ln 2 / 2^23 */, of_m);
}

/** -2 ln x for a positive normal `x`, within 1.5 ulp. It is +0 at 1. */
PORTRAND_INLINE double portrand_minus_two_log_f64(double x)
{
    const double coefficients[] = {PORTRAND_LOG_F64};
    const portrand_u64 bits = portrand_bits_of_f64(x);
    const portrand_u64 biased = portrand_add_high(bits, 0x00095F6200000000ull) >> 52; /* e + 1023 */
    const double m = portrand_f64_from_bits(portrand_add_high(bits, (1023 - biased) << 52));
    const double e = portrand_add_f64(portrand_f64_from_bits(0x4330000000000000ull | biased),
                                      -4503599627371519.0 /* 2^52 + 1023 */);
    const double h = portrand_fma_f64(m, -2.0, 2.0);
    const double rest = portrand_polynomial_f64(h, coefficients, PORTRAND_COUNT(coefficients));
    const double of_m = portrand_fma_f64(portrand_mul_f64(rest, h), h, h);
    return portrand_fma_f64(e, -1.3862943611198906 /* -2 ln 2 */, of_m);
}

/** ln x for a positive normal `x`, within 1.5 ulp. */
PORTRAND_INLINE float portrand_log_f32(float x)
{
    return portrand_mul_f32(-0.5f, portrand_minus_two_log_f32(x));
}

/** ln x for a positive normal `x`, within 1.5 ulp. */
PORTRAND_INLINE double portrand_log_f64(double x)
{
    return portrand_mul_f64(-0.5, portrand_minus_two_log_f64(x));
}

#endif
