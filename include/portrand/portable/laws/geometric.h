/** @file
 * Geometric values, by inversion: the trials up to and with the first success.
 */
#ifndef PORTRAND_PORTABLE_LAWS_GEOMETRIC_H
#define PORTRAND_PORTABLE_LAWS_GEOMETRIC_H

#include "../math/log1p.h"
#include "../math/reciprocal.h"
#include "exponential.h"

/** -1 / ln(1 - probability), for a probability from 1e-17 to 1. */
PORTRAND_INLINE double portrand_plan_geometric(double probability)
{
    return probability < 1 ? portrand_reciprocal_f64(-portrand_log1p_f64(-probability)) : 0;
}

/** The value that 64 bits give. */
PORTRAND_INLINE portrand_u64 portrand_invert_geometric(portrand_u64 digit, double plan)
{
    return 1 + (portrand_u64)portrand_mul_f64(portrand_exponential_of_f64(digit), plan);
}

/** No value is greater. */
PORTRAND_INLINE double portrand_geometric_reach(double probability)
{
    return portrand_mul_f64(37, portrand_reciprocal_f64(probability));
}

#endif
