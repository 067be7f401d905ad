/** @file
 * Standard normal values from `low` to `high`, by the three proposals of C. P. Robert, "Simulation
 * of truncated normal variables" (1995): normal for a wide interval round 0, exponential for a wide
 * one in a tail, and uniform for a narrow one. At least 49% of tries are accepted.
 *
 * The interval is mirrored to lie mostly above 0. The last two propose a distance from `low`, so
 * nothing cancels however far out or narrow it is.
 */
#ifndef PORTRAND_PORTABLE_LAWS_TRUNCATED_NORMAL_H
#define PORTRAND_PORTABLE_LAWS_TRUNCATED_NORMAL_H

#include "../math/reciprocal.h"
#include "../math/sqrt.h"
#include "digits.h"
#include "exponential.h"

/** How a truncated normal value is proposed. */
typedef enum portrand_proposal {
    PORTRAND_PROPOSE_NORMAL,     /**< From the whole law. */
    PORTRAND_PROPOSE_UNIFORM,    /**< From the interval. */
    PORTRAND_PROPOSE_EXPONENTIAL /**< From `low` up. */
} portrand_proposal;

/* A distance is `step` times a uniform or exponential value. With gap = distance + shift, it is
 * accepted with the chance exp(-gap (gap / 2 + slope)). */
/** @cond */
#define PORTRAND_TRUNCATED_NORMAL(T, real, digit_t)                                                \
    typedef struct portrand_truncated_normal_plan_##T {                                            \
        portrand_proposal proposal;                                                                \
        real sign, low, high, step, shift, slope;                                                  \
    } portrand_truncated_normal_plan_##T;                                                          \
    PORTRAND_INLINE portrand_truncated_normal_plan_##T portrand_plan_truncated_normal_##T(         \
        real low, real high)                                                                       \
    {                                                                                              \
        const int mirrored = -low > high;                                                          \
        const real near = mirrored ? -high : low;                                                  \
        const real width = portrand_add_##T(high, -low);                                           \
        portrand_truncated_normal_plan_##T plan = {PORTRAND_PROPOSE_UNIFORM,                       \
                                                   (real)(mirrored ? -1 : 1),                      \
                                                   near,                                           \
                                                   mirrored ? -low : high,                         \
                                                   width,                                          \
                                                   near > 0 ? 0 : near,                            \
                                                   near > 0 ? near : 0};                           \
        if (near > 0) {                                                                            \
            const real held = near < (real)1e18 ? near : (real)1e18;                               \
            const real rate = portrand_mul_##T(                                                    \
                (real)0.5,                                                                         \
                portrand_add_##T(held, portrand_sqrt_##T(portrand_fma_##T(held, held, 4))));       \
            if (portrand_mul_##T(rate, width) > (real)1.2) {                                       \
                plan.proposal = PORTRAND_PROPOSE_EXPONENTIAL;                                      \
                plan.step = portrand_reciprocal_##T(rate);                                         \
                plan.shift = -plan.step;                                                           \
                plan.slope = 0;                                                                    \
            }                                                                                      \
        } else if (width > (real)2.5) {                                                            \
            plan.proposal = PORTRAND_PROPOSE_NORMAL;                                               \
        }                                                                                          \
        return plan;                                                                               \
    }                                                                                              \
    PORTRAND_INLINE int portrand_try_truncated_normal_##T(                                         \
        const portrand_truncated_normal_plan_##T *plan, portrand_block words, real *value)         \
    {                                                                                              \
        const digit_t digit = portrand_digit_##T(words, 0);                                        \
        real x;                                                                                    \
        int accepted;                                                                              \
        if (plan->proposal == PORTRAND_PROPOSE_NORMAL) {                                           \
            x = portrand_normal_of_##T(digit);                                                     \
            accepted = x >= plan->low && x <= plan->high;                                          \
        } else {                                                                                   \
            const int uniform = plan->proposal == PORTRAND_PROPOSE_UNIFORM;                        \
            const real distance =                                                                  \
                portrand_mul_##T(plan->step, uniform ? portrand_uniform_of_##T(digit)              \
                                                     : portrand_exponential_of_##T(digit));        \
            const real gap = portrand_add_##T(distance, plan->shift);                              \
            x = portrand_add_##T(plan->low, distance);                                             \
            accepted = distance <= portrand_add_##T(plan->high, -plan->low) &&                     \
                       portrand_exponential_of_##T(portrand_digit_##T(words, 1)) >                 \
                           portrand_mul_##T(gap, portrand_fma_##T((real)0.5, gap, plan->slope));   \
        }                                                                                          \
        *value = portrand_mul_##T(plan->sign, x < plan->low    ? plan->low                         \
                                              : x > plan->high ? plan->high                        \
                                                               : x);                               \
        return accepted;                                                                           \
    }
PORTRAND_FOR_REALS(PORTRAND_TRUNCATED_NORMAL)
/** @endcond */

/** The size of the bound that is nearer to 0, or infinity if there is no interval. */
PORTRAND_INLINE double portrand_truncated_normal_reach(double low, double high)
{
    if (!(low < high)) {
        return portrand_f64_from_bits(0x7FF0000000000000ull);
    }
    return low > 0 ? low : high < 0 ? -high : 0;
}

#endif
