/** @file
 * Binomial values, which counts.h draws.
 */
#ifndef PORTRAND_PORTABLE_LAWS_BINOMIAL_H
#define PORTRAND_PORTABLE_LAWS_BINOMIAL_H

#include "counts.h"

/** The plan for any number of `trials`, and a `probability` from 0 to 1. */
PORTRAND_INLINE portrand_count_plan portrand_plan_binomial(portrand_u32 trials, double probability)
{
    const int flipped = probability > 0.5;
    const double p = flipped ? portrand_add_f64(1.0, -probability) : probability;
    const double n = (double)trials;
    portrand_count_plan plan = {
        portrand_mul_f64(n, p), trials, flipped, {0, 0, 0}, {0, 0, 0, 0, 0, 0}};
    if (plan.mean < PORTRAND_LEAST_REJECTED_MEAN) {
        plan.steps.inverse_first = portrand_exp_f64(portrand_mul_f64(-n, portrand_log1p_f64(-p)));
        plan.steps.fall = portrand_mul_f64(p, portrand_reciprocal_f64(portrand_add_f64(1.0, -p)));
        plan.steps.rise = portrand_mul_f64(n, plan.steps.fall);
    } else {
        plan.hat = portrand_hat_over(plan.mean, p);
        plan.hat.inverse_others = portrand_reciprocal_f64(portrand_add_f64(n, -plan.mean));
    }
    return plan;
}

#endif
