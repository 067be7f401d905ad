/* The outputs that keys can make, and how each lies in Philox's blocks. */
#ifndef PORTRAND_KEYED_VARIANTS_H
#define PORTRAND_KEYED_VARIANTS_H

#include <portrand/portable/platform.h>
#include <portrand/portrand_key_types.h>

#include <stdbool.h>

/* Every variant, as X(distribution, its word in names, type, its word in names). */
#define FLOAT_VARIANTS(X, distribution, word)                                                      \
    X(distribution, word, F16, f16)                                                                \
    X(distribution, word, BF16, bf16)                                                              \
    X(distribution, word, F32, f32)                                                                \
    X(distribution, word, F64, f64)
#define VARIANT_LIST(X)                                                                            \
    X(SPLIT, split, KEY, key)                                                                      \
    X(BITS, bits, U8, u8)                                                                          \
    X(BITS, bits, U16, u16)                                                                        \
    X(BITS, bits, U32, u32)                                                                        \
    X(BITS, bits, U64, u64)                                                                        \
    FLOAT_VARIANTS(X, UNIFORM, uniform)                                                            \
    X(INTEGER, integer, U32, u32)                                                                  \
    X(INTEGER, integer, U64, u64)                                                                  \
    X(INTEGER, integer, I32, i32)                                                                  \
    X(INTEGER, integer, I64, i64)                                                                  \
    FLOAT_VARIANTS(X, NORMAL, normal)                                                              \
    FLOAT_VARIANTS(X, LOG_NORMAL, lognormal)                                                       \
    X(EXPONENTIAL, exponential, F32, f32)                                                          \
    X(EXPONENTIAL, exponential, F64, f64)                                                          \
    X(GAMMA, gamma, F32, f32)                                                                      \
    X(GAMMA, gamma, F64, f64)                                                                      \
    X(BERNOULLI, bernoulli, U8, u8)                                                                \
    X(BINOMIAL, binomial, U32, u32)                                                                \
    X(POISSON, poisson, U32, u32)                                                                  \
    X(DISCRETE, discrete, U32, u32)

/* A distribution and a type in one number, which a template or a switch can take. */
typedef unsigned variant;
#define VARIANT_OF(distribution, type) ((variant)(distribution) << 8 | (variant)(type))
#define VARIANT(distribution, type)                                                                \
    VARIANT_OF(PORTRAND_DISTRIBUTION_##distribution, PORTRAND_TYPE_##type)
#define MAKES(kind, distribution) ((kind) >> 8 == PORTRAND_DISTRIBUTION_##distribution)
#define HAS_TYPE(kind, type) (((kind)&0xFF) == PORTRAND_TYPE_##type)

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

/* Whether a block is one try at one value. */
CONSTANT_FUNCTION bool rejects(variant kind)
{
    return MAKES(kind, GAMMA) || MAKES(kind, BINOMIAL) || MAKES(kind, POISSON);
}

/* Whether a block's values may need more digits, from further blocks. */
CONSTANT_FUNCTION bool refines(variant kind)
{
    return MAKES(kind, INTEGER) || MAKES(kind, BERNOULLI);
}

CONSTANT_FUNCTION bool is_gaussian(variant kind)
{
    return MAKES(kind, NORMAL) || MAKES(kind, LOG_NORMAL);
}

CONSTANT_FUNCTION unsigned block_values(variant kind)
{
    const unsigned bytes = value_bytes(kind);
    if (rejects(kind) || bytes == 16) {
        return 1;
    }
    if (bytes == 8 || bytes == 4 || is_gaussian(kind)) {
        return bytes == 8 ? 2 : 4;
    }
    return bytes == 2 || MAKES(kind, BERNOULLI) ? 8 : 16;
}

CONSTANT_FUNCTION unsigned block_bytes(variant kind)
{
    return block_values(kind) * value_bytes(kind);
}

#endif
