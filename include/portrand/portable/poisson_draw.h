/** @file
 * Poisson values from any portable state.
 */
#ifndef PORTRAND_PORTABLE_POISSON_DRAW_H
#define PORTRAND_PORTABLE_POISSON_DRAW_H

#include "count_draw.h"
#include "poisson_quantile.h"

/** A Poisson value at a rate from 0 to PORTRAND_MAX_POISSON_RATE; any other rate gives 0. A Sobol
 * state takes one point, and the others four words for each try. */
PORTRAND_INLINE portrand_u32 portrand_draw_poisson(portrand_source source, double rate)
{
    /* Compared as bits, which shuts out NaN under fast math too. */
    const portrand_u64 bits = portrand_bits_of_f64(rate);
    rate =
        portrand_f64_from_bits(bits <= portrand_bits_of_f64(PORTRAND_MAX_POISSON_RATE) ? bits : 0);
    if (portrand_is_quasi(source)) {
        return portrand_poisson_quantile(portrand_quasi_word(source), rate);
    }
    const portrand_count_plan plan = portrand_plan_poisson(rate);
    return portrand_draw_count(source, &plan);
}

#endif
