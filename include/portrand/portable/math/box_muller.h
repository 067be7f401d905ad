/** @file
 * Pairs of standard normals by Box and Muller's transform, the sine first.
 */
#ifndef PORTRAND_PORTABLE_MATH_BOX_MULLER_H
#define PORTRAND_PORTABLE_MATH_BOX_MULLER_H

#include "log.h"
#include "sincos.h"
#include "sqrt.h"
#include "unit.h"

/** @cond */
#if defined(PORTRAND_ON_CUDA)
/* The same bits in fewer instructions. Powers of two make the radius an eighth, so that it lies
 * below 1, and the sine and cosine 8 times. Saturating then turns the root's NaN at 0 into 0 for
 * free. */
PORTRAND_INLINE float portrand_eighth_of_radius(float uniform)
{
    float series[] = {PORTRAND_LOG_F32};
    float factor = 1.0f;
    PORTRAND_UNROLL
    for (int i = 0; i < PORTRAND_COUNT(series); ++i) {
        factor *= 64.0f;
        series[i] *= factor;
    }
    const portrand_u32 bits = portrand_bits_of_f32(uniform);
    const portrand_u32 exponent = (bits - 0x3F3504F3u) & 0xFF800000u;
    const float h = portrand_fma_f32(portrand_f32_from_bits(bits - exponent), -0.03125f, 0.03125f);
    const float rest =
        portrand_mul_f32(portrand_polynomial_f32(h, series, PORTRAND_COUNT(series)), h);
    const float square = portrand_fma_f32((float)(int)exponent, -1.65259166e-7f * 0.015625f,
                                          portrand_fma_f32(rest, h, h));
    float guess;
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(guess) : "f"(square));
    float root = portrand_mul_f32(square, guess);
    asm("fma.rn.sat.f32 %0, %1, %2, %0;"
        : "+f"(root)
        : "f"(portrand_fma_f32(-root, root, square)), "f"(portrand_mul_f32(0.5f, guess)));
    return root;
}

/* Gives a factor, and in `unit` what it multiplies. */
PORTRAND_INLINE float portrand_box_muller_factors(float uniform, portrand_u32 turn,
                                                  portrand_pair_f32 *unit)
{
    float sine[] = {PORTRAND_SIN_F32};
    float cosine[] = {1.0f, PORTRAND_COS_F32};
    PORTRAND_UNROLL
    for (int i = 0; i < PORTRAND_COUNT(sine); ++i) {
        sine[i] *= 8.0f;
        cosine[i] *= 8.0f;
    }
    const float x = portrand_mul_f32((float)(int)(turn * 4 + 2), 4.65661287e-10f /* 2^-31 */);
    const float square = portrand_mul_f32(x, x);
    const portrand_u32 rounded = turn + 0x20000000u;
    /* nvcc would shift the bit to the top, and then compare. */
    asm("{.reg .pred odd; .reg .b32 bit; .reg .f32 minus; and.b32 bit, %4, 0x40000000;"
        "setp.ne.u32 odd, bit, 0; neg.f32 minus, %2; selp.f32 %0, %3, %2, odd;"
        "selp.f32 %1, minus, %3, odd;}"
        : "=&f"(unit->x), "=f"(unit->y)
        : "f"(portrand_mul_f32(x, portrand_polynomial_f32(square, sine, PORTRAND_COUNT(sine)))),
          "f"(portrand_polynomial_f32(square, cosine, PORTRAND_COUNT(cosine))), "r"(rounded));
    return portrand_f32_from_bits(portrand_bits_of_f32(portrand_eighth_of_radius(uniform)) ^
                                  (rounded & 0x80000000u));
}
#endif
/** @endcond */

/** Two normals from a uniform from 2^-40 to 1 and an angle as portrand_polar_f32() takes it. */
PORTRAND_INLINE portrand_pair_f32 portrand_box_muller_f32(float uniform, portrand_u32 turn)
{
#if defined(PORTRAND_ON_CUDA)
    portrand_pair_f32 unit;
    const float factor = portrand_box_muller_factors(uniform, turn, &unit);
    const portrand_pair_f32 normals = {portrand_mul_f32(factor, unit.x),
                                       portrand_mul_f32(factor, unit.y)};
    return normals;
#else
    return portrand_polar_f32(portrand_sqrt_f32(portrand_minus_two_log_f32(uniform)), turn);
#endif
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
