/** @file
 * The correctly rounded square root. Compilers' own are approximate under fast-math flags, and on
 * some versions of HIP always, so where they cannot be trusted it is computed with fma alone.
 */
#ifndef PORTRAND_PORTABLE_MATH_SQRT_H
#define PORTRAND_PORTABLE_MATH_SQRT_H

#include "exact.h"

/* Both follow one plan: a guess from the exponent's bits; Goldschmidt's iteration for the root and
 * half its reciprocal; a Newton step, which leaves the root within one ulp; and Tuckerman's test,
 * by which r is the nearest exactly when r * below(r) < x <= r * above(r). */

/** portrand_sqrt_f32() without a square-root instruction. */
PORTRAND_INLINE float portrand_sqrt_by_fma_f32(float x)
{
    const float guess = portrand_f32_from_bits(0x5F375A86u - (portrand_bits_of_f32(x) >> 1));
    float root = portrand_mul_f32(x, guess);
    float half = portrand_mul_f32(0.5f, guess);
    PORTRAND_UNROLL
    for (int i = 0; i < 2; ++i) {
        const float error = portrand_fma_f32(-root, half, 0.5f);
        root = portrand_fma_f32(root, error, root);
        half = portrand_fma_f32(half, error, half);
    }
    root = portrand_fma_f32(portrand_fma_f32(-root, root, x), half, root);
    const portrand_u32 bits = portrand_bits_of_f32(root);
    const int above = portrand_fma_f32(-root, portrand_f32_from_bits(bits + 1), x) > 0;
    const int below = portrand_fma_f32(-root, portrand_f32_from_bits(bits - 1), x) <= 0;
    return portrand_f32_from_bits(bits == 0 ? 0 : above ? bits + 1 : below ? bits - 1 : bits);
}

/** portrand_sqrt_f64() without a square-root instruction. */
PORTRAND_INLINE double portrand_sqrt_by_fma_f64(double x)
{
    const double guess =
        portrand_f64_from_bits(0x5FE6EB5000000000ull - (portrand_bits_of_f64(x) >> 1));
    double root = portrand_mul_f64(x, guess);
    double half = portrand_mul_f64(0.5, guess);
    PORTRAND_UNROLL
    for (int i = 0; i < 3; ++i) {
        const double error = portrand_fma_f64(-root, half, 0.5);
        root = portrand_fma_f64(root, error, root);
        half = portrand_fma_f64(half, error, half);
    }
    root = portrand_fma_f64(portrand_fma_f64(-root, root, x), half, root);
    const portrand_u64 bits = portrand_bits_of_f64(root);
    const int above = portrand_fma_f64(-root, portrand_f64_from_bits(bits + 1), x) > 0;
    const int below = portrand_fma_f64(-root, portrand_f64_from_bits(bits - 1), x) <= 0;
    return portrand_f64_from_bits(bits == 0 ? 0 : above ? bits + 1 : below ? bits - 1 : bits);
}

/** The square root of +0, or of a finite `x` from 2^-64 to 2^126, correctly rounded. */
PORTRAND_INLINE float portrand_sqrt_f32(float x)
{
#if defined(PORTRAND_ON_CUDA)
    /* What sqrt.rn.f32 does in this range, without its branch to the special cases. The addend
     * changes only 0. */
    float guess = portrand_add_f32(x, 1e-30f);
    asm("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(guess));
    const float root = portrand_mul_f32(x, guess);
    return portrand_fma_f32(portrand_fma_f32(-root, root, x), portrand_mul_f32(0.5f, guess), root);
#elif defined(PORTRAND_STRICT_FP) && !defined(PORTRAND_ON_GPU)
    return __builtin_sqrtf(x);
#else
    return portrand_sqrt_by_fma_f32(x);
#endif
}

/** The square root of +0, or of a finite `x` from 2^-900 to 2^1022, correctly rounded. */
PORTRAND_INLINE double portrand_sqrt_f64(double x)
{
#if defined(PORTRAND_ON_CUDA)
    /* Markstein's sequence. It is sqrt.rn.f64 without the branch, which would keep the compiler
     * from interleaving several roots. Only 0 has its guess taken from another number. */
    double guess = __hiloint2double(max(__double2hiint(x), 0x03500000), 0);
    asm("rsqrt.approx.ftz.f64 %0, %0;" : "+d"(guess));
    const double error = portrand_fma_f64(-x, portrand_mul_f64(guess, guess), 1.0);
    const double inverse = portrand_fma_f64(portrand_fma_f64(error, 0.375, 0.5),
                                            portrand_mul_f64(guess, error), guess);
    const double root = portrand_mul_f64(x, inverse);
    return portrand_fma_f64(portrand_fma_f64(-root, root, x), portrand_mul_f64(0.5, inverse), root);
#elif defined(PORTRAND_STRICT_FP) && !defined(PORTRAND_ON_GPU)
    return __builtin_sqrt(x);
#else
    return portrand_sqrt_by_fma_f64(x);
#endif
}

#endif
