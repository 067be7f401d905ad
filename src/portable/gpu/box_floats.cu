/* Quicker kernels for the commonest calls by element: f32 normal and gamma values, from arrays of
 * floats. They stay in floats, and ask the law's sampler only about unusual parameters. */
#include "portable/gpu/block_output.cuh"
#include "portable/gpu/box_share.cuh"
#include "portable/keyed/samplers.h"

namespace
{

/* One parameter along a row. */
class float_row
{
  public:
    __device__ __forceinline__ float_row(const box_job &job, int i, box_place row)
        : first(job.parameters[i].array ? job.parameters[i].array + row.parameters[i] : nullptr),
          step(static_cast<int32_t>(job.row.step.parameters[i])),
          scalar(static_cast<float>(job.parameters[i].scalar))
    {
    }

    __device__ __forceinline__ float operator[](uint32_t column) const
    {
        return first ? *reinterpret_cast<const float *>(
                           first + int64_t{static_cast<int32_t>(column)} * step)
                     : scalar;
    }

  private:
    const char *first;
    int32_t step;
    float scalar;
};

__device__ __forceinline__ bool is_from(float x, float least, float most)
{
    return x >= least && x <= most;
}

/* For a block that is cut short or not aligned, or whose parameters need the whole check. */
__device__ __forceinline__ void write_singly(const box_job &job, const box_place &row,
                                             uint32_t first, const packet<float, 4> &made,
                                             bool usual)
{
    PORTRAND_UNROLL
    for (unsigned i = 0; i < 4; ++i) {
        gaussian_f32_plan plan;
        if (first + i < static_cast<uint32_t>(job.row.count)) {
            const bool good =
                usual || start_gaussian_f32(&job, moved(row, &job.row.step, first + i), &plan);
            raise_flag(good ? nullptr : job.bad);
            reinterpret_cast<float *>(job.output + row.output)[first + i] =
                good ? made.value[i] : portrand_f32_from_bits(static_cast<uint32_t>(job.bad_bits));
        }
    }
}

__global__ void RESIDENT_BOUNDS(MOST_SAMPLER_THREADS, 3)
    philox_key_box_float_normals(const box_launch launch)
{
    const box_job &job = launch.job;
    box_share share;
    if (!find_share(launch, &share)) {
        return;
    }
    const key_blocks source(share.key);
    const float_row means(job, 0, share.row);
    const float_row deviations(job, 1, share.row);
    float *const output = reinterpret_cast<float *>(job.output + share.row.output);
    const auto count = static_cast<uint32_t>(job.row.count);
    const auto skipped = static_cast<uint32_t>(share.row.index % 4);
    const bool aligned = (reinterpret_cast<uintptr_t>(output) / 4 - skipped) % 4 == 0;
    PORTRAND_NO_UNROLL
    for (uint32_t block = share.first; block < share.end && 4 * block < skipped + count;
         block += share.stride) {
        /* A column before the row's start wraps round to past its end. */
        const uint32_t first = 4 * block - skipped;
        float mean[4];
        float stddev[4];
        PORTRAND_UNROLL
        for (unsigned i = 0; i < 4; ++i) {
            mean[i] = first + i < count ? means[first + i] : 0;
            stddev[i] = first + i < count ? deviations[first + i] : 0;
        }
        const portrand_block words =
            source.block(PORTRAND_KEY_USE_DRAW, share.row.index / 4 + block);
        packet<float, 4> made;
        bool usual = true;
        PORTRAND_UNROLL
        for (unsigned i = 0; i < 4; ++i) {
            const portrand_pair_f32 z =
                portrand_normal_pair_f32(words.word[i & 2], words.word[i | 1]);
            made.value[i] = portrand_fma_f32(i % 2 ? z.y : z.x, stddev[i], mean[i]);
            usual = usual && is_from(mean[i], -1e37f, 1e37f) && is_from(stddev[i], 0, 1e37f);
        }
        if (usual && aligned && first < count && first + 3 < count) {
            *reinterpret_cast<packet<float, 4> *>(output + first) = made;
            continue;
        }
        write_singly(job, share.row, first, made, usual);
    }
}

/* The next element's shape is on its way while this one is tried. The scale is a scalar. */
__global__ void RESIDENT_BOUNDS(MOST_SAMPLER_THREADS, 4)
    philox_key_box_float_gammas(const box_launch launch)
{
    const box_job &job = launch.job;
    box_share share;
    if (!find_share(launch, &share) || share.first >= job.row.count) {
        return;
    }
    const key_blocks source(share.key);
    const auto *const shapes =
        reinterpret_cast<const float *>(job.parameters[0].array + share.row.parameters[0]);
    auto *const output = reinterpret_cast<float *>(job.output + share.row.output);
    const auto scale = static_cast<float>(job.parameters[1].scalar);
    const uint32_t end = end_in_row(job, share);
    float shape = shapes[share.first];
    uint32_t use = PORTRAND_KEY_USE_DRAW;
    PORTRAND_NO_UNROLL
    for (uint32_t column = share.first; column < end;) {
        const uint32_t next = column + share.stride;
        const float next_shape = next < end ? shapes[next] : shape;
        portrand_gamma_plan_f32 plan;
        float value = portrand_f32_from_bits(static_cast<uint32_t>(job.bad_bits));
        bool done = true;
        if (is_from(shape, 1e-30f, 1e18f) ||
            start_gamma_f32(&job, moved(share.row, &job.row.step, column), &plan)) {
            plan = portrand_plan_gamma_f32(shape, scale);
            done = portrand_try_gamma_f32(&plan, source.block(use, share.row.index + column),
                                          &value) ||
                   use == last_use;
        } else {
            raise_flag(job.bad);
        }
        if (done) {
            output[column] = value;
            column = next;
            shape = next_shape;
        }
        use = done ? PORTRAND_KEY_USE_DRAW : next_use(use);
    }
}

} // namespace

portrandStatus_t launch_box_floats(const box_launch *part, portrandStream_t stream)
{
    return launch(MAKES(part->job.kind, NORMAL) ? philox_key_box_float_normals
                                                : philox_key_box_float_gammas,
                  part->shape, *part, stream);
}
