/** @file
 * Poisson values: the plan that counts.h draws from, and for Sobol points a quantile of one word.
 */
#ifndef PORTRAND_PORTABLE_LAWS_POISSON_H
#define PORTRAND_PORTABLE_LAWS_POISSON_H

#include "../../portrand_law.h"
#include "counts.h"
#include "digits.h"

/** The plan for a `rate` from 0 to PORTRAND_MAX_POISSON_RATE. */
PORTRAND_INLINE portrand_count_plan portrand_plan_poisson(double rate)
{
    portrand_count_plan plan = {rate, 0xFFFFFFFFu, 0, {0, 0, 0}, {0, 0, 0, 0, 0, 0}};
    if (rate < PORTRAND_LEAST_REJECTED_MEAN) {
        plan.steps.inverse_first = portrand_exp_f64(rate);
        plan.steps.rise = rate;
    } else {
        plan.hat = portrand_hat_over(rate, 0.0);
    }
    return plan;
}

/** As portrand_try_count(), for a Poisson rate up to PORTRAND_MAX_WIDE_POISSON_RATE too. Past the
 * usual limit, the series below is exact to rounding without its last term. */
PORTRAND_INLINE int portrand_try_wide_count(const portrand_count_plan *plan, portrand_block words,
                                            portrand_u64 *value)
{
    if (plan->mean > PORTRAND_MAX_POISSON_RATE && plan->hat.inverse_others == 0) {
        const double z = portrand_normal_of_f64(portrand_digit_f64(words, 0));
        const double root = portrand_sqrt_f64(plan->mean);
        const double skew = portrand_mul_f64(
            portrand_fma_f64(z, z, 2.0),
            portrand_fma_f64(portrand_mul_f64(z, portrand_reciprocal_f64(root)),
                             -0.013888888888888888 /* -1/72 */, 0.16666666666666666));
        /* The whole part is kept apart, as a double may lack its last digits. */
        const portrand_u64 whole = (portrand_u64)plan->mean;
        const portrand_u64 room = (portrand_u64)portrand_mul_f64(9, root);
        const double rest = portrand_add_f64(portrand_add_f64(plan->mean, -(double)whole), skew);
        *value = whole - room +
                 (portrand_u64)portrand_add_f64(portrand_fma_f64(z, root, rest), (double)room);
        return 1;
    }
    portrand_u32 count;
    const int accepted = portrand_try_count(plan, words, &count);
    *value = count;
    return accepted;
}

/** @cond */
/* Sums the CDF. What is left of the uniform is kept times k! / rate^k, so no step divides. */
PORTRAND_INLINE portrand_u32 portrand_poisson_quantile_by_sum(portrand_u32 word, double rate)
{
    const double minus_first = -portrand_exp_f64(-rate);
    double left = portrand_add_f64(portrand_midpoint_f64(word), minus_first);
    if (left <= 0) {
        return 0;
    }
    const double inverse = portrand_reciprocal_f64(rate);
    int value = 0;
    while (left > 0) {
        left = portrand_fma_f64(left, portrand_mul_f64((double)++value, inverse), minus_first);
    }
    return (portrand_u32)value;
}

/* The Cornish-Fisher series of M. Giles, "Approximation of the inverse Poisson cumulative
 * distribution function" (ACM TOMS 42(1), 2016), to the term in 1 / rate. */
PORTRAND_INLINE portrand_u32 portrand_poisson_quantile_by_series(portrand_u32 word, double rate)
{
    const double fourth[] = {-0.019753086419753086 /* -8/405 */, 0.008641975308641974 /* 7/810 */,
                             0.003703703703703704 /* 1/270 */};
    const double z = portrand_quantile_f64(word);
    const double square = portrand_mul_f64(z, z);
    const double two_more = portrand_add_f64(square, 2.0);
    const double terms[] = {
        z, portrand_mul_f64(two_more, 0.16666666666666666 /* 1/6 */),
        portrand_mul_f64(portrand_mul_f64(z, two_more), -0.013888888888888888 /* -1/72 */),
        portrand_polynomial_f64(square, fourth, PORTRAND_COUNT(fourth))};
    const double root = portrand_sqrt_f64(rate);
    const double deviations =
        portrand_polynomial_f64(portrand_reciprocal_f64(root), terms, PORTRAND_COUNT(terms));
    return (portrand_u32)(int)portrand_fma_f64(deviations, root, rate);
}
/** @endcond */

/** The least value whose CDF reaches (word + 1/2) / 2^32. `rate` runs from 0 to
 * PORTRAND_MAX_POISSON_RATE. From 256 on, fewer than one word in 10^5 gives a neighbour instead. */
PORTRAND_INLINE portrand_u32 portrand_poisson_quantile(portrand_u32 word, double rate)
{
    return rate < 256 ? portrand_poisson_quantile_by_sum(word, rate)
                      : portrand_poisson_quantile_by_series(word, rate);
}

#endif
