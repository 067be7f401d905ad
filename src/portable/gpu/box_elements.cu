/* The kernels that fill a box an element at a time: by a sampler, a permutation or a vector. */
#include "portable/gpu/box_share.cuh"
#include "portable/keyed/samplers.h"
#include "portable/keyed/vectors.h"

namespace
{

#define EACH_SAMPLER(name, block_values, element_bytes, serves)                                    \
    struct name##_sampler {                                                                        \
        using plan = name##_plan;                                                                  \
        static constexpr unsigned values = block_values;                                           \
        static constexpr unsigned bytes = element_bytes;                                           \
        PORTRAND_INLINE bool start(const box_job *job, box_place at, plan *made)                   \
        {                                                                                          \
            return start_##name(job, at, made);                                                    \
        }                                                                                          \
        PORTRAND_INLINE bool try_once(const box_job *job, plan *from, attempt it, uint64_t *bits)  \
        {                                                                                          \
            return try_##name(job, from, it, bits);                                                \
        }                                                                                          \
    };
ALL_SAMPLERS
#undef EACH_SAMPLER

/* A thread that accepts goes on to its next element while its neighbours try again. */
template <class Sampler>
__global__ void RESIDENT_BOUNDS(MOST_SAMPLER_THREADS, 4)
    philox_key_box_elements(const box_launch launch)
{
    const box_job &job = launch.job;
    box_share share;
    if (!find_share(launch, &share)) {
        return;
    }
    const unsigned bytes = Sampler::bytes ? Sampler::bytes : value_bytes(job.kind);
    const uint32_t end = end_in_row(job, share);
    const key_blocks blocks(share.key, sizeof(typename Sampler::plan) > 64);
    typename Sampler::plan plan{};
    uint32_t use = PORTRAND_KEY_USE_DRAW;
    char *output = job.output + moved(share.row, &job.row.step, share.first).output;
    const int64_t output_step = job.row.step.output * share.stride;
    PORTRAND_NO_UNROLL
    for (uint32_t column = share.first; column < end;) {
        if (use == PORTRAND_KEY_USE_DRAW &&
            !Sampler::start(&job, moved(share.row, &job.row.step, column), &plan)) {
            raise_flag(job.bad);
            store_bits(output, bytes, job.bad_bits);
            column += share.stride;
            output += output_step;
            continue;
        }
        PORTRAND_NO_UNROLL
        do {
            const uint64_t index = share.row.index + column;
            const attempt it = {blocks.block(use, index / Sampler::values, job.rounds),
                                static_cast<uint32_t>(index % Sampler::values),
                                use % PORTRAND_MOST_TRIES};
            uint64_t bits = 0;
            const bool done = Sampler::try_once(&job, &plan, it, &bits) || use == last_use;
            if (done) {
                store_bits(output, bytes, bits);
                column += share.stride;
                output += output_step;
            }
            use = done ? PORTRAND_KEY_USE_DRAW : next_use(use);
        } while (!job.by_element && column < end);
    }
}

template <bool Inverse>
__global__ void RESIDENT_BOUNDS(MOST_SAMPLER_THREADS, 2)
    philox_key_box_permutation(const box_launch launch)
{
    const box_job &job = launch.job;
    box_share share;
    if (!find_share(launch, &share)) {
        return;
    }
    const portrand_feistel plan = portrand_plan_feistel(share.key, job.rounds, job.length);
    const uint32_t end = end_in_row(job, share);
    PORTRAND_NO_UNROLL
    for (uint32_t column = share.first; column < end; column += share.stride) {
        const box_place at = moved(share.row, &job.row.step, column);
        store_bits(job.output + at.output, value_bytes(job.kind),
                   portrand_permuted(&plan, share.key, job.rounds, job.length, at.index, Inverse));
    }
}

__global__ void RESIDENT_BOUNDS(MOST_SAMPLER_THREADS, 1)
    philox_key_box_vectors(const box_launch launch)
{
    box_share share;
    if (find_share(launch, &share)) {
        fill_vector(&launch.job, share.key, share.row);
    }
}

} // namespace

portrandStatus_t launch_box_elements(const box_launch *part, portrandStream_t stream)
{
    const variant kind = part->job.kind;
#define EACH_SAMPLER(name, values, bytes, serves)                                                  \
    (serves) ? philox_key_box_elements<name##_sampler>:
    void (*const kernel)(box_launch) =
        ALL_SAMPLERS MAKES(kind, PERMUTATION) ? philox_key_box_permutation<false>
        : MAKES(kind, INVERSE_PERMUTATION)    ? philox_key_box_permutation<true>
                                              : philox_key_box_vectors;
    return launch(kernel, part->shape, *part, stream);
}
