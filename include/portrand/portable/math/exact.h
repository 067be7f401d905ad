/** @file
 * Floating-point operations that give IEEE 754's result whatever flags a program is compiled with.
 * All portable arithmetic goes through them. They hide operands and results from the optimiser, so
 * that it can neither fuse, split nor reorder anything.
 *
 * PORTRAND_STRICT_FP drops the hiding, which lets CPU loops vectorise. Define it only together with
 * `-fno-fast-math -ffp-contract=off`.
 */
#ifndef PORTRAND_PORTABLE_MATH_EXACT_H
#define PORTRAND_PORTABLE_MATH_EXACT_H

#include "platform.h"

/** @cond */
#if defined(__FLT_EVAL_METHOD__) && !defined(PORTRAND_ON_GPU)
/* Under fast math clang 15 says -1, "unknown", even where there is no x87 to use. */
#if __FLT_EVAL_METHOD__ == 1 || __FLT_EVAL_METHOD__ == 2 ||                                        \
    (__FLT_EVAL_METHOD__ < 0 &&                                                                    \
     (!defined(__clang__) || (defined(__i386__) && !defined(__SSE2_MATH__))))
#error "portrand cannot be exact with excess precision (x87); compile with -msse2 -mfpmath=sse"
#endif
#endif

typedef char portrand_cannot_be_exact_with_single_precision_constants[sizeof(0.1) == 8 ? 1 : -1];

#if defined(PORTRAND_STRICT_FP)
#define PORTRAND_HIDE(x) (void)(x)
#elif defined(__AMDGCN__) || defined(__HIP_DEVICE_COMPILE__)
#define PORTRAND_HIDE(x) __asm__("" : "+v"(x))
#elif (defined(_OPENMP) || defined(_OPENACC)) && !defined(__clang__) && defined(__x86_64__)
/* gcc hands the same statement to the host and to each GPU, so it must suit them all. */
#define PORTRAND_HIDE(x) __asm__("" : "+vr"(x))
#elif (defined(_OPENMP) || defined(_OPENACC)) && !defined(__clang__)
#define PORTRAND_HIDE(x) __asm__("" : "+r"(x))
#elif defined(__x86_64__)
#define PORTRAND_HIDE(x) __asm__("" : "+x"(x))
#elif defined(__aarch64__)
#define PORTRAND_HIDE(x) __asm__("" : "+w"(x))
#else
#define PORTRAND_HIDE(x) __asm__("" : "+m"(x))
#endif

/* Where there is no instruction, clang's fast math splits even an explicit fma in two. It cannot do
 * that to a call through a hidden pointer. */
#if defined(__clang__) && !defined(PORTRAND_STRICT_FP) && !defined(PORTRAND_ON_GPU) &&             \
    !defined(__AMDGCN__) && !defined(__NVPTX__) && !defined(__FMA__) && !defined(__aarch64__)
#define PORTRAND_FMA_THROUGH_POINTER
#include <math.h>
#endif
/** @endcond */

/** The bits of a float. */
PORTRAND_INLINE portrand_u32 portrand_bits_of_f32(float x)
{
#if defined(PORTRAND_ON_CUDA)
    return __float_as_uint(x);
#else
    portrand_u32 bits;
    __builtin_memcpy(&bits, &x, sizeof bits);
    return bits;
#endif
}

/** The float with these bits. */
PORTRAND_INLINE float portrand_f32_from_bits(portrand_u32 bits)
{
#if defined(PORTRAND_ON_CUDA)
    return __uint_as_float(bits);
#else
    float x;
    __builtin_memcpy(&x, &bits, sizeof x);
    return x;
#endif
}

/** The bits of a double. */
PORTRAND_INLINE portrand_u64 portrand_bits_of_f64(double x)
{
#if defined(PORTRAND_ON_CUDA)
    return (portrand_u64)__double_as_longlong(x);
#else
    portrand_u64 bits;
    __builtin_memcpy(&bits, &x, sizeof bits);
    return bits;
#endif
}

/** The double with these bits. */
PORTRAND_INLINE double portrand_f64_from_bits(portrand_u64 bits)
{
#if defined(PORTRAND_ON_CUDA)
    return __longlong_as_double((long long)bits);
#else
    double x;
    __builtin_memcpy(&x, &bits, sizeof x);
    return x;
#endif
}

/** `bits` plus `high`, whose low word is 0. */
PORTRAND_INLINE portrand_u64 portrand_add_high(portrand_u64 bits, portrand_u64 high)
{
#if defined(PORTRAND_ON_CUDA)
    /* nvcc would add the low words too, for a carry that cannot come. */
    asm("{.reg .b32 low, top; mov.b64 {low, top}, %0; add.u32 top, top, %1; mov.b64 %0, {low, "
        "top};}"
        : "+l"(bits)
        : "r"((portrand_u32)(high >> 32)));
    return bits;
#else
    return bits + high;
#endif
}

/** The float with the bits `fixed`, and those of `word` that `mask` picks. */
PORTRAND_INLINE float portrand_f32_from_masked(portrand_u32 fixed, portrand_u32 word,
                                               portrand_u32 mask)
{
#if defined(PORTRAND_ON_CUDA)
    /* Given two constants, nvcc would spend an instruction on each. */
    asm("lop3.b32 %0, %0, %1, %2, 0xEA;" : "+r"(word) : "r"(mask), "r"(fixed));
    return portrand_f32_from_bits(word);
#else
    return portrand_f32_from_bits(fixed | (word & mask));
#endif
}

/** |x|. */
PORTRAND_INLINE float portrand_abs_f32(float x)
{
#if defined(PORTRAND_ON_CUDA)
    return fabsf(x);
#else
    return __builtin_fabsf(x);
#endif
}

/* Strict C has only the second spelling, and NVRTC only the first. */
#if defined(__cplusplus)
#define PORTRAND_PTX asm
#else
#define PORTRAND_PTX __asm__
#endif

/* These set a to a + b, a * b or a * b + c. */
#if defined(PORTRAND_ON_CUDA) || defined(__NVPTX__)
#define PORTRAND_ROUNDED(type, in, name, sign)                                                     \
    PORTRAND_PTX(#name ".rn." #type " %0, %0, %1;" : "+" in(a) : in(b))
#define PORTRAND_FUSED(type, real, in, fma)                                                        \
    PORTRAND_PTX("fma.rn." #type " %0, %0, %1, %2;" : "+" in(a) : in(b), in(c))
#else
#define PORTRAND_ROUNDED(type, in, name, sign)                                                     \
    PORTRAND_HIDE(a);                                                                              \
    PORTRAND_HIDE(b);                                                                              \
    a = a sign b;                                                                                  \
    PORTRAND_HIDE(a)
#if defined(PORTRAND_FMA_THROUGH_POINTER)
#define PORTRAND_FUSED(type, real, in, fma)                                                        \
    real (*fused)(real, real, real) = fma;                                                         \
    __asm__("" : "+r"(fused));                                                                     \
    a = fused(a, b, c)
#else
#define PORTRAND_FUSED(type, real, in, fma)                                                        \
    PORTRAND_HIDE(a);                                                                              \
    PORTRAND_HIDE(b);                                                                              \
    PORTRAND_HIDE(c);                                                                              \
    a = __builtin_##fma(a, b, c);                                                                  \
    PORTRAND_HIDE(a)
#endif
#endif

/* portrand_add_f32(a, b), _mul_ and _fma_(a, b, c), each rounded once, and the same for f64.
 * portrand_polynomial_f32() takes `count` coefficients, the constant first, by Horner's rule. */
#define PORTRAND_ARITHMETIC(type, real, in, fma)                                                   \
    PORTRAND_INLINE real portrand_add_##type(real a, real b)                                       \
    {                                                                                              \
        PORTRAND_ROUNDED(type, in, add, +);                                                        \
        return a;                                                                                  \
    }                                                                                              \
    PORTRAND_INLINE real portrand_mul_##type(real a, real b)                                       \
    {                                                                                              \
        PORTRAND_ROUNDED(type, in, mul, *);                                                        \
        return a;                                                                                  \
    }                                                                                              \
    PORTRAND_INLINE real portrand_fma_##type(real a, real b, real c)                               \
    {                                                                                              \
        PORTRAND_FUSED(type, real, in, fma);                                                       \
        return a;                                                                                  \
    }                                                                                              \
    PORTRAND_INLINE real portrand_polynomial_##type(real x, const real *coefficients, int count)   \
    {                                                                                              \
        real sum = coefficients[count - 1];                                                        \
        PORTRAND_UNROLL                                                                            \
        for (int i = count - 2; i >= 0; --i) {                                                     \
            sum = portrand_fma_##type(sum, x, coefficients[i]);                                    \
        }                                                                                          \
        return sum;                                                                                \
    }
PORTRAND_ARITHMETIC(f32, float, "f", fmaf)
PORTRAND_ARITHMETIC(f64, double, "d", fma)

/** `x` rounded to a float. Fast math drops a plain cast if its result is widened again. */
PORTRAND_INLINE float portrand_f32_from_f64(double x)
{
    float rounded;
#if defined(PORTRAND_ON_CUDA) || defined(__NVPTX__)
    PORTRAND_PTX("cvt.rn.f32.f64 %0, %1;" : "=f"(rounded) : "d"(x));
#else
    rounded = (float)x;
    PORTRAND_HIDE(rounded);
#endif
    return rounded;
}

/** For code that is written once for both types: X(suffix, real, an integer as wide). */
#define PORTRAND_FOR_REALS(X) X(f32, float, portrand_u32) X(f64, double, portrand_u64)

#endif
