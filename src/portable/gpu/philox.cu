/* Philox on the GPU. A thread keeps to one place in the row and walks down some rows, so that the
 * part of the first rounds that depends on the lane is done once. */
#include "portable/arithmetic.h"
#include "portable/gpu/kernels.h"
#include "portable/gpu/output.cuh"

namespace
{

constexpr unsigned threads = 256;

struct philox_argument {
    philox_job job;
    unsigned rows_per_thread;
    bool aligned; /* whether a block's values can be stored at once */
};

template <class Output>
__global__ void __launch_bounds__(threads) philox_kernel(const philox_argument argument)
{
    constexpr unsigned width = Output::words_per_value;
    constexpr unsigned block_values = 4 / width;
    using values = packet<typename Output::element, block_values>;
    const philox_job &job = argument.job;
    const size_t count = job.fill.count;
    auto *const elements = static_cast<typename Output::element *>(job.fill.output);

    const size_t first_row = size_t{blockIdx.y} * argument.rows_per_thread;
    const size_t skipped = job.start.index % block_values;
    const size_t block = first_row * width * PHILOX_LANES + blockIdx.x * threads + threadIdx.x;
    const size_t numbered = block + job.start.index / block_values;
    const uint32_t lane = philox_lane(numbered, width);
    uint64_t depth = philox_depth(job.start, numbered, width);

    const size_t end = least(count + skipped, (first_row + argument.rows_per_thread) * PHILOX_ROW);
    for (size_t i = block * block_values; i < end; i += PHILOX_ROW, depth += width) {
        const portrand_block words =
            portrand_philox_block(job.seed, depth, lane, PORTRAND_PHILOX_ROUNDS);
        const values made = Output::template make<block_values>(job.fill.parameters, words.word);
        if (argument.aligned && i + block_values <= count) {
            *reinterpret_cast<values *>(elements + i) = made;
        } else {
            PORTRAND_UNROLL
            for (unsigned slot = 0; slot < block_values; ++slot) {
                /* A skipped slot wraps round to past the count. */
                if (i + slot - skipped < count) {
                    elements[i + slot - skipped] = made.value[slot];
                }
            }
        }
    }
}

} // namespace

portrandStatus_t launch_philox(const philox_job *job, portrandStream_t stream)
{
    return with_output<PAIRED_WORDS>(job->fill.recipe, [&](auto kind) {
        using Output = decltype(kind);
        constexpr size_t block_values = 4 / Output::words_per_value;
        const size_t skipped = job->start.index % block_values;
        const size_t values = job->fill.count + skipped;
        const size_t rows = divide_up(values, PHILOX_ROW);
        const size_t rows_per_thread =
            greatest(least(8, divide_up(rows, 4)), divide_up(rows, 65535));
        const size_t store_bytes = block_values * sizeof(typename Output::element);
        const philox_argument argument = {
            *job, static_cast<unsigned>(rows_per_thread),
            skipped == 0 && reinterpret_cast<uintptr_t>(job->fill.output) % store_bytes == 0};
        const launch_shape shape = {
            static_cast<unsigned>(divide_up(least(values, PHILOX_ROW), block_values * threads)),
            static_cast<unsigned>(divide_up(rows, rows_per_thread)), threads};
        return launch(philox_kernel<Output>, shape, argument, stream);
    });
}
