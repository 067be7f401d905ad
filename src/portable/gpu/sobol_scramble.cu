/* Scrambling on the GPU, so that a new seed costs one small kernel. A block takes a dimension, and
 * each thread makes one column of its matrix and then one vector. */
#include "portable/gpu/launch.cuh"
#include "portable/kernels.h"

namespace
{

constexpr unsigned most_bits = 64;

__global__ void __launch_bounds__(most_bits) sobol_scramble_kernel(const sobol_scramble_job job)
{
    __shared__ uint64_t columns[most_bits];
    const bool wide = job.table.wide;
    const unsigned bits = sobol_bits(wide);
    const unsigned dimension = blockIdx.x;
    const unsigned b = threadIdx.x;

    uint64_t plain = 1ULL << 63;
    if (b == 0) {
        sobol_put_fraction(wide, job.table.shifts, dimension,
                           sobol_scramble_word(job.seed, dimension, 0));
    } else {
        plain = sobol_entry(wide, job.plain, dimension * (bits - 1) + b - 1) << (64 - bits);
    }
    columns[b] = sobol_scramble_column(job.seed, dimension, b);
    __syncthreads();
    sobol_put_fraction(wide, job.table.vectors, dimension * bits + b,
                       sobol_scramble(columns, plain));
}

} // namespace

portrandStatus_t launch_sobol_scramble(const sobol_scramble_job *job, portrandStream_t stream)
{
    const launch_shape shape = {job->table.dimensions, 1, sobol_bits(job->table.wide)};
    return launch(sobol_scramble_kernel, shape, *job, stream);
}
