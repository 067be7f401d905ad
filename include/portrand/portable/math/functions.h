/** @file
 * Functions for your own transforms, with the same bits on every GPU and CPU whatever the
 * compiler's flags. They take any argument, and give NaN where the function has no value. Join them
 * with portrand_add_f32(), portrand_mul_f32() and portrand_fma_f32(), or those for f64.
 *
 * Special arguments are told by their bits, which fast math leaves alone.
 */
#ifndef PORTRAND_PORTABLE_MATH_FUNCTIONS_H
#define PORTRAND_PORTABLE_MATH_FUNCTIONS_H

#include "exp.h"
#include "log.h"
#include "quantile.h"
#include "reciprocal.h"
#include "sincos.h"
#include "sqrt.h"

/** @cond */
#define PORTRAND_INFINITY_f32 0x7F800000u
#define PORTRAND_INFINITY_f64 0x7FF0000000000000ull
#define PORTRAND_NAN_f32 0x7FC00000u
#define PORTRAND_NAN_f64 0x7FF8000000000000ull
/** @endcond */

/** e^x within 1.5 ulp. A result below the least normal number is 0. */
PORTRAND_INLINE float portrand_exact_exp_f32(float x);
/** As portrand_exact_exp_f32(). */
PORTRAND_INLINE double portrand_exact_exp_f64(double x);

/** ln x within 2 ulp. */
PORTRAND_INLINE float portrand_exact_log_f32(float x);
/** As portrand_exact_log_f32(). */
PORTRAND_INLINE double portrand_exact_log_f64(double x);

/** The sine and the cosine of pi x, as `x` and `y`, each within 2 ulp if it is a normal number. */
PORTRAND_INLINE portrand_pair_f32 portrand_exact_sincospi_f32(float x);
/** As portrand_exact_sincospi_f32(). */
PORTRAND_INLINE portrand_pair_f64 portrand_exact_sincospi_f64(double x);

/* A subnormal number is its bits times the least one, and the bits ride in a power of two. For the
 * angle, adding and taking away `big` rounds to a whole number. */
/** @cond */
#define PORTRAND_FUNCTIONS(T, real, digit_t)                                                       \
    PORTRAND_INLINE real portrand_exact_exp_##T(real x)                                            \
    {                                                                                              \
        const int is_nan = portrand_bits_of_##T(x) << 1 > PORTRAND_INFINITY_##T << 1;              \
        return is_nan ? portrand_##T##_from_bits(PORTRAND_NAN_##T) : portrand_exp_##T(x);          \
    }                                                                                              \
    PORTRAND_INLINE real portrand_exact_log_##T(real x)                                            \
    {                                                                                              \
        const digit_t bits = portrand_bits_of_##T(x);                                              \
        if (bits - 1 >= PORTRAND_INFINITY_##T - 1) {                                               \
            const digit_t minus_infinity = PORTRAND_INFINITY_##T << 1 | PORTRAND_INFINITY_##T;     \
            return portrand_##T##_from_bits(bits << 1 == 0                  ? minus_infinity       \
                                            : bits == PORTRAND_INFINITY_##T ? bits                 \
                                                                            : PORTRAND_NAN_##T);   \
        }                                                                                          \
        const int subnormal = !(bits & PORTRAND_INFINITY_##T);                                     \
        const real scaled =                                                                        \
            portrand_add_##T(portrand_##T##_from_bits(portrand_bits_of_##T(1) | bits), -1);        \
        const real of_least_normal =                                                               \
            (real)(sizeof(real) == 4 ? -87.336544750553109 : -708.39641853226411);                 \
        return portrand_add_##T(portrand_log_##T(subnormal ? scaled : x),                          \
                                subnormal ? of_least_normal : 0);                                  \
    }                                                                                              \
    PORTRAND_INLINE portrand_pair_##T portrand_exact_sincospi_##T(real x)                          \
    {                                                                                              \
        const digit_t size = portrand_bits_of_##T(x) << 1 >> 1;                                    \
        const digit_t sign = portrand_bits_of_##T(x) ^ size;                                       \
        const real big = (real)(sizeof(real) == 4 ? 8388608.0 : 4503599627370496.0);               \
        real angle = size < portrand_bits_of_##T(2 * big) ? portrand_##T##_from_bits(size) : 0;    \
        angle = portrand_add_##T(angle,                                                            \
                                 -portrand_add_##T(portrand_add_##T(angle, 2 * big), -2 * big));   \
        const real shifted = portrand_fma_##T(angle, 2, (real)1.5 * big);                          \
        const digit_t quarter = portrand_bits_of_##T(shifted);                                     \
        const portrand_pair_##T unit = portrand_sincos_eighth_##T(                                 \
            portrand_fma_##T(angle, 4, portrand_fma_##T(shifted, -2, 3 * big)));                   \
        const digit_t sine = portrand_bits_of_##T(quarter & 1 ? unit.y : unit.x) ^                 \
                             quarter >> 1 << (8 * sizeof(real) - 1) ^ sign;                        \
        const digit_t cosine = portrand_bits_of_##T(quarter & 1 ? unit.x : unit.y) ^               \
                               (quarter + 1) >> 1 << (8 * sizeof(real) - 1);                       \
        const int finite = size < PORTRAND_INFINITY_##T;                                           \
        const portrand_pair_##T result = {                                                         \
            portrand_##T##_from_bits(finite ? sine : PORTRAND_NAN_##T),                            \
            portrand_##T##_from_bits(finite ? cosine : PORTRAND_NAN_##T)};                         \
        return result;                                                                             \
    }
PORTRAND_FOR_REALS(PORTRAND_FUNCTIONS)
/** @endcond */

/** @cond */
/* Beyond the table, z^2 = -2 ln p - ln(2 pi) - 2 ln(1 / Mills's ratio), which is Laplace's
 * continued fraction. Each pass divides the error by z^2, which is at least 68. */
PORTRAND_INLINE double portrand_far_quantile(double log_p)
{
    const double square = portrand_fma_f64(-2, log_p, -1.8378770664093455);
    double z = portrand_sqrt_f64(square);
    PORTRAND_NO_UNROLL
    for (int pass = 0; pass < 9; ++pass) {
        double fraction = z;
        PORTRAND_NO_UNROLL
        for (int k = 14; k > 0; --k) {
            fraction = portrand_fma_f64(k, portrand_reciprocal_f64(fraction), z);
        }
        z = portrand_sqrt_f64(portrand_fma_f64(-2, portrand_log_f64(fraction), square));
    }
    return -z;
}
/** @endcond */

/** The z at which the standard normal CDF is `p`, within 4 ulp. */
PORTRAND_INLINE double portrand_exact_normal_quantile_f64(double p)
{
    const portrand_u64 bits = portrand_bits_of_f64(p);
    const portrand_u64 one = portrand_bits_of_f64(1);
    if (bits - 1 >= one - 1) {
        return portrand_f64_from_bits(bits << 1 == 0 ? 0xFFF0000000000000ull
                                      : bits == one  ? PORTRAND_INFINITY_f64
                                                     : PORTRAND_NAN_f64);
    }
    if (bits < portrand_bits_of_f64(PORTRAND_TWO_TO_MINUS_53 / 2)) {
        return portrand_far_quantile(portrand_exact_log_f64(p));
    }
    return portrand_quantile_of_nearer_end_f64(p <= 0.5 ? p : portrand_add_f64(p, -1.0));
}

/** The same within 1 ulp, by way of a double. */
PORTRAND_INLINE float portrand_exact_normal_quantile_f32(float p)
{
    const portrand_u32 bits = portrand_bits_of_f32(p);
    /* Converting a subnormal float might flush it. */
    const double wide =
        bits < 1u << 23 ? portrand_mul_f64((double)bits, 1.4012984643248171e-45) : (double)p;
    return portrand_f32_from_f64(portrand_exact_normal_quantile_f64(wide));
}

#endif
