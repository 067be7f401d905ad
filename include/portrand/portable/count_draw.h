/** @file
 * Poisson and binomial values from a portable state.
 */
#ifndef PORTRAND_PORTABLE_COUNT_DRAW_H
#define PORTRAND_PORTABLE_COUNT_DRAW_H

#include "counts.h"
#include "source.h"

/** A value of the planned law. Each try takes four words. */
PORTRAND_INLINE portrand_u32 portrand_draw_count(portrand_source source,
                                                 const portrand_count_plan *plan)
{
    portrand_u32 value = 0;
    for (int tries = 0, accepted = 0; !accepted && tries < PORTRAND_MOST_TRIES; ++tries) {
        accepted =
            portrand_try_count(plan, portrand_draw_independent_words(source, 4, tries), &value);
    }
    return value;
}

#endif
