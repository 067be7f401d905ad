/* How an engine's words become output values. The GPU kernels and the CPU loops share this text,
 * and call it with a constant recipe, so that every choice folds away. */
#ifndef PORTRAND_PORTABLE_VALUES_H
#define PORTRAND_PORTABLE_VALUES_H

#include "common/engines.h"

#include <portrand/portable/engines/mrg32k3a.h>

#include <stdbool.h>
#include <stdint.h>

/* The generators whose words become values by the same formulas. */
typedef enum word_format {
    PAIRED_WORDS,  /* Philox and XORWOW */
    MRG_OUTPUTS,   /* MRG32k3a's z, which is not yet a raw word */
    MT19937_WORDS, /* MT19937 */
    SINGLE_WORDS,  /* MTGP32 and 32-bit Sobol */
    SOBOL64_WORDS, /* 64-bit Sobol, as two words, the low one first */
    /* These are rocRAND's, and only group_values.h has them. */
    ROCRAND_WORDS,
    ROCRAND_OUTPUTS,     /* of an MRG */
    ROCRAND_POINTS,      /* a word for each value */
    ROCRAND_WIDE_POINTS, /* two words for each value */
    ROCRAND_WIDE_HALVES  /* two words for a pair of normal halves */
} word_format;

#define FORMAT_IF(TYPE, name, engine, format, traits) type == PORTRAND_RNG_##TYPE ? format:

CONSTANT_FUNCTION word_format format_of(portrandRngType_t type)
{
    return ALL_ENGINES(FORMAT_IF) SINGLE_WORDS;
}

typedef struct recipe {
    word_format format;
    variant kind;
} recipe;

typedef struct parameters {
    double mean;
    double stddev;
    float mean_f32;
    float stddev_f32;
    portrand_cdf_table poisson;
} parameters;

/* A visit to an engine takes words_per_visit() consecutive words and makes one value, or the two of
 * a Box-Muller pair. */
CONSTANT_FUNCTION unsigned values_per_visit(recipe how)
{
    return (how.format == PAIRED_WORDS || how.format == MRG_OUTPUTS) && is_gaussian(how.kind) ? 2
                                                                                              : 1;
}

CONSTANT_FUNCTION unsigned words_per_value(recipe how)
{
    return how.format == SOBOL64_WORDS || (how.format == PAIRED_WORDS && HAS_TYPE(how.kind, F64))
               ? 2
               : 1;
}

CONSTANT_FUNCTION unsigned words_per_visit(recipe how)
{
    return values_per_visit(how) * words_per_value(how);
}

PORTRAND_INLINE uint64_t wide_word(const uint32_t *words)
{
    return (uint64_t)words[1] << 32 | words[0];
}

PORTRAND_INLINE uint32_t raw_word(word_format format, const uint32_t *words)
{
    return format == MRG_OUTPUTS     ? portrand_mrg32k3a_word(words[0])
           : format == SOBOL64_WORDS ? words[1]
                                     : words[0];
}

PORTRAND_INLINE float uniform_f32(word_format format, const uint32_t *words)
{
    return format == MRG_OUTPUTS     ? portrand_mrg32k3a_unit_f32(words[0])
           : format == MT19937_WORDS ? portrand_midpoint_f32(words[0])
                                     : portrand_unit_f32(raw_word(format, words));
}

PORTRAND_INLINE double uniform_f64(word_format format, const uint32_t *words)
{
    switch (format) {
    case PAIRED_WORDS:
        return portrand_unit_f64(portrand_join_53(words[0], words[1]));
    case MRG_OUTPUTS:
        return portrand_mrg32k3a_unit_f64(words[0]);
    case MT19937_WORDS:
        return portrand_midpoint_f64(words[0]);
    case SINGLE_WORDS:
        return portrand_endpoint_f64(words[0]);
    default:
        return portrand_unit_f64(wide_word(words) >> 11);
    }
}

/* A visit's standard normals; the second is 0 where a visit makes one. */
PORTRAND_INLINE portrand_pair_f32 normals_f32(word_format format, const uint32_t *words)
{
    if (format == PAIRED_WORDS) {
        return portrand_normal_pair_f32(words[0], words[1]);
    }
    if (format == MRG_OUTPUTS) {
        return portrand_mrg32k3a_normal_pair_f32(words[0], words[1]);
    }
    const portrand_pair_f32 single = {portrand_quantile_f32(raw_word(format, words)), 0};
    return single;
}

PORTRAND_INLINE portrand_pair_f64 normals_f64(word_format format, const uint32_t *words)
{
    if (format == PAIRED_WORDS) {
        return portrand_normal_pair_f64(words[0], words[1], words[2], words[3]);
    }
    if (format == MRG_OUTPUTS) {
        return portrand_mrg32k3a_normal_pair_f64(words[0], words[1]);
    }
    const double z = format == SOBOL64_WORDS ? portrand_quantile_53_f64(wide_word(words) >> 11)
                                             : portrand_quantile_f64(words[0]);
    const portrand_pair_f64 single = {z, 0};
    return single;
}

/* Each put_ function makes a value and stores it as element `i` of `output`. */

PORTRAND_INLINE void put_bits(recipe how, const uint32_t *words, void *output, size_t i)
{
    const uint32_t word = raw_word(how.format, words);
    if (HAS_TYPE(how.kind, U8)) {
        ((uint8_t *)output)[i] = (uint8_t)(word >> 24);
    } else if (HAS_TYPE(how.kind, U16)) {
        ((uint16_t *)output)[i] = (uint16_t)(word >> 16);
    } else if (HAS_TYPE(how.kind, U32)) {
        ((uint32_t *)output)[i] = word;
    } else {
        ((portrand_u64 *)output)[i] = wide_word(words);
    }
}

PORTRAND_INLINE void put_uniform(recipe how, const uint32_t *words, void *output, size_t i)
{
    if (HAS_TYPE(how.kind, F16)) {
        ((uint16_t *)output)[i] = portrand_unit_f16(uniform_f32(how.format, words));
    } else if (HAS_TYPE(how.kind, F32)) {
        ((float *)output)[i] = uniform_f32(how.format, words);
    } else {
        ((double *)output)[i] = uniform_f64(how.format, words);
    }
}

PORTRAND_INLINE void put_normal_f32(recipe how, const parameters *with, float z, void *output,
                                    size_t i)
{
    const float normal = portrand_fma_f32(z, with->stddev_f32, with->mean_f32);
    const float value = MAKES(how.kind, LOG_NORMAL) ? portrand_exp_f32(normal) : normal;
    if (HAS_TYPE(how.kind, F16)) {
        ((uint16_t *)output)[i] = portrand_f16_from_f32(value);
    } else {
        ((float *)output)[i] = value;
    }
}

PORTRAND_INLINE void put_normal_f64(recipe how, const parameters *with, double z, void *output,
                                    size_t i)
{
    const double normal = portrand_fma_f64(z, with->stddev, with->mean);
    ((double *)output)[i] = MAKES(how.kind, LOG_NORMAL) ? portrand_exp_f64(normal) : normal;
}

/* These two store the first `count` of a pair. */

PORTRAND_INLINE void put_normals_f32(recipe how, const parameters *with, portrand_pair_f32 z,
                                     unsigned count, void *output, size_t i)
{
    put_normal_f32(how, with, z.x, output, i);
    if (count == 2) {
        put_normal_f32(how, with, z.y, output, i + 1);
    }
}

PORTRAND_INLINE void put_normals_f64(recipe how, const parameters *with, portrand_pair_f64 z,
                                     unsigned count, void *output, size_t i)
{
    put_normal_f64(how, with, z.x, output, i);
    if (count == 2) {
        put_normal_f64(how, with, z.y, output, i + 1);
    }
}

/* Stores the values of one visit, from element `i` on. */
PORTRAND_INLINE void put_visit(recipe how, const parameters *with, const uint32_t *words,
                               void *output, size_t i)
{
    if (MAKES(how.kind, BITS)) {
        put_bits(how, words, output, i);
    } else if (MAKES(how.kind, UNIFORM)) {
        put_uniform(how, words, output, i);
    } else if (MAKES(how.kind, POISSON)) {
        ((uint32_t *)output)[i] = portrand_cdf_invert(&with->poisson, raw_word(how.format, words));
    } else if (HAS_TYPE(how.kind, F64)) {
        put_normals_f64(how, with, normals_f64(how.format, words), values_per_visit(how), output,
                        i);
    } else {
        put_normals_f32(how, with, normals_f32(how.format, words), values_per_visit(how), output,
                        i);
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
