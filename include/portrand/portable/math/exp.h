/** @file
 * The exponential. A result below the least normal number is 0, so that no flush-to-zero mode can
 * change a bit.
 */
#ifndef PORTRAND_PORTABLE_MATH_EXP_H
#define PORTRAND_PORTABLE_MATH_EXP_H

#include "coefficients.h"
#include "exact.h"

/* Both write x as k ln 2 + r. Adding `shifter` rounds to k and leaves it in the low bits, from
 * where it goes into the exponent. The limits are compared as bits, which fast math leaves alone.
 */

/** e^x within 1.5 ulp; infinity past the greatest float. `x` must not be NaN. */
PORTRAND_INLINE float portrand_exp_f32(float x)
{
    const float coefficients[] = {1.0f, PORTRAND_EXP_F32};
    const float shifter = 12582912.0f; /* 1.5 * 2^23 */
    const float shifted = portrand_fma_f32(x, 1.44269502f, shifter);
    const float k = portrand_add_f32(shifted, -shifter);
    const float r = portrand_fma_f32(k, 1.90465421e-9f, portrand_fma_f32(k, -0.693147182f, x));
    const float of_r = portrand_polynomial_f32(r, coefficients, PORTRAND_COUNT(coefficients));
    const portrand_u32 result = portrand_bits_of_f32(of_r) + (portrand_bits_of_f32(shifted) << 23);
    const portrand_u32 bits = portrand_bits_of_f32(x);
    const int overflows = (int)bits > 0x42B17217; /* 88.72283 */
    const int underflows = bits > 0xC2AEAC4Fu;    /* -87.33654 */
    return portrand_f32_from_bits(overflows ? 0x7F800000u : underflows ? 0 : result);
}

/** e^x within 1.5 ulp; infinity past the greatest double. `x` must not be NaN. */
PORTRAND_INLINE double portrand_exp_f64(double x)
{
    const double coefficients[] = {1.0, PORTRAND_EXP_F64};
    const double shifter = 6755399441055744.0; /* 1.5 * 2^52 */
    const double shifted = portrand_fma_f64(x, 1.4426950408889634, shifter);
    const double k = portrand_add_f64(shifted, -shifter);
    const double r =
        portrand_fma_f64(k, -2.3190468138462996e-17, portrand_fma_f64(k, -0.6931471805599453, x));
    const double of_r = portrand_polynomial_f64(r, coefficients, PORTRAND_COUNT(coefficients));
    const portrand_u64 result =
        portrand_add_high(portrand_bits_of_f64(of_r), portrand_bits_of_f64(shifted) << 52);
    const portrand_u64 bits = portrand_bits_of_f64(x);
    const int overflows = (long long)bits > 0x40862E42FEFA39EFll; /* 709.7827 */
    const int underflows = bits > 0xC086232BDD7ABCD2ull;          /* -708.3964 */
    return portrand_f64_from_bits(overflows ? 0x7FF0000000000000ull : underflows ? 0 : result);
}

#endif
