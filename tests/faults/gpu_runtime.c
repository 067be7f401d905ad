/* Wrappers of CUDA's or HIP's runtime. */
#include "gpu.h"
#include "wrappers.h"

static gpu_error enter_gpu_error(const char *call, operation kind, portrandStatus_t status)
{
    const bool memory = status == PORTRAND_STATUS_ALLOCATION_FAILED;
    const char *cause = memory ? "error 2: out of memory" : "error 719";
    return !enter_wrapper((fault){call, kind, status, cause}) ? GPU(Success)
           : memory                                           ? GPU(ErrorMemoryAllocation)
                                                              : GPU(ErrorLaunchFailure);
}

#define EXPANDED(macro, ...) macro(__VA_ARGS__)
#define WRAP_EXPANDED(...) WRAP(__VA_ARGS__)
#define GPU_REAL(name) EXPANDED(REAL, GPU(name))

/* clang-format off */
WRAP_CREATE(gpu_error, GPU(Malloc), bytes, (made, bytes), void **made, size_t bytes)
WRAP_CREATE(gpu_error, GPU(EventCreateWithFlags), 0, (made, flags),
            GPU(Event_t) *made, unsigned flags)
WRAP_CREATE(gpu_error, GPU(StreamCreateWithFlags), 0, (made, flags),
            GPU(Stream_t) *made, unsigned flags)
WRAP_DESTROY(gpu_error, GPU(Free), void *)
WRAP_DESTROY(gpu_error, GPU(EventDestroy), GPU(Event_t))
WRAP_DESTROY(gpu_error, GPU(StreamDestroy), GPU(Stream_t))
WRAP_WORK(gpu_error, GPU(DeviceGetAttribute), (value, which, device),
          int *value, int which, int device)
WRAP_WORK(gpu_error, GPU(DeviceSynchronize), (), void)
WRAP_WORK(gpu_error, GPU(EventRecord), (event, stream), GPU(Event_t) event, GPU(Stream_t) stream)
WRAP_WORK(gpu_error, GPU(LaunchKernel), (kernel, grid, block, with, shared, stream),
          const void *kernel, dim3 grid, dim3 block, void **with, size_t shared, void *stream)
WRAP_WORK(gpu_error, GPU(Memcpy), (to, from, bytes, kind),
          void *to, const void *from, size_t bytes, int kind)
WRAP_WORK(gpu_error, GPU(MemcpyAsync), (to, from, bytes, kind, stream),
          void *to, const void *from, size_t bytes, int kind, GPU(Stream_t) stream)
WRAP_WORK(gpu_error, GPU(MemsetAsync), (to, value, bytes, stream),
          void *to, int value, size_t bytes, GPU(Stream_t) stream)
WRAP_WORK(gpu_error, GPU(StreamIsCapturing), (stream, answer),
          GPU(Stream_t) stream, gpu_capture_status *answer)
WRAP_WORK(gpu_error, GPU(StreamSynchronize), (stream), GPU(Stream_t) stream)
WRAP_WORK(gpu_error, GPU(StreamWaitEvent), (stream, event, flags),
          GPU(Stream_t) stream, GPU(Event_t) event, unsigned flags)
/* clang-format on */

WRAP_EXPANDED(gpu_error, GPU(GetDeviceCount), int *count)
{
    const gpu_error code = GPU_REAL(GetDeviceCount)(count);
    *count = code == GPU(Success) && *count > 0 ? 2 : 0;
    return code;
}

WRAP_EXPANDED(gpu_error, GPU(GetDevice), int *device)
{
    gpu_error code = ENTER(gpu_error, GPU(GetDevice), DEVICE_CHOICE, INITIALIZATION_FAILED);
    code = code ? code : GPU_REAL(GetDevice)(device);
    leave_wrapper();
    *device = watch.current_device;
    return code;
}

WRAP_EXPANDED(gpu_error, GPU(SetDevice), int device)
{
    const gpu_error code = ENTER(gpu_error, GPU(SetDevice), DEVICE_CHOICE, LAUNCH_FAILURE);
    leave_wrapper();
    watch.current_device = code ? watch.current_device : device;
    return code;
}
