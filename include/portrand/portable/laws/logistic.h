/** @file
 * Logistic values, by inversion: ln u - ln(1 - u).
 */
#ifndef PORTRAND_PORTABLE_LAWS_LOGISTIC_H
#define PORTRAND_PORTABLE_LAWS_LOGISTIC_H

#include "exponential.h"

/** @cond */
#define PORTRAND_LOGISTIC(T, real, digit_t)                                                        \
    PORTRAND_INLINE real portrand_invert_logistic_##T(digit_t digit, real loc, real scale)         \
    {                                                                                              \
        const real x = portrand_add_##T(portrand_exponential_of_##T(digit),                        \
                                        -portrand_exponential_of_##T(~digit));                     \
        return portrand_fma_##T(x, scale, loc);                                                    \
    }
PORTRAND_FOR_REALS(PORTRAND_LOGISTIC)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_logistic_reach(double loc, double scale)
{
    return portrand_reach_from(loc, scale, 5.45);
}

#endif
