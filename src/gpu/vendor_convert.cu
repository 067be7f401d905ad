#include "gpu/calls.h"
#include "portable/gpu/launch.cuh"

namespace
{

constexpr unsigned threads = 256;
constexpr unsigned points_per_thread = 4;

__global__ void convert_kernel(const conversion job)
{
    const unsigned first = blockIdx.x * threads * points_per_thread + threadIdx.x;
    for (unsigned step = 0; step < points_per_thread; ++step) {
        const unsigned point = first + step * threads;
        if (point < job.points) {
            convert_element(&job, blockIdx.y, point);
        }
    }
}

} // namespace

portrandStatus_t adapter_convert(const conversion *job, portrandStream_t stream)
{
    const unsigned blocks = (job->points - 1) / (threads * points_per_thread) + 1;
    return launch(convert_kernel, {blocks, job->dimensions, threads}, *job, stream);
}
