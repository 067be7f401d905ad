/** @file
 * MRG31k3p, from P. L'Ecuyer and R. Touzin, "Fast combined multiple recursive generators with
 * multipliers of the form a = +-2^q +-2^r" (Winter Simulation Conference, 2000).
 */
#ifndef PORTRAND_PORTABLE_ENGINES_MRG31K3P_H
#define PORTRAND_PORTABLE_ENGINES_MRG31K3P_H

#include "mrg32k3a.h"

#define PORTRAND_MRG31K3P_M1 2147483647u                /**< The modulus of the first component. */
#define PORTRAND_MRG31K3P_M2 2147462579u                /**< The modulus of the second component. */
#define PORTRAND_MRG31K3P_NORM 4.656612875245796923e-10 /**< Scales an output into (0, 1]. */
#define PORTRAND_MRG31K3P_STRETCH 2.000000001396983862  /**< Scales an output less 1 to a word. */

/** The last three values of each component, the oldest first. A jump is a polynomial for each, and
 * has the same form, the constant first. */
typedef struct portrand_mrg31k3p {
    portrand_u32 first[3];  /**< Below PORTRAND_MRG31K3P_M1. */
    portrand_u32 second[3]; /**< Below PORTRAND_MRG31K3P_M2. */
} portrand_mrg31k3p;

/** @cond */
/* Each fold takes about 16 bits off `x`. The last must leave less than twice the modulus. */
PORTRAND_INLINE portrand_u32 portrand_mrg31k3p_reduce(portrand_u64 x, portrand_u32 modulus,
                                                      int folds)
{
    PORTRAND_UNROLL
    for (int i = 0; i < folds; ++i) {
        x = (x >> 31) * (0x80000000u - modulus) + (x & 0x7FFFFFFFu);
    }
    const portrand_u32 near = (portrand_u32)x;
    return near < modulus ? near : near - modulus;
}

PORTRAND_INLINE portrand_u32 portrand_mrg31k3p_dot(const portrand_u32 a[3], const portrand_u32 b[3],
                                                   portrand_u32 modulus)
{
    return portrand_mrg31k3p_reduce(portrand_multiply_wide(a[0], b[0]) +
                                        portrand_multiply_wide(a[1], b[1]) +
                                        portrand_multiply_wide(a[2], b[2]),
                                    modulus, 3);
}
/** @endcond */

/** Takes a step, and gives the output z, from 1 to PORTRAND_MRG31K3P_M1. */
PORTRAND_INLINE portrand_u32 portrand_mrg31k3p_step(portrand_mrg31k3p *engine)
{
    const portrand_u32 *x = engine->first;
    const portrand_u32 *y = engine->second;
    const portrand_u32 p1 = portrand_mrg31k3p_reduce(portrand_multiply_wide(x[1], 1u << 22) +
                                                         portrand_multiply_wide(x[0], 129),
                                                     PORTRAND_MRG31K3P_M1, 1);
    const portrand_u32 p2 = portrand_mrg31k3p_reduce(portrand_multiply_wide(y[2], 32768) +
                                                         portrand_multiply_wide(y[0], 32769),
                                                     PORTRAND_MRG31K3P_M2, 1);
    const portrand_mrg31k3p next = {{x[1], x[2], p1}, {y[1], y[2], p2}};
    *engine = next;
    return portrand_add_if(p1 - p2, p1 <= p2, PORTRAND_MRG31K3P_M1);
}

/** The engine for a seed, as rocRAND has it. It takes 0 for 12345. */
PORTRAND_INLINE portrand_mrg31k3p portrand_mrg31k3p_rocrand_seed(portrand_u64 seed)
{
    seed = seed != 0 ? seed : 12345;
    const portrand_u64 x = seed * ((portrand_u32)seed ^ 0x55555555u);
    const portrand_u64 y = seed * ((portrand_u32)(seed >> 32) ^ 0xAAAAAAAAu);
    const portrand_u32 x1 = portrand_mrg31k3p_reduce(x, PORTRAND_MRG31K3P_M1, 3);
    const portrand_u32 y2 = portrand_mrg31k3p_reduce(y, PORTRAND_MRG31K3P_M2, 3);
    const portrand_mrg31k3p engine = {
        {x1, portrand_mrg31k3p_reduce(y, PORTRAND_MRG31K3P_M1, 3), x1},
        {y2, portrand_mrg31k3p_reduce(x, PORTRAND_MRG31K3P_M2, 3), y2}};
    return engine;
}

/** Whether each component is in its range, and not all zero. */
PORTRAND_INLINE int portrand_mrg31k3p_is_live(portrand_mrg31k3p engine)
{
    return portrand_component_is_live(engine.first, PORTRAND_MRG31K3P_M1) &&
           portrand_component_is_live(engine.second, PORTRAND_MRG31K3P_M2);
}

/** The same, but 0 gives the authors' usual state, and so does a seed that would be stuck. */
PORTRAND_INLINE portrand_mrg31k3p portrand_mrg31k3p_seed(portrand_u64 seed)
{
    const portrand_mrg31k3p usual = {{12345, 12345, 12345}, {12345, 12345, 12345}};
    const portrand_mrg31k3p engine = portrand_mrg31k3p_rocrand_seed(seed);
    return seed != 0 && portrand_mrg31k3p_is_live(engine) ? engine : usual;
}

/** @cond */
PORTRAND_INLINE void portrand_mrg31k3p_jump(portrand_mrg31k3p *engine, const portrand_mrg31k3p *by)
{
    portrand_mrg31k3p walker = *engine;
    PORTRAND_UNROLL
    for (int i = 0; i < 3; ++i) {
        engine->first[i] = portrand_mrg31k3p_dot(by->first, walker.first, PORTRAND_MRG31K3P_M1);
        engine->second[i] = portrand_mrg31k3p_dot(by->second, walker.second, PORTRAND_MRG31K3P_M2);
        (void)portrand_mrg31k3p_step(&walker);
    }
}

/* Coefficient j of x^n is value n of the sequence that starts as unit vector j. */
PORTRAND_INLINE portrand_mrg31k3p portrand_mrg31k3p_twice(portrand_mrg31k3p jump)
{
    portrand_mrg31k3p doubled;
    PORTRAND_UNROLL
    for (int j = 0; j < 3; ++j) {
        portrand_mrg31k3p unit = {{0, 0, 0}, {0, 0, 0}};
        unit.first[j] = unit.second[j] = 1;
        portrand_mrg31k3p_jump(&unit, &jump);
        doubled.first[j] = portrand_mrg31k3p_dot(jump.first, unit.first, PORTRAND_MRG31K3P_M1);
        doubled.second[j] = portrand_mrg31k3p_dot(jump.second, unit.second, PORTRAND_MRG31K3P_M2);
    }
    return doubled;
}

PORTRAND_INLINE void portrand_mrg31k3p_repeat(portrand_mrg31k3p *engine, portrand_u64 n,
                                              portrand_mrg31k3p jump)
{
    PORTRAND_NO_UNROLL
    for (; n != 0; n >>= 1) {
        if (n % 2 != 0) {
            portrand_mrg31k3p_jump(engine, &jump);
        }
        if (n > 1) {
            jump = portrand_mrg31k3p_twice(jump);
        }
    }
}
/** @endcond */

/** Skips `n` steps. */
PORTRAND_INLINE void portrand_mrg31k3p_skip(portrand_mrg31k3p *engine, portrand_u64 n)
{
    const portrand_mrg31k3p jump = {{0, 1, 0}, {0, 1, 0}};
    portrand_mrg31k3p_repeat(engine, n, jump);
}

/** Skips `n` subsequences, of 2^72 steps each. */
PORTRAND_INLINE void portrand_mrg31k3p_skip_subsequences(portrand_mrg31k3p *engine, portrand_u64 n)
{
    const portrand_mrg31k3p jump = {{358115744u, 1884998244u, 601897748u},
                                    {1407477216u, 1639496704u, 2002613992u}};
    portrand_mrg31k3p_repeat(engine, n, jump);
}

/** Skips `n` sequences, of 2^134 steps each. */
PORTRAND_INLINE void portrand_mrg31k3p_skip_sequences(portrand_mrg31k3p *engine, portrand_u64 n)
{
    const portrand_mrg31k3p jump = {{102237247u, 828554832u, 1143731069u},
                                    {1431130166u, 1178684362u, 1401213391u}};
    portrand_mrg31k3p_repeat(engine, n, jump);
}

#endif
