/** @file
 * Jumping ahead in XORWOW. The xorshift register is linear, so k steps are one polynomial in the
 * step: x^k modulo the characteristic polynomial, which has degree 160.
 */
#ifndef PORTRAND_PORTABLE_ENGINES_XORWOW_JUMP_H
#define PORTRAND_PORTABLE_ENGINES_XORWOW_JUMP_H

#include "xorwow.h"
#include "xorwow_jump_tables.h"

/** Applies a polynomial, whose lowest bit is its constant, to the register. `d` stays. */
PORTRAND_INLINE void portrand_xorwow_jump(portrand_xorwow *engine, const portrand_u32 polynomial[5])
{
    portrand_xorwow walker = *engine;
    portrand_xorwow sum = {{0, 0, 0, 0, 0}, engine->d};
    PORTRAND_NO_UNROLL
    for (int word = 0; word < 5; ++word) {
        const portrand_u32 coefficients = polynomial[word];
        PORTRAND_UNROLL
        for (int bit = 0; bit < 32; ++bit) {
            if (coefficients & 1u << bit) {
                PORTRAND_UNROLL
                for (int i = 0; i < 5; ++i) {
                    sum.v[i] ^= walker.v[i];
                }
            }
            (void)portrand_xorwow_step(&walker);
        }
    }
    *engine = sum;
}

/** Jumps once for each hexadecimal digit of `n`. The table has 15 rows for each place. */
PORTRAND_INLINE void portrand_xorwow_jump_by_digits(portrand_xorwow *engine, portrand_u64 n,
                                                    const portrand_u32 (*table)[5])
{
    PORTRAND_NO_UNROLL
    for (; n != 0; n >>= 4, table += 15) {
        if (n % 16 != 0) {
            portrand_xorwow_jump(engine, table[n % 16 - 1]);
        }
    }
}

/** Skips `n` steps. */
PORTRAND_INLINE_WITH_TABLE void portrand_xorwow_skip(portrand_xorwow *engine, portrand_u64 n)
{
    static const portrand_u32 table[][5] = {PORTRAND_XORWOW_STEP_JUMPS};
    const portrand_u32 d = engine->d + (portrand_u32)n * PORTRAND_XORWOW_WEYL_STEP;
    /* So few steps cost less than a jump. */
    for (portrand_u32 left = (portrand_u32)n % 256; left != 0; --left) {
        (void)portrand_xorwow_step(engine);
    }
    portrand_xorwow_jump_by_digits(engine, n / 256, table);
    engine->d = d;
}

/** Skips `n` subsequences, of 2^67 steps each. */
PORTRAND_INLINE_WITH_TABLE void portrand_xorwow_skip_subsequences(portrand_xorwow *engine,
                                                                  portrand_u64 n)
{
    static const portrand_u32 table[][5] = {PORTRAND_XORWOW_SUBSEQUENCE_JUMPS};
    portrand_xorwow_jump_by_digits(engine, n, table);
}

#endif
