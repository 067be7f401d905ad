/* The workings of cuRAND's headers that programs call, though cuRAND does not document them. */
#ifndef PORTRAND_COMPAT_CURAND_HELPERS_H
#define PORTRAND_COMPAT_CURAND_HELPERS_H

#include "curand_calls.h"

/* clang-format off */
PORTRAND_INLINE float _curand_uniform(portrand_u32 word) { return portrand_unit_f32(word); }
PORTRAND_INLINE float _curand_uniform(portrand_u64 bits) { return portrand_unit_f32(portrand_cpp::detail::top_32(bits)); }
PORTRAND_INLINE double _curand_uniform_double(portrand_u32 word) { return portrand_endpoint_f64(word); }
PORTRAND_INLINE double _curand_uniform_double(portrand_u64 bits) { return portrand_unit_f64(bits >> 11); }
PORTRAND_INLINE double _curand_uniform_double_hq(portrand_u32 w0, portrand_u32 w1) { return portrand_unit_f64(portrand_join_53(w0, w1)); }
PORTRAND_INLINE float _curand_normal_icdf(portrand_u32 word) { return portrand_quantile_f32(word); }
PORTRAND_INLINE float _curand_normal_icdf(portrand_u64 bits) { return portrand_quantile_f32(portrand_cpp::detail::top_32(bits)); }
PORTRAND_INLINE double _curand_normal_icdf_double(portrand_u32 word) { return portrand_quantile_f64(word); }
PORTRAND_INLINE double _curand_normal_icdf_double(portrand_u64 bits) { return portrand_quantile_53_f64(bits >> 11); }

PORTRAND_INLINE portrand_float2 curand_box_muller_mrg(curandStateMRG32k3a *state) { return curand_normal2(state); }
PORTRAND_INLINE portrand_double2 curand_box_muller_mrg_double(curandStateMRG32k3a *state) { return curand_normal2_double(state); }
template <class State> PORTRAND_INLINE portrand_float4 curand_box_muller4(State *state) { return curand_normal4(state); }
template <class State> PORTRAND_INLINE portrand_double2 curand_box_muller2_double(State *state) { return curand_normal2_double(state); }
template <class State> PORTRAND_INLINE portrand_double4 curand_box_muller4_double(State *state) { return curand_normal4_double(state); }
/* clang-format on */

PORTRAND_INLINE portrand_float4 _curand_uniform4(portrand_curand_counter words)
{
    return portrand_float4{portrand_unit_f32(words.x), portrand_unit_f32(words.y),
                           portrand_unit_f32(words.z), portrand_unit_f32(words.w)};
}

PORTRAND_INLINE portrand_float2 _curand_box_muller(portrand_u32 w0, portrand_u32 w1)
{
    const portrand_pair_f32 z = portrand_normal_pair_f32(w0, w1);
    return portrand_float2{z.x, z.y};
}

PORTRAND_INLINE portrand_double2 _curand_box_muller_double(portrand_u32 w0, portrand_u32 w1,
                                                           portrand_u32 w2, portrand_u32 w3)
{
    const portrand_pair_f64 z = portrand_normal_pair_f64(w0, w1, w2, w3);
    return portrand_double2{z.x, z.y};
}

/* A counter, for testing programs. */
struct curandStateTest {
    portrand_u32 v;
};
using curandStateTest_t = curandStateTest;

/* clang-format off */
PORTRAND_INLINE void curand_init(portrand_u64 seed, portrand_u64 subsequence, portrand_u64 offset, curandStateTest *state) { state->v = static_cast<portrand_u32>(3 * seed + 31337 * subsequence + offset); }
PORTRAND_INLINE void skipahead(portrand_u64 n, curandStateTest *state) { state->v += static_cast<portrand_u32>(n); }
PORTRAND_INLINE portrand_u32 curand(curandStateTest *state) { return state->v++; }
PORTRAND_INLINE float curand_uniform(curandStateTest *state) { return _curand_uniform(curand(state)); }
PORTRAND_INLINE double curand_uniform_double(curandStateTest *state) { return _curand_uniform_double(curand(state)); }
/* clang-format on */

/* These two take any type for which there is a curand(). */

template <class State>
PORTRAND_INLINE portrand_float2 curand_box_muller(State *state)
{
    const portrand_u32 first = curand(state);
    return _curand_box_muller(first, curand(state));
}

template <class State>
PORTRAND_INLINE portrand_double2 curand_box_muller_double(State *state)
{
    const portrand_u32 words[] = {curand(state), curand(state), curand(state), curand(state)};
    return _curand_box_muller_double(words[0], words[1], words[2], words[3]);
}

/* The output z, from 1 to m1, before it is scaled. */
PORTRAND_INLINE double curand_MRG32k3a(curandStateMRG32k3a *state)
{
    return portrand_mrg32k3a_source_step(portrand_cpp::detail::any_source(state));
}

PORTRAND_INLINE portrand_u32 mulhilo32(portrand_u32 a, portrand_u32 b, portrand_u32 *high)
{
    const portrand_u64 product = portrand_multiply_wide(a, b);
    *high = portrand_cpp::detail::top_32(product);
    return static_cast<portrand_u32>(product);
}

PORTRAND_INLINE portrand_curand_counter portrand_curand_philox(portrand_curand_counter counter,
                                                               portrand_curand_key key, int rounds)
{
    const portrand_block block = portrand_philox_block(
        portrand_join_64(key.x, key.y), portrand_join_64(counter.x, counter.y),
        portrand_join_64(counter.z, counter.w), rounds);
    return portrand_curand_counter{block.word[0], block.word[1], block.word[2], block.word[3]};
}

PORTRAND_INLINE portrand_curand_counter _philox4x32round(portrand_curand_counter counter,
                                                         portrand_curand_key key)
{
    return portrand_curand_philox(counter, key, 1);
}

PORTRAND_INLINE portrand_curand_counter curand_Philox4x32_10(portrand_curand_counter counter,
                                                             portrand_curand_key key)
{
    return portrand_curand_philox(counter, key, PORTRAND_PHILOX_ROUNDS);
}

/* Moves the counter, and leaves the output as it is. */
PORTRAND_INLINE void portrand_curand_count(curandStatePhilox4_32_10 *state, portrand_u64 low,
                                           portrand_u64 high)
{
    const portrand_curand_counter output = state->output;
    portrand_philox_state_add(portrand_cpp::detail::portable(state), low, high);
    state->output = output;
}

/* clang-format off */
PORTRAND_INLINE void Philox_State_Incr(curandStatePhilox4_32_10 *state) { portrand_curand_count(state, 1, 0); }
PORTRAND_INLINE void Philox_State_Incr(curandStatePhilox4_32_10 *state, portrand_u64 n) { portrand_curand_count(state, n, 0); }
PORTRAND_INLINE void Philox_State_Incr_hi(curandStatePhilox4_32_10 *state, portrand_u64 n) { portrand_curand_count(state, 0, n); }
/* clang-format on */

#endif
