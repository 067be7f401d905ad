/* Counter engines on the GPU. A thread keeps to one place in the row and walks down a few rows, so
 * that the key schedule, and the part of the first rounds that depends on the lane, are done once.
 */
#include "portable/gpu/output.cuh"
#include "portable/kernels.h"

#define LAUNCH_IF(TYPE, ...)                                                                       \
    job->type == PORTRAND_RNG_##TYPE ? launch_engine<PORTRAND_RNG_##TYPE>(job, stream):

namespace
{

constexpr unsigned threads = 256;
constexpr size_t most_blocks_y = 65535;

template <class Output>
constexpr unsigned lap_rows = Output::visit_values == 2 ? 8 : 4;

/* More laps spread the fixed work further, but slow the memory a little. */
template <class Output>
constexpr unsigned most_laps = MAKES(Output::kind, BITS) || MAKES(Output::kind, UNIFORM) ? 2 : 4;

/* 0 leaves the registers to the compiler, which gives normals too few to hold their constants. */
template <class Output>
[[maybe_unused]] constexpr unsigned resident_blocks = Output::visit_values == 2 ? 4 : 0;

struct counter_argument {
    counter_job job;
    unsigned rows_per_thread;
    bool aligned; /* a Philox block's values can be stored at once */
    bool in_laps;
};

template <class Output>
using block_of_values = packet<typename Output::element, 4 / Output::words_per_value>;

/* After two rounds, a Philox block is the xor of a part from the counter's first word and a part
 * from the others. So a block of threads makes the first part once for each depth, and a thread the
 * second once for its lane. That leaves 16 of the 20 multiplies. */
template <class Output>
__device__ __forceinline__ void fill_laps(const counter_argument &argument, uint32_t lane,
                                          uint64_t depth, block_of_values<Output> *output)
{
    constexpr unsigned width = Output::words_per_value;
    constexpr unsigned rows = lap_rows<Output>;
    constexpr int shared_rounds = 2;
    const counter_job &job = argument.job;

    /* A thread can be behind the seam, or past the end of the row. */
    constexpr unsigned depths = 1 + (most_laps<Output> * rows + 1) * width;
    static_assert(depths <= threads);
    __shared__ packet<uint32_t, 4> of_depth[depths];
    const uint32_t least_depth =
        static_cast<uint32_t>(job.start.depth) - 1 + blockIdx.y * argument.rows_per_thread * width;
    if (threadIdx.x < depths) {
        const portrand_block zero = portrand_philox_block(job.seed, 0, 0, shared_rounds);
        const portrand_block at =
            portrand_philox_block(job.seed, least_depth + threadIdx.x, 0, shared_rounds);
        of_depth[threadIdx.x] = {
            {at.word[0] ^ zero.word[0], at.word[1], at.word[2] ^ zero.word[2]}};
    }
    const portrand_block of_lane =
        portrand_philox_block(job.seed, depth >> 32 << 32, lane, shared_rounds);
    const auto *parts = of_depth + (static_cast<uint32_t>(depth) - least_depth);
    __syncthreads();

    PORTRAND_NO_UNROLL
    for (unsigned done = 0; done < argument.rows_per_thread; done += rows) {
        PORTRAND_UNROLL
        for (unsigned row = 0; row < rows; ++row) {
            const packet<uint32_t, 4> part = parts[row * width];
            portrand_block words = {{of_lane.word[0] ^ part.value[0], part.value[1],
                                     of_lane.word[2] ^ part.value[2], of_lane.word[3]}};
            PORTRAND_UNROLL
            for (int round = shared_rounds; round < PORTRAND_PHILOX_ROUNDS; ++round) {
                words = portrand_philox_round(words, job.seed, round);
            }
            output[row * width * PHILOX_LANES] =
                Output::template make<4 / width>(job.fill.parameters, words.word);
        }
        parts += rows * width;
        output += rows * width * PHILOX_LANES;
    }
}

template <portrandRngType_t Type, class Output>
__global__ void RESIDENT_BOUNDS(threads, resident_blocks<Output>)
    counter_kernel(const counter_argument argument)
{
    constexpr unsigned width = Output::words_per_value;
    constexpr unsigned block_values = 4 / width;
    using values = block_of_values<Output>;
    const counter_job &job = argument.job;
    auto *const elements = static_cast<typename Output::element *>(job.fill.output);

    const size_t first_block =
        size_t{blockIdx.y} * argument.rows_per_thread * width * PHILOX_LANES + blockIdx.x * threads;
    const size_t block = first_block + threadIdx.x + job.start.index / block_values;
    const uint32_t lane = counter_lane(block, width);
    const uint64_t depth = counter_depth(job.start, block, width);

    const size_t first = first_block * block_values;
    const size_t last_row = first + size_t{argument.rows_per_thread - 1} * PHILOX_ROW;
    if (Type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 && argument.in_laps &&
        last_row + threads * block_values <= job.fill.count) {
        fill_laps<Output>(argument, lane, depth,
                          reinterpret_cast<values *>(elements) + first_block + threadIdx.x);
        return;
    }

    const size_t skipped = job.start.index % block_values;
    const uint64_t own_depth = depth + counter_lead(&job, lane);
    for (unsigned row = 0; row < argument.rows_per_thread; ++row) {
        const size_t row_first = first + size_t{row} * PHILOX_ROW;
        if (row_first >= job.fill.count + skipped) {
            return;
        }
        const portrand_block words = counter_block(Type, job.seed, lane, own_depth + row * width);
        const values made = Output::template make<block_values>(job.fill.parameters, words.word);
        if (argument.aligned && row_first + threads * block_values <= job.fill.count) {
            reinterpret_cast<values *>(elements + row_first)[threadIdx.x] = made;
        } else {
            store_staged<threads>(made, elements, row_first - skipped, job.fill.count);
        }
    }
}

__global__ void __launch_bounds__(threads) counter_leads_kernel(const counter_lead_job job)
{
    counter_add_lead(&job, blockIdx.x * threads + threadIdx.x);
}

/* A short call needs every thread that it can get. */
template <class Output>
size_t wanted_rows_per_thread(size_t rows)
{
    constexpr size_t least_blocks_y = 8;
    constexpr size_t lap = lap_rows<Output>;
    const size_t laps = least(rows / (lap * least_blocks_y), most_laps<Output>);
    return rows < lap ? 1 : greatest(laps, 1) * lap;
}

/* The laps count in 32 bits. */
bool counter_carries(counter_position start, size_t blocks_a_lane)
{
    return (start.depth - (start.seam > 0)) >> 32 != (start.depth + blocks_a_lane) >> 32;
}

template <portrandRngType_t Type>
portrandStatus_t launch_engine(const counter_job *job, portrandStream_t stream)
{
    return with_output<format_of(Type)>(job->fill.recipe, [&](auto kind) {
        using Output = decltype(kind);
        constexpr size_t block_values = 4 / Output::words_per_value;
        const size_t values = job->fill.count + job->start.index % block_values;
        const size_t rows = divide_up(values, PHILOX_ROW);
        const size_t wanted = wanted_rows_per_thread<Output>(rows);
        const size_t rows_per_thread = greatest(wanted, divide_up(rows, most_blocks_y));
        const bool aligned = values == job->fill.count &&
                             reinterpret_cast<uintptr_t>(job->fill.output) %
                                     (block_values * sizeof(typename Output::element)) ==
                                 0;
        const bool in_laps = aligned && !job->leads && rows_per_thread == wanted && wanted > 1 &&
                             !counter_carries(job->start, (rows + 1) * Output::words_per_value);
        const counter_argument argument = {*job, static_cast<unsigned>(rows_per_thread), aligned,
                                           in_laps};
        const launch_shape shape = {
            static_cast<unsigned>(divide_up(least(values, PHILOX_ROW), block_values * threads)),
            static_cast<unsigned>(divide_up(rows, rows_per_thread)), threads};
        return launch(counter_kernel<Type, Output>, shape, argument, stream);
    });
}

} // namespace

portrandStatus_t launch_counter(const counter_job *job, portrandStream_t stream)
{
    return COUNTER_ENGINES(LAUNCH_IF) PORTRAND_STATUS_INTERNAL_ERROR;
}

portrandStatus_t launch_counter_leads(const counter_lead_job *job, portrandStream_t stream)
{
    return launch(counter_leads_kernel, {PHILOX_LANES / threads, 1, threads}, *job, stream);
}
