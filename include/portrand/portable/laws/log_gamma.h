/** @file
 * The logarithms of gamma values, which stay right where the values themselves underflow.
 */
#ifndef PORTRAND_PORTABLE_LAWS_LOG_GAMMA_H
#define PORTRAND_PORTABLE_LAWS_LOG_GAMMA_H

#include "gamma.h"

/** @cond */
#define PORTRAND_LOG_GAMMA(T, real, digit_t)                                                       \
    typedef portrand_gamma_plan_##T portrand_log_gamma_plan_##T;                                   \
    PORTRAND_INLINE portrand_gamma_plan_##T portrand_plan_log_gamma_##T(real shape)                \
    {                                                                                              \
        return portrand_plan_gamma_##T(shape, 1);                                                  \
    }                                                                                              \
    PORTRAND_INLINE int portrand_try_log_gamma_##T(const portrand_gamma_plan_##T *plan,            \
                                                   portrand_block words, real *value)              \
    {                                                                                              \
        real x;                                                                                    \
        real power;                                                                                \
        const int accepted = portrand_propose_gamma_##T(plan, words, &x, &power);                  \
        *value = portrand_add_##T(portrand_log_##T(portrand_positive_product_##T(x, 1)), -power);  \
        return accepted;                                                                           \
    }
PORTRAND_FOR_REALS(PORTRAND_LOG_GAMMA)
/** @endcond */

/** Every type holds these values. */
PORTRAND_INLINE double portrand_log_gamma_reach(double shape)
{
    (void)shape;
    return 0;
}

#endif
