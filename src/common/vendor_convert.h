/* Turns a batch of the vendor's values into the caller's output, on the CPU or the GPU. */
#ifndef PORTRAND_COMMON_VENDOR_CONVERT_H
#define PORTRAND_COMMON_VENDOR_CONVERT_H

#include "common/request.h"

#include <portrand/portable/exp.h>
#include <portrand/portable/half.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Both sides hold one dimension after another. A pseudo-random generator has one. */
typedef struct conversion {
    const void *from;
    void *to;
    size_t output_stride;
    unsigned points;
    unsigned dimensions;
    element_type from_type;
    element_type type;
    bool exponentiates;      /* only doubles */
    portrand_u16 least_half; /* 1 keeps a uniform from rounding to 0 */
} conversion;

PORTRAND_INLINE double staged_double(const conversion *job, size_t index)
{
    const double value = ((const double *)job->from)[index];
    return job->exponentiates ? portrand_exp_f64(value) : value;
}

PORTRAND_INLINE float staged_float(const conversion *job, size_t index)
{
    return job->from_type == F32 ? ((const float *)job->from)[index]
                                 : (float)staged_double(job, index);
}

/* The top 16 bits of an integer, or a half's own. */
PORTRAND_INLINE portrand_u16 staged_short(const conversion *job, size_t index)
{
    switch (job->from_type) {
    case U8:
        return (portrand_u16)(((const unsigned char *)job->from)[index] << 8);
    case U16:
    case F16:
        return ((const portrand_u16 *)job->from)[index];
    case U32:
        return (portrand_u16)(((const portrand_u32 *)job->from)[index] >> 16);
    default: {
        const portrand_u16 bits = portrand_f16_from_f32(staged_float(job, index));
        return bits != 0 ? bits : job->least_half;
    }
    }
}

PORTRAND_INLINE void convert_element(const conversion *job, unsigned dimension, unsigned point)
{
    const size_t from = (size_t)dimension * job->points + point;
    const size_t to = dimension * job->output_stride + point;
    switch (job->type) {
    case U8:
        ((unsigned char *)job->to)[to] = (unsigned char)(staged_short(job, from) >> 8);
        break;
    case U16:
    case F16:
        ((portrand_u16 *)job->to)[to] = staged_short(job, from);
        break;
    case F32:
        ((float *)job->to)[to] = staged_float(job, from);
        break;
    case F64:
        ((double *)job->to)[to] = staged_double(job, from);
        break;
    case U32:
    case U64:
        /* The vendors write these anywhere. */
        break;
    }
}

portrandStatus_t convert_on_gpu(const conversion *job, portrandStream_t stream);

#ifdef __cplusplus
}
#endif

#endif
