/** @file
 * Chi-square values: gamma values of shape df / 2 and scale 2.
 */
#ifndef PORTRAND_PORTABLE_LAWS_CHI_SQUARE_H
#define PORTRAND_PORTABLE_LAWS_CHI_SQUARE_H

#include "gamma.h"

/** @cond */
#define PORTRAND_CHI_SQUARE(T, real, digit_t)                                                      \
    typedef portrand_gamma_plan_##T portrand_chi_square_plan_##T;                                  \
    PORTRAND_INLINE portrand_gamma_plan_##T portrand_plan_chi_square_##T(real df)                  \
    {                                                                                              \
        return portrand_plan_gamma_##T(portrand_mul_##T((real)0.5, df), 2);                        \
    }                                                                                              \
    PORTRAND_INLINE int portrand_try_chi_square_##T(const portrand_gamma_plan_##T *plan,           \
                                                    portrand_block words, real *value)             \
    {                                                                                              \
        return portrand_try_gamma_##T(plan, words, value);                                         \
    }
PORTRAND_FOR_REALS(PORTRAND_CHI_SQUARE)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_chi_square_reach(double df)
{
    return portrand_gamma_reach(portrand_mul_f64(0.5, df), 2);
}

#endif
