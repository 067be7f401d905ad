/* rocRAND's own device API, for comparison. nvidia/direct.h has the same names. */
#ifndef PORTRAND_TESTS_DEVICE_DIRECT_H
#define PORTRAND_TESTS_DEVICE_DIRECT_H

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstring>

#ifndef __HIP__
#define FQUALIFIERS inline /* older rocRAND's functions are otherwise for the device alone */
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized" /* it copies states with unset spares */
#endif
#endif

#include <rocrand/rocrand_kernel.h>
#include <rocrand/rocrand_mtgp32_11213.h>

#define DIRECT_NAME "rocRAND"
#define DIRECT(suffix) rocrand##suffix
#define DIRECT_DOUBLES(suffix, count) rocrand##suffix##_double##count

namespace direct
{

using philox = rocrand_state_philox4x32_10;
using xorwow = rocrand_state_xorwow;
using mrg32k3a = rocrand_state_mrg32k3a;
using mtgp32 = rocrand_state_mtgp32;
using sobol32 = rocrand_state_sobol32;
using sobol64 = rocrand_state_sobol64;
#ifdef ROCRAND_SCRAMBLED_SOBOL64_H_
using scrambled_sobol32 = rocrand_state_scrambled_sobol32;
using scrambled_sobol64 = rocrand_state_scrambled_sobol64;
#else
using scrambled_sobol32 = void;
using scrambled_sobol64 = void;
#endif
using mtgp32_constants = mtgp32_params;
using table = rocrand_discrete_distribution;

constexpr bool mtgp32_runs_on_cpu = false; /* there it gives zeros */

static inline bool make_mtgp32(mtgp32 *states, mtgp32_constants *constants, int n,
                               unsigned long long seed)
{
    return rocrand_make_constant(mtgp32dc_params_fast_11213, constants) == ROCRAND_STATUS_SUCCESS &&
           rocrand_make_state_mtgp32(states, mtgp32dc_params_fast_11213, n, seed) ==
               ROCRAND_STATUS_SUCCESS;
}

} // namespace direct

#endif
