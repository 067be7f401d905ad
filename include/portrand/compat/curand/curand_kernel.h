/* cuRAND's device API over the portable states (docs/porting-from-curand.md). The calls work on the
 * host too. Every other curand_*.h leads here, since the real ones cannot stand beside this. */
#ifndef PORTRAND_COMPAT_CURAND_KERNEL_H
#define PORTRAND_COMPAT_CURAND_KERNEL_H

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "curand.h"

#include "../../portable/kernel.h"

/* Only now, since the portable headers take it to mean that CUDA's vector types exist. */
#define CURAND_KERNEL_H_

#ifndef QUALIFIERS
#define QUALIFIERS PORTRAND_INLINE
#endif

#define CURAND_2POW32 4294967296.0f
#define CURAND_2POW32_DOUBLE 4294967296.0
#define CURAND_2POW32_INV (1 / CURAND_2POW32)
#define CURAND_2POW32_INV_DOUBLE PORTRAND_TWO_TO_MINUS_32
#define CURAND_2POW53_INV_DOUBLE PORTRAND_TWO_TO_MINUS_53
#define CURAND_PI_DOUBLE 3.141592653589793
#define CURAND_2PI_DOUBLE (2 * CURAND_PI_DOUBLE)
#define CURAND_2PI ((float)CURAND_2PI_DOUBLE)
#define CURAND_2POW32_INV_2PI (CURAND_2PI / CURAND_2POW32)
#define CURAND_2POW53_INV_2PI_DOUBLE (CURAND_2PI_DOUBLE * CURAND_2POW53_INV_DOUBLE)
#define CURAND_SQRT2_DOUBLE (-1.4142135623730951) /* negative, as cuRAND's is */
#define CURAND_SQRT2 ((float)CURAND_SQRT2_DOUBLE)
#define EXTRA_FLAG_NORMAL 1
#define EXTRA_FLAG_LOG_NORMAL 2

#define PORTRAND_AS(name) curand##name
#define PORTRAND_AS_BASE(name) portrandPortableState##name
#define PORTRAND_AS_INLINE PORTRAND_INLINE
#include "../portrand_compat/kernel.h"

using curandState = curandStateXORWOW;
using curandState_t = curandStateXORWOW;

template <class State>
PORTRAND_INLINE portrand_cpp::detail::word_of<State> curand(State *state)
{
    return portrand(state);
}

/* cuRAND makes a Philox double from one word. */
template <class State>
PORTRAND_INLINE double curand_uniform_double(State *state)
{
    return portrand_cpp::detail::traits<State>::philox
               ? portrand_endpoint_f64(static_cast<portrand_u32>(portrand(state)))
               : portrand_uniform_double(state);
}

/* cuRAND's spare log-normal is a finished value, made with the parameters of the call before. */
template <class Real, class DrawPair>
PORTRAND_INLINE Real portrand_curand_log_normal(int *flag, Real *spare, DrawPair draw_pair)
{
    if (*flag == EXTRA_FLAG_LOG_NORMAL) {
        *flag = PORTRAND_SPARE_NONE;
        return *spare;
    }
    const auto pair = draw_pair();
    *flag = EXTRA_FLAG_LOG_NORMAL;
    *spare = pair.y;
    return pair.x;
}

template <class State,
          portrand_cpp::detail::only_if_t<portrand_cpp::detail::traits<State>::seeded> = 0>
PORTRAND_INLINE float curand_log_normal(State *state, float mean, float stddev)
{
    return portrand_curand_log_normal(&state->boxmuller_flag, &state->boxmuller_extra,
                                      [=] { return portrand_log_normal2(state, mean, stddev); });
}

template <class State,
          portrand_cpp::detail::only_if_t<!portrand_cpp::detail::traits<State>::seeded> = 0>
PORTRAND_INLINE float curand_log_normal(State *state, float mean, float stddev)
{
    return portrand_log_normal(state, mean, stddev);
}

template <class State,
          portrand_cpp::detail::only_if_t<portrand_cpp::detail::traits<State>::seeded> = 0>
PORTRAND_INLINE double curand_log_normal_double(State *state, double mean, double stddev)
{
    return portrand_curand_log_normal(
        &state->boxmuller_flag_double, &state->boxmuller_extra_double,
        [=] { return portrand_log_normal2_double(state, mean, stddev); });
}

template <class State,
          portrand_cpp::detail::only_if_t<!portrand_cpp::detail::traits<State>::seeded> = 0>
PORTRAND_INLINE double curand_log_normal_double(State *state, double mean, double stddev)
{
    return portrand_log_normal_double(state, mean, stddev);
}

/* The output z, from 1 to m1, before it is scaled. */
PORTRAND_INLINE double curand_MRG32k3a(curandStateMRG32k3a *state)
{
    return portrand_mrg32k3a_source_step(portrand_mrg32k3a_source(state));
}

/* The key is a uint2 or a state's field. */
template <class Key = portrand_words2>
PORTRAND_INLINE portrand_uint4 curand_Philox4x32_10(portrand_uint4 counter, Key key)
{
    const portrand_block block = portrand_philox_block(
        portrand_join_64(key.x, key.y), portrand_join_64(counter.x, counter.y),
        portrand_join_64(counter.z, counter.w), PORTRAND_PHILOX_ROUNDS);
    return portrand_uint4{block.word[0], block.word[1], block.word[2], block.word[3]};
}

#define curandStateMtgp32                                                                          \
    PORTRAND_COMPAT_REFUSE("portrand: no portable MTGP32 state; use a Philox state")
#define curandStateMtgp32_t curandStateMtgp32
#define curandMakeMTGP32Constants curandStateMtgp32
#define curandMakeMTGP32KernelState curandStateMtgp32
#define curand_mtgp32_single curandStateMtgp32
#define curand_mtgp32_single_specific curandStateMtgp32
#define curand_mtgp32_specific curandStateMtgp32
#define mtgp32dc_params_fast_11213 curandStateMtgp32
#define mtgp32_kernel_params curandStateMtgp32
#define mtgp32_kernel_params_t curandStateMtgp32
#define mtgp32_params_fast curandStateMtgp32
#define mtgp32_params_fast_t curandStateMtgp32
#define CURAND_NUM_MTGP32_PARAMS curandStateMtgp32

#endif
