/** @file
 * Jumping ahead in MRG32k3a. Each component is linear, so k steps are one polynomial in the step:
 * x^k modulo the component's characteristic polynomial, which is a cubic.
 */
#ifndef PORTRAND_PORTABLE_ENGINES_MRG32K3A_JUMP_H
#define PORTRAND_PORTABLE_ENGINES_MRG32K3A_JUMP_H

#include "mrg32k3a.h"
#include "mrg32k3a_jump_tables.h"

/** The sum of three products, modulo `modulus`. */
PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_dot(const portrand_u32 a[3], const portrand_u32 b[3],
                                                   portrand_u32 modulus)
{
    portrand_u64 sum = 0;
    PORTRAND_UNROLL
    for (int i = 0; i < 3; ++i) {
        sum += portrand_mrg32k3a_fold(portrand_multiply_wide(a[i], b[i]), modulus);
    }
    return portrand_mrg32k3a_finish(sum, modulus);
}

/** Applies a polynomial to each component: three coefficients each, the constant first. */
PORTRAND_INLINE void portrand_mrg32k3a_jump(portrand_mrg32k3a *engine,
                                            const portrand_u32 polynomials[6])
{
    portrand_mrg32k3a walker = *engine;
    PORTRAND_UNROLL
    for (int i = 0; i < 3; ++i) {
        engine->first[i] = portrand_mrg32k3a_dot(polynomials, walker.first, PORTRAND_MRG32K3A_M1);
        engine->second[i] =
            portrand_mrg32k3a_dot(polynomials + 3, walker.second, PORTRAND_MRG32K3A_M2);
        (void)portrand_mrg32k3a_step(&walker);
    }
}

/** Skips `n` * 2^`scale` steps, for `scale` from 0 to 127. */
PORTRAND_INLINE_WITH_TABLE void portrand_mrg32k3a_skip_scaled(portrand_mrg32k3a *engine,
                                                              portrand_u64 n, int scale)
{
    static const portrand_u32 table[][6] = {PORTRAND_MRG32K3A_JUMPS};
    PORTRAND_NO_UNROLL
    for (; n != 0; n >>= 1, ++scale) {
        if (n % 2 != 0) {
            portrand_mrg32k3a_jump(engine, table[scale]);
        }
    }
}

/** Skips `n` steps. */
PORTRAND_INLINE void portrand_mrg32k3a_skip(portrand_mrg32k3a *engine, portrand_u64 n)
{
    portrand_mrg32k3a_skip_scaled(engine, n, 0);
}

/** Skips `n` subsequences, of 2^76 steps each. */
PORTRAND_INLINE void portrand_mrg32k3a_skip_subsequences(portrand_mrg32k3a *engine, portrand_u64 n)
{
    portrand_mrg32k3a_skip_scaled(engine, n, 76);
}

/** Skips `n` sequences, of 2^127 steps each. */
PORTRAND_INLINE void portrand_mrg32k3a_skip_sequences(portrand_mrg32k3a *engine, portrand_u64 n)
{
    portrand_mrg32k3a_skip_scaled(engine, n, 127);
}

#endif
