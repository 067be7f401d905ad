/** @file
 * Pairs of standard normals by Box and Muller's transform, the sine first.
 */
#ifndef PORTRAND_PORTABLE_MATH_BOX_MULLER_H
#define PORTRAND_PORTABLE_MATH_BOX_MULLER_H

#include "log.h"
#include "sincos.h"
#include "sqrt.h"
#include "unit.h"

/** Two normals from a uniform in (0, 1] and an angle as portrand_polar_f32() takes it. */
PORTRAND_INLINE portrand_pair_f32 portrand_box_muller_f32(float uniform, portrand_u32 turn)
{
    return portrand_polar_f32(portrand_sqrt_f32(portrand_minus_two_log_f32(uniform)), turn);
}

/** Two normals from a uniform in (0, 1] and an angle as portrand_polar_f64() takes it. */
PORTRAND_INLINE portrand_pair_f64 portrand_box_muller_f64(double uniform, portrand_u64 turn)
{
    return portrand_polar_f64(portrand_sqrt_f64(portrand_minus_two_log_f64(uniform)), turn);
}

/** Two normals from two consecutive words, as Philox and XORWOW make them. */
PORTRAND_INLINE portrand_pair_f32 portrand_normal_pair_f32(portrand_u32 w0, portrand_u32 w1)
{
    return portrand_box_muller_f32(portrand_unit_f32(w0), w1);
}

/** Two normals from four consecutive words, as Philox and XORWOW make them. */
PORTRAND_INLINE portrand_pair_f64 portrand_normal_pair_f64(portrand_u32 w0, portrand_u32 w1,
                                                           portrand_u32 w2, portrand_u32 w3)
{
    /* The angle is the middle of the cell of portrand_join_53(w2, w3). */
    const portrand_u64 turn = (portrand_u64)(w3 ^ w2 >> 21) << 32 | (w2 << 11 | 1u << 10);
    return portrand_box_muller_f64(portrand_unit_f64(portrand_join_53(w0, w1)), turn);
}

#endif
