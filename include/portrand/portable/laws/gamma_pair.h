/** @file
 * Two gamma values, for the laws of their ratio. Each takes its own tries, and then they are as
 * `first * exp(power)` is to `second`. So the ratio is right where both values would underflow.
 */
#ifndef PORTRAND_PORTABLE_LAWS_GAMMA_PAIR_H
#define PORTRAND_PORTABLE_LAWS_GAMMA_PAIR_H

#include "gamma.h"

/** @cond */
#define PORTRAND_GAMMA_PAIR(T, real, digit_t)                                                      \
    typedef struct portrand_gamma_pair_##T {                                                       \
        portrand_gamma_plan_##T now, next;                                                         \
        real first, first_power;                                                                   \
        int has_first;                                                                             \
    } portrand_gamma_pair_##T;                                                                     \
    typedef struct portrand_gamma_ratio_##T {                                                      \
        real first, second, power;                                                                 \
    } portrand_gamma_ratio_##T;                                                                    \
    PORTRAND_INLINE portrand_gamma_pair_##T portrand_plan_gamma_pair_##T(real first_shape,         \
                                                                         real second_shape)        \
    {                                                                                              \
        const portrand_gamma_pair_##T pair = {portrand_plan_gamma_##T(first_shape, 1),             \
                                              portrand_plan_gamma_##T(second_shape, 1), 1, 0, 0};  \
        return pair;                                                                               \
    }                                                                                              \
    PORTRAND_INLINE int portrand_try_gamma_pair_##T(                                               \
        portrand_gamma_pair_##T *pair, portrand_block words, portrand_gamma_ratio_##T *ratio)      \
    {                                                                                              \
        const portrand_gamma_plan_##T now = pair->now;                                             \
        real x;                                                                                    \
        real power;                                                                                \
        const int accepted = portrand_propose_gamma_##T(&now, words, &x, &power);                  \
        ratio->first = pair->first;                                                                \
        ratio->second = portrand_positive_product_##T(x, now.scale);                               \
        ratio->power = portrand_add_##T(power, -pair->first_power);                                \
        if (accepted) {                                                                            \
            pair->now = pair->next;                                                                \
            pair->next = now;                                                                      \
            pair->first = ratio->second;                                                           \
            pair->first_power = power;                                                             \
            pair->has_first ^= 1;                                                                  \
        }                                                                                          \
        return accepted && !pair->has_first;                                                       \
    }
PORTRAND_FOR_REALS(PORTRAND_GAMMA_PAIR)
/** @endcond */

#endif
