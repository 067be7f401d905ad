/* The calls that clang puts into a HIP program, to register its kernels and to launch them. */
#include "gpu/bundle.hpp"
#include "gpu/launch.hpp"
#include "hip/limits.hpp"
#include "hip/streams.hpp"

#include <mutex>

using namespace emulator;

namespace
{

struct fat_binary {
    u32 magic;
    u32 version;
    const u8 *bundle;
};

/* One source file's kernels. Each device loads them at its first launch of one. */
struct source_file {
    const u8 *bundle;
    std::map<int, code_object> loaded;
};

struct registered_kernel {
    source_file *file;
    std::string name;
};

using kernels_by_stub = std::map<const void *, registered_kernel>;

struct configuration {
    dim3 grid;
    dim3 block;
    size_t shared_bytes;
    hipStream_t stream;
};

thread_local std::vector<configuration> pushed;

const kernel &kernel_of(const void *stub, int device)
{
    const auto found = the<kernels_by_stub>().find(stub);
    require(found != the<kernels_by_stub>().end(), hipErrorInvalidDeviceFunction);
    source_file &file = *found->second.file;
    if (!file.loaded.contains(device)) {
        const std::span<const u8> code = code_for(the<settings>().gpu, file.bundle);
        require(!code.empty(), hipErrorNoBinaryForGpu);
        file.loaded.try_emplace(device, code, device);
    }
    const kernel *named = file.loaded.at(device).kernel_named(found->second.name);
    require(named, hipErrorInvalidDeviceFunction);
    return *named;
}

bool can_launch(const kernel &what, const extent &grid, const extent &block, size_t shared_bytes)
{
    u64 threads = 1;
    for (size_t axis = 0; axis < grid.size(); ++axis) {
        const u64 all_threads = u64{grid[axis]} * block[axis];
        threads *= block[axis];
        if (all_threads == 0 || all_threads >> 32 != 0 || threads > what.metadata.most_threads) {
            return false;
        }
    }
    return shared_bytes <= shared_memory_bytes;
}

} // namespace

EXPORTED source_file *__hipRegisterFatBinary(const fat_binary *binary)
{
    return new source_file{binary->bundle, {}};
}

EXPORTED void __hipRegisterFunction(source_file *file, const void *stub, char *, const char *name)
{
    const std::lock_guard lock(the<std::recursive_mutex>());
    the<kernels_by_stub>()[stub] = {file, name};
}

/* Kernels find their variables in their own image, and the host has no call that reaches them. */
EXPORTED void __hipRegisterVar()
{
}

/* The code stays loaded, since work that is still queued may need it. */
EXPORTED void __hipUnregisterFatBinary()
{
}

hipError_t __hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem,
                                      hipStream_t stream)
{
    pushed.push_back({gridDim, blockDim, sharedMem, stream});
    return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *gridDim, dim3 *blockDim, size_t *sharedMem,
                                     hipStream_t *stream)
{
    *gridDim = pushed.back().grid;
    *blockDim = pushed.back().block;
    *sharedMem = pushed.back().shared_bytes;
    *stream = pushed.back().stream;
    pushed.pop_back();
    return hipSuccess;
}

hipError_t hipLaunchKernel(const void *function_address, dim3 numBlocks, dim3 dimBlocks,
                           void **args, size_t sharedMemBytes, hipStream_t stream)
{
    return call([=] {
        queue &on = queue_of(stream);
        const kernel &what = kernel_of(function_address, on.device);
        const extent grid = {numBlocks.x, numBlocks.y, numBlocks.z};
        const extent block = {dimBlocks.x, dimBlocks.y, dimBlocks.z};
        require(can_launch(what, grid, block, sharedMemBytes), hipErrorInvalidConfiguration);
        may_fail(hipErrorLaunchFailure);
        submit(on, [job = launch(what, grid, block, u32(sharedMemBytes), args)] { run(job); });
    });
}
