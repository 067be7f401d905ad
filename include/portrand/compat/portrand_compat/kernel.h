/* The device API that cuRAND and hipRAND have in common. Each of curand_kernel.h and
 * hiprand_kernel.h includes this once, after these macros:
 *
 *   PORTRAND_AS(name)       the library's function or type
 *   PORTRAND_AS_BASE(name)  portrand's state type
 *   PORTRAND_AS_INLINE      the qualifiers that suit those states
 */

/* Structs and not typedefs, since programs declare them ahead. The prefixed member tells
 * skipahead(), which has no prefix, from the vendor's and from the other drop-in's. */
#define PORTRAND_AS_STATE(name)                                                                    \
    struct PORTRAND_AS(State##name) : PORTRAND_AS_BASE(name##_t) {                                 \
        using base = PORTRAND_AS_BASE(name##_t);                                                   \
        using PORTRAND_AS(_base) = base;                                                           \
    };                                                                                             \
    using PORTRAND_AS(State##name##_t) = PORTRAND_AS(State##name)

PORTRAND_AS_STATE(Philox4_32_10);
PORTRAND_AS_STATE(XORWOW);
PORTRAND_AS_STATE(MRG32k3a);
PORTRAND_AS_STATE(Sobol32);
PORTRAND_AS_STATE(ScrambledSobol32);
PORTRAND_AS_STATE(Sobol64);
PORTRAND_AS_STATE(ScrambledSobol64);

template <class State>
PORTRAND_AS_INLINE void PORTRAND_AS(_init)(portrand_u64 seed, portrand_u64 subsequence,
                                           portrand_u64 offset, State *state)
{
    portrand_init(seed, subsequence, offset, state);
}

PORTRAND_AS_INLINE void PORTRAND_AS(_init)(portrand_u32 *vectors, portrand_u32 offset,
                                           PORTRAND_AS(StateSobol32) * state)
{
    portrand_init(vectors, offset, state);
}

PORTRAND_AS_INLINE void PORTRAND_AS(_init)(portrand_u32 *vectors, portrand_u32 scramble,
                                           portrand_u32 offset,
                                           PORTRAND_AS(StateScrambledSobol32) * state)
{
    portrand_init(vectors, scramble, offset, state);
}

PORTRAND_AS_INLINE void PORTRAND_AS(_init)(portrand_u64 *vectors, portrand_u64 offset,
                                           PORTRAND_AS(StateSobol64) * state)
{
    portrand_init(vectors, offset, state);
}

PORTRAND_AS_INLINE void PORTRAND_AS(_init)(portrand_u64 *vectors, portrand_u64 scramble,
                                           portrand_u64 offset,
                                           PORTRAND_AS(StateScrambledSobol64) * state)
{
    portrand_init(vectors, scramble, offset, state);
}

/* These match any count exactly, or a vendor's overload could tie with them. Programs spell
 * out the first one's type, which is the pointer for cuRAND and the state for hipRAND. */
template <class Spelled = void, class State, class Count,
          typename State::PORTRAND_AS(_base) * = nullptr>
PORTRAND_AS_INLINE void skipahead(Count n, State *state)
{
    portrand_skipahead(static_cast<portrand_u64>(n), static_cast<typename State::base *>(state));
}

template <class State, class Count, typename State::PORTRAND_AS(_base) * = nullptr>
PORTRAND_AS_INLINE void skipahead_subsequence(Count n, State *state)
{
    portrand_skipahead_subsequence(static_cast<portrand_u64>(n),
                                   static_cast<typename State::base *>(state));
}

template <class State, class Count, typename State::PORTRAND_AS(_base) * = nullptr>
PORTRAND_AS_INLINE void skipahead_sequence(Count n, State *state)
{
    portrand_skipahead_sequence(static_cast<portrand_u64>(n),
                                static_cast<typename State::base *>(state));
}

#define PORTRAND_AS_CALL(result, suffix, arguments, ...)                                           \
    template <class State>                                                                         \
    PORTRAND_AS_INLINE result PORTRAND_AS(suffix)(__VA_ARGS__)                                     \
    {                                                                                              \
        return portrand##suffix arguments;                                                         \
    }
/* clang-format off */
PORTRAND_AS_CALL(float, _uniform, (state), State *state)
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
PORTRAND_AS_INLINE portrand_u32 PORTRAND_AS(_discrete)(State *state,
                                                       PORTRAND_AS(DiscreteDistribution_t)
                                                           distribution)
{
    return portrand_discrete(state, reinterpret_cast<portrandDiscreteDistribution_t>(distribution));
}

/* Only Philox has these, and programs pass them around as plain functions. */

PORTRAND_AS_INLINE portrand_uint4 PORTRAND_AS(4)(PORTRAND_AS(StatePhilox4_32_10) * state)
{
    return portrand4(state);
}

PORTRAND_AS_INLINE portrand_float4 PORTRAND_AS(_uniform4)(PORTRAND_AS(StatePhilox4_32_10) * state)
{
    return portrand_uniform4(state);
}

PORTRAND_AS_INLINE portrand_double2 PORTRAND_AS(_uniform2_double)(PORTRAND_AS(StatePhilox4_32_10) *
                                                                  state)
{
    return portrand_uniform2_double(state);
}

PORTRAND_AS_INLINE portrand_double4 PORTRAND_AS(_uniform4_double)(PORTRAND_AS(StatePhilox4_32_10) *
                                                                  state)
{
    return portrand_uniform4_double(state);
}

PORTRAND_AS_INLINE portrand_float4 PORTRAND_AS(_normal4)(PORTRAND_AS(StatePhilox4_32_10) * state)
{
    return portrand_normal4(state);
}

PORTRAND_AS_INLINE portrand_double4 PORTRAND_AS(_normal4_double)(PORTRAND_AS(StatePhilox4_32_10) *
                                                                 state)
{
    return portrand_normal4_double(state);
}

PORTRAND_AS_INLINE portrand_float4 PORTRAND_AS(_log_normal4)(PORTRAND_AS(StatePhilox4_32_10) *
                                                                 state,
                                                             float mean, float stddev)
{
    return portrand_log_normal4(state, mean, stddev);
}

PORTRAND_AS_INLINE portrand_double4 PORTRAND_AS(_log_normal4_double)(
    PORTRAND_AS(StatePhilox4_32_10) * state, double mean, double stddev)
{
    return portrand_log_normal4_double(state, mean, stddev);
}

PORTRAND_AS_INLINE portrand_uint4 PORTRAND_AS(_poisson4)(PORTRAND_AS(StatePhilox4_32_10) * state,
                                                         double rate)
{
    return portrand_poisson4(state, rate);
}

PORTRAND_AS_INLINE portrand_uint4 PORTRAND_AS(_discrete4)(PORTRAND_AS(StatePhilox4_32_10) * state,
                                                          PORTRAND_AS(DiscreteDistribution_t)
                                                              distribution)
{
    return portrand_discrete4(state,
                              reinterpret_cast<portrandDiscreteDistribution_t>(distribution));
}

#undef PORTRAND_AS
#undef PORTRAND_AS_BASE
#undef PORTRAND_AS_INLINE
#undef PORTRAND_AS_STATE
