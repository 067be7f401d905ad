#include "portable/cpu/simd/loops.h"

#include <string.h>

void SIMD_NAME(mtgp32_step)(const mtgp32_parameters *set, uint32_t *words, bool advance,
                            uint32_t *restrict outputs)
{
    const mtgp32_parameters local = *set;
    const uint32_t *before_picked = words + local.pick_up - 1;
    _Alignas(64) uint32_t made[MTGP32_STEP];
    for (size_t n = 0; n < MTGP32_STEP; ++n) {
        const uint32_t mixed = portrand_mtgp32_mix(words[n], words[n + 1], before_picked[n + 1],
                                                   local.left_shift, local.right_shift);
        made[n] = mixed ^ mtgp32_times(local.recursion, mixed);
        outputs[n] =
            made[n] ^ mtgp32_times(local.tempering, portrand_mtgp32_fold(before_picked[n]));
    }
    if (advance) {
        const size_t kept = MTGP32_WORDS - MTGP32_STEP;
        memcpy(words, words + MTGP32_STEP, kept * sizeof *words);
        memcpy(words + kept, made, sizeof made);
    }
}
