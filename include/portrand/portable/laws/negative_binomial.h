/** @file
 * Negative binomial values: Poisson values whose rate is a gamma value.
 */
#ifndef PORTRAND_PORTABLE_LAWS_NEGATIVE_BINOMIAL_H
#define PORTRAND_PORTABLE_LAWS_NEGATIVE_BINOMIAL_H

#include "gamma.h"
#include "poisson.h"

/** A negative binomial law, and how far a value of it has come. */
typedef struct portrand_negative_binomial_plan {
    portrand_gamma_plan_f64 rate; /**< The first stage. */
    portrand_count_plan count;    /**< The second. */
    int has_rate;                 /**< Whether the first is done. */
} portrand_negative_binomial_plan;

/** The failures for each success, on average. */
PORTRAND_INLINE double portrand_odds_against(double probability)
{
    return portrand_mul_f64(portrand_add_f64(1.0, -probability),
                            portrand_reciprocal_f64(probability));
}

/** The plan for the failures before so many `successes`, which need not be whole. */
PORTRAND_INLINE portrand_negative_binomial_plan portrand_plan_negative_binomial(double successes,
                                                                                double probability)
{
    const portrand_negative_binomial_plan plan = {
        portrand_plan_gamma_f64(successes, portrand_odds_against(probability)),
        {0, 0, 0, {0, 0, 0}, {0, 0, 0, 0, 0, 0}},
        0};
    return plan;
}

/** One try at the stage that the value has come to. */
PORTRAND_INLINE int portrand_try_negative_binomial(portrand_negative_binomial_plan *plan,
                                                   portrand_block words, portrand_u64 *value)
{
    if (plan->has_rate) {
        plan->has_rate = !portrand_try_wide_count(&plan->count, words, value);
        return !plan->has_rate;
    }
    double rate;
    plan->has_rate = portrand_try_gamma_f64(&plan->rate, words, &rate);
    plan->count = portrand_plan_poisson(
        rate < PORTRAND_MAX_WIDE_POISSON_RATE ? rate : PORTRAND_MAX_WIDE_POISSON_RATE);
    *value = 0;
    return 0;
}

/** A size that fewer than one value in 10^18 exceeds. */
PORTRAND_INLINE double portrand_negative_binomial_reach(double successes, double probability)
{
    return portrand_mul_f64(
        portrand_fma_f64(10, portrand_sqrt_f64(successes), portrand_add_f64(successes, 45)),
        portrand_odds_against(probability));
}

#endif
