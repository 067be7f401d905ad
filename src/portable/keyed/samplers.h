/* Samplers make one element at a time, so that each can have its own parameters. The GPU kernels
 * and the CPU loops share this text. A sampler has a NAME_plan and two functions:
 *
 * - start_NAME() reads an element's parameters into the plan, and gives whether they are good.
 * - try_NAME() makes the element's bits from a block, and gives whether they stand. If they do not,
 *   it is called again with the block of the next try. */
#ifndef PORTRAND_PORTABLE_KEYED_SAMPLERS_H
#define PORTRAND_PORTABLE_KEYED_SAMPLERS_H

#include "portable/keyed/inversions.h"

typedef struct attempt {
    portrand_block words;
    uint32_t field; /* which of the block's values the element is */
    uint32_t number;
} attempt;

/* Indexing the words by a variable would put them in a GPU's slow memory. */
PORTRAND_INLINE uint32_t word_at(portrand_block words, uint32_t i)
{
    const uint32_t even = i & 2 ? words.word[2] : words.word[0];
    const uint32_t odd = i & 2 ? words.word[3] : words.word[1];
    return i & 1 ? odd : even;
}

PORTRAND_INLINE uint32_t digit_16(attempt it)
{
    return word_at(it.words, it.field / 2) >> (it.field % 2 * 16) & 0xFFFF;
}

PORTRAND_INLINE uint32_t digit_f32(attempt it)
{
    return word_at(it.words, it.field);
}

PORTRAND_INLINE uint64_t digit_f64(attempt it)
{
    return (uint64_t)word_at(it.words, 2 * it.field + 1) << 32 | word_at(it.words, 2 * it.field);
}

/* NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter): all have one form */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

PORTRAND_INLINE bool read_bounds(const box_job *job, variant kind, box_place at, bounds *of,
                                 portrand_pair_f64 *inside)
{
    portrand_pair_f64 given;
    if (!read_reals(job, at, &given)) {
        return false;
    }
    of->low = given.x;
    of->high = given.y;
    of->interval = job->interval;
    *inside = numbers_inside(kind, *of);
    return inside->x <= inside->y;
}

typedef portrand_interval_16 uniform_16_plan;

PORTRAND_INLINE bool start_uniform_16(const box_job *job, box_place at, uniform_16_plan *plan)
{
    bounds of;
    portrand_pair_f64 inside;
    if (!read_bounds(job, job->kind, at, &of, &inside)) {
        return false;
    }
    *plan = plan_halves(job->kind, of);
    return true;
}

PORTRAND_INLINE bool try_uniform_16(const box_job *job, uniform_16_plan *plan, attempt it,
                                    uint64_t *bits)
{
    *bits = portrand_in_interval_16(narrow_format(job->kind), plan, digit_16(it));
    return true;
}

typedef portrand_interval_f32 uniform_f32_plan;

PORTRAND_INLINE bool start_uniform_f32(const box_job *job, box_place at, uniform_f32_plan *plan)
{
    bounds of;
    portrand_pair_f64 inside;
    if (!read_bounds(job, VARIANT(UNIFORM, F32), at, &of, &inside)) {
        return false;
    }
    *plan = plan_floats(of, inside);
    return true;
}

PORTRAND_INLINE bool try_uniform_f32(const box_job *job, uniform_f32_plan *plan, attempt it,
                                     uint64_t *bits)
{
    *bits = portrand_bits_of_f32(portrand_in_interval_f32(plan, digit_f32(it)));
    return true;
}

typedef portrand_interval_f64 uniform_f64_plan;

PORTRAND_INLINE bool start_uniform_f64(const box_job *job, box_place at, uniform_f64_plan *plan)
{
    bounds of;
    portrand_pair_f64 inside;
    if (!read_bounds(job, VARIANT(UNIFORM, F64), at, &of, &inside)) {
        return false;
    }
    *plan = portrand_plan_interval_f64(of.low, of.high, of.interval);
    return true;
}

PORTRAND_INLINE bool try_uniform_f64(const box_job *job, uniform_f64_plan *plan, attempt it,
                                     uint64_t *bits)
{
    *bits = portrand_bits_of_f64(portrand_in_interval_f64(plan, digit_f64(it)));
    return true;
}

typedef portrand_pair_f64 gaussian_f64_plan;

PORTRAND_INLINE bool start_gaussian_f64(const box_job *job, box_place at, gaussian_f64_plan *plan)
{
    if (!read_reals(job, at, plan)) {
        return false;
    }
    return (MAKES(job->kind, NORMAL)
                ? portrand_normal_reach(plan->x, plan->y)
                : portrand_log_normal_reach(plan->x, plan->y)) < job->overflowing;
}

PORTRAND_INLINE bool try_gaussian_f64(const box_job *job, gaussian_f64_plan *plan, attempt it,
                                      uint64_t *bits)
{
    const uint32_t *words = it.words.word;
    const portrand_pair_f64 z = portrand_normal_pair_f64(words[0], words[1], words[2], words[3]);
    *bits = gaussian_bits_f64(job->kind, plan->x, plan->y, it.field ? z.y : z.x);
    return true;
}

typedef portrand_pair_f64 gaussian_f32_plan;

PORTRAND_INLINE bool start_gaussian_f32(const box_job *job, box_place at, gaussian_f32_plan *plan)
{
    return start_gaussian_f64(job, at, plan);
}

PORTRAND_INLINE bool try_gaussian_f32(const box_job *job, gaussian_f32_plan *plan, attempt it,
                                      uint64_t *bits)
{
    const portrand_pair_f32 z =
        portrand_normal_pair_f32(word_at(it.words, it.field & 2), word_at(it.words, it.field | 1));
    *bits = gaussian_bits_f32(job->kind, (float)plan->x, (float)plan->y, it.field & 1 ? z.y : z.x);
    return true;
}

typedef portrand_pair_f64 inversion_f64_plan;

PORTRAND_INLINE bool start_inversion_f64(const box_job *job, box_place at, inversion_f64_plan *plan)
{
    return read_reals(job, at, plan) && inversion_reach(job->kind, *plan) < job->overflowing;
}

PORTRAND_INLINE bool try_inversion_f64(const box_job *job, inversion_f64_plan *plan, attempt it,
                                       uint64_t *bits)
{
    *bits = inverted_bits_f64(job->kind, *plan, digit_f64(it));
    return true;
}

typedef portrand_pair_f64 inversion_f32_plan;

PORTRAND_INLINE bool start_inversion_f32(const box_job *job, box_place at, inversion_f32_plan *plan)
{
    return start_inversion_f64(job, at, plan);
}

PORTRAND_INLINE bool try_inversion_f32(const box_job *job, inversion_f32_plan *plan, attempt it,
                                       uint64_t *bits)
{
    const portrand_pair_f32 given = {(float)plan->x, (float)plan->y};
    *bits = inverted_bits_f32(job->kind, given, digit_f32(it));
    return true;
}

typedef struct {
    uint64_t least, span;
    portrand_scaled scaled;
} integer_64_plan;

PORTRAND_INLINE bool start_integer_64(const box_job *job, box_place at, integer_64_plan *plan)
{
    const uint64_t offset = unsigning_offset(job->kind);
    uint64_t most;
    const bool has_least = read_bound(job, 0, at, &plan->least);
    const bool has_most = read_bound(job, 1, at, &most);
    plan->span = most - plan->least;
    return has_least && has_most && plan->least + offset <= most + offset &&
           (value_bytes(job->kind) == 8 || most + offset <= UINT32_MAX);
}

PORTRAND_INLINE bool add_digit(integer_64_plan *plan, uint32_t number, uint64_t digit, int width,
                               uint64_t *bits)
{
    plan->scaled = number == 0 ? portrand_scale_digit(digit, plan->span, width)
                               : portrand_add_digit(plan->scaled, digit, plan->span, width);
    *bits = plan->least + plan->scaled.whole;
    return !portrand_is_unsettled(plan->scaled, plan->span, width);
}

PORTRAND_INLINE bool try_integer_64(const box_job *job, integer_64_plan *plan, attempt it,
                                    uint64_t *bits)
{
    return add_digit(plan, it.number, digit_f64(it), 64, bits);
}

typedef integer_64_plan integer_32_plan;

PORTRAND_INLINE bool start_integer_32(const box_job *job, box_place at, integer_32_plan *plan)
{
    return start_integer_64(job, at, plan);
}

PORTRAND_INLINE bool try_integer_32(const box_job *job, integer_32_plan *plan, attempt it,
                                    uint64_t *bits)
{
    return add_digit(plan, it.number, digit_f32(it), 32, bits);
}

typedef uint64_t bernoulli_plan;

PORTRAND_INLINE bool start_bernoulli(const box_job *job, box_place at, bernoulli_plan *plan)
{
    portrand_pair_f64 given;
    if (!read_reals(job, at, &given)) {
        return false;
    }
    *plan = portrand_plan_bernoulli(given.x);
    return true;
}

PORTRAND_INLINE bool try_bernoulli(const box_job *job, bernoulli_plan *plan, attempt it,
                                   uint64_t *bits)
{
    const uint32_t limit = digit_of_threshold(*plan, it.number);
    *bits = digit_16(it) < limit;
    return digit_16(it) != limit || it.number == 3;
}

typedef portrand_count_plan count_plan;

PORTRAND_INLINE bool start_count(const box_job *job, box_place at, count_plan *plan)
{
    portrand_pair_f64 given;
    if (!read_reals(job, at, &given)) {
        return false;
    }
    const bool poisson = MAKES(job->kind, POISSON);
    *plan = poisson ? portrand_plan_poisson(given.x)
                    : portrand_plan_binomial((uint32_t)given.x, given.y);
    return poisson || is_whole(given.x);
}

PORTRAND_INLINE bool try_count(const box_job *job, count_plan *plan, attempt it, uint64_t *bits)
{
    portrand_u64 value;
    const bool accepted = portrand_try_wide_count(plan, it.words, &value);
    *bits = value;
    return accepted;
}

typedef portrand_negative_binomial_plan negative_binomial_plan;

PORTRAND_INLINE bool start_negative_binomial(const box_job *job, box_place at,
                                             negative_binomial_plan *plan)
{
    portrand_pair_f64 given;
    if (!read_reals(job, at, &given)) {
        return false;
    }
    *plan = portrand_plan_negative_binomial(given.x, given.y);
    return portrand_negative_binomial_reach(given.x, given.y) < job->overflowing;
}

PORTRAND_INLINE bool try_negative_binomial(const box_job *job, negative_binomial_plan *plan,
                                           attempt it, uint64_t *bits)
{
    portrand_u64 value;
    const bool accepted = portrand_try_negative_binomial(plan, it.words, &value);
    *bits = value;
    return accepted;
}

typedef double geometric_plan;

PORTRAND_INLINE bool start_geometric(const box_job *job, box_place at, geometric_plan *plan)
{
    portrand_pair_f64 given;
    if (!read_reals(job, at, &given)) {
        return false;
    }
    *plan = portrand_plan_geometric(given.x);
    return portrand_geometric_reach(given.x) < job->overflowing;
}

PORTRAND_INLINE bool try_geometric(const box_job *job, geometric_plan *plan, attempt it,
                                   uint64_t *bits)
{
    *bits = portrand_invert_geometric(digit_f64(it), *plan);
    return true;
}

typedef const portrandWeightTable_t *choice_plan;

PORTRAND_INLINE bool start_choice(const box_job *job, box_place at, choice_plan *plan)
{
    *plan = job->weights;
    return job->weights->total != 0;
}

PORTRAND_INLINE bool try_choice(const box_job *job, choice_plan *plan, attempt it, uint64_t *bits)
{
    *bits = portrand_invert_choice(*plan, digit_f64(it));
    return true;
}

#define REJECTION_SAMPLER(T, real, name, count)                                                    \
    typedef portrand_##name##_plan_##T name##_##T##_plan;                                          \
    PORTRAND_INLINE bool start_##name##_##T(const box_job *job, box_place at,                      \
                                            name##_##T##_plan *plan)                               \
    {                                                                                              \
        portrand_pair_f64 given;                                                                   \
        if (!read_reals(job, at, &given)) {                                                        \
            return false;                                                                          \
        }                                                                                          \
        *plan = portrand_plan_##name##_##T(ARGUMENTS_##count(real, given));                        \
        return portrand_##name##_reach(ARGUMENTS_##count(double, given)) < job->overflowing;       \
    }                                                                                              \
    PORTRAND_INLINE bool try_##name##_##T(const box_job *job, name##_##T##_plan *plan, attempt it, \
                                          uint64_t *bits)                                          \
    {                                                                                              \
        real value;                                                                                \
        const bool accepted = portrand_try_##name##_##T(plan, it.words, &value);                   \
        *bits = portrand_bits_of_##T(value);                                                       \
        return accepted;                                                                           \
    }
#define REJECTION_SAMPLERS(NAME, name, types, count, ...)                                          \
    REJECTION_SAMPLER(f32, float, name, count) REJECTION_SAMPLER(f64, double, name, count)
REJECTION_LAWS(REJECTION_SAMPLERS)

#pragma GCC diagnostic pop
/* NOLINTEND(misc-unused-parameters,readability-non-const-parameter) */

/* Applies EACH_SAMPLER(name, values a block, bytes a value, whether it serves `kind`), which the
 * user defines. The first that serves is taken. Where the bytes are 0, the variant has them. */
/* clang-format off */
#define SAMPLERS_OF_ROW(NAME, name, ...) \
    EACH_SAMPLER(name##_f32, 1, 4, kind == VARIANT(NAME, F32)) \
    EACH_SAMPLER(name##_f64, 1, 8, kind == VARIANT(NAME, F64))
#define ALL_SAMPLERS \
    EACH_SAMPLER(uniform_f32, 4, 4, kind == VARIANT(UNIFORM, F32)) \
    EACH_SAMPLER(uniform_f64, 2, 8, kind == VARIANT(UNIFORM, F64)) \
    EACH_SAMPLER(uniform_16, 8, 2, MAKES(kind, UNIFORM)) \
    EACH_SAMPLER(gaussian_f64, 2, 8, is_gaussian(kind) && HAS_TYPE(kind, F64)) \
    EACH_SAMPLER(gaussian_f32, 4, 0, is_gaussian(kind)) \
    EACH_SAMPLER(inversion_f64, 2, 8, is_inversion(kind) && HAS_TYPE(kind, F64)) \
    EACH_SAMPLER(inversion_f32, 4, 4, is_inversion(kind)) \
    EACH_SAMPLER(integer_64, 2, 8, MAKES(kind, INTEGER) && value_bytes(kind) == 8) \
    EACH_SAMPLER(integer_32, 4, 4, MAKES(kind, INTEGER)) \
    EACH_SAMPLER(bernoulli, 8, 1, MAKES(kind, BERNOULLI)) \
    EACH_SAMPLER(count, 1, 0, MAKES(kind, POISSON) || MAKES(kind, BINOMIAL)) \
    EACH_SAMPLER(negative_binomial, 1, 0, MAKES(kind, NEGATIVE_BINOMIAL)) \
    EACH_SAMPLER(geometric, 2, 0, MAKES(kind, GEOMETRIC)) \
    EACH_SAMPLER(choice, 2, 0, MAKES(kind, CHOICE)) \
    REJECTION_LAWS(SAMPLERS_OF_ROW)
/* clang-format on */

#endif
