/* Turns a batch of the vendor's values into the caller's output, on the CPU or the GPU. */
#ifndef PORTRAND_COMMON_VENDOR_CONVERT_H
#define PORTRAND_COMMON_VENDOR_CONVERT_H

#include "common/request.h"

#include <portrand/portable/half.h>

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
    element_type type;       /* of the output */
    portrand_u16 least_half; /* 1 keeps a uniform from rounding to 0 */
} conversion;

PORTRAND_INLINE void convert_element(const conversion *job, unsigned dimension, unsigned point)
{
    const size_t from = (size_t)dimension * job->points + point;
    const size_t to = dimension * job->output_stride + point;
    switch (job->type) {
    case U8:
        ((unsigned char *)job->to)[to] =
            (unsigned char)(((const portrand_u32 *)job->from)[from] >> 24);
        break;
    case U16:
        ((portrand_u16 *)job->to)[to] =
            (portrand_u16)(((const portrand_u32 *)job->from)[from] >> 16);
        break;
    case F16: {
        const portrand_u16 bits = portrand_f16_from_f32(((const float *)job->from)[from]);
        ((portrand_u16 *)job->to)[to] = bits != 0 ? bits : job->least_half;
        break;
    }
    case F32:
        ((float *)job->to)[to] = ((const float *)job->from)[from];
        break;
    case F64:
        ((double *)job->to)[to] = ((const double *)job->from)[from];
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
