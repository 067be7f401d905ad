/** @file
 * Cauchy values, by inversion: tan(pi (u - 1/2)). The angle is measured from the middle or from the
 * nearer end, so that both keep their digits.
 */
#ifndef PORTRAND_PORTABLE_LAWS_CAUCHY_H
#define PORTRAND_PORTABLE_LAWS_CAUCHY_H

#include "../math/reciprocal.h"
#include "../math/sincos.h"
#include "digits.h"

/** @cond */
#define PORTRAND_CAUCHY(T, real, digit_t)                                                          \
    PORTRAND_INLINE real portrand_invert_cauchy_##T(digit_t digit, real loc, real scale)           \
    {                                                                                              \
        const digit_t top = ~(~(digit_t)0 >> 1);                                                   \
        const digit_t from_end = (digit & top ? ~digit : digit) << 1;                              \
        const int in_tail = !(from_end & top);                                                     \
        const digit_t angle = (in_tail ? from_end : ~from_end - 1) << 1 | 2;                       \
        const portrand_pair_##T unit = portrand_sincos_eighth_##T(portrand_uniform_of_##T(angle)); \
        const real size = portrand_mul_##T(in_tail ? unit.y : unit.x,                              \
                                           portrand_reciprocal_##T(in_tail ? unit.x : unit.y));    \
        return portrand_fma_##T(digit & top ? size : -size, scale, loc);                           \
    }
PORTRAND_FOR_REALS(PORTRAND_CAUCHY)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_cauchy_reach(double loc, double scale)
{
    return portrand_reach_from(loc, scale, 468);
}

#endif
