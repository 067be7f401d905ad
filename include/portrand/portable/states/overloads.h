/** @file
 * The C++ calls that draw from a state. portrand_kernel.h adds the same for vendor states, under
 * the same contracts. The calls that give several values neither use nor leave a spare normal.
 */
#ifndef PORTRAND_PORTABLE_STATES_OVERLOADS_H
#define PORTRAND_PORTABLE_STATES_OVERLOADS_H

#include "rocrand_draw.h"

/** @cond */
PORTRAND_INLINE portrand_uint4 portrand_cdf_invert4(const portrand_cdf_table *table,
                                                    const portrand_uint4 &words)
{
    return portrand_uint4{portrand_cdf_invert(table, words.x), portrand_cdf_invert(table, words.y),
                          portrand_cdf_invert(table, words.z), portrand_cdf_invert(table, words.w)};
}
/** @endcond */

/** The next raw word: 64 bits from a 64-bit Sobol state, else 32. */
PORTRAND_ON_PORTABLE_STATE portrand_cpp::detail::word_of<State> portrand(State *state)
{
    namespace detail = portrand_cpp::detail;
    const auto source = detail::any_source(state);
    return static_cast<detail::word_of<State>>(
        detail::traits<State>::wide ? portrand_draw_u64(source) : portrand_draw_word(source));
}

/** The next four raw words of a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_uint4 portrand4(State *state)
{
    const portrand_block words = portrand_draw_words(portrand_cpp::detail::philox_source(state), 4);
    return portrand_uint4{words.word[0], words.word[1], words.word[2], words.word[3]};
}

/** 64 bits: two raw words, the low one first, or a point of 64-bit Sobol. Not for 32-bit Sobol. */
PORTRAND_ON_PORTABLE_STATE portrand_u64 portrand_long_long(State *state)
{
    namespace detail = portrand_cpp::detail;
    return portrand_draw_u64(detail::any_source(detail::long_long_state(state)));
}

/** A uniform float in (0, 1]. */
PORTRAND_ON_PORTABLE_STATE float portrand_uniform(State *state)
{
    return portrand_draw_uniform_f32(portrand_cpp::detail::any_source(state));
}

/** Two uniform floats from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_float2 portrand_uniform2(State *state)
{
    const auto source = portrand_cpp::detail::philox_source(state);
    const portrand_block words = portrand_draw_words(source, 2);
    return portrand_float2{portrand_uniform_of_word(source, words.word[0]),
                           portrand_uniform_of_word(source, words.word[1])};
}

/** Four uniform floats from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_float4 portrand_uniform4(State *state)
{
    const auto source = portrand_cpp::detail::philox_source(state);
    const portrand_uint4 words = portrand4(state);
    return portrand_float4{
        portrand_uniform_of_word(source, words.x), portrand_uniform_of_word(source, words.y),
        portrand_uniform_of_word(source, words.z), portrand_uniform_of_word(source, words.w)};
}

/** A uniform double in (0, 1], with 53 random bits from XORWOW, 64-bit Sobol and portable Philox,
 * and at least 32 from the rest. */
PORTRAND_ON_PORTABLE_STATE double portrand_uniform_double(State *state)
{
    return portrand_draw_uniform_f64(portrand_cpp::detail::any_source(state));
}

/** Two uniform doubles with 53 random bits each, from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_double2 portrand_uniform2_double(State *state)
{
    const auto source = portrand_cpp::detail::philox_source(state);
    const portrand_uint4 words = portrand4(state);
    return portrand_double2{portrand_uniform_of_words(source, words.x, words.y),
                            portrand_uniform_of_words(source, words.z, words.w)};
}

/** Four uniform doubles with 53 random bits each, from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_double4 portrand_uniform4_double(State *state)
{
    const portrand_double2 first = portrand_uniform2_double(state);
    const portrand_double2 second = portrand_uniform2_double(state);
    return portrand_double4{first.x, first.y, second.x, second.y};
}

/** A standard normal float. Philox, XORWOW and MRG32k3a make a pair and keep the second as a spare;
 * the others invert the CDF. */
PORTRAND_ON_PORTABLE_STATE float portrand_normal(State *state)
{
    return portrand_draw_normal_f32(portrand_cpp::detail::any_source(state));
}

/** Two standard normal floats from any state but MTGP32 and Sobol. */
PORTRAND_ON_PORTABLE_STATE portrand_float2 portrand_normal2(State *state)
{
    const portrand_pair_f32 z =
        portrand_draw_normal_pair_f32(portrand_cpp::detail::pseudo_source(state));
    return portrand_float2{z.x, z.y};
}

/** Four standard normal floats from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_float4 portrand_normal4(State *state)
{
    const auto source = portrand_cpp::detail::philox_source(state);
    const portrand_uint4 words = portrand4(state);
    const portrand_pair_f32 first = portrand_normals_of_words(source, words.x, words.y);
    const portrand_pair_f32 second = portrand_normals_of_words(source, words.z, words.w);
    return portrand_float4{first.x, first.y, second.x, second.y};
}

/** As portrand_normal(), for a double, with a spare of its own. */
PORTRAND_ON_PORTABLE_STATE double portrand_normal_double(State *state)
{
    return portrand_draw_normal_f64(portrand_cpp::detail::any_source(state));
}

/** Two standard normal doubles from any state but MTGP32 and Sobol. */
PORTRAND_ON_PORTABLE_STATE portrand_double2 portrand_normal2_double(State *state)
{
    const portrand_pair_f64 z =
        portrand_draw_normal_pair_f64(portrand_cpp::detail::pseudo_source(state));
    return portrand_double2{z.x, z.y};
}

/** Four standard normal doubles from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_double4 portrand_normal4_double(State *state)
{
    const portrand_double2 first =
        portrand_normal2_double(portrand_cpp::detail::philox_state(state));
    const portrand_double2 second = portrand_normal2_double(state);
    return portrand_double4{first.x, first.y, second.x, second.y};
}

/** exp(mean + stddev * z) for a standard normal z. The parameters are finite, and may change from
 * call to call. */
PORTRAND_ON_PORTABLE_STATE float portrand_log_normal(State *state, float mean, float stddev)
{
    return portrand_draw_log_normal_f32(portrand_cpp::detail::any_source(state), mean, stddev);
}

/** Two log-normal floats from any state but MTGP32 and Sobol. */
PORTRAND_ON_PORTABLE_STATE portrand_float2 portrand_log_normal2(State *state, float mean,
                                                                float stddev)
{
    const portrand_pair_f32 z =
        portrand_pair_for_log_f32(portrand_cpp::detail::pseudo_source(state));
    return portrand_float2{portrand_log_normal_of_f32(z.x, mean, stddev),
                           portrand_log_normal_of_f32(z.y, mean, stddev)};
}

/** Four log-normal floats from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_float4 portrand_log_normal4(State *state, float mean,
                                                                float stddev)
{
    const portrand_float4 z = portrand_normal4(state);
    return portrand_float4{portrand_log_normal_of_f32(z.x, mean, stddev),
                           portrand_log_normal_of_f32(z.y, mean, stddev),
                           portrand_log_normal_of_f32(z.z, mean, stddev),
                           portrand_log_normal_of_f32(z.w, mean, stddev)};
}

/** As portrand_log_normal(), for a double. */
PORTRAND_ON_PORTABLE_STATE double portrand_log_normal_double(State *state, double mean,
                                                             double stddev)
{
    return portrand_draw_log_normal_f64(portrand_cpp::detail::any_source(state), mean, stddev);
}

/** Two log-normal doubles from any state but MTGP32 and Sobol. */
PORTRAND_ON_PORTABLE_STATE portrand_double2 portrand_log_normal2_double(State *state, double mean,
                                                                        double stddev)
{
    const portrand_pair_f64 z =
        portrand_pair_for_log_f64(portrand_cpp::detail::pseudo_source(state));
    return portrand_double2{portrand_log_normal_of_f64(z.x, mean, stddev),
                            portrand_log_normal_of_f64(z.y, mean, stddev)};
}

/** Four log-normal doubles from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_double4 portrand_log_normal4_double(State *state, double mean,
                                                                        double stddev)
{
    const portrand_double2 first =
        portrand_log_normal2_double(portrand_cpp::detail::philox_state(state), mean, stddev);
    const portrand_double2 second = portrand_log_normal2_double(state, mean, stddev);
    return portrand_double4{first.x, first.y, second.x, second.y};
}

/** A Poisson value, at a rate from 0 to 2e9. The number of words taken varies, but MTGP32 and Sobol
 * take one. Vendor states approximate the law at large rates. */
PORTRAND_ON_PORTABLE_STATE portrand_u32 portrand_poisson(State *state, double rate)
{
    return portrand_draw_poisson(portrand_cpp::detail::any_source(state), rate);
}

/** Four Poisson values from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_uint4 portrand_poisson4(State *state, double rate)
{
    portrand_words4 values = {0, 0, 0, 0};
    /* Shifting them in keeps one copy of the sampler, and the values in registers. */
    PORTRAND_NO_UNROLL
    for (int i = 0; i < 4; ++i) {
        values = {values.y, values.z, values.w,
                  portrand_draw_poisson(portrand_cpp::detail::philox_source(state), rate)};
    }
    return portrand_uint4{values.x, values.y, values.z, values.w};
}

/** A value of a table from portrandCreatePoissonDistribution() or
 * portrandCreateDiscreteDistribution(), or in host code from the latter's host twin. */
PORTRAND_ON_PORTABLE_STATE portrand_u32
portrand_discrete(State *state, const portrandDiscreteDistribution_st *distribution)
{
    return portrand_draw_discrete(portrand_cpp::detail::any_source(state), distribution);
}

/** Four values of a distribution, from a Philox state. */
PORTRAND_ON_PORTABLE_STATE portrand_uint4
portrand_discrete4(State *state, const portrandDiscreteDistribution_st *distribution)
{
    return portrand_cdf_invert4(&distribution->table, portrand4(state));
}

#endif
