/* A kernel for the commonest long fill on NVIDIA: whole tiles of f32 normals with mean 0 and
 * deviation 1, from one key. It is 5% faster than the named kernel, as it has nothing to choose,
 * joins the two last steps of a value, and keeps one of Philox's products up by adding. */
#ifndef PORTRAND_PORTABLE_GPU_STANDARD_NORMALS_CUH
#define PORTRAND_PORTABLE_GPU_STANDARD_NORMALS_CUH

#include "portable/gpu/box_launch.h"
#include "portable/gpu/keyed_job.h"
#include "portable/gpu/launch.cuh"

constexpr unsigned standard_lap = 8;

struct standard_normals {
    uint64_t seed;
    portrand_block first_round; /* of a counter whose first word is 0 */
    uint32_t first_block;
    float4 *output;
    uint32_t row_blocks; /* from a row of a shard to the next: in the whole, and in the output */
    uint32_t row_stride;
};

/* A thread's lap goes along a flat fill, and down the rows of a shard. */
template <bool InShard>
static __global__ void __launch_bounds__(LONG_ROW_LANES, 6)
    philox_key_standard_normals([[maybe_unused]] const standard_normals job)
{
#if defined(PORTRAND_ON_CUDA)
    const uint32_t step = InShard ? job.row_blocks : uint32_t{LONG_ROW_LANES};
    const uint32_t stride = InShard ? job.row_stride : uint32_t{LONG_ROW_LANES};
    const uint32_t row = blockIdx.x * standard_lap;
    const uint32_t column = (InShard ? blockIdx.y * LONG_ROW_LANES : 0) + threadIdx.x;
    const uint64_t first =
        portrand_multiply_wide(job.first_block + row * step + column, PORTRAND_PHILOX_MULTIPLIER_0);
    float4 *const output = job.output + (row * stride + column);
    PORTRAND_UNROLL
    for (unsigned i = 0; i < standard_lap; ++i) {
        const uint64_t product = first + uint64_t{i * step} * PORTRAND_PHILOX_MULTIPLIER_0;
        portrand_block words = job.first_round;
        words.word[2] ^= static_cast<uint32_t>(product >> 32);
        words.word[3] = static_cast<uint32_t>(product);
        PORTRAND_UNROLL
        for (int round = 1; round < PORTRAND_PHILOX_ROUNDS; ++round) {
            words = portrand_philox_round(words, job.seed, round);
        }
        float made[4];
        PORTRAND_UNROLL
        for (unsigned j = 0; j < 4; j += 2) {
            portrand_pair_f32 unit;
            const float factor = portrand_box_muller_factors(portrand_unit_f32(words.word[j]),
                                                             words.word[j + 1], &unit);
            made[j] = portrand_fma_f32(factor, unit.x, 0);
            made[j + 1] = portrand_fma_f32(factor, unit.y, 0);
        }
        /* Such a fill is too long to stay in the cache. */
        __stcs(output + i * stride, make_float4(made[0], made[1], made[2], made[3]));
    }
#endif
}

template <class Job>
bool is_standard_normal(const Job &job)
{
    return job.kind == VARIANT(NORMAL, F32) && !job.keys &&
           portrand_bits_of_f32(job.plan.f32.first) == 0 && job.plan.f32.second == 1;
}

inline standard_normals standard_normals_from(portrandKey_t key, uint64_t element, char *output)
{
    const uint64_t first = element / 4;
    return {key.seed,
            portrand_key_block(key, PORTRAND_KEY_USE_DRAW, first >> 32 << 32, 1),
            static_cast<uint32_t>(first),
            reinterpret_cast<float4 *>(output),
            0,
            0};
}

inline bool makes_standard_normals(const keyed_launch &part)
{
    return is_standard_normal(part.job) && part.quick_tiles == part.shape.blocks_x &&
           part.tile_blocks == standard_lap * LONG_ROW_LANES;
}

/* Whole tiles of a matrix, aligned, whose blocks and places count in 32 bits. */
inline bool makes_standard_normals(const box_job &job)
{
    const box_axis &rows = job.axes[0];
    if (!is_standard_normal(job) || job.rank != 1 || job.counter ||
        job.rounds != PORTRAND_PHILOX_ROUNDS || job.threads != LONG_ROW_LANES ||
        job.row.step.output != sizeof(float) || rows.step.output <= 0) {
        return false;
    }
    const auto stride = static_cast<uint64_t>(rows.step.output);
    const uint64_t last = job.corner.index + (rows.count - 1) * rows.step.index + job.row.count - 1;
    const uintptr_t address = reinterpret_cast<uintptr_t>(job.output + job.corner.output);
    return rows.count % standard_lap == 0 && job.row.count % (4 * LONG_ROW_LANES) == 0 &&
           job.row.count < 4 * LONG_ROW_LANES << 16 &&
           (job.corner.index | rows.step.index) % 4 == 0 &&
           (address | stride) % sizeof(float4) == 0 && (last ^ job.corner.index) >> 34 == 0 &&
           rows.count * (stride / sizeof(float4)) >> 32 == 0;
}

#endif
