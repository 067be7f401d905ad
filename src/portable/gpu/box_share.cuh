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

/* The top byte of a block's counter: the use of an element's next try. */
__device__ __forceinline__ uint32_t next_use(uint32_t use)
{
    return (use | PORTRAND_KEY_USE_RETRY) + 1;
}

constexpr uint32_t last_use = PORTRAND_KEY_USE_RETRY + PORTRAND_MOST_TRIES - 1;

/* The blocks of one key. The keys of the usual rounds stay in registers, where a compiler would
 * add them up again for each block, unless those are `scarce`. */
class key_blocks
{
  public:
    __device__ __forceinline__ explicit key_blocks(portrandKey_t key, bool scarce = false)
        : key(key)
    {
        PORTRAND_UNROLL
        for (int round = 0; round < PORTRAND_PHILOX_ROUNDS; ++round) {
            const uint32_t keys[] = {portrand_philox_key_0(key.seed, round),
                                     portrand_philox_key_1(key.seed, round)};
            first[round] = scarce ? keys[0] : portrand_opaque(keys[0]);
            second[round] = scarce ? keys[1] : portrand_opaque(keys[1]);
        }
    }

    /* With the usual rounds. */
    __device__ __forceinline__ portrand_block block(uint32_t use, uint64_t number) const
    {
        portrand_block words = {
            {static_cast<uint32_t>(number), use << 24 | static_cast<uint32_t>(number >> 32),
             static_cast<uint32_t>(key.stream), static_cast<uint32_t>(key.stream >> 32)}};
        PORTRAND_UNROLL
        for (int round = 0; round < PORTRAND_PHILOX_ROUNDS; ++round) {
            words = portrand_philox_round(words, uint64_t{second[round]} << 32 | first[round], 0);
        }
        return words;
    }

    __device__ __forceinline__ portrand_block block(uint32_t use, uint64_t number, int rounds) const
    {
        return rounds == PORTRAND_PHILOX_ROUNDS ? block(use, number)
                                                : portrand_key_block(key, use, number, rounds);
    }

  private:
    portrandKey_t key;
    uint32_t first[PORTRAND_PHILOX_ROUNDS];
    uint32_t second[PORTRAND_PHILOX_ROUNDS];
};

__device__ __forceinline__ uint32_t end_in_row(const box_job &job, const box_share &share)
{
    return share.end < job.row.count ? share.end : static_cast<uint32_t>(job.row.count);
}

/* Moves `row` along the axes from this one on. Each is skipped with all that follow it. */
template <unsigned Axis>
__device__ __forceinline__ void follow_axes(const box_launch &launch, uint32_t rest, box_place *row)
{
    if constexpr (Axis < MOST_AXES) {
        if (Axis < launch.job.rank) {
            *row = moved(*row, &launch.job.axes[Axis].step, take_digit(&rest, launch.axes[Axis]));
            follow_axes<Axis + 1>(launch, rest, row);
        }
    }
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
    follow_axes<0>(launch, rest, &share->row);
    share->key = key_of_row(&launch.job, share->row);
    return true;
}

#endif
