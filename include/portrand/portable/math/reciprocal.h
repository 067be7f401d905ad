/** @file
 * The reciprocal, without the division that fast-math flags make approximate.
 */
#ifndef PORTRAND_PORTABLE_MATH_RECIPROCAL_H
#define PORTRAND_PORTABLE_MATH_RECIPROCAL_H

#include "exact.h"

/* Both guess within 6% from the exponent's bits; each of Newton's steps squares the error. */

/** 1 / x for `x` from 2^-120 to 2^120, within 1 ulp. */
PORTRAND_INLINE float portrand_reciprocal_f32(float x)
{
    float y = portrand_f32_from_bits(0x7EF311C7u - portrand_bits_of_f32(x));
    PORTRAND_UNROLL
    for (int i = 0; i < 3; ++i) {
        y = portrand_fma_f32(y, portrand_fma_f32(-x, y, 1.0f), y);
    }
    return y;
}

/** 1 / x for `x` from 2^-1000 to 2^1000, within 1 ulp. */
PORTRAND_INLINE double portrand_reciprocal_f64(double x)
{
    double y = portrand_f64_from_bits(0x7FDE623800000000ull - portrand_bits_of_f64(x));
    PORTRAND_UNROLL
    for (int i = 0; i < 4; ++i) {
        y = portrand_fma_f64(y, portrand_fma_f64(-x, y, 1.0), y);
    }
    return y;
}

#endif
