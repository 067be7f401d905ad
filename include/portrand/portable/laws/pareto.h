/** @file
 * Pareto values as NumPy has them, by inversion. They start at 0, and are also called Lomax values.
 */
#ifndef PORTRAND_PORTABLE_LAWS_PARETO_H
#define PORTRAND_PORTABLE_LAWS_PARETO_H

#include "../math/expm1.h"
#include "../math/reciprocal.h"
#include "exponential.h"

/** @cond */
#define PORTRAND_PARETO(T, real, digit_t)                                                          \
    PORTRAND_INLINE real portrand_invert_pareto_##T(digit_t digit, real shape)                     \
    {                                                                                              \
        return portrand_expm1_##T(                                                                 \
            portrand_mul_##T(portrand_exponential_of_##T(digit), portrand_reciprocal_##T(shape))); \
    }
PORTRAND_FOR_REALS(PORTRAND_PARETO)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_pareto_reach(double shape)
{
    return portrand_exp_f64(portrand_mul_f64(PORTRAND_REACH_ODDS, portrand_reciprocal_f64(shape)));
}

#endif
