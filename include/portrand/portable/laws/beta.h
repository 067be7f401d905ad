/** @file
 * Beta values: the first's share in the sum of two gamma values. The lesser share is computed, and
 * the greater is what is left, so that values near 0 and near 1 are both right.
 */
#ifndef PORTRAND_PORTABLE_LAWS_BETA_H
#define PORTRAND_PORTABLE_LAWS_BETA_H

#include "../math/sincos.h"
#include "gamma_pair.h"

/** @cond */
#define PORTRAND_BETA(T, real, digit_t)                                                            \
    typedef portrand_gamma_pair_##T portrand_beta_plan_##T;                                        \
    PORTRAND_INLINE portrand_gamma_pair_##T portrand_plan_beta_##T(real alpha, real beta)          \
    {                                                                                              \
        return portrand_plan_gamma_pair_##T(alpha, beta);                                          \
    }                                                                                              \
    PORTRAND_INLINE portrand_pair_##T portrand_shares_##T(portrand_gamma_ratio_##T ratio)          \
    {                                                                                              \
        if (ratio.power != 0) {                                                                    \
            const int damps_first = ratio.power < 0;                                               \
            const real damping = portrand_exp_##T(damps_first ? ratio.power : -ratio.power);       \
            ratio.first = portrand_mul_##T(ratio.first, damps_first ? damping : 1);                \
            ratio.second = portrand_mul_##T(ratio.second, damps_first ? 1 : damping);              \
        }                                                                                          \
        const int first_is_less = ratio.first < ratio.second;                                      \
        const real lesser = portrand_mul_##T(                                                      \
            first_is_less ? ratio.first : ratio.second,                                            \
            portrand_reciprocal_##T(portrand_add_##T(ratio.first, ratio.second)));                 \
        const real greater = portrand_add_##T(1, -lesser);                                         \
        const portrand_pair_##T shares = {first_is_less ? lesser : greater,                        \
                                          first_is_less ? greater : lesser};                       \
        return shares;                                                                             \
    }                                                                                              \
    PORTRAND_INLINE int portrand_try_beta_##T(portrand_gamma_pair_##T *plan, portrand_block words, \
                                              real *value)                                         \
    {                                                                                              \
        portrand_gamma_ratio_##T ratio;                                                            \
        const int accepted = portrand_try_gamma_pair_##T(plan, words, &ratio);                     \
        *value = accepted ? portrand_shares_##T(ratio).x : (real)0.5;                              \
        return accepted;                                                                           \
    }
PORTRAND_FOR_REALS(PORTRAND_BETA)
/** @endcond */

/** Every type holds these values. */
PORTRAND_INLINE double portrand_beta_reach(double alpha, double beta)
{
    (void)alpha;
    (void)beta;
    return 0;
}

#endif
