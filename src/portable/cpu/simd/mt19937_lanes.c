#include "portable/cpu/simd/loops.h"

void SIMD_NAME(mt19937_twist)(uint32_t *words, size_t lanes)
{
    for (size_t n = 0; n < MT19937_SIZE; ++n) {
        uint32_t *oldest = words + n * MT19937_LANES;
        const uint32_t *next = words + (n + 1) % MT19937_SIZE * MT19937_LANES;
        const uint32_t *middle = words + (n + MT19937_MIDDLE) % MT19937_SIZE * MT19937_LANES;
        for (size_t lane = 0; lane < lanes; ++lane) {
            oldest[lane] = mt19937_next(oldest[lane], next[lane], middle[lane]);
        }
    }
}

void SIMD_NAME(mt19937_runs)(const uint32_t *restrict words, size_t lanes, uint32_t row,
                             uint32_t *restrict outputs)
{
    const uint32_t *format[MT19937_RUN];
    for (uint32_t slot = 0; slot < MT19937_RUN; ++slot) {
        format[slot] = words + mt19937_position(row, slot) * MT19937_LANES;
    }
    for (size_t lane = 0; lane < lanes; ++lane) {
        PORTRAND_UNROLL
        for (size_t slot = 0; slot < MT19937_RUN; ++slot) {
            outputs[lane * MT19937_RUN + slot] = mt19937_temper(format[slot][lane]);
        }
    }
}
