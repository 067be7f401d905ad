/** @file
 * ln(1 + x), accurate for small `x` too.
 */
#ifndef PORTRAND_PORTABLE_MATH_LOG1P_H
#define PORTRAND_PORTABLE_MATH_LOG1P_H

#include "log.h"

/* Both add back what rounding 1 + x lost. From 2 up, the loss does not matter. */

/** ln(1 + x) for `x` above -1, within 3 ulp. */
PORTRAND_INLINE float portrand_log1p_f32(float x)
{
    const float sum = portrand_add_f32(1.0f, x);
    const float lost = portrand_add_f32(x, portrand_add_f32(1.0f, -sum));
    return portrand_fma_f32(-0.5f, portrand_minus_two_log_f32(sum), sum < 2.0f ? lost : 0.0f);
}

/** ln(1 + x) for `x` above -1, within 3 ulp. */
PORTRAND_INLINE double portrand_log1p_f64(double x)
{
    const double sum = portrand_add_f64(1.0, x);
    const double lost = portrand_add_f64(x, portrand_add_f64(1.0, -sum));
    return portrand_fma_f64(-0.5, portrand_minus_two_log_f64(sum), sum < 2.0 ? lost : 0.0);
}

#endif
