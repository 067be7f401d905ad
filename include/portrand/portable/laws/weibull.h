/** @file
 * Weibull values, by inversion: an exponential value to the power 1 / shape.
 */
#ifndef PORTRAND_PORTABLE_LAWS_WEIBULL_H
#define PORTRAND_PORTABLE_LAWS_WEIBULL_H

#include "../math/exp.h"
#include "../math/reciprocal.h"
#include "exponential.h"

/** @cond */
#define PORTRAND_WEIBULL(T, real, digit_t)                                                         \
    PORTRAND_INLINE real portrand_invert_weibull_##T(digit_t digit, real shape)                    \
    {                                                                                              \
        return portrand_exp_##T(                                                                   \
            portrand_mul_##T(portrand_log_##T(portrand_exponential_of_##T(digit)),                 \
                             portrand_reciprocal_##T(shape)));                                     \
    }
PORTRAND_FOR_REALS(PORTRAND_WEIBULL)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_weibull_reach(double shape)
{
    return portrand_exp_f64(portrand_mul_f64(1.887 /* ln 6.6 */, portrand_reciprocal_f64(shape)));
}

#endif
