/** @file
 * What lets the portable headers compile as C99, C++, CUDA and HIP, and under NVRTC, which has no
 * standard headers.
 */
#ifndef PORTRAND_PORTABLE_MATH_PLATFORM_H
#define PORTRAND_PORTABLE_MATH_PLATFORM_H

/** Marks a function for both the host and the device. */
#if defined(__CUDACC__)
#define PORTRAND_HOST_DEVICE __host__ __device__
#elif defined(__HIP__)
#define PORTRAND_HOST_DEVICE __attribute__((host)) __attribute__((device))
#else
#define PORTRAND_HOST_DEVICE
#endif

/** A function for host and device that is inlined, so that constant arguments fold. Without
 * optimisation nothing would fold, and every copy would take its own room on the stack. */
#if defined(__CUDACC__) && !defined(__CUDACC_DEBUG__)
#define PORTRAND_INLINE static __forceinline__ PORTRAND_HOST_DEVICE
#elif (defined(__OPTIMIZE__) || defined(_OPENACC)) && !defined(__CUDACC__)
#define PORTRAND_INLINE static inline __attribute__((always_inline)) PORTRAND_HOST_DEVICE
#else
#define PORTRAND_INLINE static inline PORTRAND_HOST_DEVICE
#endif

/** As PORTRAND_INLINE, for a function with a static table, which OpenACC must take to the GPU. */
#if defined(_OPENACC) && !defined(__CUDACC__)
#define PORTRAND_INLINE_WITH_TABLE _Pragma("acc routine seq") PORTRAND_INLINE
#else
#define PORTRAND_INLINE_WITH_TABLE PORTRAND_INLINE
#endif

/** Defined while CUDA makes code for a GPU. OpenMP may name an architecture too, and lacks CUDA's
 * functions. */
#if defined(__CUDA_ARCH__) && defined(__CUDACC__)
#define PORTRAND_ON_CUDA
#endif

/** Defined while CUDA or HIP makes code for a GPU. */
#if defined(PORTRAND_ON_CUDA) || defined(__HIP_DEVICE_COMPILE__)
#define PORTRAND_ON_GPU
#endif

/** Unrolls the loop that follows, whose count is a small constant. */
#if defined(PORTRAND_ON_GPU)
#define PORTRAND_UNROLL _Pragma("unroll")
#elif defined(__CUDACC__) || defined(__clang__)
/* Asked, clang unrolls before it has inlined the count, and then cannot vectorise. */
#define PORTRAND_UNROLL
#else
#define PORTRAND_UNROLL _Pragma("GCC unroll 32")
#endif

/** Keeps a GPU's compiler from copying the long body of the loop that follows. */
#if defined(PORTRAND_ON_GPU)
#define PORTRAND_NO_UNROLL _Pragma("unroll 1")
#else
#define PORTRAND_NO_UNROLL
#endif

/** The number of elements of an array. */
#define PORTRAND_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef unsigned short portrand_u16;     /**< 16 bits. */
typedef unsigned int portrand_u32;       /**< 32 bits. */
typedef unsigned long long portrand_u64; /**< 64 bits. */

/** The 64-bit product of two words. */
PORTRAND_INLINE portrand_u64 portrand_multiply_wide(portrand_u32 a, portrand_u32 b)
{
#if defined(PORTRAND_ON_CUDA)
    /* Given a constant, nvcc would multiply in 64 bits and waste an instruction on adding 0. */
    portrand_u64 product;
    asm("mul.wide.u32 %0, %1, %2;" : "=l"(product) : "r"(a), "r"(b));
    return product;
#else
    return (portrand_u64)a * b;
#endif
}

/** `x`, plus `addend` if `condition` holds. */
PORTRAND_INLINE portrand_u32 portrand_add_if(portrand_u32 x, int condition, portrand_u32 addend)
{
#if defined(PORTRAND_ON_CUDA)
    /* nvcc would add first and choose afterwards, which is an instruction more. */
    asm("{.reg .pred p; setp.ne.s32 p, %1, 0; @p add.u32 %0, %0, %2;}"
        : "+r"(x)
        : "r"(condition), "r"(addend));
    return x;
#else
    return x + (condition ? addend : 0);
#endif
}

/** `x`, which a GPU compiler must then hold in a register: it no longer knows how to make it again.
 */
PORTRAND_INLINE portrand_u32 portrand_opaque(portrand_u32 x)
{
#if defined(PORTRAND_ON_CUDA)
    asm volatile("" : "+r"(x));
#elif defined(__HIP_DEVICE_COMPILE__)
    __asm__ volatile("" : "+v"(x));
#endif
    return x;
}

#endif
