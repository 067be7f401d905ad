/** @file
 * e^x - 1, accurate for small `x` too.
 */
#ifndef PORTRAND_PORTABLE_MATH_EXPM1_H
#define PORTRAND_PORTABLE_MATH_EXPM1_H

#include "exp.h"

/* Below ln(2) / 2 both are the exponential's own polynomial, without its 1. */

/** e^x - 1 for `x` from 0 up, within 6 ulp. */
PORTRAND_INLINE float portrand_expm1_f32(float x)
{
    const float series[] = {PORTRAND_EXP_F32};
    return x < 0.3465f
               ? portrand_mul_f32(x, portrand_polynomial_f32(x, series, PORTRAND_COUNT(series)))
               : portrand_add_f32(portrand_exp_f32(x), -1.0f);
}

/** e^x - 1 for `x` from 0 up, within 6 ulp. */
PORTRAND_INLINE double portrand_expm1_f64(double x)
{
    const double series[] = {PORTRAND_EXP_F64};
    return x < 0.3465
               ? portrand_mul_f64(x, portrand_polynomial_f64(x, series, PORTRAND_COUNT(series)))
               : portrand_add_f64(portrand_exp_f64(x), -1.0);
}

#endif
