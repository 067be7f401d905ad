/* HIP's calls that allocate, free, copy and set memory. */
#include "address_space.hpp"
#include "hip/capture.hpp"
#include "hip/limits.hpp"
#include "hip/streams.hpp"

#include <cstring>

using namespace emulator;

namespace
{

using bytes_by_owner = std::map<int, u64>;

const region *region_of(const void *pointer)
{
    return the<address_space>().find(reinterpret_cast<u64>(pointer));
}

hipError_t allocate(void **pointer, size_t bytes, int owner)
{
    return call([=] {
        *pointer = nullptr;
        refuse_if_unsafe();
        may_fail(hipErrorOutOfMemory);
        u64 &taken = the<bytes_by_owner>()[owner];
        require(bytes <= device_memory_bytes - taken, hipErrorOutOfMemory);
        if (bytes > 0) {
            *pointer =
                reinterpret_cast<void *>(the<address_space>().allocate(bytes, owner).address);
            taken += bytes;
        }
    });
}

/* Where the host finds bytes, which may be its own. */
u8 *bytes_at(const void *pointer, size_t bytes)
{
    const auto address = reinterpret_cast<u64>(pointer);
    const address_space &memory = the<address_space>();
    if (const region *known = memory.find(address); known || memory.was_device_memory(address)) {
        return memory.reach(address, bytes, known ? known->owner : the_host).at(address);
    }
    return reinterpret_cast<u8 *>(address);
}

void queue_copy(void *to, const void *from, size_t bytes, queue &on)
{
    may_fail(hipErrorLaunchFailure);
    if (bytes > 0) {
        submit(on, [=] { std::memmove(bytes_at(to, bytes), bytes_at(from, bytes), bytes); });
    }
}

void queue_setting(void *to, int value, size_t bytes, queue &on)
{
    may_fail(hipErrorLaunchFailure);
    if (bytes > 0) {
        submit(on, [=] { std::memset(bytes_at(to, bytes), value, bytes); });
    }
}

} // namespace

hipError_t hipMalloc(void **ptr, size_t size)
{
    return allocate(ptr, size, current_device);
}

hipError_t hipHostMalloc(void **ptr, size_t size, unsigned /* flags */)
{
    return allocate(ptr, size, the_host);
}

hipError_t hipMallocManaged(void **dev_ptr, size_t size, unsigned /* flags */)
{
    return allocate(dev_ptr, size, the_host);
}

hipError_t hipFree(void *ptr)
{
    return call([=] {
        refuse_if_unsafe();
        if (!ptr) {
            return;
        }
        const region *found = region_of(ptr);
        require(found && found->address == reinterpret_cast<u64>(ptr));
        finish_device(found->owner == the_host ? current_device : found->owner);
        the<bytes_by_owner>()[found->owner] -= found->bytes;
        the<address_space>().release(found->address);
    });
}

hipError_t hipHostFree(void *ptr)
{
    return hipFree(ptr);
}

hipError_t hipMemGetInfo(size_t *free, size_t *total)
{
    return call([=] {
        *total = device_memory_bytes;
        *free = *total - the<bytes_by_owner>()[current_device];
    });
}

/* With host memory that is not pinned, HIP copies before it returns. */
hipError_t hipMemcpyAsync(void *dst, const void *src, size_t sizeBytes, hipMemcpyKind /* kind */,
                          hipStream_t stream)
{
    return call([=] {
        queue &on = queue_of(stream);
        queue_copy(dst, src, sizeBytes, on);
        if (!region_of(dst) || !region_of(src)) {
            finish(on);
        }
    });
}

hipError_t hipMemcpy(void *dst, const void *src, size_t sizeBytes, hipMemcpyKind /* kind */)
{
    return call([=] {
        refuse_during_any_capture(hipErrorStreamCaptureImplicit);
        queue_copy(dst, src, sizeBytes, queue_of(nullptr));
        finish(queue_of(nullptr));
    });
}

hipError_t hipMemsetAsync(void *dst, int value, size_t sizeBytes, hipStream_t stream)
{
    return call([=] { queue_setting(dst, value, sizeBytes, queue_of(stream)); });
}

hipError_t hipMemset(void *dst, int value, size_t sizeBytes)
{
    return call([=] {
        refuse_during_any_capture(hipErrorStreamCaptureImplicit);
        queue_setting(dst, value, sizeBytes, queue_of(nullptr));
        finish(queue_of(nullptr));
    });
}
