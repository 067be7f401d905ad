#include "portable/cpu/simd.h"
#include "common/environment.h"

#include <stdatomic.h>

static simd_level processors_best(void)
{
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        return SIMD_AVX512;
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return SIMD_AVX2;
    }
#endif
    return SIMD_PLAIN;
}

simd_level simd_in_use(void)
{
    static atomic_int chosen = -1;
    int level = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (level < 0) {
        const simd_level most = environment_is("PORTRAND_SIMD", "plain")  ? SIMD_PLAIN
                                : environment_is("PORTRAND_SIMD", "avx2") ? SIMD_AVX2
                                                                          : SIMD_AVX512;
        const simd_level best = processors_best();
        level = (int)(best < most ? best : most);
        atomic_store_explicit(&chosen, level, memory_order_relaxed);
    }
    return (simd_level)level;
}
