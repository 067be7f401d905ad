/* MRG32k3a, for the lane driver. */
#ifndef PORTRAND_PORTABLE_ENGINES_MRG32K3A_DRIVEN_H
#define PORTRAND_PORTABLE_ENGINES_MRG32K3A_DRIVEN_H

#include "portable/engines/lane_engine.h"

#include <portrand/portable/engines/mrg32k3a_jump.h>

/* A jump costs about ten steps. */
CONSTANT_FUNCTION lane_traits mrg32k3a_traits(void)
{
    const lane_traits traits = {{81920, 4096}, 6, 4, 16, 96, 34, {20, 64}};
    return traits;
}

PORTRAND_INLINE void mrg32k3a_jump(portrand_mrg32k3a *state, const lane_jump *jump)
{
    portrand_mrg32k3a_jump(state, jump->word);
}

static inline void mrg32k3a_make_jumps(uint64_t steps, size_t count, lane_jump *jumps)
{
    /* Coefficient j of x^n is value n of the sequence that starts as unit vector j. So after a
     * skip, that state is row j of the matrix that multiplies a polynomial by x^steps. */
    portrand_mrg32k3a rows[3] = {
        {{1, 0, 0}, {1, 0, 0}}, {{0, 1, 0}, {0, 1, 0}}, {{0, 0, 1}, {0, 0, 1}}};
    for (int j = 0; j < 3; ++j) {
        portrand_mrg32k3a_skip(&rows[j], steps);
    }
    const lane_jump none = {{1, 0, 0, 1, 0, 0}};
    for (size_t i = 0; i < count; ++i) {
        const uint32_t *last = i == 0 ? none.word : jumps[i - 1].word;
        for (int j = 0; j < 3; ++j) {
            jumps[i].word[j] = portrand_mrg32k3a_dot(last, rows[j].first, PORTRAND_MRG32K3A_M1);
            jumps[i].word[3 + j] =
                portrand_mrg32k3a_dot(last + 3, rows[j].second, PORTRAND_MRG32K3A_M2);
        }
    }
}

#endif
