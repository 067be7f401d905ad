/* One loop for each law of inversion, which the compiler vectorises. */
#include "portable/cpu/simd/loops.h"
#include "portable/keyed/parameters.h"

#define LOOP(TYPE, T, real, digit_t, NAME, name, count)                                            \
    case VARIANT(NAME, TYPE): {                                                                    \
        const portrand_pair_##T given = {plan->T.first, plan->T.second};                           \
        for (size_t i = 0; i < blocks * sizeof(portrand_block); i += sizeof(real)) {               \
            digit_t digit;                                                                         \
            memcpy(&digit, bytes + i, sizeof digit);                                               \
            const real value =                                                                     \
                portrand_invert_##name##_##T(digit, ARGUMENTS_##count(real, given));               \
            memcpy(bytes + i, &value, sizeof value);                                               \
        }                                                                                          \
        return;                                                                                    \
    }
#define LOOPS(NAME, name, types, count, ...)                                                       \
    LOOP(F32, f32, float, uint32_t, NAME, name, count)                                             \
    LOOP(F64, f64, double, uint64_t, NAME, name, count)

void SIMD_NAME(keyed_inversions)(variant kind, const law_plan *plan, const block_place *first,
                                 size_t blocks, uint32_t *output)
{
    char *bytes = (char *)output;
    SIMD_NAME(keyed_words)(kind, *first, blocks, output);
    switch (kind) {
        INVERSION_LAWS(LOOPS)
    }
}
