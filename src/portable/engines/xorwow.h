/* XORWOW, for the lane driver. */
#ifndef PORTRAND_PORTABLE_ENGINES_XORWOW_DRIVEN_H
#define PORTRAND_PORTABLE_ENGINES_XORWOW_DRIVEN_H

#include "portable/engines/lane_engine.h"

#include <portrand/portable/engines/xorwow_jump.h>

/* A jump costs about 160 steps. */
CONSTANT_FUNCTION lane_traits xorwow_traits(void)
{
    const lane_traits traits = {{4096, 4096}, 5, 2, 192, 512, 8, {1, 1}};
    return traits;
}

/* A jump is a polynomial, and then what it adds to `d`. */
PORTRAND_INLINE void xorwow_jump(portrand_xorwow *state, const lane_jump *jump)
{
    portrand_xorwow_jump(state, jump->word);
    state->d += jump->word[5];
}

/* The polynomials multiply, modulo the characteristic one, and the counter's increments add. */
static inline lane_jump xorwow_both_jumps(const lane_jump *a, const lane_jump *b)
{
    static const uint32_t characteristic[5] = PORTRAND_XORWOW_CHARACTERISTIC;
    lane_jump product = {{0, 0, 0, 0, 0, a->word[5] + b->word[5]}};
    for (int bit = 159; bit >= 0; --bit) {
        const uint32_t overflow = 0u - (product.word[4] >> 31);
        const uint32_t coefficient = 0u - (b->word[bit / 32] >> bit % 32 & 1);
        PORTRAND_UNROLL
        for (int i = 4; i >= 0; --i) {
            const uint32_t times_x = product.word[i] << 1 | (i > 0 ? product.word[i - 1] >> 31 : 0);
            product.word[i] = times_x ^ (characteristic[i] & overflow) ^ (a->word[i] & coefficient);
        }
    }
    return product;
}

static inline void xorwow_make_jumps(uint64_t steps, size_t count, lane_jump *jumps)
{
    lane_jump first = {{1}};
    lane_jump power = {{2, 0, 0, 0, 0, PORTRAND_XORWOW_WEYL_STEP}};
    for (; steps != 0; steps /= 2, power = xorwow_both_jumps(&power, &power)) {
        if (steps % 2 != 0) {
            first = xorwow_both_jumps(&first, &power);
        }
    }
    for (size_t i = 0; i < count; ++i) {
        jumps[i] = i == 0 ? first : xorwow_both_jumps(&jumps[i - 1], &first);
    }
}

#endif
