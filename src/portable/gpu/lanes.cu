/* Lane engines on the GPU. A thread keeps one lane in registers, and walks down the rows of
 * one chunk. */
#include "portable/gpu/lane_visits.cuh"
#include "portable/kernels.h"

namespace
{

constexpr unsigned threads = BLOCK_COLUMNS;

/* Few lanes are quickest with a long jump each, and many with mostly short ones. */
CONSTANT_FUNCTION uint32_t lanes_seeded_together(uint32_t lanes)
{
    return lanes == GROUP_LANES ? 16 : 1;
}

__global__ void __launch_bounds__(threads) seed_lanes_kernel(const lanes_seeding job)
{
    const uint32_t run = lanes_seeded_together(job.lanes.count);
    const uint32_t first = (blockIdx.x * threads + threadIdx.x) * run;
    seed_lanes(&job, first, first + run);
}

/* Stores rows of pairs that start one element into a cache line, where `own` is this thread's place
 * in the first. They go through shared memory, so that each warp stores to the start of a line. */
template <class Element, unsigned Rows>
__device__ __forceinline__ void store_shifted(const packet<Element, 2> (&made)[Rows], Element *own,
                                              size_t stride)
{
    __shared__ packet<Element, 2> stage[Rows][threads];
    PORTRAND_UNROLL
    for (unsigned row = 0; row < Rows; ++row) {
        stage[row][threadIdx.x] = made[row];
    }
    __syncthreads();
    PORTRAND_UNROLL
    for (unsigned pass = 0; pass < 2 * Rows; ++pass) {
        const unsigned row = pass / 2;
        const unsigned i = (pass * threads + threadIdx.x - 1) % (2 * threads);
        (own - 2 * threadIdx.x + i)[row * stride] = stage[row][i / 2].value[i % 2];
    }
    __syncthreads();
}

/* Does `rounds` rounds of whole rows, from the thread's visit `visit` on. The length of a row is a
 * constant, so that it folds into the addresses. */
template <portrandRngType_t Type, class Output, size_t Lanes>
__device__ __forceinline__ void walk_rows(lane &engine, const lanes_job &job, size_t visit,
                                          unsigned rounds)
{
    using element = typename Output::element;
    constexpr lane_traits traits = traits_of(Type);
    constexpr unsigned rows = traits.unrolled_rows;
    constexpr size_t stride = Lanes * Output::visit_values;
    /* Memory is quicker if a block's warps keep together, above all if they share cache lines. */
    constexpr bool in_step = sizeof(element) <= traits.in_step_bytes &&
                             (MAKES(Output::kind, BITS) || MAKES(Output::kind, UNIFORM));
    /* Without rows there is no head, so `own` could lie before the output. */
    if (rounds == 0) {
        return;
    }
    [[maybe_unused]] const bool shifted =
        (reinterpret_cast<uintptr_t>(job.fill.output) / sizeof(element) + job.skipped) % 2 != 0;
    element *own =
        static_cast<element *>(job.fill.output) + (visit * Output::visit_values - job.skipped);
    PORTRAND_NO_UNROLL
    for (; rounds != 0; --rounds, own += rows * stride) {
        visit_values<Output> made[rows];
        PORTRAND_UNROLL
        for (unsigned row = 0; row < rows; ++row) {
            made[row] = visit_lane<Type, Output>(engine, job);
        }
        if constexpr (Output::visit_values == 2) {
            if (shifted) {
                store_shifted(made, own, stride);
                continue;
            }
        }
        PORTRAND_UNROLL
        for (unsigned row = 0; row < rows; ++row) {
            *reinterpret_cast<visit_values<Output> *>(own + row * stride) = made[row];
        }
        if (in_step) {
            __syncthreads();
        }
    }
}

/* Asking for only four blocks at once leaves the registers to interleave the unrolled rows. */
template <portrandRngType_t Type, class Output>
__global__ void RESIDENT_BOUNDS(threads, 4) lanes_kernel(const chunked_job work)
{
    constexpr lane_traits traits = traits_of(Type);
    const lanes_job &job = work.job;
    const uint32_t lanes = job.lanes.count;
    const uint32_t chunk = blockIdx.y;
    const uint32_t visit = work.head + blockIdx.x * threads + threadIdx.x; /* in the first row */
    const bool in_head = visit >= lanes;
    const uint32_t column = in_head ? visit - lanes : visit;
    lane engine = load_lane(job.lanes, lane_of_column(&job, column));

    if (column == lanes - 1) {
        pass_words(Type, &engine, job.dropped);
    }
    if (chunk > 0) {
        pass_words(Type, &engine, in_head ? Output::visit_words : 0);
        jump_lane(Type, &engine, &work.jumps[chunk - 1]);
    } else if (in_head) {
        visit_edge<Type, Output>(engine, job, column);
    }

    const size_t first_row = size_t{chunk} * work.chunk_rows;
    const unsigned rounds =
        static_cast<unsigned>(least(work.chunk_rows, work.whole_rows - first_row)) /
        traits.unrolled_rows;
    if (traits.lanes[0] == traits.lanes[1] || lanes == traits.lanes[1]) {
        walk_rows<Type, Output, traits.lanes[1]>(engine, job, first_row * lanes + visit, rounds);
    } else {
        walk_rows<Type, Output, traits.lanes[0]>(engine, job, first_row * lanes + visit, rounds);
    }
    if (chunk + 1 == work.chunks) {
        const size_t row = first_row + rounds * traits.unrolled_rows;
        PORTRAND_NO_UNROLL
        for (size_t next = row * lanes + visit; next <= job.visits; next += lanes) {
            visit_edge<Type, Output>(engine, job, next);
        }
        store_lane(work.next_lanes, lane_of_column(&job, column), &engine);
    }
}

template <portrandRngType_t Type>
portrandStatus_t launch_engine(const chunked_job &work, portrandStream_t stream)
{
    const lanes_job &job = work.job;
    const size_t columns =
        job.dropped > 0 ? job.lanes.count : least(job.visits + 1, job.lanes.count);
    const launch_shape shape = {static_cast<unsigned>(divide_up(columns, threads)), work.chunks,
                                threads};
    return with_output<format_of(Type)>(job.fill.recipe, [&](auto kind) {
        return launch(lanes_kernel<Type, decltype(kind)>, shape, work, stream);
    });
}

} // namespace

portrandStatus_t launch_seed_lanes(const lanes_seeding *job, portrandStream_t stream)
{
    const uint32_t runs = job->lanes.count / lanes_seeded_together(job->lanes.count);
    return launch(seed_lanes_kernel, {runs / threads, 1, threads}, *job, stream);
}

#define LAUNCH_IF(TYPE, ...)                                                                       \
    job->job.type == PORTRAND_RNG_##TYPE ? launch_engine<PORTRAND_RNG_##TYPE>(*job, stream):

portrandStatus_t launch_lanes(const chunked_job *job, portrandStream_t stream)
{
    return LANE_ENGINES(LAUNCH_IF) PORTRAND_STATUS_INTERNAL_ERROR;
}
