/* The commonest calls in rocRAND's order: 32-bit values of Philox and XORWOW, whole and aligned.
 * These kernels go from registers straight to the output. */
#ifndef PORTRAND_PORTABLE_GPU_GROUPS_DIRECT_CUH
#define PORTRAND_PORTABLE_GPU_GROUPS_DIRECT_CUH

#include "portable/gpu/group_output.cuh"

namespace direct
{

constexpr unsigned lane_threads = 256;
constexpr unsigned lane_rows = 10;
constexpr unsigned block_threads = 256;
constexpr unsigned thread_blocks = 4;

template <class Output>
__device__ __forceinline__ auto next_group(const groups_job &job, lane &engine)
{
    uint32_t words[Output::size];
    PORTRAND_UNROLL
    for (uint32_t &word : words) {
        word = portrand_xorwow_step(&engine.xorwow);
    }
    return Output::make(job, words);
}

template <class Output>
__global__ void RESIDENT_BOUNDS(lane_threads, 1024 / lane_threads)
    xorwow_groups_kernel(const groups_job job)
{
    auto *const output =
        static_cast<packet<typename Output::element, Output::values> *>(job.fill.output);
    size_t group = blockIdx.x * lane_threads + threadIdx.x;
    const uint32_t number = (job.place.cursor + group) % GROUP_LANES;
    lane engine = load_lane(job.lanes, number);
    PORTRAND_NO_UNROLL
    for (size_t rows = job.groups / GROUP_LANES; rows >= lane_rows; rows -= lane_rows) {
        PORTRAND_UNROLL
        for (unsigned row = 0; row < lane_rows; ++row, group += GROUP_LANES) {
            output[group] = next_group<Output>(job, engine);
        }
        /* Memory is quicker if a block's warps keep together. */
        if (!is_gaussian(Output::kind)) {
            __syncthreads();
        }
    }
    PORTRAND_NO_UNROLL
    for (; group < job.groups; group += GROUP_LANES) {
        output[group] = next_group<Output>(job, engine);
    }
    store_lane(job.lanes, number, &engine);
}

template <class Output>
__global__ void RESIDENT_BOUNDS(block_threads, 4) philox_groups_kernel(const groups_job job)
{
    auto *const output = static_cast<packet<typename Output::element, 4> *>(job.fill.output);
    size_t block = size_t{blockIdx.x} * block_threads * thread_blocks + threadIdx.x;
    PORTRAND_UNROLL
    for (unsigned i = 0; i < thread_blocks; ++i, block += block_threads) {
        const portrand_block words = portrand_philox_block(job.place.seed, job.place.block + block,
                                                           0, PORTRAND_PHILOX_ROUNDS);
        const auto made = Output::template make<4 / Output::size>(job, words.word);
        if (block < job.fill.count / 4) {
            output[block] = made;
        }
    }
}

inline bool is_whole(const groups_job &job, unsigned values)
{
    return job.fill.count % values == 0 &&
           reinterpret_cast<uintptr_t>(job.fill.output) % (values * sizeof(uint32_t)) == 0;
}

/* Returns whether it took the job. */
template <word_format Format, variant Kind>
bool launch_if_fit(const groups_job &job, portrandStream_t stream, portrandStatus_t &status)
{
    using made = group_output<Format, Kind>;
    if (job.fill.recipe.kind != Kind || job.moving) {
        return false;
    }
    if (job.type == PORTRAND_RNG_PSEUDO_XORWOW && is_whole(job, made::values)) {
        const size_t blocks = divide_up(least(job.groups, GROUP_LANES), lane_threads);
        status = launch(xorwow_groups_kernel<made>,
                        {static_cast<unsigned>(blocks), 1, lane_threads}, job, stream);
        return true;
    }
    /* HIP counts a launch's threads in 32 bits. */
    const size_t blocks = divide_up(job.fill.count / 4, size_t{block_threads} * thread_blocks);
    if (job.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 && is_whole(job, 4) &&
        job.place.cursor == 0 && blocks <= UINT32_MAX / block_threads) {
        status = launch(philox_groups_kernel<made>,
                        {static_cast<unsigned>(blocks), 1, block_threads}, job, stream);
        return true;
    }
    return false;
}

} // namespace direct

#endif
