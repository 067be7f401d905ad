/* hipRAND's device API over portrand's (docs/porting-from-hiprand.md). The states are the vendor's,
 * or the portable ones if PORTRAND_COMPAT_PORTABLE is defined or there is no vendor. */
#ifndef HIPRAND_KERNEL_H_
#define HIPRAND_KERNEL_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "hiprand.h"

#define HIPRAND_PHILOX4x32_DEFAULT_SEED 0ULL
#define HIPRAND_XORWOW_DEFAULT_SEED 0ULL
#define HIPRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define HIPRAND_MTGP32_DEFAULT_SEED 0ULL
#define HIPRAND_MT19937_DEFAULT_SEED 0ULL

#ifdef PORTRAND_COMPAT_PORTABLE
#include "../../portable/kernel.h"
#else
/* Host files take a state's size, so they must see the same states as the kernels do. */
#if defined(PORTRAND_COMPAT_HIP) && !defined(__HIP__) && __has_include(<rocrand/rocrand_kernel.h>)
#include <stdio.h> /* rocRAND 4 calls printf without it */

#include <rocrand/rocrand_kernel.h>
#elif defined(PORTRAND_COMPAT_CUDA) && __has_include(<curand_kernel.h>)
#include <curand_kernel.h>
#endif
#include "../../portrand_kernel.h"
#endif

#if defined(PORTRAND_HAS_VENDOR_STATES) && !defined(PORTRAND_COMPAT_PORTABLE)
#define PORTRAND_HIPRAND_VENDOR_STATES
#define PORTRAND_HIPRAND_INLINE PORTRAND_DEVICE_INLINE
#define PORTRAND_AS_BASE(name) portrandState##name
#else
#define PORTRAND_HIPRAND_INLINE PORTRAND_INLINE
#define PORTRAND_AS_BASE(name) portrandPortableState##name
#endif
#define PORTRAND_AS(name) hiprand##name
#define PORTRAND_AS_INLINE PORTRAND_HIPRAND_INLINE
#include "../portrand_compat/kernel.h"

#ifndef QUALIFIERS
#define QUALIFIERS PORTRAND_HIPRAND_INLINE
#endif

/* In hipRAND the default state is a type of its own, on which programs may overload. */
struct hiprandState : hiprandStateXORWOW::base {
    using base = hiprandStateXORWOW::base;
    using hiprand_base = base;
};
using hiprandState_t = hiprandState;
using hipRandState_t = hiprandStateXORWOW;

/* Of a 64-bit Sobol point, hipRAND gives the low half. */
template <class State>
PORTRAND_HIPRAND_INLINE portrand_u32 hiprand(State *state)
{
    return static_cast<portrand_u32>(portrand(state));
}

/* One raw word, whatever its width. */
template <class State>
PORTRAND_HIPRAND_INLINE portrand_u64 hiprand_long_long(State *state)
{
    return portrand(state);
}

template <class State>
PORTRAND_HIPRAND_INLINE double hiprand_uniform_double(State *state)
{
    return portrand_uniform_double(state);
}

template <class State>
PORTRAND_HIPRAND_INLINE float hiprand_log_normal(State *state, float mean, float stddev)
{
    return portrand_log_normal(state, mean, stddev);
}

template <class State>
PORTRAND_HIPRAND_INLINE double hiprand_log_normal_double(State *state, double mean, double stddev)
{
    return portrand_log_normal_double(state, mean, stddev);
}

#ifdef PORTRAND_HIPRAND_VENDOR_STATES

struct hiprandStateMtgp32 : portrandStateMtgp32_t {
    using base = portrandStateMtgp32_t;
    using hiprand_base = base;
};
using hiprandStateMtgp32_t = hiprandStateMtgp32;
using mtgp32_kernel_params_t = portrandMtgp32KernelParams_t;
using mtgp32_fast_param_t = portrandMtgp32Params_t;

PORTRAND_DEVICE_INLINE void hiprand_mtgp32_block_copy(hiprandStateMtgp32 *from,
                                                      hiprandStateMtgp32 *to)
{
    portrand_mtgp32_block_copy(from, to);
}

PORTRAND_DEVICE_INLINE void hiprand_mtgp32_set_params(hiprandStateMtgp32 *state,
                                                      mtgp32_kernel_params_t *params)
{
    portrand_mtgp32_set_params(state, params);
}

#else

#define hiprandStateMtgp32                                                                         \
    PORTRAND_COMPAT_REFUSE("portrand: no portable MTGP32 state; use Philox, or vendor states")
#define hiprandStateMtgp32_t hiprandStateMtgp32
#define hiprand_mtgp32_block_copy hiprandStateMtgp32
#define hiprand_mtgp32_set_params hiprandStateMtgp32
#define hiprandMakeMTGP32Constants hiprandStateMtgp32
#define hiprandMakeMTGP32KernelState hiprandStateMtgp32

#endif

#endif
