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
__global__ void RESIDENT_BOUNDS(MOST_SAMPLER_THREADS, 2)
    philox_key_box_elements(const box_launch launch)
{
    const box_job &job = launch.job;
    box_share share;
    if (!find_share(launch, &share)) {
        return;
    }
    const unsigned bytes = Sampler::bytes ? Sampler::bytes : value_bytes(job.kind);
    const uint32_t end = end_in_row(job, share);
    const key_blocks blocks(share.key);
    typename Sampler::plan plan{};
    bool planned = false;
    bool good = true;
    uint32_t number = 0;
    PORTRAND_NO_UNROLL
    for (uint32_t column = share.first; column < end;) {
        const box_place at = moved(share.row, &job.row.step, column);
        if (!planned) {
            good = Sampler::start(&job, at, &plan);
        }
        const uint64_t index = share.row.index + column;
        const attempt it = {blocks.block(use_of_try(VARIANT(BITS, U32), number),
                                         index / Sampler::values, job.rounds),
                            static_cast<uint32_t>(index % Sampler::values), number};
        uint64_t bits = job.bad_bits;
        bool done = true;
        if (good) {
            done = Sampler::try_once(&job, &plan, it, &bits) || number == PORTRAND_MOST_TRIES - 1;
        } else {
            raise_flag(job.bad);
        }
        if (done) {
            store_bits(job.output + at.output, bytes, bits);
        }
        column += done ? share.stride : 0;
        number = done ? 0 : number + 1;
        planned = !(done && job.by_element);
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
