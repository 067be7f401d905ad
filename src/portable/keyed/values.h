/* How a key's blocks become the named variants' values. The GPU kernels and the CPU loops share
 * this text, and call it with a constant variant, so that every choice folds away. A block's values
 * come packed into words as they lie in memory. */
#ifndef PORTRAND_PORTABLE_KEYED_VALUES_H
#define PORTRAND_PORTABLE_KEYED_VALUES_H

#include "portable/keyed/intervals.h"

#include <portrand/portable/engines/key.h>

#include <stdint.h>

/* Whether a block is one try at one value. */
CONSTANT_FUNCTION bool rejects(variant kind)
{
    return MAKES(kind, BINOMIAL) || MAKES(kind, POISSON) || MAKES(kind, GAMMA);
}

/* Whether a block's values may need more digits, from further blocks. */
CONSTANT_FUNCTION bool refines(variant kind)
{
    return MAKES(kind, INTEGER) || MAKES(kind, BERNOULLI);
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

/* A law, checked and made ready. */
typedef union law_plan {
    portrand_interval_16 interval_16;
    portrand_interval_f32 interval_f32;
    portrand_interval_f64 interval_f64;
    struct {
        uint64_t least, span;
    } range;
    struct {
        float first, second;
    } f32; /* the parameters of normal, log-normal and the inversions */
    struct {
        double first, second;
    } f64;
    portrand_gamma_plan_f32 gamma_f32;
    portrand_gamma_plan_f64 gamma_f64;
    uint64_t threshold;
    portrand_count_plan count;
    const struct portrandDiscreteDistribution_st *discrete;
} law_plan;

/* Where a block of values comes from. */
typedef struct block_place {
    portrandKey_t key;
    uint64_t number;
    int rounds;
} block_place;

PORTRAND_INLINE uint32_t use_of_try(variant kind, uint32_t attempt)
{
    return MAKES(kind, SPLIT) ? PORTRAND_KEY_USE_CHILD
           : attempt == 0     ? PORTRAND_KEY_USE_DRAW
                              : PORTRAND_KEY_USE_RETRY + attempt;
}

/* A CPU makes most of its words in vectors, so one copy of this serves it. */
#if defined(PORTRAND_ON_GPU)
PORTRAND_INLINE
#else
static __attribute__((noinline, unused)) PORTRAND_HOST_DEVICE
#endif
portrand_block words_of_try(variant kind, block_place place, uint32_t attempt)
{
    return portrand_key_block(place.key, use_of_try(kind, attempt), place.number, place.rounds);
}

/* Field `i` of a block cut into fields of 1, 2, 4 or 8 bytes. */
PORTRAND_INLINE uint64_t field(const portrand_block *block, unsigned bytes, unsigned i)
{
    if (bytes == 8) {
        return (uint64_t)block->word[2 * i + 1] << 32 | block->word[2 * i];
    }
    return block->word[i * bytes / 4] >> (i * bytes % 4 * 8) & UINT32_MAX >> (32 - 8 * bytes);
}

/* Sets a field that is still zero. */
PORTRAND_INLINE void set_field(portrand_block *block, unsigned bytes, unsigned i, uint64_t value)
{
    if (bytes == 8) {
        block->word[2 * i] = (uint32_t)value;
        block->word[2 * i + 1] = (uint32_t)(value >> 32);
    } else {
        block->word[i * bytes / 4] |= (uint32_t)value << (i * bytes % 4 * 8);
    }
}

PORTRAND_INLINE uint64_t uniform_bits(variant kind, const law_plan *plan, uint64_t digit)
{
    if (HAS_TYPE(kind, F64)) {
        return portrand_bits_of_f64(portrand_in_interval_f64(&plan->interval_f64, digit));
    }
    if (HAS_TYPE(kind, F32)) {
        return portrand_bits_of_f32(portrand_in_interval_f32(&plan->interval_f32, (uint32_t)digit));
    }
    return portrand_in_interval_16(narrow_format(kind), &plan->interval_16, (uint32_t)digit);
}

PORTRAND_INLINE uint64_t gaussian_bits_f64(variant kind, double mean, double stddev, double z)
{
    const double x = portrand_fma_f64(z, stddev, mean);
    return portrand_bits_of_f64(MAKES(kind, LOG_NORMAL) ? portrand_exp_f64(x) : x);
}

PORTRAND_INLINE uint32_t gaussian_bits_f32(variant kind, float mean, float stddev, float z)
{
    const float normal = portrand_fma_f32(z, stddev, mean);
    const float x = MAKES(kind, LOG_NORMAL) ? portrand_exp_f32(normal) : normal;
    if (HAS_TYPE(kind, F32)) {
        return portrand_bits_of_f32(x);
    }
    return HAS_TYPE(kind, F16) ? portrand_f16_from_f32(x) : portrand_bf16_from_f32(x);
}

PORTRAND_INLINE void make_gaussians(variant kind, const law_plan *plan, const uint32_t *words,
                                    portrand_block *made)
{
    if (HAS_TYPE(kind, F64)) {
        const portrand_pair_f64 z =
            portrand_normal_pair_f64(words[0], words[1], words[2], words[3]);
        set_field(made, 8, 0, gaussian_bits_f64(kind, plan->f64.first, plan->f64.second, z.x));
        set_field(made, 8, 1, gaussian_bits_f64(kind, plan->f64.first, plan->f64.second, z.y));
        return;
    }
    PORTRAND_UNROLL
    for (unsigned i = 0; i < 4; i += 2) {
        const portrand_pair_f32 z = portrand_normal_pair_f32(words[i], words[i + 1]);
        set_field(made, value_bytes(kind), i,
                  gaussian_bits_f32(kind, plan->f32.first, plan->f32.second, z.x));
        set_field(made, value_bytes(kind), i + 1,
                  gaussian_bits_f32(kind, plan->f32.first, plan->f32.second, z.y));
    }
}

PORTRAND_INLINE bool try_rejection(variant kind, const law_plan *plan, portrand_block words,
                                   portrand_block *made)
{
    if (kind == VARIANT(GAMMA, F32)) {
        float value;
        const bool accepted = portrand_try_gamma_f32(&plan->gamma_f32, words, &value);
        made->word[0] = portrand_bits_of_f32(value);
        return accepted;
    }
    if (kind == VARIANT(GAMMA, F64)) {
        double value;
        const bool accepted = portrand_try_gamma_f64(&plan->gamma_f64, words, &value);
        set_field(made, sizeof value, 0, portrand_bits_of_f64(value));
        return accepted;
    }
    return portrand_try_count(&plan->count, words, &made->word[0]);
}

/* The bits of a value that takes one field. Sets `doubt` if it needs more digits. */
PORTRAND_INLINE uint64_t single_bits(variant kind, const law_plan *plan, uint64_t digit,
                                     unsigned *doubt)
{
    if (MAKES(kind, INTEGER)) {
        const int bits = 8 * (int)value_bytes(kind);
        const portrand_scaled scaled = portrand_scale_digit(digit, plan->range.span, bits);
        *doubt |= (unsigned)portrand_is_unsettled(scaled, plan->range.span, bits);
        return plan->range.least + scaled.whole;
    }
    if (MAKES(kind, BERNOULLI)) {
        const uint32_t leading = (uint32_t)(plan->threshold >> 47);
        *doubt |= (uint32_t)digit == leading;
        return ((uint32_t)digit - leading) >> 31;
    }
    if (MAKES(kind, DISCRETE)) {
        return portrand_cdf_invert(&plan->discrete->table, (uint32_t)digit);
    }
    if (MAKES(kind, EXPONENTIAL)) {
        return HAS_TYPE(kind, F64)
                   ? portrand_bits_of_f64(portrand_invert_exponential_f64(digit, plan->f64.first))
                   : portrand_bits_of_f32(
                         portrand_invert_exponential_f32((uint32_t)digit, plan->f32.first));
    }
    return uniform_bits(kind, plan, digit);
}

/* Makes values from one block of words, and gives whether they stand. */
PORTRAND_INLINE bool try_block(variant kind, const law_plan *plan, portrand_block words,
                               portrand_block *made)
{
    if (MAKES(kind, SPLIT) || MAKES(kind, BITS)) {
        *made = words;
        return true;
    }
    const portrand_block zero = {{0, 0, 0, 0}};
    *made = zero;
    if (rejects(kind)) {
        return try_rejection(kind, plan, words, made);
    }
    if (is_gaussian(kind)) {
        make_gaussians(kind, plan, words.word, made);
        return true;
    }
    const unsigned digit_bytes = MAKES(kind, BERNOULLI) ? 2 : value_bytes(kind);
    unsigned doubt = 0;
    PORTRAND_UNROLL
    for (unsigned i = 0; i < 8; ++i) {
        if (i < block_values(kind)) {
            set_field(made, value_bytes(kind), i,
                      single_bits(kind, plan, field(&words, digit_bytes, i), &doubt));
        }
    }
    return !doubt;
}

/* Adding this puts a signed type's least value at 0. */
CONSTANT_FUNCTION uint64_t unsigning_offset(variant kind)
{
    return HAS_TYPE(kind, I32) ? (uint64_t)1 << 31 : HAS_TYPE(kind, I64) ? (uint64_t)1 << 63 : 0;
}

/* Each try gives every value of the block one more digit, in the same field as its first. */

PORTRAND_INLINE portrand_block refine_integers(variant kind, const law_plan *plan,
                                               block_place place, portrand_block words)
{
    const unsigned bytes = value_bytes(kind);
    const int bits = 8 * (int)bytes;
    const uint64_t span = plan->range.span;
    portrand_scaled scaled[4];
    PORTRAND_UNROLL
    for (unsigned i = 0; i < 4; ++i) {
        scaled[i] = portrand_scale_digit(field(&words, bytes, bytes == 8 ? i % 2 : i), span, bits);
    }
    portrand_block made = {{0, 0, 0, 0}};
    for (uint32_t attempt = 1, doubt = 1; doubt && attempt < PORTRAND_MOST_TRIES; ++attempt) {
        const portrand_block more = words_of_try(kind, place, attempt);
        doubt = 0;
        PORTRAND_UNROLL
        for (unsigned i = 0; i < 4; ++i) {
            if (i < block_values(kind)) {
                /* A digit leaves a settled product as it is. */
                scaled[i] = portrand_add_digit(scaled[i], field(&more, bytes, i), span, bits);
                doubt |= (uint32_t)portrand_is_unsettled(scaled[i], span, bits);
            }
        }
    }
    PORTRAND_UNROLL
    for (unsigned i = 0; i < 4; ++i) {
        if (i < block_values(kind)) {
            set_field(&made, bytes, i, plan->range.least + scaled[i].whole);
        }
    }
    return made;
}

PORTRAND_INLINE uint32_t digit_of_threshold(uint64_t threshold, uint32_t attempt)
{
    return (uint32_t)(attempt == 0 ? threshold >> 47 : threshold << (16 * attempt + 1) >> 48);
}

PORTRAND_INLINE portrand_block refine_bernoullis(variant kind, const law_plan *plan,
                                                 block_place place)
{
    /* The digits are compared from the last to the first, and the first difference stands. */
    uint32_t less = 0;
    for (uint32_t attempt = 4; attempt-- > 0;) {
        const portrand_block words = words_of_try(kind, place, attempt);
        const uint32_t limit = digit_of_threshold(plan->threshold, attempt);
        PORTRAND_UNROLL
        for (unsigned i = 0; i < 8; ++i) {
            const uint32_t digit = (uint32_t)field(&words, 2, i);
            less = digit < limit ? less | 1u << i : digit > limit ? less & ~(1u << i) : less;
        }
    }
    portrand_block made = {{0, 0, 0, 0}};
    PORTRAND_UNROLL
    for (unsigned i = 0; i < 8; ++i) {
        set_field(&made, 1, i, less >> i & 1);
    }
    return made;
}

/* The values of a block whose first `words` try_block() did not let stand. */
PORTRAND_INLINE portrand_block settle_block(variant kind, const law_plan *plan, block_place place,
                                            portrand_block words)
{
    if (refines(kind)) {
        return MAKES(kind, INTEGER) ? refine_integers(kind, plan, place, words)
                                    : refine_bernoullis(kind, plan, place);
    }
    portrand_block made = words;
    bool accepted = !rejects(kind);
    for (uint32_t attempt = 1; !accepted && attempt < PORTRAND_MOST_TRIES; ++attempt) {
        accepted = try_block(kind, plan, words_of_try(kind, place, attempt), &made);
    }
    return made;
}

#endif
