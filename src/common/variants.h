/* A variant is a distribution with a type of element: one kernel's worth of the table of laws. */
#ifndef PORTRAND_COMMON_VARIANTS_H
#define PORTRAND_COMMON_VARIANTS_H

#include <portrand/portable/laws/table.h>

#include <stdbool.h>
#include <stddef.h>

/* The table's lists of types, the usual one first. Each gives X(arguments..., TYPE, name). */
#define TYPES_KEYS(X, ...) X(__VA_ARGS__, KEY, key)
#define TYPES_BYTES(X, ...) X(__VA_ARGS__, U8, u8)
#define TYPES_U32(X, ...) X(__VA_ARGS__, U32, u32)
#define TYPES_COUNTS(X, ...) TYPES_U32(X, __VA_ARGS__) X(__VA_ARGS__, I64, i64)
#define TYPES_REALS(X, ...) X(__VA_ARGS__, F32, f32) X(__VA_ARGS__, F64, f64)
#define TYPES_FLOATS(X, ...)                                                                       \
    TYPES_REALS(X, __VA_ARGS__) X(__VA_ARGS__, F16, f16) X(__VA_ARGS__, BF16, bf16)
#define TYPES_WORDS(X, ...)                                                                        \
    X(__VA_ARGS__, U32, u32)                                                                       \
    X(__VA_ARGS__, U8, u8) X(__VA_ARGS__, U16, u16) X(__VA_ARGS__, U64, u64)
#define TYPES_INTEGERS(X, ...)                                                                     \
    X(__VA_ARGS__, I32, i32)                                                                       \
    X(__VA_ARGS__, I64, i64) X(__VA_ARGS__, U32, u32) X(__VA_ARGS__, U64, u64)
#define TYPES_INDICES(X, ...)                                                                      \
    X(__VA_ARGS__, I64, i64)                                                                       \
    X(__VA_ARGS__, I32, i32) X(__VA_ARGS__, U32, u32) X(__VA_ARGS__, U64, u64)

/* Applies EACH_VARIANT(DISTRIBUTION, name, TYPE, name), which the user defines, to all of keys'. */
#define VARIANTS_OF_ROW(NAME, name, types, ...) TYPES_##types(EACH_VARIANT, NAME, name)
#define ALL_VARIANTS PORTRAND_LAW_TABLE(VARIANTS_OF_ROW, VARIANTS_OF_ROW, VARIANTS_OF_ROW)

/* The same for those whose flat fills have kernels of their own, with public names. */
/* clang-format off */
#define NAMED_VARIANTS \
    TYPES_KEYS(EACH_VARIANT, SPLIT, split) TYPES_WORDS(EACH_VARIANT, BITS, bits) \
    TYPES_FLOATS(EACH_VARIANT, UNIFORM, uniform) TYPES_FLOATS(EACH_VARIANT, NORMAL, normal) \
    TYPES_FLOATS(EACH_VARIANT, LOG_NORMAL, lognormal) TYPES_INTEGERS(EACH_VARIANT, INTEGER, integer) \
    TYPES_REALS(EACH_VARIANT, EXPONENTIAL, exponential) TYPES_REALS(EACH_VARIANT, GAMMA, gamma) \
    TYPES_BYTES(EACH_VARIANT, BERNOULLI, bernoulli) TYPES_U32(EACH_VARIANT, BINOMIAL, binomial) \
    TYPES_U32(EACH_VARIANT, POISSON, poisson) TYPES_U32(EACH_VARIANT, DISCRETE, discrete)
/* clang-format on */

#define INVERSION_LAWS(X) PORTRAND_LAW_TABLE(PORTRAND_SKIP_ROW, X, PORTRAND_SKIP_ROW)
#define REJECTION_LAWS(X) PORTRAND_LAW_TABLE(PORTRAND_SKIP_ROW, PORTRAND_SKIP_ROW, X)

/* Those of generators, as X(DISTRIBUTION, TYPE). Each makes either the narrow bits or the wide. */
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

/* The two in one number, which a template or a switch can take. */
typedef unsigned variant;
#define VARIANT_OF(distribution, type) ((variant)(distribution) << 8 | (variant)(type))
#define VARIANT(distribution, type)                                                                \
    VARIANT_OF(PORTRAND_DISTRIBUTION_##distribution, PORTRAND_TYPE_##type)
#define DISTRIBUTION_OF(kind) ((kind) >> 8)
#define TYPE_OF(kind) ((kind)&0xFF)
#define MAKES(kind, distribution) (DISTRIBUTION_OF(kind) == PORTRAND_DISTRIBUTION_##distribution)
#define HAS_TYPE(kind, type) (TYPE_OF(kind) == PORTRAND_TYPE_##type)
#define WITH_TYPE(kind, type) VARIANT_OF(DISTRIBUTION_OF(kind), PORTRAND_TYPE_##type)

#ifdef __cplusplus
#define CONSTANT_FUNCTION PORTRAND_INLINE constexpr
#else
#define CONSTANT_FUNCTION PORTRAND_INLINE
#endif

CONSTANT_FUNCTION unsigned value_bytes(variant kind)
{
    if (HAS_TYPE(kind, U64) || HAS_TYPE(kind, I64) || HAS_TYPE(kind, F64)) {
        return 8;
    }
    if (HAS_TYPE(kind, U16) || HAS_TYPE(kind, F16) || HAS_TYPE(kind, BF16)) {
        return 2;
    }
    return HAS_TYPE(kind, KEY) ? 16 : HAS_TYPE(kind, U8) ? 1 : 4;
}

CONSTANT_FUNCTION bool is_gaussian(variant kind)
{
    return MAKES(kind, NORMAL) || MAKES(kind, LOG_NORMAL);
}

/* NOLINTBEGIN(readability-simplify-boolean-expr): a list's items follow the false */
#define OR_MAKES(NAME, ...) || MAKES(kind, NAME)
CONSTANT_FUNCTION bool is_inversion(variant kind)
{
    return false INVERSION_LAWS(OR_MAKES);
}

CONSTANT_FUNCTION bool makes_vectors(variant kind)
{
    return MAKES(kind, DIRICHLET) || MAKES(kind, MULTINOMIAL);
}

CONSTANT_FUNCTION bool permutes(variant kind)
{
    return MAKES(kind, PERMUTATION) || MAKES(kind, INVERSE_PERMUTATION);
}

#define EACH_VARIANT(distribution, word, type, type_word) || kind == VARIANT(distribution, type)
CONSTANT_FUNCTION bool is_named(variant kind)
{
    return false NAMED_VARIANTS;
}
#undef EACH_VARIANT
/* NOLINTEND(readability-simplify-boolean-expr) */

#endif
