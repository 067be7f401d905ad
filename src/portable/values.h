/* How an engine's words become output values. The GPU kernels and the CPU loops share this text,
 * and call it with a constant recipe, so that every choice folds away. */
#ifndef PORTRAND_PORTABLE_VALUES_H
#define PORTRAND_PORTABLE_VALUES_H

#include "common/request.h"

#include <portrand/portable/discrete.h>
#include <portrand/portable/exp.h>
#include <portrand/portable/mrg32k3a.h>
#include <portrand/portable/quantile.h>

#include <stdbool.h>
#include <stdint.h>

/* Every output, as X(distribution, type). A source makes either the narrow bits or the wide. */
#define NARROW_BITS_LIST(X) X(BITS, U8) X(BITS, U16) X(BITS, U32)
#define WIDE_BITS_LIST(X) X(BITS, U64)
#define UNIFORM_LIST(X) X(UNIFORM, F16) X(UNIFORM, F32) X(UNIFORM, F64)
/* clang-format off */
#define DISTRIBUTION_LIST(X)                                 \
    UNIFORM_LIST(X)                                          \
    X(NORMAL, F16)     X(NORMAL, F32)     X(NORMAL, F64)     \
    X(LOG_NORMAL, F16) X(LOG_NORMAL, F32) X(LOG_NORMAL, F64) \
    X(POISSON, U32)
/* clang-format on */

/* The generators whose words become values by the same formulas. */
typedef enum word_source {
    PAIRED_WORDS,  /* Philox and XORWOW */
    MRG_OUTPUTS,   /* MRG32k3a's z, which is not yet a raw word */
    MT19937_WORDS, /* MT19937 */
    SINGLE_WORDS,  /* MTGP32 and 32-bit Sobol */
    SOBOL64_WORDS  /* 64-bit Sobol, as two words, the low one first */
} word_source;

typedef struct recipe {
    word_source source;
    enum distribution distribution;
    element_type type;
} recipe;

typedef struct parameters {
    double mean;
    double stddev;
    float mean_f32;
    float stddev_f32;
    portrand_cdf_table poisson;
} parameters;

/* A visit to an engine takes words_per_visit() consecutive words and makes one value, or the two of
 * a Box-Muller pair. Macros, so that C++ can size arrays with them. */
#define MAKES_PAIRS(source, distribution)                                                          \
    (((source) == PAIRED_WORDS || (source) == MRG_OUTPUTS) &&                                      \
     ((distribution) == NORMAL || (distribution) == LOG_NORMAL))
#define VALUES_PER_VISIT(source, distribution) (MAKES_PAIRS(source, distribution) ? 2u : 1u)
#define WORDS_PER_VALUE(source, type)                                                              \
    ((source) == SOBOL64_WORDS || ((source) == PAIRED_WORDS && (type) == F64) ? 2u : 1u)

PORTRAND_INLINE unsigned values_per_visit(recipe how)
{
    return VALUES_PER_VISIT(how.source, how.distribution);
}

PORTRAND_INLINE unsigned words_per_visit(recipe how)
{
    return values_per_visit(how) * WORDS_PER_VALUE(how.source, how.type);
}

PORTRAND_INLINE uint64_t wide_word(const uint32_t *words)
{
    return (uint64_t)words[1] << 32 | words[0];
}

PORTRAND_INLINE uint32_t raw_word(word_source source, const uint32_t *words)
{
    return source == MRG_OUTPUTS     ? portrand_mrg32k3a_word(words[0])
           : source == SOBOL64_WORDS ? words[1]
                                     : words[0];
}

PORTRAND_INLINE float uniform_f32(word_source source, const uint32_t *words)
{
    return source == MRG_OUTPUTS     ? portrand_mrg32k3a_unit_f32(words[0])
           : source == MT19937_WORDS ? portrand_midpoint_f32(words[0])
                                     : portrand_unit_f32(raw_word(source, words));
}

PORTRAND_INLINE double uniform_f64(word_source source, const uint32_t *words)
{
    switch (source) {
    case PAIRED_WORDS:
        return portrand_unit_f64(portrand_join_53(words[0], words[1]));
    case MRG_OUTPUTS:
        return portrand_mrg32k3a_unit_f64(words[0]);
    case MT19937_WORDS:
        return portrand_midpoint_f64(words[0]);
    case SINGLE_WORDS:
        return portrand_endpoint_f64(words[0]);
    case SOBOL64_WORDS:
        break;
    }
    return portrand_unit_f64(wide_word(words) >> 11);
}

/* A visit's standard normals; the second is 0 where a visit makes one. */
PORTRAND_INLINE portrand_pair_f32 normals_f32(word_source source, const uint32_t *words)
{
    if (source == PAIRED_WORDS) {
        return portrand_normal_pair_f32(words[0], words[1]);
    }
    if (source == MRG_OUTPUTS) {
        return portrand_mrg32k3a_normal_pair_f32(words[0], words[1]);
    }
    const portrand_pair_f32 single = {portrand_quantile_f32(raw_word(source, words)), 0};
    return single;
}

PORTRAND_INLINE portrand_pair_f64 normals_f64(word_source source, const uint32_t *words)
{
    if (source == PAIRED_WORDS) {
        return portrand_normal_pair_f64(words[0], words[1], words[2], words[3]);
    }
    if (source == MRG_OUTPUTS) {
        return portrand_mrg32k3a_normal_pair_f64(words[0], words[1]);
    }
    const double z = source == SOBOL64_WORDS ? portrand_quantile_53_f64(wide_word(words) >> 11)
                                             : portrand_quantile_f64(words[0]);
    const portrand_pair_f64 single = {z, 0};
    return single;
}

/* Each put_ function makes a value and stores it as element `i` of `output`. */

PORTRAND_INLINE void put_bits(recipe how, const uint32_t *words, void *output, size_t i)
{
    const uint32_t word = raw_word(how.source, words);
    if (how.type == U8) {
        ((uint8_t *)output)[i] = (uint8_t)(word >> 24);
    } else if (how.type == U16) {
        ((uint16_t *)output)[i] = (uint16_t)(word >> 16);
    } else if (how.type == U32) {
        ((uint32_t *)output)[i] = word;
    } else {
        ((portrand_u64 *)output)[i] = wide_word(words);
    }
}

PORTRAND_INLINE void put_uniform(recipe how, const uint32_t *words, void *output, size_t i)
{
    if (how.type == F16) {
        ((uint16_t *)output)[i] = portrand_unit_f16(uniform_f32(how.source, words));
    } else if (how.type == F32) {
        ((float *)output)[i] = uniform_f32(how.source, words);
    } else {
        ((double *)output)[i] = uniform_f64(how.source, words);
    }
}

PORTRAND_INLINE void put_normal_f32(recipe how, const parameters *with, float z, void *output,
                                    size_t i)
{
    const float normal = portrand_fma_f32(z, with->stddev_f32, with->mean_f32);
    const float value = how.distribution == LOG_NORMAL ? portrand_exp_f32(normal) : normal;
    if (how.type == F16) {
        ((uint16_t *)output)[i] = portrand_f16_from_f32(value);
    } else {
        ((float *)output)[i] = value;
    }
}

PORTRAND_INLINE void put_normal_f64(recipe how, const parameters *with, double z, void *output,
                                    size_t i)
{
    const double normal = portrand_fma_f64(z, with->stddev, with->mean);
    ((double *)output)[i] = how.distribution == LOG_NORMAL ? portrand_exp_f64(normal) : normal;
}

/* Stores the values of one visit, from element `i` on. */
PORTRAND_INLINE void put_visit(recipe how, const parameters *with, const uint32_t *words,
                               void *output, size_t i)
{
    if (how.distribution == BITS) {
        put_bits(how, words, output, i);
    } else if (how.distribution == UNIFORM) {
        put_uniform(how, words, output, i);
    } else if (how.distribution == POISSON) {
        ((uint32_t *)output)[i] = portrand_cdf_invert(&with->poisson, raw_word(how.source, words));
    } else if (how.type == F64) {
        const portrand_pair_f64 z = normals_f64(how.source, words);
        put_normal_f64(how, with, z.x, output, i);
        if (values_per_visit(how) == 2) {
            put_normal_f64(how, with, z.y, output, i + 1);
        }
    } else {
        const portrand_pair_f32 z = normals_f32(how.source, words);
        put_normal_f32(how, with, z.x, output, i);
        if (values_per_visit(how) == 2) {
            put_normal_f32(how, with, z.y, output, i + 1);
        }
    }
}

/* One call's work for an engine. The output and the Poisson table are in the generator's memory. */
typedef struct fill {
    struct recipe recipe;
    void *output;
    size_t count;
    struct parameters parameters;
} fill;

#endif
