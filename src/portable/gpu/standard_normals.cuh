/* A kernel for the commonest long fill on NVIDIA: whole tiles of f32 normals with mean 0 and
 * deviation 1, from one key. It is 5% faster than the named kernel, as it has nothing to choose,
 * joins the two last steps of a value, and keeps one of Philox's products up by adding. */
#ifndef PORTRAND_PORTABLE_GPU_STANDARD_NORMALS_CUH
#define PORTRAND_PORTABLE_GPU_STANDARD_NORMALS_CUH

#include "portable/gpu/keyed_job.h"
#include "portable/gpu/launch.cuh"

constexpr unsigned standard_lap = 8;

struct standard_normals {
    uint64_t seed;
    portrand_block first_round; /* of a counter whose first word is 0 */
    uint32_t first_block;
    float4 *output;
};

static __global__ void __launch_bounds__(LONG_ROW_LANES, 6)
    philox_key_standard_normals([[maybe_unused]] const standard_normals job)
{
#if defined(PORTRAND_ON_CUDA)
    const uint32_t block = blockIdx.x * (standard_lap * LONG_ROW_LANES) + threadIdx.x;
    const uint64_t first =
        portrand_multiply_wide(job.first_block + block, PORTRAND_PHILOX_MULTIPLIER_0);
    float4 *const output = job.output + block;
    PORTRAND_UNROLL
    for (unsigned i = 0; i < standard_lap; ++i) {
        const uint64_t product =
            first + uint64_t{i} * LONG_ROW_LANES * PORTRAND_PHILOX_MULTIPLIER_0;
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
        __stcs(output + i * LONG_ROW_LANES, make_float4(made[0], made[1], made[2], made[3]));
    }
#endif
}

static bool makes_standard_normals(const keyed_launch &part)
{
    const keyed_job &job = part.job;
    return job.kind == VARIANT(NORMAL, F32) && !job.keys &&
           portrand_bits_of_f32(job.plan.f32.first) == 0 && job.plan.f32.second == 1 &&
           part.quick_tiles == part.shape.blocks_x &&
           part.tile_blocks == standard_lap * LONG_ROW_LANES;
}

static portrandStatus_t launch_standard_normals(const keyed_launch &part, portrandStream_t stream)
{
    const keyed_job &job = part.job;
    const uint64_t first = job.first / 4;
    const standard_normals argument = {
        job.key.seed, portrand_key_block(job.key, PORTRAND_KEY_USE_DRAW, first >> 32 << 32, 1),
        static_cast<uint32_t>(first), reinterpret_cast<float4 *>(job.output)};
    return launch(philox_key_standard_normals, part.shape, argument, stream);
}

#endif
