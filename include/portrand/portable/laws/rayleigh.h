/** @file
 * Rayleigh values, by inversion: the root of twice an exponential value.
 */
#ifndef PORTRAND_PORTABLE_LAWS_RAYLEIGH_H
#define PORTRAND_PORTABLE_LAWS_RAYLEIGH_H

#include "../math/sqrt.h"
#include "exponential.h"

/** @cond */
#define PORTRAND_RAYLEIGH(T, real, digit_t)                                                        \
    PORTRAND_INLINE real portrand_invert_rayleigh_##T(digit_t digit, real scale)                   \
    {                                                                                              \
        return portrand_mul_##T(                                                                   \
            portrand_sqrt_##T(portrand_mul_##T(2, portrand_exponential_of_##T(digit))), scale);    \
    }
PORTRAND_FOR_REALS(PORTRAND_RAYLEIGH)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_rayleigh_reach(double scale)
{
    return portrand_mul_f64(3.22, scale);
}

#endif
