/** @file
 * The keyed distributions from a portable state, so that each value can have its own parameters.
 *
 * The parameters' limits are those of portrand_law.h. They are not checked: a bad one gives a
 * meaningless value, but the call still returns. A Sobol state takes one point for each value.
 * Values that are not made by inversion have the right law, but are no more even than random ones.
 */
#ifndef PORTRAND_PORTABLE_STATES_LAW_DRAW_H
#define PORTRAND_PORTABLE_STATES_LAW_DRAW_H

#include "../engines/key.h"
#include "../laws/table.h"
#include "draw.h"

/** Starts a Philox state on a key's raw words. */
PORTRAND_INLINE void portrand_key_init(portrandKey_t key,
                                       portrandPortableStatePhilox4_32_10_t *state)
{
    portrand_philox_state_init(key.seed, key.stream, 0, state);
}

/** A uniform float from `low` to `high`, from one word. */
PORTRAND_DRAW float portrand_draw_interval_f32(portrand_source source, float low, float high,
                                               portrandInterval_t interval)
{
    const portrand_interval_f32 plan = portrand_plan_interval_f32(low, high, interval);
    return portrand_in_interval_f32(&plan, portrand_draw_word(source));
}

/** A uniform double from `low` to `high`, from two words. */
PORTRAND_DRAW double portrand_draw_interval_f64(portrand_source source, double low, double high,
                                                portrandInterval_t interval)
{
    const portrand_interval_f64 plan = portrand_plan_interval_f64(low, high, interval);
    return portrand_in_interval_f64(&plan, portrand_draw_u64(source));
}

/** @cond */
PORTRAND_DRAW portrand_u16 portrand_draw_interval_16(portrand_source source, portrand_narrow format,
                                                     float low, float high,
                                                     portrandInterval_t interval)
{
    const portrand_interval_16 plan = portrand_plan_interval_16(format, low, high, interval);
    return portrand_in_interval_16(format, &plan, portrand_draw_word(source) >> 16);
}

/* Digit `i` of a uniform number, of `bits`, which is 32 or 64. A Sobol point gives the leading
 * bits.
 */
PORTRAND_DRAW portrand_u64 portrand_draw_digit(portrand_source source, int bits, int i)
{
    if (portrand_is_quasi(source) && i > 0) {
        const portrand_block words = portrand_words_beside_point(source, i);
        return bits == 32 ? words.word[0] : portrand_join_64(words.word[0], words.word[1]);
    }
    if (bits == 32) {
        return portrand_draw_word(source);
    }
    const portrand_u64 digit = portrand_draw_u64(source);
    return source.kind == PORTRAND_KIND_SOBOL32
               ? digit | portrand_words_beside_point(source, 0).word[0]
               : digit;
}

PORTRAND_DRAW portrand_u64 portrand_draw_up_to(portrand_source source, portrand_u64 span, int bits)
{
    portrand_scaled scaled = {0, 0};
    PORTRAND_NO_UNROLL
    for (int i = 0;
         i == 0 || (i < PORTRAND_MOST_TRIES && portrand_is_unsettled(scaled, span, bits)); ++i) {
        const portrand_u64 digit = portrand_draw_digit(source, bits, i);
        scaled = i == 0 ? portrand_scale_digit(digit, span, bits)
                        : portrand_add_digit(scaled, digit, span, bits);
    }
    return scaled.whole;
}
/** @endcond */

/** A uniform half from `low` to `high`, from the top half of one word. */
PORTRAND_DRAW portrandHalf portrand_draw_interval_f16(portrand_source source, float low, float high,
                                                      portrandInterval_t interval)
{
    const portrandHalf value = {
        portrand_draw_interval_16(source, PORTRAND_NARROW_F16, low, high, interval)};
    return value;
}

/** As portrand_draw_interval_f16(), for a bfloat16. */
PORTRAND_DRAW portrandBfloat16 portrand_draw_interval_bf16(portrand_source source, float low,
                                                           float high, portrandInterval_t interval)
{
    const portrandBfloat16 value = {
        portrand_draw_interval_16(source, PORTRAND_NARROW_BF16, low, high, interval)};
    return value;
}

/** An unbiased integer from 0 to `most`, both included. It takes one word, or with a chance of at
 * most `most` / 2^32, more. */
PORTRAND_DRAW portrand_u32 portrand_draw_up_to_u32(portrand_source source, portrand_u32 most)
{
    return (portrand_u32)portrand_draw_up_to(source, most, 32);
}

/** As portrand_draw_up_to_u32(), from pairs of words. */
PORTRAND_DRAW portrand_u64 portrand_draw_up_to_u64(portrand_source source, portrand_u64 most)
{
    return portrand_draw_up_to(source, most, 64);
}

/** @cond */
/* portrand_draw_NAME_f32(source, parameters...) and _f64, for the laws of these two methods.
 * Inversion takes one word, or two for a double, and each try of a rejection takes four. */
#define PORTRAND_INVERTED_DRAW(name, type, real, digit, count, ...)                                \
    PORTRAND_DRAW real portrand_draw_##name##_##type(                                              \
        portrand_source source, PORTRAND_EACH_##count(PORTRAND_AS_##type, __VA_ARGS__))            \
    {                                                                                              \
        return portrand_invert_##name##_##type(                                                    \
            digit(source), PORTRAND_EACH_##count(PORTRAND_AS_ARGUMENT, __VA_ARGS__));              \
    }
#define PORTRAND_REJECTED_DRAW(name, type, real, count, ...)                                       \
    PORTRAND_DRAW real portrand_draw_##name##_##type(                                              \
        portrand_source source, PORTRAND_EACH_##count(PORTRAND_AS_##type, __VA_ARGS__))            \
    {                                                                                              \
        portrand_##name##_plan_##type plan = portrand_plan_##name##_##type(                        \
            PORTRAND_EACH_##count(PORTRAND_AS_ARGUMENT, __VA_ARGS__));                             \
        real value = 0;                                                                            \
        for (int tries = 0, accepted = 0; !accepted && tries < PORTRAND_MOST_TRIES; ++tries) {     \
            accepted = portrand_try_##name##_##type(                                               \
                &plan, portrand_draw_independent_words(source, 4, tries), &value);                 \
        }                                                                                          \
        return value;                                                                              \
    }
#define PORTRAND_INVERTED_DRAWS(NAME, name, types, ...)                                            \
    PORTRAND_INVERTED_DRAW(name, f32, float, portrand_draw_word, __VA_ARGS__)                      \
    PORTRAND_INVERTED_DRAW(name, f64, double, portrand_draw_u64, __VA_ARGS__)
#define PORTRAND_REJECTED_DRAWS(NAME, name, types, ...)                                            \
    PORTRAND_REJECTED_DRAW(name, f32, float, __VA_ARGS__)                                          \
    PORTRAND_REJECTED_DRAW(name, f64, double, __VA_ARGS__)
PORTRAND_LAW_TABLE(PORTRAND_SKIP_ROW, PORTRAND_INVERTED_DRAWS, PORTRAND_REJECTED_DRAWS)
/** @endcond */

/** 1 with this probability, else 0. It takes one word, and a second once in 2^32 calls. */
PORTRAND_DRAW int portrand_draw_bernoulli(portrand_source source, double probability)
{
    const portrand_u64 threshold = portrand_plan_bernoulli(probability);
    const portrand_u64 first = portrand_draw_word(source);
    return first != threshold >> 31
               ? first < threshold >> 31
               : portrand_draw_digit(source, 32, 1) >> 1 < (threshold & 0x7FFFFFFFu);
}

/** The successes in `trials`. Each try takes four words. */
PORTRAND_DRAW portrand_u32 portrand_draw_binomial(portrand_source source, portrand_u32 trials,
                                                  double probability)
{
    const portrand_count_plan plan = portrand_plan_binomial(trials, probability);
    return portrand_draw_count(source, &plan);
}

/** The trials up to and with the first success, from two words. */
PORTRAND_DRAW portrand_u64 portrand_draw_geometric(portrand_source source, double probability)
{
    return portrand_invert_geometric(portrand_draw_digit(source, 64, 0),
                                     portrand_plan_geometric(probability));
}

/** The failures before so many `successes`. Each try takes four words. */
PORTRAND_DRAW portrand_u64 portrand_draw_negative_binomial(portrand_source source, double successes,
                                                           double probability)
{
    portrand_negative_binomial_plan plan = portrand_plan_negative_binomial(successes, probability);
    portrand_u64 value = 0;
    for (int tries = 0, accepted = 0; !accepted && tries < PORTRAND_MOST_TRIES; ++tries) {
        accepted = portrand_try_negative_binomial(
            &plan, portrand_draw_independent_words(source, 4, tries), &value);
    }
    return value;
}

/** A choice from the table of portrandTabulateWeights(), in the memory where this runs. It takes
 * two words. If the weights were bad, it is 2^32 - 1. */
PORTRAND_DRAW portrand_u32 portrand_draw_choice(portrand_source source,
                                                const portrandWeightTable_t *table)
{
    const portrand_u64 digit = portrand_draw_digit(source, 64, 0);
    return table->total ? portrand_invert_choice(table, digit) : 0xFFFFFFFFu;
}

/** Writes how many of the `trials` had each of `length` outcomes. */
PORTRAND_DRAW void portrand_draw_multinomial(portrand_source source, portrand_u32 trials,
                                             const double *probabilities, portrand_u32 length,
                                             portrand_u32 *counts)
{
    portrand_urn urn = {0, 0, 0, 0};
    for (portrand_u32 i = 0; i < length; ++i) {
        portrand_add_to_urn(&urn, probabilities[i]);
    }
    (void)portrand_close_urn(&urn);
    for (portrand_u32 i = 0; i < length; ++i) {
        const portrand_count_plan plan = portrand_plan_outcome(&urn, i, probabilities[i], trials);
        counts[i] = portrand_draw_count(source, &plan);
        trials -= counts[i];
    }
}

/** @cond */
#define PORTRAND_DIRICHLET_DRAW(T, real, digit_t)                                                  \
    PORTRAND_DRAW void portrand_draw_dirichlet_##T(portrand_source source, const real *alphas,     \
                                                   portrand_u32 length, real *values)              \
    {                                                                                              \
        portrand_stick stick = {1, 0, 0};                                                          \
        for (portrand_u32 i = 0; i < length; ++i) {                                                \
            portrand_add_to_stick(&stick, (double)alphas[i]);                                      \
        }                                                                                          \
        for (portrand_u32 i = 0; i < length; ++i) {                                                \
            double value = stick.length;                                                           \
            portrand_gamma_pair_f64 plan = portrand_plan_break(&stick, (double)alphas[i]);         \
            for (int tries = 0, done = i + 1 == length; !done && tries < PORTRAND_MOST_TRIES;      \
                 ++tries) {                                                                        \
                done = portrand_try_break(                                                         \
                    &stick, &plan, portrand_draw_independent_words(source, 4, tries), &value);     \
            }                                                                                      \
            values[i] = (real)value;                                                               \
        }                                                                                          \
    }
PORTRAND_FOR_REALS(PORTRAND_DIRICHLET_DRAW)
/** @endcond */

#endif
