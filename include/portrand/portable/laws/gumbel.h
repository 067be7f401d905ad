/** @file
 * Gumbel values, by inversion: -ln(-ln u). The long tail is the upper one.
 */
#ifndef PORTRAND_PORTABLE_LAWS_GUMBEL_H
#define PORTRAND_PORTABLE_LAWS_GUMBEL_H

#include "exponential.h"

/** @cond */
#define PORTRAND_GUMBEL(T, real, digit_t)                                                          \
    PORTRAND_INLINE real portrand_invert_gumbel_##T(digit_t digit, real loc, real scale)           \
    {                                                                                              \
        return portrand_fma_##T(-portrand_log_##T(portrand_exponential_of_##T(~digit)), scale,     \
                                loc);                                                              \
    }
PORTRAND_FOR_REALS(PORTRAND_GUMBEL)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_gumbel_reach(double loc, double scale)
{
    return portrand_reach_from(loc, scale, 4.43);
}

#endif
