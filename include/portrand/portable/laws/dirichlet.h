/** @file
 * Dirichlet vectors, by breaking a stick: each element takes a beta share of what the ones before
 * it have left. Add every alpha to a stick, and then break it for each but the last, which takes
 * the rest. Floats are rounded from doubles.
 */
#ifndef PORTRAND_PORTABLE_LAWS_DIRICHLET_H
#define PORTRAND_PORTABLE_LAWS_DIRICHLET_H

#include "beta.h"

/** What is left for the elements to come. */
typedef struct portrand_stick {
    double length; /**< The sum of their values. It starts at 1. */
    double alphas; /**< The sum of their alphas, rounded. */
    double lost;   /**< What that rounding lost, which matters once large alphas have gone. */
} portrand_stick;

/** Adds an alpha, by Knuth's exact sum. */
PORTRAND_INLINE void portrand_add_to_stick(portrand_stick *stick, double alpha)
{
    const double sum = portrand_add_f64(stick->alphas, alpha);
    const double added = portrand_add_f64(sum, -stick->alphas);
    const double kept = portrand_add_f64(sum, -added);
    stick->lost =
        portrand_add_f64(stick->lost, portrand_add_f64(portrand_add_f64(stick->alphas, -kept),
                                                       portrand_add_f64(alpha, -added)));
    stick->alphas = sum;
}

/** Takes the next alpha away, and gives the plan of its share. */
PORTRAND_INLINE portrand_gamma_pair_f64 portrand_plan_break(portrand_stick *stick, double alpha)
{
    portrand_add_to_stick(stick, -alpha);
    return portrand_plan_beta_f64(alpha, portrand_add_f64(stick->alphas, stick->lost));
}

/** One try at the next element. */
PORTRAND_INLINE int portrand_try_break(portrand_stick *stick, portrand_gamma_pair_f64 *plan,
                                       portrand_block words, double *value)
{
    portrand_gamma_ratio_f64 ratio;
    *value = 0;
    if (!portrand_try_gamma_pair_f64(plan, words, &ratio)) {
        return 0;
    }
    const portrand_pair_f64 shares = portrand_shares_f64(ratio);
    *value = portrand_mul_f64(stick->length, shares.x);
    stick->length = portrand_mul_f64(stick->length, shares.y);
    return 1;
}

#endif
