/** @file
 * Multinomial vectors: each count is binomial, given the ones before it. Add every probability to a
 * zeroed urn, close it, and then plan each count in turn.
 *
 * As in NumPy, the last outcome has whatever chance the others leave. But probabilities that add up
 * to 1 but for rounding are scaled to do so exactly, so that one of 0 is never drawn.
 */
#ifndef PORTRAND_PORTABLE_LAWS_MULTINOMIAL_H
#define PORTRAND_PORTABLE_LAWS_MULTINOMIAL_H

#include "binomial.h"

/** Probabilities that should add up to 1 stay below this, even as floats. */
#define PORTRAND_MOST_CHANCE 1.00001

/** The outcomes still to be counted. */
typedef struct portrand_urn {
    double mass;           /**< The sum of their chances; while adding, of all but the latest. */
    double latest;         /**< The chance that was added last. */
    portrand_u32 outcomes; /**< How many were added. */
    portrand_u32 last;     /**< The last that can happen. */
} portrand_urn;

/** Adds an outcome. */
PORTRAND_INLINE void portrand_add_to_urn(portrand_urn *urn, double probability)
{
    urn->mass = portrand_add_f64(urn->mass, urn->latest);
    urn->latest = probability;
    urn->last = probability > 0 ? urn->outcomes : urn->last;
    ++urn->outcomes;
}

/** Ends the adding. Gives 0 if the chances before the last add up to more than 1. */
PORTRAND_INLINE int portrand_close_urn(portrand_urn *urn)
{
    const double total = portrand_add_f64(urn->mass, urn->latest);
    const int whole = total > 2 - PORTRAND_MOST_CHANCE && total < PORTRAND_MOST_CHANCE;
    const int possible = urn->mass < PORTRAND_MOST_CHANCE;
    urn->mass = whole ? total : 1;
    urn->last = whole ? urn->last : urn->outcomes - 1;
    return possible;
}

/** The plan of the next count, of the `trials` that the ones before it have left. */
PORTRAND_INLINE portrand_count_plan portrand_plan_outcome(portrand_urn *urn, portrand_u32 outcome,
                                                          double probability, portrand_u32 trials)
{
    const double share = portrand_mul_f64(
        probability, portrand_reciprocal_f64(urn->mass > 1e-300 ? urn->mass : 1e-300));
    urn->mass = portrand_add_f64(urn->mass, -probability);
    return portrand_plan_binomial(trials, outcome < urn->last && share < 1 ? share : 1);
}

#endif
