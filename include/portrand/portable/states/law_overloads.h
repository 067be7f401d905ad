/** @file
 * The C++ calls for the keyed distributions, on portable states. law_draw.h has the contracts.
 */
#ifndef PORTRAND_PORTABLE_STATES_LAW_OVERLOADS_H
#define PORTRAND_PORTABLE_STATES_LAW_OVERLOADS_H

#include "law_draw.h"
#include "overloads.h"

/** A uniform float from `low` to `high`. An excluded bound never appears. */
template <class State>
PORTRAND_INLINE float portrand_interval(State *state, float low, float high,
                                        portrandInterval_t interval = PORTRAND_INTERVAL_CLOSED_OPEN)
{
    return portrand_draw_interval_f32(portrand_cpp::detail::any_source(state), low, high, interval);
}

/** As portrand_interval(), for a double. */
template <class State>
PORTRAND_INLINE double
portrand_interval_double(State *state, double low, double high,
                         portrandInterval_t interval = PORTRAND_INTERVAL_CLOSED_OPEN)
{
    return portrand_draw_interval_f64(portrand_cpp::detail::any_source(state), low, high, interval);
}

/** As portrand_interval(), for a half. */
template <class State>
PORTRAND_INLINE portrandHalf
portrand_interval_half(State *state, float low, float high,
                       portrandInterval_t interval = PORTRAND_INTERVAL_CLOSED_OPEN)
{
    return portrand_draw_interval_f16(portrand_cpp::detail::any_source(state), low, high, interval);
}

/** As portrand_interval(), for a bfloat16. */
template <class State>
PORTRAND_INLINE portrandBfloat16
portrand_interval_bfloat16(State *state, float low, float high,
                           portrandInterval_t interval = PORTRAND_INTERVAL_CLOSED_OPEN)
{
    return portrand_draw_interval_bf16(portrand_cpp::detail::any_source(state), low, high,
                                       interval);
}

/** An unbiased integer from `least` to `most`, both included. Not for Sobol states. */
template <class Integer, class State>
PORTRAND_INLINE Integer portrand_integer(State *state, Integer least, Integer most)
{
    static_assert(Integer(1) / 2 == 0 && sizeof(Integer) <= 8,
                  "portrand: the bounds must be integers of up to 64 bits");
    const auto source = portrand_cpp::detail::pseudo_source(state);
    const portrand_u64 first = static_cast<portrand_u64>(least);
    const portrand_u64 span = static_cast<portrand_u64>(most) - first;
    return static_cast<Integer>(
        first + (sizeof(Integer) == 8
                     ? portrand_draw_up_to_u64(source, span)
                     : portrand_draw_up_to_u32(source, static_cast<portrand_u32>(span))));
}

/** A normal value, rounded to a half. */
template <class State>
PORTRAND_INLINE portrandHalf portrand_normal_half(State *state, float mean = 0, float stddev = 1)
{
    const float z = portrand_draw_normal_f32(portrand_cpp::detail::any_source(state));
    return {portrand_f16_from_f32(portrand_fma_f32(z, stddev, mean))};
}

/** A normal value, rounded to a bfloat16. */
template <class State>
PORTRAND_INLINE portrandBfloat16 portrand_normal_bfloat16(State *state, float mean = 0,
                                                          float stddev = 1)
{
    const float z = portrand_draw_normal_f32(portrand_cpp::detail::any_source(state));
    return {portrand_bf16_from_f32(portrand_fma_f32(z, stddev, mean))};
}

/** portrand_log_normal(), rounded to a half. */
template <class State>
PORTRAND_INLINE portrandHalf portrand_log_normal_half(State *state, float mean, float stddev)
{
    return {portrand_f16_from_f32(
        portrand_draw_log_normal_f32(portrand_cpp::detail::any_source(state), mean, stddev))};
}

/** portrand_log_normal(), rounded to a bfloat16. */
template <class State>
PORTRAND_INLINE portrandBfloat16 portrand_log_normal_bfloat16(State *state, float mean,
                                                              float stddev)
{
    return {portrand_bf16_from_f32(
        portrand_draw_log_normal_f32(portrand_cpp::detail::any_source(state), mean, stddev))};
}

/** @cond */
/* portrand_NAME(&state, parameters...) and portrand_NAME_double, for the table's other laws. */
#define PORTRAND_LAW_OVERLOAD(function, draw, type, real, source_of, count, ...)                   \
    template <class State>                                                                         \
    PORTRAND_INLINE real function(State *state,                                                    \
                                  PORTRAND_EACH_##count(PORTRAND_AS_DEFAULT_##type, __VA_ARGS__))  \
    {                                                                                              \
        return draw(portrand_cpp::detail::source_of(state),                                        \
                    PORTRAND_EACH_##count(PORTRAND_AS_ARGUMENT, __VA_ARGS__));                     \
    }
#define PORTRAND_LAW_OVERLOADS(name, ...)                                                          \
    PORTRAND_LAW_OVERLOAD(portrand_##name, portrand_draw_##name##_f32, f32, float, __VA_ARGS__)    \
    PORTRAND_LAW_OVERLOAD(portrand_##name##_double, portrand_draw_##name##_f64, f64, double,       \
                          __VA_ARGS__)
#define PORTRAND_ON_ANY_STATE(NAME, name, types, ...)                                              \
    PORTRAND_LAW_OVERLOADS(name, any_source, __VA_ARGS__)
#define PORTRAND_ON_SEEDED_STATE(NAME, name, types, ...)                                           \
    PORTRAND_LAW_OVERLOADS(name, pseudo_source, __VA_ARGS__)
PORTRAND_LAW_TABLE(PORTRAND_SKIP_ROW, PORTRAND_ON_ANY_STATE, PORTRAND_ON_SEEDED_STATE)
/** @endcond */

/** True with this probability. Not for Sobol states. */
template <class State>
PORTRAND_INLINE bool portrand_bernoulli(State *state, double probability)
{
    return portrand_draw_bernoulli(portrand_cpp::detail::pseudo_source(state), probability) != 0;
}

/** The successes in `trials`, each with this probability. Not for Sobol states. */
template <class State>
PORTRAND_INLINE portrand_u32 portrand_binomial(State *state, portrand_u32 trials,
                                               double probability)
{
    return portrand_draw_binomial(portrand_cpp::detail::pseudo_source(state), trials, probability);
}

/** The trials up to and with the first success. */
template <class State>
PORTRAND_INLINE portrand_u64 portrand_geometric(State *state, double probability)
{
    return portrand_draw_geometric(portrand_cpp::detail::any_source(state), probability);
}

/** The failures before so many `successes`. Not for Sobol states. */
template <class State>
PORTRAND_INLINE portrand_u64 portrand_negative_binomial(State *state, double successes,
                                                        double probability)
{
    return portrand_draw_negative_binomial(portrand_cpp::detail::pseudo_source(state), successes,
                                           probability);
}

/** A choice from a table of weights. */
template <class State>
PORTRAND_INLINE portrand_u32 portrand_choice(State *state, const portrandWeightTable_t *table)
{
    return portrand_draw_choice(portrand_cpp::detail::any_source(state), table);
}

/** Writes how many of the `trials` had each of `length` outcomes. Not for Sobol states. */
template <class State>
PORTRAND_INLINE void portrand_multinomial(State *state, portrand_u32 trials,
                                          const double *probabilities, portrand_u32 length,
                                          portrand_u32 *counts)
{
    portrand_draw_multinomial(portrand_cpp::detail::pseudo_source(state), trials, probabilities,
                              length, counts);
}

/** Writes `length` values that add up to 1. Not for Sobol states. */
template <class State>
PORTRAND_INLINE void portrand_dirichlet(State *state, const float *alphas, portrand_u32 length,
                                        float *values)
{
    portrand_draw_dirichlet_f32(portrand_cpp::detail::pseudo_source(state), alphas, length, values);
}

/** The same in doubles. */
template <class State>
PORTRAND_INLINE void portrand_dirichlet(State *state, const double *alphas, portrand_u32 length,
                                        double *values)
{
    portrand_draw_dirichlet_f64(portrand_cpp::detail::pseudo_source(state), alphas, length, values);
}

#endif
