/* Turns a batch of the vendor's values into the caller's output, on the CPU or the GPU. */
#ifndef PORTRAND_COMMON_VENDOR_CONVERT_H
#define PORTRAND_COMMON_VENDOR_CONVERT_H

#include "common/variants.h"

#include <portrand/portable/math/rocrand_unit.h>

#include <stddef.h>

/* Both sides hold one dimension after another. A pseudo-random generator has one. */
typedef struct conversion {
    const void *from;
    void *to;
    size_t output_stride;
    unsigned points;
    unsigned dimensions;
    variant from_kind;
    variant kind; /* only doubles are made log-normal on the way */
    bool fair_end;
} conversion;

PORTRAND_INLINE double staged_double(const conversion *job, size_t index)
{
    const double value = ((const double *)job->from)[index];
    return DISTRIBUTION_OF(job->kind) != DISTRIBUTION_OF(job->from_kind) ? portrand_exp_f64(value)
                                                                         : value;
}

PORTRAND_INLINE float staged_float(const conversion *job, size_t index)
{
    return HAS_TYPE(job->from_kind, F32) ? ((const float *)job->from)[index]
                                         : (float)staged_double(job, index);
}

/* The top 16 bits of an integer, or a half's own. */
PORTRAND_INLINE portrand_u16 staged_short(const conversion *job, size_t index)
{
    switch (TYPE_OF(job->from_kind)) {
    case PORTRAND_TYPE_U8:
        return (portrand_u16)(((const unsigned char *)job->from)[index] << 8);
    case PORTRAND_TYPE_U16:
    case PORTRAND_TYPE_F16:
        return ((const portrand_u16 *)job->from)[index];
    case PORTRAND_TYPE_U32:
        return (portrand_u16)(((const portrand_u32 *)job->from)[index] >> 16);
    default: {
        const portrand_u16 bits = portrand_f16_from_f32(staged_float(job, index));
        return bits == 0 && MAKES(job->kind, UNIFORM) ? 1 : bits;
    }
    }
}

PORTRAND_INLINE void convert_element(const conversion *job, unsigned dimension, unsigned point)
{
    const size_t from = (size_t)dimension * job->points + point;
    const size_t to = dimension * job->output_stride + point;
    switch (TYPE_OF(job->kind)) {
    case PORTRAND_TYPE_U8:
        ((unsigned char *)job->to)[to] = (unsigned char)(staged_short(job, from) >> 8);
        break;
    case PORTRAND_TYPE_U16:
    case PORTRAND_TYPE_F16:
        ((portrand_u16 *)job->to)[to] = staged_short(job, from);
        break;
    case PORTRAND_TYPE_F32:
        ((float *)job->to)[to] = staged_float(job, from);
        break;
    case PORTRAND_TYPE_F64:
        ((double *)job->to)[to] = staged_double(job, from);
        break;
    case PORTRAND_TYPE_U32: {
        const portrand_u32 word = ((const portrand_u32 *)job->from)[from];
        ((portrand_u32 *)job->to)[to] = job->fair_end ? portrand_with_fair_end(word) : word;
        break;
    }
    default:
        ((portrand_u64 *)job->to)[to] = ((const portrand_u64 *)job->from)[from];
        break;
    }
}

#endif
