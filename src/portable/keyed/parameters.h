/* An element's parameters, read and checked. Each call gives whether they are good. */
#ifndef PORTRAND_PORTABLE_KEYED_PARAMETERS_H
#define PORTRAND_PORTABLE_KEYED_PARAMETERS_H

#include "portable/keyed/box.h"

/* Parameter `i` of the element at `at`. */
PORTRAND_INLINE bool read_real(const box_job *job, int i, box_place at, double *value)
{
    const parameter_source *source = &job->parameters[i];
    if (!source->array) {
        *value = source->scalar;
        return true;
    }
    *value = load_real(source->array + at.parameters[i], source->type);
    return *value >= source->least && *value <= source->most;
}

/* Both are read before either is looked at, so that the loads overlap. */
PORTRAND_INLINE bool read_reals(const box_job *job, box_place at, portrand_pair_f64 *values)
{
    const bool first = read_real(job, 0, at, &values->x);
    const bool second = read_real(job, 1, at, &values->y);
    return first && second;
}

/* For a number of trials, which is in range already. */
PORTRAND_INLINE bool is_whole(double trials)
{
    return (double)(uint32_t)trials == trials;
}

/* A bound of an integer law, as 64 bits that are signed if the law's type is. */
PORTRAND_INLINE bool read_bound(const box_job *job, int i, box_place at, uint64_t *bound)
{
    const parameter_source *source = &job->parameters[i];
    const bool is_signed = unsigning_offset(job->kind) != 0;
    if (!source->array) {
        *bound = source->bound;
        return true;
    }
    if (source->type == PORTRAND_TYPE_I64) {
        *bound = *(const uint64_t *)(source->array + at.parameters[i]);
        return is_signed || *bound >> 63 == 0;
    }
    const double value = load_real(source->array + at.parameters[i], source->type);
    const bool fits = is_signed ? value >= -0x1p63 && value < 0x1p63 : value >= 0 && value < 0x1p64;
    const double size = !fits ? 0 : value < 0 ? -value : value;
    *bound = value < 0 ? 0 - (uint64_t)size : (uint64_t)size;
    return fits && (double)(uint64_t)size == size;
}

/* The first one or two of a pair, as arguments. */
#define ARGUMENTS_1(real, pair) (real)(pair).x
#define ARGUMENTS_2(real, pair) (real)(pair).x, (real)(pair).y

#endif
