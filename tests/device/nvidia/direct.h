/* cuRAND's own device API, for comparison. amd/direct.h has the same names. */
#ifndef PORTRAND_TESTS_DEVICE_DIRECT_H
#define PORTRAND_TESTS_DEVICE_DIRECT_H

#ifndef __CUDACC__
#include <cuda_runtime.h>

#include <cmath>
#include <cstring>

/* What cuRAND's headers need in order to run on the CPU, as one thread. */
#define QUALIFIERS static inline
#define HOST_HAVE_ERFCINVF
#define cudaMemcpy(to, from, bytes, direction) (std::memcpy(to, from, bytes), cudaSuccess)

static inline double erfcinv(double y)
{
    double x = 0;
    for (int i = 0; i < 10; ++i) { /* Newton's method on the logarithm, which is concave */
        const double tail = std::erfc(x);
        x += std::log(tail / y) * tail * std::exp(x * x) / M_2_SQRTPI;
        x = std::fmin(x, 7);
    }
    return x;
}

static inline float erfcinvf(float y)
{
    return static_cast<float>(erfcinv(y));
}
#endif

#include <curand_kernel.h>
#include <curand_mtgp32_host.h>

#ifndef __CUDACC__
/* cuRAND declares these, and leaves a host program to define them. */
inline const dim3 blockDim(1, 1, 1);
inline const uint3 threadIdx = {0, 0, 0};
#endif

#define DIRECT_NAME "cuRAND"
#define DIRECT(suffix) curand##suffix
#define DIRECT_DOUBLES(suffix, count) curand##suffix##count##_double

namespace direct
{

using philox = curandStatePhilox4_32_10_t;
using xorwow = curandStateXORWOW_t;
using mrg32k3a = curandStateMRG32k3a_t;
using mtgp32 = curandStateMtgp32_t;
using sobol32 = curandStateSobol32_t;
using scrambled_sobol32 = curandStateScrambledSobol32_t;
using sobol64 = curandStateSobol64_t;
using scrambled_sobol64 = curandStateScrambledSobol64_t;
using mtgp32_constants = mtgp32_kernel_params_t;
using table = curandDiscreteDistribution_t;

constexpr bool mtgp32_runs_on_cpu = true;

static inline bool make_mtgp32(mtgp32 *states, mtgp32_constants *constants, int n,
                               unsigned long long seed)
{
    return curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, constants) ==
               CURAND_STATUS_SUCCESS &&
           curandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, constants, n, seed) ==
               CURAND_STATUS_SUCCESS;
}

} // namespace direct

#endif
