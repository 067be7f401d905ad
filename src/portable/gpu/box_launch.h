/* The part of a box that one kernel does. It is small enough to count in 32 bits. */
#ifndef PORTRAND_PORTABLE_GPU_BOX_LAUNCH_H
#define PORTRAND_PORTABLE_GPU_BOX_LAUNCH_H

#include "portable/keyed/box.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Divides a number below 2^31 by a multiplication: AMD GPUs divide with an approximate instruction.
 */
typedef struct divider {
    uint32_t divisor;
    uint32_t factor;
    uint32_t shift;
} divider;

/* A row is cut into tiles of blocks or of elements. The threads of a tile take them in turn. */
typedef struct box_launch {
    box_job job;
    uint32_t all_tiles;
    uint32_t tile_length;
    uint32_t lane_bits;
    divider tiles; /* in a row */
    divider axes[MOST_AXES];
    launch_shape shape;
} box_launch;

enum {
    /* Samplers need more registers than a larger block of threads would leave them. */
    MOST_SAMPLER_THREADS = 256
};

CONSTANT_FUNCTION unsigned most_threads_for_blocks(variant kind)
{
    return is_inversion(kind) && TYPE_OF(kind) == PORTRAND_TYPE_F64 ? MOST_SAMPLER_THREADS
                                                                    : PORTRAND_MAX_BLOCK_SIZE;
}

portrandStatus_t launch_box_blocks(const box_launch *part, portrandStream_t stream);
portrandStatus_t launch_box_floats(const box_launch *part, portrandStream_t stream);
portrandStatus_t launch_box_elements(const box_launch *part, portrandStream_t stream);

#ifdef __cplusplus
}
#endif

#endif
