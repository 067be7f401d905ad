/* A thread's share of a box. */
#ifndef PORTRAND_PORTABLE_GPU_BOX_SHARE_CUH
#define PORTRAND_PORTABLE_GPU_BOX_SHARE_CUH

#include "portable/gpu/box_launch.h"
#include "portable/gpu/launch.cuh"

struct box_share {
    box_place row;
    portrandKey_t key;
    uint32_t first; /* it takes every `stride`th block or element of the row from here */
    uint32_t end;   /* the row may end sooner */
    uint32_t stride;
};

/* Divides `*number`, and gives the remainder. */
__device__ __forceinline__ uint32_t take_digit(uint32_t *number, divider by)
{
    const auto quotient =
        static_cast<uint32_t>(portrand_multiply_wide(*number, by.factor) >> by.shift);
    const uint32_t remainder = *number - quotient * by.divisor;
    *number = quotient;
    return remainder;
}

/* Gives false to a thread that has none. */
__device__ __forceinline__ bool find_share(const box_launch &launch, box_share *share)
{
    const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
    uint32_t rest = thread >> launch.lane_bits;
    if (rest >= launch.all_tiles) {
        return false;
    }
    const uint32_t tile = take_digit(&rest, launch.tiles) * launch.tile_length;
    share->stride = 1u << launch.lane_bits;
    share->first = tile + (thread & (share->stride - 1));
    share->end = tile + launch.tile_length;
    share->row = launch.job.corner;
    PORTRAND_UNROLL
    for (unsigned axis = 0; axis < MOST_AXES; ++axis) {
        if (axis < launch.job.rank) {
            share->row = moved(share->row, &launch.job.axes[axis].step,
                               take_digit(&rest, launch.axes[axis]));
        }
    }
    share->key = key_of_row(&launch.job, share->row);
    return true;
}

#endif
