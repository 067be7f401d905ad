/** @file
 * Sine and cosine. An angle is an integer fraction of a turn, so that reducing it is exact.
 */
#ifndef PORTRAND_PORTABLE_MATH_SINCOS_H
#define PORTRAND_PORTABLE_MATH_SINCOS_H

#include "coefficients.h"
#include "exact.h"

/** Two floats. */
typedef struct portrand_pair_f32 {
    float x; /**< The first. */
    float y; /**< The second. */
} portrand_pair_f32;

/** Two doubles. */
typedef struct portrand_pair_f64 {
    double x; /**< The first. */
    double y; /**< The second. */
} portrand_pair_f64;

/** The sine and the cosine of x * pi/4, for `x` from -1 to 1, each within 2 ulp. */
PORTRAND_INLINE portrand_pair_f32 portrand_sincos_eighth_f32(float x)
{
    const float sine[] = {PORTRAND_SIN_F32};
    const float cosine[] = {1.0f, PORTRAND_COS_F32};
    const float square = portrand_mul_f32(x, x);
    const portrand_pair_f32 result = {
        portrand_mul_f32(x, portrand_polynomial_f32(square, sine, PORTRAND_COUNT(sine))),
        portrand_polynomial_f32(square, cosine, PORTRAND_COUNT(cosine))};
    return result;
}

/** The sine and the cosine of x * pi/4, for `x` from -1 to 1, each within 2 ulp. */
PORTRAND_INLINE portrand_pair_f64 portrand_sincos_eighth_f64(double x)
{
    const double sine[] = {PORTRAND_SIN_F64};
    const double cosine[] = {1.0, PORTRAND_COS_F64};
    const double square = portrand_mul_f64(x, x);
    const portrand_pair_f64 result = {
        portrand_mul_f64(x, portrand_polynomial_f64(square, sine, PORTRAND_COUNT(sine))),
        portrand_polynomial_f64(square, cosine, PORTRAND_COUNT(cosine))};
    return result;
}

/* Both measure the angle from the nearest axis. The top two bits of `rounded` name that axis. */

/** (r sin t, r cos t) for t = 2 pi (turn + 1/2) / 2^32. The reduced angle is rounded to a float. */
PORTRAND_INLINE portrand_pair_f32 portrand_polar_f32(float radius, portrand_u32 turn)
{
    const portrand_u32 rounded = turn + 0x20000000u;
    const portrand_pair_f32 unit = portrand_sincos_eighth_f32(
        portrand_mul_f32((float)(int)(turn * 4 + 2), 4.65661287e-10f /* 2^-31 */));
    const float r = portrand_f32_from_bits(portrand_bits_of_f32(radius) ^ (rounded & 0x80000000u));
    const int odd = (int)(turn * 2 + 0x40000000u) < 0;
    const portrand_pair_f32 result = {portrand_mul_f32(r, odd ? unit.y : unit.x),
                                      portrand_mul_f32(r, odd ? -unit.x : unit.y)};
    return result;
}

/** (r sin t, r cos t) for t = 2 pi turn / 2^64. The low 10 bits of `turn` are ignored. */
PORTRAND_INLINE portrand_pair_f64 portrand_polar_f64(double radius, portrand_u64 turn)
{
    const portrand_u64 rounded = portrand_add_high(turn, 0x2000000000000000ull);
    const double two_to_four = portrand_f64_from_bits(0x4000000000000000ull | rounded << 2 >> 12);
    const portrand_pair_f64 unit = portrand_sincos_eighth_f64(portrand_add_f64(two_to_four, -3.0));
    const double r =
        portrand_f64_from_bits(portrand_bits_of_f64(radius) ^ (rounded & 0x8000000000000000ull));
    const double sine = portrand_mul_f64(r, unit.x);
    const double cosine = portrand_mul_f64(r, unit.y);
    const int odd = (long long)(rounded << 1) < 0;
    const double minus_sine =
        portrand_f64_from_bits(portrand_bits_of_f64(sine) ^ 0x8000000000000000ull);
    const portrand_pair_f64 result = {odd ? cosine : sine, odd ? minus_sine : cosine};
    return result;
}

#endif
