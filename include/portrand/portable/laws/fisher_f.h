/** @file
 * F values: the ratio of two chi-square values, each over its degrees of freedom. The gamma values
 * are scaled to lie near 1, and a constant factor makes up for that, so no step overflows.
 */
#ifndef PORTRAND_PORTABLE_LAWS_FISHER_F_H
#define PORTRAND_PORTABLE_LAWS_FISHER_F_H

#include "gamma_pair.h"

/** @cond */
#define PORTRAND_FISHER_F(T, real, digit_t)                                                        \
    typedef struct portrand_fisher_f_plan_##T {                                                    \
        portrand_gamma_pair_##T pair;                                                              \
        real factor;                                                                               \
    } portrand_fisher_f_plan_##T;                                                                  \
    PORTRAND_INLINE portrand_fisher_f_plan_##T portrand_plan_fisher_f_##T(real dfnum, real dfden)  \
    {                                                                                              \
        portrand_fisher_f_plan_##T plan = {                                                        \
            portrand_plan_gamma_pair_##T(portrand_mul_##T((real)0.5, dfnum),                       \
                                         portrand_mul_##T((real)0.5, dfden)),                      \
            0};                                                                                    \
        plan.pair.now.scale = portrand_reciprocal_##T(plan.pair.now.d);                            \
        plan.pair.next.scale = portrand_reciprocal_##T(plan.pair.next.d);                          \
        plan.factor =                                                                              \
            portrand_mul_##T(portrand_mul_##T(plan.pair.now.d, portrand_reciprocal_##T(dfnum)),    \
                             portrand_mul_##T(plan.pair.next.scale, dfden));                       \
        return plan;                                                                               \
    }                                                                                              \
    PORTRAND_INLINE int portrand_try_fisher_f_##T(portrand_fisher_f_plan_##T *plan,                \
                                                  portrand_block words, real *value)               \
    {                                                                                              \
        portrand_gamma_ratio_##T ratio;                                                            \
        *value = 1;                                                                                \
        if (!portrand_try_gamma_pair_##T(&plan->pair, words, &ratio)) {                            \
            return 0;                                                                              \
        }                                                                                          \
        const real quotient =                                                                      \
            portrand_mul_##T(ratio.first, portrand_reciprocal_##T(ratio.second));                  \
        *value = ratio.power == 0 ? portrand_mul_##T(quotient, plan->factor)                       \
                                  : portrand_exp_##T(portrand_add_##T(                             \
                                        portrand_add_##T(portrand_log_##T(quotient),               \
                                                         portrand_log_##T(plan->factor)),          \
                                        ratio.power));                                             \
        return 1;                                                                                  \
    }
PORTRAND_FOR_REALS(PORTRAND_FISHER_F)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_fisher_f_reach(double dfnum, double dfden)
{
    (void)dfnum;
    return portrand_exp_f64(
        portrand_mul_f64(2 * PORTRAND_REACH_ODDS, portrand_reciprocal_f64(dfden)));
}

#endif
