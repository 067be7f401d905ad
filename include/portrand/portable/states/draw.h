/** @file
 * Uniform, normal, log-normal, Poisson and tabulated values from any portable state.
 */
#ifndef PORTRAND_PORTABLE_STATES_DRAW_H
#define PORTRAND_PORTABLE_STATES_DRAW_H

#include "../laws/discrete.h"
#include "../laws/normal.h"
#include "../laws/poisson.h"
#include "source.h"

/** @cond */
/* What a state makes of words that have been drawn from it. */
PORTRAND_DRAW float portrand_uniform_of_word(portrand_source source, portrand_u32 word)
{
    (void)source;
    return portrand_unit_f32(word);
}

PORTRAND_DRAW double portrand_uniform_of_words(portrand_source source, portrand_u32 w0,
                                               portrand_u32 w1)
{
    (void)source;
    return portrand_unit_f64(portrand_join_53(w0, w1));
}

PORTRAND_DRAW portrand_pair_f32 portrand_normals_of_words(portrand_source source, portrand_u32 w0,
                                                          portrand_u32 w1)
{
    (void)source;
    return portrand_normal_pair_f32(w0, w1);
}
/** @endcond */

/** A uniform float in (0, 1], from one word. */
PORTRAND_DRAW float portrand_draw_uniform_f32(portrand_source source)
{
    return source.kind == PORTRAND_KIND_MRG32K3A
               ? portrand_mrg32k3a_unit_f32(portrand_mrg32k3a_source_step(source))
               : portrand_unit_f32(portrand_draw_word(source));
}

/** A uniform double in (0, 1]. Philox and XORWOW take two words. It has 53 random bits, but 32 from
 * MRG32k3a and 32-bit Sobol. */
PORTRAND_DRAW double portrand_draw_uniform_f64(portrand_source source)
{
    if (source.kind == PORTRAND_KIND_MRG32K3A) {
        return portrand_mrg32k3a_unit_f64(portrand_mrg32k3a_source_step(source));
    }
    if (source.kind == PORTRAND_KIND_SOBOL32) {
        return portrand_endpoint_f64(portrand_sobol32_source_step(source));
    }
    if (source.kind == PORTRAND_KIND_SOBOL64) {
        return portrand_unit_f64(portrand_sobol64_source_step(source) >> 11);
    }
    const portrand_block words = portrand_draw_words(source, 2);
    return portrand_uniform_of_words(source, words.word[0], words.word[1]);
}

/** Two standard normals from two words, leaving any spare. */
PORTRAND_DRAW portrand_pair_f32 portrand_draw_normal_pair_f32(portrand_source source)
{
    if (source.kind == PORTRAND_KIND_MRG32K3A) {
        const portrand_u32 first = portrand_mrg32k3a_source_step(source);
        return portrand_mrg32k3a_normal_pair_f32(first, portrand_mrg32k3a_source_step(source));
    }
    const portrand_block words = portrand_draw_independent_words(source, 2, 0);
    return portrand_normals_of_words(source, words.word[0], words.word[1]);
}

/** As portrand_draw_normal_pair_f32(). Philox and XORWOW take four words. */
PORTRAND_DRAW portrand_pair_f64 portrand_draw_normal_pair_f64(portrand_source source)
{
    if (source.kind == PORTRAND_KIND_MRG32K3A) {
        const portrand_u32 first = portrand_mrg32k3a_source_step(source);
        return portrand_mrg32k3a_normal_pair_f64(first, portrand_mrg32k3a_source_step(source));
    }
    const portrand_block words = portrand_draw_independent_words(source, 4, 0);
    return portrand_normal_pair_f64(words.word[0], words.word[1], words.word[2], words.word[3]);
}

/** @cond */
/* The normals from which a pair of log-normals is made. */
PORTRAND_DRAW portrand_pair_f32 portrand_pair_for_log_f32(portrand_source source)
{
    return portrand_draw_normal_pair_f32(source);
}

PORTRAND_DRAW portrand_pair_f64 portrand_pair_for_log_f64(portrand_source source)
{
    return portrand_draw_normal_pair_f64(source);
}

/* The spare that was kept for `use`, or else the first of a new pair. */
#define PORTRAND_SPARE_OR_NEW(type, real)                                                          \
    PORTRAND_DRAW real portrand_spare_or_new_##type(portrand_source source, int *kept_for,         \
                                                    real spare[1], int use)                        \
    {                                                                                              \
        if (*kept_for != use) {                                                                    \
            const portrand_pair_##type pair = portrand_draw_normal_pair_##type(source);            \
            *spare = pair.y;                                                                       \
            *kept_for = use;                                                                       \
            return pair.x;                                                                         \
        }                                                                                          \
        *kept_for = PORTRAND_SPARE_NONE;                                                           \
        return *spare;                                                                             \
    }
PORTRAND_SPARE_OR_NEW(f32, float)
PORTRAND_SPARE_OR_NEW(f64, double)
#undef PORTRAND_SPARE_OR_NEW

PORTRAND_DRAW float portrand_normal_for_f32(portrand_source source, int use)
{
    if (portrand_is_quasi(source)) {
        return portrand_quantile_f32(portrand_quasi_word(source));
    }
    return portrand_spare_or_new_f32(source, PORTRAND_FIELD(source, boxmuller_flag),
                                     PORTRAND_FIELD(source, boxmuller_extra), use);
}

PORTRAND_DRAW double portrand_normal_for_f64(portrand_source source, int use)
{
    if (source.kind == PORTRAND_KIND_SOBOL32) {
        return portrand_quantile_f64(portrand_sobol32_source_step(source));
    }
    if (source.kind == PORTRAND_KIND_SOBOL64) {
        return portrand_quantile_53_f64(portrand_sobol64_source_step(source) >> 11);
    }
    return portrand_spare_or_new_f64(source, PORTRAND_FIELD(source, boxmuller_flag_double),
                                     PORTRAND_FIELD(source, boxmuller_extra_double), use);
}
/** @endcond */

/** A standard normal. A pseudo-random state makes a pair and keeps the second for the next such
 * call; a Sobol state inverts the CDF at one point. */
PORTRAND_DRAW float portrand_draw_normal_f32(portrand_source source)
{
    return portrand_normal_for_f32(source, PORTRAND_SPARE_NORMAL);
}

/** As portrand_draw_normal_f32(), with a spare of its own. */
PORTRAND_DRAW double portrand_draw_normal_f64(portrand_source source)
{
    return portrand_normal_for_f64(source, PORTRAND_SPARE_NORMAL);
}

/** exp(mean + stddev * z) for a standard normal z. Normal and log-normal calls drop each other's
 * spare. The parameters may change from call to call. */
PORTRAND_DRAW float portrand_draw_log_normal_f32(portrand_source source, float mean, float stddev)
{
    return portrand_log_normal_of_f32(portrand_normal_for_f32(source, PORTRAND_SPARE_LOG_NORMAL),
                                      mean, stddev);
}

/** As portrand_draw_log_normal_f32(). */
PORTRAND_DRAW double portrand_draw_log_normal_f64(portrand_source source, double mean,
                                                  double stddev)
{
    return portrand_log_normal_of_f64(portrand_normal_for_f64(source, PORTRAND_SPARE_LOG_NORMAL),
                                      mean, stddev);
}

/** @cond */
/* Compared as bits, which shuts out NaN under fast math too. */
PORTRAND_INLINE double portrand_rate_or_zero(double rate)
{
    const portrand_u64 bits = portrand_bits_of_f64(rate);
    return portrand_f64_from_bits(bits <= portrand_bits_of_f64(PORTRAND_MAX_POISSON_RATE) ? bits
                                                                                          : 0);
}

/* A value of the planned law. Each try takes four words. */
PORTRAND_DRAW portrand_u32 portrand_draw_count(portrand_source source,
                                               const portrand_count_plan *plan)
{
    portrand_u32 value = 0;
    for (int tries = 0, accepted = 0; !accepted && tries < PORTRAND_MOST_TRIES; ++tries) {
        accepted =
            portrand_try_count(plan, portrand_draw_independent_words(source, 4, tries), &value);
    }
    return value;
}
/** @endcond */

/** A Poisson value at a rate from 0 to PORTRAND_MAX_POISSON_RATE; any other rate gives 0. A Sobol
 * state takes one point, and the others four words for each try. */
PORTRAND_DRAW portrand_u32 portrand_draw_poisson(portrand_source source, double rate)
{
    rate = portrand_rate_or_zero(rate);
    if (portrand_is_quasi(source)) {
        return portrand_poisson_quantile(portrand_quasi_word(source), rate);
    }
    const portrand_count_plan plan = portrand_plan_poisson(rate);
    return portrand_draw_count(source, &plan);
}

/** A value of a Poisson or weighted table in the memory where this runs, from one word. */
PORTRAND_DRAW portrand_u32 portrand_draw_discrete(
    portrand_source source, const struct portrandDiscreteDistribution_st *distribution)
{
    return portrand_cdf_invert(&distribution->table, portrand_draw_word(source));
}

#endif
