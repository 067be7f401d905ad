/** @file
 * L'Ecuyer's MRG32k3a (Operations Research 47(1), 1999), seeded and scaled as cuRAND does it.
 */
#ifndef PORTRAND_PORTABLE_ENGINES_MRG32K3A_H
#define PORTRAND_PORTABLE_ENGINES_MRG32K3A_H

#include "../math/box_muller.h"

#define PORTRAND_MRG32K3A_M1 4294967087u /**< The modulus of the first component. */
#define PORTRAND_MRG32K3A_M2 4294944443u /**< The modulus of the second component. */
#define PORTRAND_MRG32K3A_A12 1403580u   /**< first[n] = A12 first[n-2] - A13 first[n-3]. */
#define PORTRAND_MRG32K3A_A13 810728u    /**< See PORTRAND_MRG32K3A_A12. */
#define PORTRAND_MRG32K3A_A21 527612u    /**< second[n] = A21 second[n-1] - A23 second[n-3]. */
#define PORTRAND_MRG32K3A_A23 1370589u   /**< See PORTRAND_MRG32K3A_A21. */
#define PORTRAND_MRG32K3A_NORM 2.3283065498378288e-10 /**< Scales an output into (0, 1]. */
#define PORTRAND_MRG32K3A_STRETCH                                                                  \
    1.000000048661607 /**< rocRAND's word is an output less 1, times this. */

/** The last three values of each component, the oldest first. */
typedef struct portrand_mrg32k3a {
    portrand_u32 first[3];  /**< Below PORTRAND_MRG32K3A_M1. */
    portrand_u32 second[3]; /**< Below PORTRAND_MRG32K3A_M2. */
} portrand_mrg32k3a;

/** Whether a seed would leave a component all zero, and so constant. */
PORTRAND_INLINE int portrand_mrg32k3a_seed_is_stuck(portrand_u64 seed)
{
    const portrand_u32 x = (portrand_u32)seed ^ 0x55555555u;
    const portrand_u32 y = (portrand_u32)(seed >> 32) ^ 0xAAAAAAAAu;
    return (x % PORTRAND_MRG32K3A_M1 == 0 && y % PORTRAND_MRG32K3A_M1 == 0) ||
           (x % PORTRAND_MRG32K3A_M2 == 0 && y % PORTRAND_MRG32K3A_M2 == 0);
}

/** `x` with its high word folded into the low one: smaller, and the same modulo `modulus`. */
PORTRAND_INLINE portrand_u64 portrand_mrg32k3a_fold(portrand_u64 x, portrand_u32 modulus)
{
    return portrand_multiply_wide((portrand_u32)(x >> 32), 0u - modulus) + (x & 0xFFFFFFFFu);
}

/** `x` modulo `modulus`, where one fold leaves less than twice the modulus. */
PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_finish(portrand_u64 x, portrand_u32 modulus)
{
    /* The quotient is the high word plus 1 or 0. The former's multiple has the same high word. */
    const portrand_u32 low = (portrand_u32)x;
    const portrand_u32 multiple = ((portrand_u32)(x >> 32) + 1) * modulus;
    return portrand_add_if(low - multiple, low < multiple, modulus);
}

/** The next value of the first component, from those three and two steps before it. */
PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_next_first(portrand_u32 oldest, portrand_u32 middle)
{
    return portrand_mrg32k3a_finish(
        portrand_multiply_wide(middle, PORTRAND_MRG32K3A_A12) +
            portrand_multiply_wide(PORTRAND_MRG32K3A_M1 - oldest, PORTRAND_MRG32K3A_A13),
        PORTRAND_MRG32K3A_M1);
}

/** The next value of the second component, from those three steps and one step before it. */
PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_next_second(portrand_u32 oldest, portrand_u32 newest)
{
    /* Folding would take two rounds here, so this is Montgomery's reduction: `sum` is the value
     * times -2^32, and the multiple of the modulus has the same low word. */
    const portrand_u32 m2 = PORTRAND_MRG32K3A_M2;
    const portrand_u32 a21 = (portrand_u32)(((portrand_u64)PORTRAND_MRG32K3A_A21 << 32) % m2);
    const portrand_u32 a23 = (portrand_u32)(((portrand_u64)PORTRAND_MRG32K3A_A23 << 32) % m2);
    const portrand_u64 sum =
        portrand_multiply_wide(oldest, a23) + portrand_multiply_wide(newest, m2 - a21);
    const portrand_u64 multiple =
        portrand_multiply_wide((portrand_u32)sum * 430943859u /* 1 / M2 modulo 2^32 */, m2);
    const portrand_u32 plus = (portrand_u32)(multiple >> 32);
    const portrand_u32 minus = (portrand_u32)(sum >> 32);
    return portrand_add_if(plus - minus, plus < minus, m2);
}

/** The engine for a seed. One that would be stuck acts as 0. */
PORTRAND_INLINE portrand_mrg32k3a portrand_mrg32k3a_seed(portrand_u64 seed)
{
    const int plain = seed == 0 || portrand_mrg32k3a_seed_is_stuck(seed);
    const portrand_u64 x = 12345ull * (plain ? 1 : (portrand_u32)seed ^ 0x55555555u);
    const portrand_u64 y = 12345ull * (plain ? 1 : (portrand_u32)(seed >> 32) ^ 0xAAAAAAAAu);
    const portrand_u32 x1 = portrand_mrg32k3a_finish(x, PORTRAND_MRG32K3A_M1);
    const portrand_u32 y2 = portrand_mrg32k3a_finish(y, PORTRAND_MRG32K3A_M2);
    const portrand_mrg32k3a engine = {{x1, portrand_mrg32k3a_finish(y, PORTRAND_MRG32K3A_M1), x1},
                                      {y2, portrand_mrg32k3a_finish(x, PORTRAND_MRG32K3A_M2), y2}};
    return engine;
}

/** @cond */
/* rocRAND's a * seed for the first component. Its reductions fall short from seed 2^32 on. */
PORTRAND_INLINE portrand_u64 portrand_mrg32k3a_rough(portrand_u64 x)
{
    x = portrand_mrg32k3a_fold(x, PORTRAND_MRG32K3A_M1);
    return x < PORTRAND_MRG32K3A_M1 ? x : x - PORTRAND_MRG32K3A_M1;
}

PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_first_product(portrand_u32 a, portrand_u64 seed)
{
    const portrand_u64 sum = (portrand_mrg32k3a_rough((a >> 17) * seed) << 17) +
                             portrand_mrg32k3a_rough((a & 0x1FFFFu) * seed);
    return portrand_mrg32k3a_finish((portrand_u32)portrand_mrg32k3a_rough(sum),
                                    PORTRAND_MRG32K3A_M1);
}

PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_second_product(portrand_u32 a, portrand_u64 seed)
{
    const portrand_u32 m2 = PORTRAND_MRG32K3A_M2;
    const portrand_u64 high =
        portrand_mrg32k3a_finish(portrand_mrg32k3a_fold((a >> 17) * seed, m2), m2);
    return portrand_mrg32k3a_finish(portrand_mrg32k3a_fold(high << 17, m2) +
                                        portrand_mrg32k3a_fold((a & 0x1FFFFu) * seed, m2),
                                    m2);
}
/** @endcond */

/** The engine for a seed, as rocRAND has it. It takes 0 for 12345. */
PORTRAND_INLINE portrand_mrg32k3a portrand_mrg32k3a_rocrand_seed(portrand_u64 seed)
{
    seed = seed != 0 ? seed : 12345;
    const portrand_u32 x = (portrand_u32)seed ^ 0x55555555u;
    const portrand_u32 y = (portrand_u32)(seed >> 32) ^ 0xAAAAAAAAu;
    const portrand_u32 x1 = portrand_mrg32k3a_first_product(x, seed);
    const portrand_u32 y2 = portrand_mrg32k3a_second_product(y, seed);
    const portrand_mrg32k3a engine = {{x1, portrand_mrg32k3a_first_product(y, seed), x1},
                                      {y2, portrand_mrg32k3a_second_product(x, seed), y2}};
    return engine;
}

/** @cond */
PORTRAND_INLINE int portrand_component_is_live(const portrand_u32 values[3], portrand_u32 modulus)
{
    return values[0] < modulus && values[1] < modulus && values[2] < modulus &&
           (values[0] | values[1] | values[2]) != 0;
}
/** @endcond */

/** Whether each component is in its range, and not all zero. */
PORTRAND_INLINE int portrand_mrg32k3a_is_live(portrand_mrg32k3a engine)
{
    return portrand_component_is_live(engine.first, PORTRAND_MRG32K3A_M1) &&
           portrand_component_is_live(engine.second, PORTRAND_MRG32K3A_M2);
}

/** Takes a step, and gives the output z, from 1 to PORTRAND_MRG32K3A_M1. */
PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_step(portrand_mrg32k3a *engine)
{
    const portrand_u32 p1 = portrand_mrg32k3a_next_first(engine->first[0], engine->first[1]);
    const portrand_u32 p2 = portrand_mrg32k3a_next_second(engine->second[0], engine->second[2]);
    const portrand_mrg32k3a next = {{engine->first[1], engine->first[2], p1},
                                    {engine->second[1], engine->second[2], p2}};
    *engine = next;
    return portrand_add_if(p1 - p2, p1 <= p2, PORTRAND_MRG32K3A_M1);
}

/** The raw word of an output: z stretched over 32 bits. */
PORTRAND_INLINE portrand_u32 portrand_mrg32k3a_word(portrand_u32 z)
{
    /* The last output alone would pass 2^32; the one before it gives the greatest word. */
    const portrand_u32 below_m1 = z < PORTRAND_MRG32K3A_M1 ? z : PORTRAND_MRG32K3A_M1 - 1;
    return (portrand_u32)portrand_mul_f64((double)below_m1, 1.000000048662);
}

/** The uniform double of an output. */
PORTRAND_INLINE double portrand_mrg32k3a_unit_f64(portrand_u32 z)
{
    return portrand_mul_f64((double)z, PORTRAND_MRG32K3A_NORM);
}

/** The uniform float of an output. */
PORTRAND_INLINE float portrand_mrg32k3a_unit_f32(portrand_u32 z)
{
    return portrand_f32_from_f64(portrand_mrg32k3a_unit_f64(z));
}

/** Two normals from two consecutive outputs. */
PORTRAND_INLINE portrand_pair_f32 portrand_mrg32k3a_normal_pair_f32(portrand_u32 z0,
                                                                    portrand_u32 z1)
{
    /* z1 * 2^32 / M1 */
    const portrand_u32 turn = z1 + (portrand_u32)(portrand_multiply_wide(z1, 209) >> 32);
    return portrand_box_muller_f32(portrand_mrg32k3a_unit_f32(z0), turn);
}

/** Two normals from two consecutive outputs. */
PORTRAND_INLINE portrand_pair_f64 portrand_mrg32k3a_normal_pair_f64(portrand_u32 z0,
                                                                    portrand_u32 z1)
{
    /* Adding 1 leaves the part of a turn in the fraction's bits. */
    const double one_more = portrand_fma_f64((double)z1, PORTRAND_MRG32K3A_NORM, 1.0);
    return portrand_box_muller_f64(portrand_mrg32k3a_unit_f64(z0), portrand_bits_of_f64(one_more)
                                                                       << 12);
}

#endif
