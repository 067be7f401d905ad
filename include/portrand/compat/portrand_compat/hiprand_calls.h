/* hipRAND's states and the calls on them, for hiprand_kernel.h. It says whose states they are. */
#ifndef PORTRAND_COMPAT_HIPRAND_CALLS_H
#define PORTRAND_COMPAT_HIPRAND_CALLS_H

/* Structs and not typedefs, since programs declare them ahead. The prefixed member tells
 * skipahead(), which has no prefix, from the vendor's and from the other drop-in's. */
#define PORTRAND_AS_STATE(name)                                                                    \
    struct hiprandState##name : PORTRAND_HIPRAND_BASE(name##_t) {                                  \
        using base = PORTRAND_HIPRAND_BASE(name##_t);                                              \
        using hiprand_base = base;                                                                 \
    };                                                                                             \
    using hiprandState##name##_t = hiprandState##name

PORTRAND_AS_STATE(Philox4_32_10);
PORTRAND_AS_STATE(XORWOW);
PORTRAND_AS_STATE(MRG32k3a);
PORTRAND_AS_STATE(Mtgp32);
PORTRAND_AS_STATE(Sobol32);
PORTRAND_AS_STATE(ScrambledSobol32);
PORTRAND_AS_STATE(Sobol64);
PORTRAND_AS_STATE(ScrambledSobol64);
#undef PORTRAND_AS_STATE

/* In hipRAND the default state is a type of its own, on which programs may overload. */
struct hiprandState : hiprandStateXORWOW::base {
    using base = hiprandStateXORWOW::base;
    using hiprand_base = base;
};
using hiprandState_t = hiprandState;
using hipRandState_t = hiprandStateXORWOW;

template <class State>
PORTRAND_HIPRAND_INLINE void hiprand_init(portrand_u64 seed, portrand_u64 subsequence,
                                          portrand_u64 offset, State *state)
{
    portrand_init(seed, subsequence, offset, state);
}

PORTRAND_HIPRAND_INLINE void hiprand_init(portrand_u32 *vectors, portrand_u32 offset,
                                          hiprandStateSobol32 *state)
{
    portrand_init(vectors, offset, state);
}

PORTRAND_HIPRAND_INLINE void hiprand_init(portrand_u32 *vectors, portrand_u32 scramble,
                                          portrand_u32 offset, hiprandStateScrambledSobol32 *state)
{
    portrand_init(vectors, scramble, offset, state);
}

PORTRAND_HIPRAND_INLINE void hiprand_init(portrand_u64 *vectors, portrand_u64 offset,
                                          hiprandStateSobol64 *state)
{
    portrand_init(vectors, offset, state);
}

PORTRAND_HIPRAND_INLINE void hiprand_init(portrand_u64 *vectors, portrand_u64 scramble,
                                          portrand_u64 offset, hiprandStateScrambledSobol64 *state)
{
    portrand_init(vectors, scramble, offset, state);
}

/* These match any count exactly, or a vendor's overload could tie with them. */
template <class State, class Count, typename State::hiprand_base * = nullptr>
PORTRAND_HIPRAND_INLINE void skipahead(Count n, State *state)
{
    portrand_skipahead(static_cast<portrand_u64>(n), static_cast<typename State::base *>(state));
}

template <class State, class Count, typename State::hiprand_base * = nullptr>
PORTRAND_HIPRAND_INLINE void skipahead_subsequence(Count n, State *state)
{
    portrand_skipahead_subsequence(static_cast<portrand_u64>(n),
                                   static_cast<typename State::base *>(state));
}

template <class State, class Count, typename State::hiprand_base * = nullptr>
PORTRAND_HIPRAND_INLINE void skipahead_sequence(Count n, State *state)
{
    portrand_skipahead_sequence(static_cast<portrand_u64>(n),
                                static_cast<typename State::base *>(state));
}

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

#define PORTRAND_AS_CALL(result, suffix, arguments, ...)                                           \
    template <class State>                                                                         \
    PORTRAND_HIPRAND_INLINE result hiprand##suffix(__VA_ARGS__)                                    \
    {                                                                                              \
        return portrand##suffix arguments;                                                         \
    }
/* clang-format off */
PORTRAND_AS_CALL(float, _uniform, (state), State *state)
PORTRAND_AS_CALL(double, _uniform_double, (state), State *state)
PORTRAND_AS_CALL(float, _log_normal, (state, mean, stddev), State *state, float mean, float stddev)
PORTRAND_AS_CALL(double, _log_normal_double, (state, mean, stddev), State *state, double mean, double stddev)
PORTRAND_AS_CALL(float, _normal, (state), State *state)
PORTRAND_AS_CALL(double, _normal_double, (state), State *state)
PORTRAND_AS_CALL(portrand_float2, _normal2, (state), State *state)
PORTRAND_AS_CALL(portrand_double2, _normal2_double, (state), State *state)
PORTRAND_AS_CALL(portrand_float2, _log_normal2, (state, mean, stddev), State *state, float mean, float stddev)
PORTRAND_AS_CALL(portrand_double2, _log_normal2_double, (state, mean, stddev), State *state, double mean, double stddev)
PORTRAND_AS_CALL(portrand_u32, _poisson, (state, rate), State *state, double rate)
/* clang-format on */
#undef PORTRAND_AS_CALL

template <class State>
PORTRAND_HIPRAND_INLINE portrand_u32 hiprand_discrete(State *state,
                                                      hiprandDiscreteDistribution_t distribution)
{
    return portrand_discrete(state, distribution);
}

/* Only Philox has these, and programs pass them around as plain functions. */

PORTRAND_HIPRAND_INLINE portrand_uint4 hiprand4(hiprandStatePhilox4_32_10 *state)
{
    return portrand4(state);
}

PORTRAND_HIPRAND_INLINE portrand_float4 hiprand_uniform4(hiprandStatePhilox4_32_10 *state)
{
    return portrand_uniform4(state);
}

PORTRAND_HIPRAND_INLINE portrand_double2 hiprand_uniform2_double(hiprandStatePhilox4_32_10 *state)
{
    return portrand_uniform2_double(state);
}

PORTRAND_HIPRAND_INLINE portrand_double4 hiprand_uniform4_double(hiprandStatePhilox4_32_10 *state)
{
    return portrand_uniform4_double(state);
}

PORTRAND_HIPRAND_INLINE portrand_float4 hiprand_normal4(hiprandStatePhilox4_32_10 *state)
{
    return portrand_normal4(state);
}

PORTRAND_HIPRAND_INLINE portrand_double4 hiprand_normal4_double(hiprandStatePhilox4_32_10 *state)
{
    return portrand_normal4_double(state);
}

PORTRAND_HIPRAND_INLINE portrand_float4 hiprand_log_normal4(hiprandStatePhilox4_32_10 *state,
                                                            float mean, float stddev)
{
    return portrand_log_normal4(state, mean, stddev);
}

PORTRAND_HIPRAND_INLINE portrand_double4
hiprand_log_normal4_double(hiprandStatePhilox4_32_10 *state, double mean, double stddev)
{
    return portrand_log_normal4_double(state, mean, stddev);
}

PORTRAND_HIPRAND_INLINE portrand_uint4 hiprand_poisson4(hiprandStatePhilox4_32_10 *state,
                                                        double rate)
{
    return portrand_poisson4(state, rate);
}

PORTRAND_HIPRAND_INLINE portrand_uint4 hiprand_discrete4(hiprandStatePhilox4_32_10 *state,
                                                         hiprandDiscreteDistribution_t distribution)
{
    return portrand_discrete4(state, distribution);
}

PORTRAND_HIPRAND_INLINE void hiprand_mtgp32_block_copy(hiprandStateMtgp32 *from,
                                                       hiprandStateMtgp32 *to)
{
    portrand_mtgp32_block_copy(from, to);
}

PORTRAND_HIPRAND_INLINE void hiprand_mtgp32_set_params(hiprandStateMtgp32 *state,
                                                       portrand_hiprand_constants *params)
{
    portrand_mtgp32_set_params(state, params);
}

#endif
