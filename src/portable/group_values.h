/* How a group's words become its values: by rocRAND's formulas, or by those of values.h, which then
 * give one value. The kernel and the CPU's loops call this with a constant recipe. */
#ifndef PORTRAND_PORTABLE_GROUP_VALUES_H
#define PORTRAND_PORTABLE_GROUP_VALUES_H

#include "portable/values.h"

#include <portrand/portable/math/rocrand_unit.h>

/* Every recipe that group_recipe() gives, as X(format, DISTRIBUTION, TYPE). */
/* clang-format off */
#define GAUSSIAN_RECIPES(X, format, type) X(format, NORMAL, type) X(format, LOG_NORMAL, type)
#define REAL_RECIPES(X, format, type) X(format, UNIFORM, type) GAUSSIAN_RECIPES(X, format, type)
#define OWN_GROUP_RECIPES(X) \
    X(SINGLE_WORDS, BITS, U8) X(SINGLE_WORDS, BITS, U16) X(SINGLE_WORDS, BITS, U32) \
    X(SINGLE_WORDS, POISSON, U32) X(SOBOL64_WORDS, POISSON, U32) \
    REAL_RECIPES(X, SINGLE_WORDS, F16) REAL_RECIPES(X, SINGLE_WORDS, F32) \
    X(PAIRED_WORDS, UNIFORM, F64) GAUSSIAN_RECIPES(X, SOBOL64_WORDS, F64)
#define ROCRAND_RECIPES(X) \
    X(ROCRAND_WORDS, BITS, U8) X(ROCRAND_WORDS, BITS, U16) \
    REAL_RECIPES(X, ROCRAND_WORDS, F16) REAL_RECIPES(X, ROCRAND_WORDS, F32) REAL_RECIPES(X, ROCRAND_WORDS, F64) \
    REAL_RECIPES(X, ROCRAND_OUTPUTS, F32) REAL_RECIPES(X, ROCRAND_OUTPUTS, F64) \
    REAL_RECIPES(X, ROCRAND_POINTS, F16) REAL_RECIPES(X, ROCRAND_POINTS, F32) REAL_RECIPES(X, ROCRAND_POINTS, F64) \
    REAL_RECIPES(X, ROCRAND_WIDE_POINTS, F16) REAL_RECIPES(X, ROCRAND_WIDE_POINTS, F32) REAL_RECIPES(X, ROCRAND_WIDE_POINTS, F64) \
    X(ROCRAND_WIDE_POINTS, BITS, U8) X(ROCRAND_WIDE_POINTS, BITS, U16) X(ROCRAND_WIDE_POINTS, BITS, U32) \
    GAUSSIAN_RECIPES(X, ROCRAND_WIDE_HALVES, F16)
/* clang-format on */

/* The two in one number, which a switch can take. */
#define RECIPE_CODE(format, kind) ((unsigned)(format) << 16 | (kind))

static inline word_format rocrand_format(portrandRngType_t type, variant kind)
{
    const bool wide = has_trait(type, WIDE);
    const bool half = HAS_TYPE(kind, F16);
    if (MAKES(kind, BITS)) {
        return wide && has_trait(type, QUASI) ? ROCRAND_WIDE_POINTS
               : HAS_TYPE(kind, U32)          ? SINGLE_WORDS
                                              : ROCRAND_WORDS;
    }
    if (MAKES(kind, POISSON)) {
        return wide ? SOBOL64_WORDS : SINGLE_WORDS;
    }
    if (has_trait(type, QUASI) || (wide && MAKES(kind, UNIFORM) && !half) ||
        (type == PORTRAND_RNG_PSEUDO_THREEFRY2_32_20 && is_gaussian(kind) && HAS_TYPE(kind, F64))) {
        return wide ? ROCRAND_WIDE_POINTS : ROCRAND_POINTS;
    }
    if (wide && half && is_gaussian(kind)) {
        return ROCRAND_WIDE_HALVES;
    }
    return format_of(type) == MRG_OUTPUTS && !half ? ROCRAND_OUTPUTS : ROCRAND_WORDS;
}

static inline recipe group_recipe(portrandRngType_t type, variant kind, bool as_rocrand)
{
    const word_format own = !HAS_TYPE(kind, F64) ? SINGLE_WORDS
                            : is_gaussian(kind)  ? SOBOL64_WORDS
                                                 : PAIRED_WORDS;
    const recipe how = {as_rocrand ? rocrand_format(type, kind) : own, kind};
    return how;
}

CONSTANT_FUNCTION unsigned group_values(recipe how)
{
    if (how.format != ROCRAND_WORDS && how.format != ROCRAND_OUTPUTS &&
        how.format != ROCRAND_WIDE_HALVES) {
        return 1;
    }
    return is_gaussian(how.kind) || value_bytes(how.kind) == 2 ? 2
           : value_bytes(how.kind) == 1                        ? 4
                                                               : 1;
}

/* Of 32 bits. */
CONSTANT_FUNCTION unsigned group_words(recipe how)
{
    switch (how.format) {
    case ROCRAND_WORDS:
        return value_bytes(how.kind) < 4 ? 1
                                         : group_values(how) * (HAS_TYPE(how.kind, F64) ? 2 : 1);
    case ROCRAND_OUTPUTS:
        return group_values(how);
    case ROCRAND_WIDE_POINTS:
    case ROCRAND_WIDE_HALVES:
        return 2;
    default:
        return words_per_value(how);
    }
}

PORTRAND_INLINE void put_rocrand_uniforms(recipe how, double norm, const uint32_t *words,
                                          void *output, size_t i)
{
    const uint32_t top = words[group_words(how) - 1];
    if (HAS_TYPE(how.kind, F64)) {
        ((double *)output)[i] =
            how.format == ROCRAND_WORDS     ? portrand_endpoint_of_two(words[0], top)
            : how.format == ROCRAND_OUTPUTS ? portrand_mul_f64((double)top, norm)
            : how.format == ROCRAND_POINTS  ? portrand_endpoint_f64(top)
                                            : portrand_endpoint_53(wide_word(words) >> 11);
    } else if (HAS_TYPE(how.kind, F32)) {
        ((float *)output)[i] = how.format == ROCRAND_OUTPUTS ? portrand_scaled_f32(top, norm)
                                                             : portrand_endpoint_f32(top);
    } else {
        if (how.format == ROCRAND_WORDS) {
            ((uint16_t *)output)[i++] = portrand_f16_from_f32(portrand_endpoint_16(top & 0xFFFFu));
        }
        ((uint16_t *)output)[i] = portrand_f16_from_f32(portrand_endpoint_16(top >> 16));
    }
}

/* The second is 0 where a group has one. */
PORTRAND_INLINE portrand_pair_f32 rocrand_normals_f32(recipe how, double norm,
                                                      const uint32_t *words)
{
    const uint32_t top = words[group_words(how) - 1];
    if (how.format == ROCRAND_WORDS) {
        return HAS_TYPE(how.kind, F16) ? portrand_endpoint_pair_16(top & 0xFFFFu, top >> 16)
                                       : portrand_endpoint_pair_f32(words[0], top);
    }
    if (how.format == ROCRAND_WIDE_HALVES) {
        return portrand_endpoint_pair_16(words[0] & 0xFFFFu, top & 0xFFFFu);
    }
    if (how.format == ROCRAND_OUTPUTS) {
        return portrand_scaled_pair_f32(words[0], top, norm);
    }
    const portrand_pair_f32 single = {portrand_endpoint_quantile_f32(top), 0};
    return single;
}

PORTRAND_INLINE portrand_pair_f64 rocrand_normals_f64(recipe how, double norm,
                                                      const uint32_t *words)
{
    if (how.format == ROCRAND_WORDS) {
        return portrand_endpoint_pair_f64(words[0], words[1], words[2], words[3]);
    }
    if (how.format == ROCRAND_OUTPUTS) {
        return portrand_scaled_pair_f64(words[0], words[1], norm);
    }
    const portrand_pair_f64 single = {how.format == ROCRAND_POINTS
                                          ? portrand_endpoint_quantile_f64(words[0])
                                          : portrand_endpoint_quantile_53(wide_word(words) >> 11),
                                      0};
    return single;
}

/* Stores a group's values, from element `i` on. `norm` scales an MRG's outputs. */
PORTRAND_INLINE void put_rocrand_group(recipe how, const parameters *with, double norm,
                                       const uint32_t *words, void *output, size_t i)
{
    if (MAKES(how.kind, BITS) && how.format == ROCRAND_WIDE_POINTS) {
        const recipe top_bits = {SINGLE_WORDS, how.kind};
        put_visit(top_bits, with, words + 1, output, i);
    } else if (HAS_TYPE(how.kind, U8)) {
        PORTRAND_UNROLL
        for (unsigned k = 0; k < 4; ++k) {
            ((uint8_t *)output)[i + k] = (uint8_t)(words[0] >> 8 * k);
        }
    } else if (HAS_TYPE(how.kind, U16)) {
        ((uint16_t *)output)[i] = (uint16_t)words[0];
        ((uint16_t *)output)[i + 1] = (uint16_t)(words[0] >> 16);
    } else if (MAKES(how.kind, UNIFORM)) {
        put_rocrand_uniforms(how, norm, words, output, i);
    } else if (HAS_TYPE(how.kind, F64)) {
        put_normals_f64(how, with, rocrand_normals_f64(how, norm, words), group_values(how), output,
                        i);
    } else {
        put_normals_f32(how, with, rocrand_normals_f32(how, norm, words), group_values(how), output,
                        i);
    }
}

#endif
