/* XORWOW and MRG32k3a on the GPU. A thread keeps its lanes in registers, and walks down the rows of
 * one chunk. */
#include "portable/arithmetic.h"
#include "portable/gpu/kernels.h"
#include "portable/gpu/output.cuh"

namespace
{

constexpr unsigned threads = 128;

__global__ void __launch_bounds__(threads) seed_lanes_kernel(const lanes_seeding job)
{
    const uint32_t index = blockIdx.x * threads + threadIdx.x;
    seed_lanes(&job, index, index + 1);
}

/* One thread's lanes, in neighbouring columns. */
template <word_source Source, class Output>
struct walker {
    using element = typename Output::element;
    static constexpr unsigned columns = THREAD_COLUMNS(Output::visit_values, sizeof(element));
    static constexpr unsigned row_values = columns * Output::visit_values;
    using values = packet<element, row_values>;

    lane lanes[columns];

    __device__ __forceinline__ values next_row(const parameters &with)
    {
        uint32_t words[columns * Output::visit_words];
        PORTRAND_UNROLL
        for (unsigned i = 0; i < columns; ++i) {
            take_words(Source, &lanes[i], Output::visit_words, words + i * Output::visit_words);
        }
        return Output::template make<row_values>(with, words);
    }
};

/* Stores a block's part of some rows, from element `first` on, through shared memory so that the
 * stores coalesce at any alignment. Element -1 is a skipped value. */
template <class Element, unsigned Count, unsigned Rows>
__device__ __forceinline__ void store_misaligned(const packet<Element, Count> (&made)[Rows],
                                                 Element *elements, size_t first, size_t stride)
{
    __shared__ packet<Element, Count> stage[Rows][threads];
    PORTRAND_UNROLL
    for (unsigned row = 0; row < Rows; ++row) {
        stage[row][threadIdx.x] = made[row];
    }
    __syncthreads();
    PORTRAND_UNROLL
    for (unsigned row = 0; row < Rows; ++row) {
        PORTRAND_UNROLL
        for (unsigned pass = 0; pass < Count; ++pass) {
            const unsigned i = pass * threads + threadIdx.x;
            if (row + pass > 0 || first + i != SIZE_MAX) {
                elements[first + i + row * stride] = stage[row][i / Count].value[i % Count];
            }
        }
    }
    __syncthreads();
}

/* Does `rounds` rounds of whole rows, where the block's first visit is `visit`. */
template <word_source Source, class Output>
__device__ __forceinline__ void walk_unrolled(walker<Source, Output> &mine, const lanes_job &job,
                                              size_t visit, unsigned rounds)
{
    using values = typename walker<Source, Output>::values;
    constexpr unsigned rows = UNROLLED_ROWS(Source);
    constexpr unsigned row_values = walker<Source, Output>::row_values;
    /* A constant folds into the addresses. */
    const size_t lanes = Source == MRG_OUTPUTS ? job.lanes.count : uint32_t{FEW_LANES};
    const size_t stride = lanes * Output::visit_values;
    auto *const elements = static_cast<typename Output::element *>(job.fill.output);
    const size_t offset = reinterpret_cast<uintptr_t>(elements) / sizeof(*elements);
    const bool aligned = offset % row_values == 0 && job.skipped == 0;

    size_t first = visit * Output::visit_values - job.skipped;
    PORTRAND_NO_UNROLL
    for (; rounds != 0; --rounds, first += rows * stride) {
        values made[rows];
        PORTRAND_UNROLL
        for (unsigned row = 0; row < rows; ++row) {
            made[row] = mine.next_row(job.fill.parameters);
        }
        if (row_values == 1 || aligned) {
            auto *place = elements + first + threadIdx.x * row_values;
            PORTRAND_UNROLL
            for (unsigned row = 0; row < rows; ++row, place += stride) {
                *reinterpret_cast<values *>(place) = made[row];
            }
        } else {
            store_misaligned(made, elements, first, stride);
        }
    }
}

/* Does the call's last few rows, where the thread's first visit is `visit`. */
template <word_source Source, class Output>
__device__ __forceinline__ void walk_to_end(walker<Source, Output> &mine, const lanes_job &job,
                                            size_t visit)
{
    auto *const elements = static_cast<typename Output::element *>(job.fill.output);
    PORTRAND_NO_UNROLL
    for (; visit <= job.visits; visit += job.lanes.count) {
        walker<Source, Output> ahead = mine;
        const auto made = ahead.next_row(job.fill.parameters);
        PORTRAND_UNROLL
        for (unsigned slot = 0; slot < mine.row_values; ++slot) {
            /* A skipped value wraps round to past the count. */
            const size_t i = visit * Output::visit_values + slot - job.skipped;
            if (i < job.fill.count) {
                elements[i] = made.value[slot];
            }
        }
        PORTRAND_UNROLL
        for (unsigned i = 0; i < mine.columns; ++i) {
            if (visit + i < job.visits) {
                mine.lanes[i] = ahead.lanes[i];
            }
        }
    }
}

template <word_source Source, class Output>
__global__ void __launch_bounds__(threads, 4) lanes_kernel(const chunked_job work)
{
    constexpr unsigned columns = walker<Source, Output>::columns;
    const lanes_job &job = work.job;
    const uint32_t chunk = blockIdx.y;
    const uint32_t block_column = blockIdx.x * threads * columns;
    const uint32_t column = block_column + threadIdx.x * columns;

    walker<Source, Output> mine;
    PORTRAND_UNROLL
    for (unsigned i = 0; i < columns; ++i) {
        mine.lanes[i] = load_lane(job.lanes, lane_of_column(&job, column + i));
    }
    if (column + columns == job.lanes.count) {
        PORTRAND_NO_UNROLL
        for (uint32_t left = job.dropped; left != 0; --left) {
            (void)step_lane(Source, &mine.lanes[columns - 1]);
        }
    }
    if (chunk > 0) {
        PORTRAND_UNROLL
        for (unsigned i = 0; i < columns; ++i) {
            jump_lane(Source, &mine.lanes[i], &work.jumps[chunk - 1]);
        }
    }

    const size_t first_row = size_t{chunk} * work.chunk_rows;
    const unsigned rounds =
        static_cast<unsigned>(least(work.chunk_rows, work.whole_rows - first_row)) /
        UNROLLED_ROWS(Source);
    walk_unrolled(mine, job, first_row * job.lanes.count + block_column, rounds);
    if (chunk + 1 == work.chunks) {
        const size_t row = first_row + rounds * UNROLLED_ROWS(Source);
        walk_to_end(mine, job, row * job.lanes.count + column);
        PORTRAND_UNROLL
        for (unsigned i = 0; i < columns; ++i) {
            store_lane(work.next_lanes, lane_of_column(&job, column + i), &mine.lanes[i]);
        }
    }
}

template <word_source Source>
portrandStatus_t launch_source(const chunked_job &work, portrandStream_t stream)
{
    const lanes_job &job = work.job;
    return with_output<Source>(job.fill.recipe, [&](auto kind) {
        using Output = decltype(kind);
        const size_t columns =
            job.dropped > 0 ? job.lanes.count : least(job.visits + 1, job.lanes.count);
        const size_t blocks = divide_up(columns, threads * walker<Source, Output>::columns);
        return launch(lanes_kernel<Source, Output>,
                      {static_cast<unsigned>(blocks), work.chunks, threads}, work, stream);
    });
}

} // namespace

portrandStatus_t launch_seed_lanes(const lanes_seeding *job, portrandStream_t stream)
{
    return launch(seed_lanes_kernel, {job->lanes.count / threads, 1, threads}, *job, stream);
}

portrandStatus_t launch_lanes(const chunked_job *job, portrandStream_t stream)
{
    return job->job.fill.recipe.source == MRG_OUTPUTS ? launch_source<MRG_OUTPUTS>(*job, stream)
                                                      : launch_source<PAIRED_WORDS>(*job, stream);
}
