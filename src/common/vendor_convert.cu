#include "gpu.h"

#include "common/runtime.h"
#include "common/vendor_convert.h"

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

portrandStatus_t convert_on_gpu(const conversion *job, portrandStream_t stream)
{
    const unsigned blocks = (job->points - 1) / (threads * points_per_thread) + 1;
    return runtime_launch(reinterpret_cast<const void *>(convert_kernel),
                          launch_shape{blocks, job->dimensions, threads}, job, stream);
}
