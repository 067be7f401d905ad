/* The files in simd/ are compiled once for each instruction set. One defines SIMD_NAME(f),
 * loops.h says SIMD_DECLARE(result, f, (parameters)), and callers write SIMD_CALL(f)(arguments). */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_H
#define PORTRAND_PORTABLE_CPU_SIMD_H

typedef enum simd_level {
    SIMD_PLAIN,
    SIMD_AVX2,
    SIMD_AVX512
} simd_level;

/* The best that the processor has, but no more than the environment's PORTRAND_SIMD. */
simd_level simd_in_use(void);

#define SIMD_JOIN(name, suffix) name##_##suffix
#define SIMD_SUFFIXED(name, suffix) SIMD_JOIN(name, suffix)
#define SIMD_NAME(name) SIMD_SUFFIXED(name, SIMD_SUFFIX)

#define SIMD_DECLARE(result, name, parameters)                                                     \
    result name##_plain parameters;                                                                \
    result name##_avx2 parameters;                                                                 \
    result name##_avx512 parameters

#if defined(__x86_64__)
#define SIMD_CALL(name)                                                                            \
    (simd_in_use() == SIMD_AVX512 ? name##_avx512                                                  \
     : simd_in_use() == SIMD_AVX2 ? name##_avx2                                                    \
                                  : name##_plain)
#else
#define SIMD_CALL(name) name##_plain
#endif

#endif
