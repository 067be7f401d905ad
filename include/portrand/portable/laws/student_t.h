/** @file
 * Student's t values, by R. W. Bailey, "Polar generation of random variates with the
 * t-distribution" (1994): a radius sqrt(df (exp(2E / df) - 1)) for an exponential E, times the sine
 * of a uniform angle. Every try is accepted. Past 1e20 degrees of freedom the law no longer
 * changes.
 */
#ifndef PORTRAND_PORTABLE_LAWS_STUDENT_T_H
#define PORTRAND_PORTABLE_LAWS_STUDENT_T_H

#include "../math/expm1.h"
#include "../math/reciprocal.h"
#include "../math/sincos.h"
#include "../math/sqrt.h"
#include "digits.h"
#include "exponential.h"

/* Where the radius is huge, its square would overflow. The angle of a double is made odd, so that
 * its sine is never 0. */
/** @cond */
#define PORTRAND_STUDENT_T(T, real, digit_t)                                                       \
    typedef struct portrand_student_t_plan_##T {                                                   \
        real df, inverse;                                                                          \
    } portrand_student_t_plan_##T;                                                                 \
    PORTRAND_INLINE portrand_student_t_plan_##T portrand_plan_student_t_##T(real df)               \
    {                                                                                              \
        const real held = df < (real)1e20 ? df : (real)1e20;                                       \
        const portrand_student_t_plan_##T plan = {held, portrand_reciprocal_##T(held)};            \
        return plan;                                                                               \
    }                                                                                              \
    PORTRAND_INLINE int portrand_try_student_t_##T(const portrand_student_t_plan_##T *plan,        \
                                                   portrand_block words, real *value)              \
    {                                                                                              \
        const real power = portrand_mul_##T(                                                       \
            portrand_exponential_of_##T(portrand_digit_##T(words, 0)), plan->inverse);             \
        const real radius =                                                                        \
            power < 20 ? portrand_sqrt_##T(portrand_mul_##T(                                       \
                             plan->df, portrand_expm1_##T(portrand_add_##T(power, power))))        \
                       : portrand_exp_##T(                                                         \
                             portrand_fma_##T((real)0.5, portrand_log_##T(plan->df), power));      \
        *value = portrand_polar_##T(radius, portrand_digit_##T(words, 1) |                         \
                                                (sizeof(real) == 8 ? 1u << 10 : 0))                \
                     .x;                                                                           \
        return 1;                                                                                  \
    }
PORTRAND_FOR_REALS(PORTRAND_STUDENT_T)
/** @endcond */

/** See PORTRAND_REACH_ODDS. */
PORTRAND_INLINE double portrand_student_t_reach(double df)
{
    return portrand_exp_f64(portrand_mul_f64(PORTRAND_REACH_ODDS, portrand_reciprocal_f64(df)));
}

#endif
