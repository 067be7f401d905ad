/* The kernels of a generator whose position is on the device. One serves all of an engine's
 * outputs. */
#include "portable/gpu/lane_visits.cuh"
#include "portable/kernels.h"

namespace
{

constexpr unsigned threads = 256;
constexpr unsigned most_counter_blocks = 4096; /* of threads */

#define REPLAY_CASE(distribution, type)                                                            \
    case VARIANT(distribution, type):                                                              \
        Work::template run<Type, output<format, VARIANT(distribution, type)>>(job);                \
        break;

template <class Work, portrandRngType_t Type>
__global__ void __launch_bounds__(threads) replay_kernel(const replay_job job)
{
    constexpr word_format format = format_of(Type);
    switch (job.fill.recipe.kind) {
        NARROW_BITS_LIST(REPLAY_CASE)
        DISTRIBUTION_LIST(REPLAY_CASE)
    }
}

__global__ void __launch_bounds__(threads) move_counter_kernel(const replay_job job)
{
    auto &counter = job.state->counter;
    counter_place place = counter.at;
    counter_lead_job leads = begin_counter_call(&place, job.fill.recipe, counter.as_curand);
    leads.leads = counter.leads;
    for (uint32_t lane = threadIdx.x; leads.lanes > 0 && lane < PHILOX_LANES; lane += threads) {
        counter_add_lead(&leads, lane);
    }
    __syncthreads();
    if (threadIdx.x == 0) {
        counter.start = place.position;
        advance_counter(&place, job.fill.count);
        counter.at = place;
        count_call(&job.state->progress, job.state->counts, job.fill.recipe.kind, job.fill.count);
    }
}

struct counter_values {
    template <portrandRngType_t Type, class Output>
    static __device__ __forceinline__ void run(const replay_job &job)
    {
        constexpr unsigned width = Output::words_per_value;
        constexpr unsigned block_values = 4 / width;
        using values = packet<typename Output::element, block_values>;
        const auto counter = job.state->counter;
        auto *const elements = static_cast<typename Output::element *>(job.fill.output);
        const size_t skipped = counter.start.index % block_values;
        const bool aligned =
            skipped == 0 && reinterpret_cast<uintptr_t>(elements) % sizeof(values) == 0;
        PORTRAND_NO_UNROLL
        for (size_t first = size_t{blockIdx.x} * threads * block_values;
             first < job.fill.count + skipped;
             first += size_t{most_counter_blocks} * threads * block_values) {
            const size_t block = (first + counter.start.index) / block_values + threadIdx.x;
            const uint32_t lane = counter_lane(block, width);
            const uint64_t lead = counter.at.has_leads ? counter.leads[lane] : 0;
            const portrand_block words = counter_block(
                Type, counter.seed, lane, counter_depth(counter.start, block, width) + lead);
            const values made =
                Output::template make<block_values>(job.fill.parameters, words.word);
            if (aligned && first + threads * block_values <= job.fill.count) {
                reinterpret_cast<values *>(elements + first)[threadIdx.x] = made;
            } else {
                store_staged<threads>(made, elements, first - skipped, job.fill.count);
            }
        }
    }
};

PORTRAND_INLINE lane_array half_of(lane_array first_half, bool second)
{
    return {first_half.words + (second ? LANE_WORDS * first_half.count : 0), first_half.count};
}

template <portrandRngType_t Type>
__global__ void move_lanes_kernel(const replay_job job)
{
    auto &lanes = job.state->lanes;
    lanes.call.fill = job.fill;
    lanes.call.type = Type;
    lanes.call.lanes = half_of(lanes.first_half, lanes.at.in_second_half);
    take_lanes_call(&lanes.at, &lanes.call);
    lanes.at.in_second_half = !lanes.at.in_second_half;
    count_call(&job.state->progress, job.state->counts, job.fill.recipe.kind, job.fill.count);
}

struct lane_values {
    template <portrandRngType_t Type, class Output>
    static __device__ __forceinline__ void run(const replay_job &job)
    {
        lanes_job call = job.state->lanes.call;
        call.fill = job.fill;
        const uint32_t lanes = call.lanes.count;
        const uint32_t column = blockIdx.x * threads + threadIdx.x;
        const size_t chunk_visits = size_t{job.chunk_rows} * lanes;
        const size_t first = blockIdx.y * chunk_visits;
        if (column >= lanes || first > call.visits) {
            return;
        }
        lane engine = load_lane(call.lanes, lane_of_column(&call, column));
        pass_words(Type, &engine, column == lanes - 1 ? call.dropped : 0);
        if (blockIdx.y > 0) {
            jump_lane(Type, &engine, &job.jumps[blockIdx.y - 1]);
        }
        const bool last = blockIdx.y + 1 == job.chunks || first + chunk_visits > call.visits;
        const size_t end = last ? call.visits + 1 : first + chunk_visits;
        PORTRAND_NO_UNROLL
        for (size_t visit = first + column; visit < end; visit += lanes) {
            visit_edge<Type, Output>(engine, call, visit);
        }
        if (last) {
            const auto &after = job.state->lanes;
            store_lane(half_of(after.first_half, after.at.in_second_half),
                       lane_of_column(&call, column), &engine);
        }
    }
};

__global__ void move_groups_kernel(const replay_job job)
{
    pass_groups(&job.state->groups.place, &job.groups);
    job.state->progress.offset_is_open = false;
}

template <portrandRngType_t Type>
portrandStatus_t replay_counter(const replay_job &job, portrandStream_t stream)
{
    /* The call may start anywhere in a block. */
    const size_t blocks = job.fill.count * words_per_value(job.fill.recipe) / 4 + 2;
    const auto blocks_x =
        static_cast<unsigned>(least(divide_up(blocks, threads), most_counter_blocks));
    TRY(launch(move_counter_kernel, {1, 1, threads}, job, stream));
    return launch(replay_kernel<counter_values, Type>, {blocks_x, 1, threads}, job, stream);
}

template <portrandRngType_t Type>
portrandStatus_t replay_lanes(const replay_job &job, portrandStream_t stream)
{
    const auto most_lanes =
        static_cast<unsigned>(greatest(traits_of(Type).lanes[0], traits_of(Type).lanes[1]));
    TRY(launch(move_lanes_kernel<Type>, {1, 1, 1}, job, stream));
    return launch(replay_kernel<lane_values, Type>, {most_lanes / threads, job.chunks, threads},
                  job, stream);
}

} // namespace

#define COUNTER_IF(TYPE, ...)                                                                      \
    job->type == PORTRAND_RNG_##TYPE ? replay_counter<PORTRAND_RNG_##TYPE>(*job, stream):
#define LANES_IF(TYPE, ...)                                                                        \
    job->type == PORTRAND_RNG_##TYPE ? replay_lanes<PORTRAND_RNG_##TYPE>(*job, stream):

portrandStatus_t launch_replay(const replay_job *job, portrandStream_t stream)
{
    if (job->groups.groups > 0) {
        TRY(launch_groups(&job->groups, stream));
        return launch(move_groups_kernel, {1, 1, 1}, *job, stream);
    }
    return COUNTER_ENGINES(COUNTER_IF) LANE_ENGINES(LANES_IF) PORTRAND_STATUS_INTERNAL_ERROR;
}
