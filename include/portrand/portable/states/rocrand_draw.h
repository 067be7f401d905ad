/** @file
 * How the states of rocrand_states.h make their values (docs/streams.md).
 */
#ifndef PORTRAND_PORTABLE_STATES_ROCRAND_DRAW_H
#define PORTRAND_PORTABLE_STATES_ROCRAND_DRAW_H

#include "rocrand_states.h"

/** @cond */
#define PORTRAND_AS_ROCRAND                                                                        \
    template <class Own, class Plain>                                                              \
    PORTRAND_INLINE
#define PORTRAND_SOURCE portrand_rocrand_source<Own, Plain> source
#define PORTRAND_ENGINE portrand_cpp::detail::rocrand_engine<Own>

/* Of a 64-bit word, the top half. */
PORTRAND_AS_ROCRAND portrand_u32 portrand_draw_word(PORTRAND_SOURCE)
{
    const auto output = portrand_cpp::detail::step(source);
    const auto word = static_cast<portrand_u32>(output.bits >> (PORTRAND_ENGINE::wide ? 32 : 0));
    return PORTRAND_ENGINE::mrg ? portrand_stretched(word, output.stretch) : word;
}

PORTRAND_AS_ROCRAND portrand_block portrand_draw_words(PORTRAND_SOURCE, portrand_u32 count)
{
    return PORTRAND_ENGINE::mrg ? portrand_draw_word_by_word(source, count)
                                : portrand_draw_words(static_cast<const Plain &>(source), count);
}

PORTRAND_AS_ROCRAND float portrand_uniform_of_word(PORTRAND_SOURCE, portrand_u32 word)
{
    (void)source;
    return portrand_endpoint_f32(word);
}

PORTRAND_AS_ROCRAND double portrand_uniform_of_words(PORTRAND_SOURCE, portrand_u32 w0,
                                                     portrand_u32 w1)
{
    (void)source;
    return portrand_endpoint_of_two(w0, w1);
}

PORTRAND_AS_ROCRAND portrand_pair_f32 portrand_normals_of_words(PORTRAND_SOURCE, portrand_u32 w0,
                                                                portrand_u32 w1)
{
    (void)source;
    return portrand_endpoint_pair_f32(w0, w1);
}

PORTRAND_AS_ROCRAND float portrand_draw_uniform_f32(PORTRAND_SOURCE)
{
    if (PORTRAND_ENGINE::mrg) {
        const auto output = portrand_cpp::detail::step(source);
        return portrand_scaled_f32(static_cast<portrand_u32>(output.bits), output.norm);
    }
    return portrand_endpoint_f32(portrand_draw_word(source));
}

PORTRAND_AS_ROCRAND double portrand_draw_uniform_f64(PORTRAND_SOURCE)
{
    if (PORTRAND_ENGINE::joins_words) {
        const portrand_block words = portrand_draw_words(source, 2);
        return portrand_endpoint_of_two(words.word[0], words.word[1]);
    }
    const auto output = portrand_cpp::detail::step(source);
    const auto word = static_cast<portrand_u32>(output.bits);
    return PORTRAND_ENGINE::mrg    ? portrand_mul_f64(word, output.norm)
           : PORTRAND_ENGINE::wide ? portrand_endpoint_53(output.bits >> 11)
                                   : portrand_endpoint_f64(word);
}

/* A 64-bit engine gives the low halves of two words. */
PORTRAND_AS_ROCRAND portrand_pair_f32 portrand_pair_for_log_f32(PORTRAND_SOURCE)
{
    if (PORTRAND_ENGINE::mrg) {
        const auto first = portrand_cpp::detail::step(source);
        const auto second = portrand_cpp::detail::step(source);
        return portrand_scaled_pair_f32(static_cast<portrand_u32>(first.bits),
                                        static_cast<portrand_u32>(second.bits), first.norm);
    }
    const portrand_block words = portrand_draw_words(source, PORTRAND_ENGINE::wide ? 4 : 2);
    return portrand_endpoint_pair_f32(words.word[0], words.word[PORTRAND_ENGINE::wide ? 2 : 1]);
}

PORTRAND_AS_ROCRAND portrand_pair_f32 portrand_draw_normal_pair_f32(PORTRAND_SOURCE)
{
    if (PORTRAND_ENGINE::threefry2x64) {
        const portrand_block halves = portrand_draw_words(source, 2);
        return portrand_endpoint_pair_f32(halves.word[0], halves.word[1]);
    }
    return portrand_pair_for_log_f32(source);
}

PORTRAND_AS_ROCRAND portrand_pair_f64 portrand_draw_normal_pair_f64(PORTRAND_SOURCE)
{
    if (PORTRAND_ENGINE::mrg) {
        const auto first = portrand_cpp::detail::step(source);
        const auto second = portrand_cpp::detail::step(source);
        return portrand_scaled_pair_f64(static_cast<portrand_u32>(first.bits),
                                        static_cast<portrand_u32>(second.bits), first.norm);
    }
    const portrand_block words = portrand_draw_words(source, 4);
    return portrand_endpoint_pair_f64(words.word[0], words.word[1], words.word[2], words.word[3]);
}

/* Normal and log-normal calls share the spare. */
#define PORTRAND_IF_SPARE(keeps)                                                                   \
    template <class Own, class Plain,                                                              \
              portrand_cpp::detail::only_if_t<PORTRAND_ENGINE::keeps_spare == (keeps)> = 0>        \
    PORTRAND_INLINE

PORTRAND_IF_SPARE(true) float portrand_normal_for_f32(PORTRAND_SOURCE, int /* use */)
{
    Own *state = static_cast<Own *>(source.state);
    return portrand_spare_or_new_f32(source, &state->boxmuller_flag, &state->boxmuller_extra,
                                     PORTRAND_SPARE_NORMAL);
}

PORTRAND_IF_SPARE(true) double portrand_normal_for_f64(PORTRAND_SOURCE, int /* use */)
{
    Own *state = static_cast<Own *>(source.state);
    return portrand_spare_or_new_f64(source, &state->boxmuller_flag_double,
                                     &state->boxmuller_extra_double, PORTRAND_SPARE_NORMAL);
}

PORTRAND_IF_SPARE(false) float portrand_normal_for_f32(PORTRAND_SOURCE, int /* use */)
{
    return portrand_endpoint_quantile_f32(portrand_draw_word(source));
}

PORTRAND_IF_SPARE(false) double portrand_normal_for_f64(PORTRAND_SOURCE, int /* use */)
{
    const portrand_u64 bits = portrand_cpp::detail::step(source).bits;
    return PORTRAND_ENGINE::wide ? portrand_endpoint_quantile_53(bits >> 11)
                                 : portrand_endpoint_quantile_f64(static_cast<portrand_u32>(bits));
}

#undef PORTRAND_IF_SPARE
#undef PORTRAND_ENGINE
#undef PORTRAND_SOURCE
#undef PORTRAND_AS_ROCRAND
/** @endcond */

#endif
