/* Philox on the GPU. A thread keeps to one place in the row and walks down a few rows, so that the
 * key schedule, and the part of the first rounds that depends on the lane, are done once. */
#include "portable/arithmetic.h"
#include "portable/gpu/kernels.h"
#include "portable/gpu/output.cuh"

namespace
{

constexpr unsigned threads = 256;
constexpr size_t most_blocks_y = 65535;

/* More rows spread the fixed work further, but slow the memory a little. */
template <class Output>
constexpr unsigned unrolled_rows = Output::visit_values == 2 ? 8 : 4;

/* 0 leaves the registers to the compiler, which gives normals too few to hold their constants. */
template <class Output>
[[maybe_unused]] constexpr unsigned resident_blocks = Output::visit_values == 2 ? 4 : 0;

struct philox_argument {
    philox_job job;
    unsigned rows_per_thread;
    bool aligned; /* a Philox block's values can be stored at once */
    bool unrolled;
};

template <class Output>
__global__ void RESIDENT_BOUNDS(threads, resident_blocks<Output>)
    philox_kernel(const philox_argument argument)
{
    constexpr unsigned width = Output::words_per_value;
    constexpr unsigned block_values = 4 / width;
    constexpr unsigned rows = unrolled_rows<Output>;
    using values = packet<typename Output::element, block_values>;
    const philox_job &job = argument.job;
    auto *const elements = static_cast<typename Output::element *>(job.fill.output);

    const size_t first_block =
        size_t{blockIdx.y} * argument.rows_per_thread * width * PHILOX_LANES + blockIdx.x * threads;
    const size_t block = first_block + threadIdx.x + job.start.index / block_values;
    const uint32_t lane = philox_lane(block, width);
    const uint64_t depth = philox_depth(job.start, block, width);
    const auto make = [&](uint64_t counter) {
        const portrand_block words =
            portrand_philox_block(job.seed, counter, lane, PORTRAND_PHILOX_ROUNDS);
        return Output::template make<block_values>(job.fill.parameters, words.word);
    };

    const size_t first = first_block * block_values;
    if (argument.unrolled &&
        first + (rows - 1) * PHILOX_ROW + threads * block_values <= job.fill.count) {
        values *const output = reinterpret_cast<values *>(elements) + first_block + threadIdx.x;
        PORTRAND_UNROLL
        for (unsigned row = 0; row < rows; ++row) {
            const uint32_t low = static_cast<uint32_t>(depth) + row * width;
            output[row * width * PHILOX_LANES] = make(depth >> 32 << 32 | low);
        }
        return;
    }

    const size_t skipped = job.start.index % block_values;
    for (unsigned row = 0; row < argument.rows_per_thread; ++row) {
        const size_t row_first = first + size_t{row} * PHILOX_ROW;
        if (row_first >= job.fill.count + skipped) {
            return;
        }
        const values made = make(depth + row * width);
        if (argument.aligned && row_first + threads * block_values <= job.fill.count) {
            reinterpret_cast<values *>(elements + row_first)[threadIdx.x] = made;
        } else {
            store_staged<threads>(made, elements, row_first - skipped, job.fill.count);
        }
    }
}

/* The unrolled rows count in 32 bits. */
bool counter_carries(philox_position start, size_t blocks_a_lane)
{
    return (start.depth - (start.seam > 0)) >> 32 != (start.depth + blocks_a_lane) >> 32;
}

} // namespace

portrandStatus_t launch_philox(const philox_job *job, portrandStream_t stream)
{
    return with_output<PAIRED_WORDS>(job->fill.recipe, [&](auto kind) {
        using Output = decltype(kind);
        constexpr size_t block_values = 4 / Output::words_per_value;
        const size_t values = job->fill.count + job->start.index % block_values;
        const size_t rows = divide_up(values, PHILOX_ROW);
        /* A short call needs every thread that it can get. */
        const size_t rows_per_thread =
            rows < unrolled_rows<Output>
                ? 1
                : greatest(unrolled_rows<Output>, divide_up(rows, most_blocks_y));
        const bool aligned = values == job->fill.count &&
                             reinterpret_cast<uintptr_t>(job->fill.output) %
                                     (block_values * sizeof(typename Output::element)) ==
                                 0;
        const bool unrolled = aligned && rows_per_thread == unrolled_rows<Output> &&
                              !counter_carries(job->start, (rows + 1) * Output::words_per_value);
        const philox_argument argument = {*job, static_cast<unsigned>(rows_per_thread), aligned,
                                          unrolled};
        const launch_shape shape = {
            static_cast<unsigned>(divide_up(least(values, PHILOX_ROW), block_values * threads)),
            static_cast<unsigned>(divide_up(rows, rows_per_thread)), threads};
        return launch(philox_kernel<Output>, shape, argument, stream);
    });
}
