/** @file
 * Marsaglia's XORWOW ("Xorshift RNGs", Journal of Statistical Software 8(14), 2003), seeded as
 * cuRAND seeds it.
 */
#ifndef PORTRAND_PORTABLE_ENGINES_XORWOW_H
#define PORTRAND_PORTABLE_ENGINES_XORWOW_H

#include "../math/platform.h"

#define PORTRAND_XORWOW_WEYL_STEP 362437u /**< What each step adds to `d`. */

/** A 160-bit xorshift register and a Weyl counter. */
typedef struct portrand_xorwow {
    portrand_u32 v[5]; /**< The oldest word first. */
    portrand_u32 d;    /**< The counter. */
} portrand_xorwow;

/** @cond */
PORTRAND_INLINE portrand_xorwow portrand_xorwow_stirred(portrand_u32 a, portrand_u32 b)
{
    const portrand_xorwow engine = {
        {123456789u + a, 362436069u ^ a, 521288629u + b, 88675123u ^ b, 5783321u + a},
        6615241u + a + b};
    return engine;
}
/** @endcond */

/** The engine for a seed. Nearby seeds give correlated streams; use subsequences instead. */
PORTRAND_INLINE portrand_xorwow portrand_xorwow_seed(portrand_u64 seed)
{
    return portrand_xorwow_stirred(1099087573u * ((portrand_u32)seed ^ 0xAAD26B49u),
                                   2591861531u * ((portrand_u32)(seed >> 32) ^ 0xF7DCEFDDu));
}

/** The same, as rocRAND has it. */
PORTRAND_INLINE portrand_xorwow portrand_xorwow_rocrand_seed(portrand_u64 seed)
{
    return portrand_xorwow_stirred(1228688033u * ((portrand_u32)seed ^ 0x2C7F967Fu),
                                   2073658381u * ((portrand_u32)(seed >> 32) ^ 0xA03697CBu));
}

/** Whether the register is not all zero. */
PORTRAND_INLINE int portrand_xorwow_is_live(portrand_xorwow engine)
{
    return (engine.v[0] | engine.v[1] | engine.v[2] | engine.v[3] | engine.v[4]) != 0;
}

/** Takes a step, and gives the raw word. */
PORTRAND_INLINE portrand_u32 portrand_xorwow_step(portrand_xorwow *engine)
{
    const portrand_u32 *v = engine->v;
    const portrand_u32 t = v[0] ^ v[0] >> 2;
    const portrand_xorwow next = {{v[1], v[2], v[3], v[4], v[4] ^ v[4] << 4 ^ t ^ t << 1},
                                  engine->d + PORTRAND_XORWOW_WEYL_STEP};
    *engine = next;
    return next.v[4] + next.d;
}

#endif
