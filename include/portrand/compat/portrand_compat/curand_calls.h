/* The calls that cuRAND documents. As there, they are plain overloads, so that a program's wrapper
 * may convert to a state's pointer. */
#ifndef PORTRAND_COMPAT_CURAND_CALLS_H
#define PORTRAND_COMPAT_CURAND_CALLS_H

#include "../../portable/states/overloads.h"
#include "../../portable/states/seek_overloads.h"
#include "curand_states.h"

/* cuRAND makes a Philox double from one word. */
template <class State>
PORTRAND_INLINE double portrand_curand_uniform_double(State *state)
{
    return portrand_cpp::detail::traits<State>::philox
               ? portrand_endpoint_f64(static_cast<portrand_u32>(portrand(state)))
               : portrand_uniform_double(state);
}

#define PORTRAND_CURAND_CALL(result, suffix, arguments, ...)                                       \
    PORTRAND_INLINE result curand##suffix(__VA_ARGS__)                                             \
    {                                                                                              \
        return portrand##suffix arguments;                                                         \
    }

/* cuRAND's spare log-normal is a finished value, made with the parameters of the call before. */
#define PORTRAND_CURAND_LOG_NORMAL(State, real, suffix)                                            \
    PORTRAND_INLINE real curand_log_normal##suffix(State *state, real mean, real stddev)           \
    {                                                                                              \
        const auto own = portrand_cpp::detail::portable(state);                                    \
        if (own->boxmuller_flag##suffix == EXTRA_FLAG_LOG_NORMAL) {                                \
            own->boxmuller_flag##suffix = PORTRAND_SPARE_NONE;                                     \
            return own->boxmuller_extra##suffix;                                                   \
        }                                                                                          \
        const auto pair = portrand_log_normal2##suffix(own, mean, stddev);                         \
        own->boxmuller_flag##suffix = EXTRA_FLAG_LOG_NORMAL;                                       \
        own->boxmuller_extra##suffix = pair.y;                                                     \
        return pair.x;                                                                             \
    }

/* clang-format off */
#define PORTRAND_CURAND_ANY(State) \
    PORTRAND_CURAND_CALL(portrand_cpp::detail::word_of<State>, , (state), State *state) \
    PORTRAND_CURAND_CALL(float, _uniform, (state), State *state) \
    PORTRAND_CURAND_CALL(float, _normal, (state), State *state) \
    PORTRAND_CURAND_CALL(double, _normal_double, (state), State *state) \
    PORTRAND_CURAND_CALL(portrand_u32, _poisson, (state, rate), State *state, double rate) \
    PORTRAND_CURAND_CALL(portrand_u32, _discrete, (state, reinterpret_cast<portrandDiscreteDistribution_t>(table)), State *state, curandDiscreteDistribution_t table) \
    PORTRAND_INLINE double curand_uniform_double(State *state) { return portrand_curand_uniform_double(state); }

#define PORTRAND_CURAND_ONE_WORD(State) \
    PORTRAND_CURAND_ANY(State) \
    PORTRAND_CURAND_CALL(float, _log_normal, (state, mean, stddev), State *state, float mean, float stddev) \
    PORTRAND_CURAND_CALL(double, _log_normal_double, (state, mean, stddev), State *state, double mean, double stddev)

#define PORTRAND_CURAND_SEEDED(State) \
    PORTRAND_CURAND_ANY(State) \
    PORTRAND_CURAND_LOG_NORMAL(State, float, ) \
    PORTRAND_CURAND_LOG_NORMAL(State, double, _double) \
    PORTRAND_CURAND_CALL(void, _init, (seed, subsequence, offset, state), portrand_u64 seed, portrand_u64 subsequence, portrand_u64 offset, State *state) \
    PORTRAND_CURAND_CALL(portrand_float2, _normal2, (state), State *state) \
    PORTRAND_CURAND_CALL(portrand_double2, _normal2_double, (state), State *state) \
    PORTRAND_CURAND_CALL(portrand_float2, _log_normal2, (state, mean, stddev), State *state, float mean, float stddev) \
    PORTRAND_CURAND_CALL(portrand_double2, _log_normal2_double, (state, mean, stddev), State *state, double mean, double stddev) \
    PORTRAND_INLINE void skipahead(portrand_u64 n, State *state) { portrand_skipahead(n, state); } \
    PORTRAND_INLINE void skipahead_sequence(portrand_u64 n, State *state) { portrand_skipahead_sequence(n, state); } \
    PORTRAND_INLINE void skipahead_subsequence(portrand_u64 n, State *state) { portrand_skipahead_subsequence(n, state); }

/* Programs spell out the type of a Sobol state's skip, which is the pointer. */
#define PORTRAND_CURAND_QUASI(bits) \
    PORTRAND_CURAND_ONE_WORD(curandStateSobol##bits) \
    PORTRAND_CURAND_ONE_WORD(curandStateScrambledSobol##bits) \
    PORTRAND_CURAND_CALL(void, _init, (vectors, offset, state), portrand_u##bits *vectors, portrand_u##bits offset, curandStateSobol##bits *state) \
    PORTRAND_CURAND_CALL(void, _init, (vectors, scramble, offset, state), portrand_u##bits *vectors, portrand_u##bits scramble, portrand_u##bits offset, curandStateScrambledSobol##bits *state) \
    template <class = void> PORTRAND_INLINE void skipahead(portrand_u##bits n, curandStateSobol##bits *state) { portrand_skipahead(n, state); } \
    template <class = void> PORTRAND_INLINE void skipahead(portrand_u##bits n, curandStateScrambledSobol##bits *state) { portrand_skipahead(n, state); }

PORTRAND_CURAND_SEEDED(curandStatePhilox4_32_10)
PORTRAND_CURAND_SEEDED(curandStateXORWOW)
PORTRAND_CURAND_SEEDED(curandStateMRG32k3a)
PORTRAND_CURAND_ONE_WORD(curandStateMtgp32)
PORTRAND_CURAND_QUASI(32)
PORTRAND_CURAND_QUASI(64)

PORTRAND_CURAND_CALL(portrand_uint4, 4, (state), curandStatePhilox4_32_10 *state)
PORTRAND_CURAND_CALL(portrand_float4, _uniform4, (state), curandStatePhilox4_32_10 *state)
PORTRAND_CURAND_CALL(portrand_double2, _uniform2_double, (state), curandStatePhilox4_32_10 *state)
PORTRAND_CURAND_CALL(portrand_double4, _uniform4_double, (state), curandStatePhilox4_32_10 *state)
PORTRAND_CURAND_CALL(portrand_float4, _normal4, (state), curandStatePhilox4_32_10 *state)
PORTRAND_CURAND_CALL(portrand_double4, _normal4_double, (state), curandStatePhilox4_32_10 *state)
PORTRAND_CURAND_CALL(portrand_float4, _log_normal4, (state, mean, stddev), curandStatePhilox4_32_10 *state, float mean, float stddev)
PORTRAND_CURAND_CALL(portrand_double4, _log_normal4_double, (state, mean, stddev), curandStatePhilox4_32_10 *state, double mean, double stddev)
PORTRAND_CURAND_CALL(portrand_uint4, _poisson4, (state, rate), curandStatePhilox4_32_10 *state, double rate)
PORTRAND_CURAND_CALL(portrand_uint4, _discrete4, (state, reinterpret_cast<portrandDiscreteDistribution_t>(table)), curandStatePhilox4_32_10 *state, curandDiscreteDistribution_t table)
/* clang-format on */

/* These draw with `n` threads of the block, of which this is number `index`. */

PORTRAND_INLINE portrand_u32 curand_mtgp32_specific(curandStateMtgp32 *state, unsigned char index,
                                                    unsigned char n)
{
    return portrand_draw_word(
        portrand_mtgp32_source{portrand_cpp::detail::portable(state), index, n});
}

/* From 1 up to 2, as the authors' floats are. */
PORTRAND_INLINE float curand_mtgp32_single_specific(curandStateMtgp32 *state, unsigned char index,
                                                    unsigned char n)
{
    return portrand_f32_from_bits(
        PORTRAND_AS_FLOAT_FROM_ONE(curand_mtgp32_specific(state, index, n)));
}

PORTRAND_INLINE float curand_mtgp32_single(curandStateMtgp32 *state)
{
    return portrand_f32_from_bits(PORTRAND_AS_FLOAT_FROM_ONE(curand(state)));
}

#endif
