/* The runtime calls over CUDA or HIP, whichever the backend's gpu.h names. */
#include "gpu.h"
#include "gpu/calls.h"

#include <stdio.h>

/* A failure becomes the thread's last error, and no call can put an earlier one back. So ours is
 * cleared unless the caller had one pending, who must still find that something failed. Older
 * HIP also keeps a poll's "not ready", which is no failure. */
static portrandStatus_t finish(gpu_error pending, gpu_error error, const char *action)
{
    if (error == GPU(Success)) {
        return PORTRAND_STATUS_SUCCESS;
    }
    if (pending == GPU(Success) || pending == GPU(ErrorNotReady)) {
        (void)GPU(GetLastError)();
    }
    return FAIL(runtime_to_status(error), "%s failed with " GPU_RUNTIME_NAME " error %d: %s",
                action, (int)error, GPU(GetErrorString)(error));
}

#define RETURN_STATUS_OF(call, action)                                                             \
    do {                                                                                           \
        const gpu_error pending = GPU(PeekAtLastError)();                                          \
        return finish(pending, (call), (action));                                                  \
    } while (0)

/* This and the next fail only where every call does, so no pending error is worth a look first. */
portrandStatus_t runtime_count_devices(int *count)
{
    if (GPU(GetDeviceCount)(count) != GPU(Success)) {
        (void)GPU(GetLastError)();
        *count = 0;
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_get_device(int *device)
{
    const gpu_error error = GPU(GetDevice)(device);
    if (error == GPU(Success)) {
        return PORTRAND_STATUS_SUCCESS;
    }
    (void)GPU(GetLastError)();
    return FAIL(PORTRAND_STATUS_INITIALIZATION_FAILED,
                "there is no usable GPU (" GPU_RUNTIME_NAME " error %d: %s)", (int)error,
                GPU(GetErrorString)(error));
}

portrandStatus_t runtime_set_device(int device)
{
    RETURN_STATUS_OF(GPU(SetDevice)(device), "choosing a device");
}

static portrandStatus_t read_properties(gpu_properties *properties, int device)
{
    RETURN_STATUS_OF(GPU(GetDeviceProperties)(properties, device), "asking for a device's name");
}

portrandStatus_t runtime_device_name(int device, char *name, size_t size)
{
    gpu_properties properties;
    TRY(read_properties(&properties, device));
    (void)snprintf(name, size, "%s", properties.name);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_architecture(char *name, size_t size)
{
    int device = 0;
    gpu_properties properties;
    TRY(runtime_get_device(&device));
    TRY(read_properties(&properties, device));
    gpu_name_architecture(&properties, name, size);
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t count_multiprocessors(int *count, int device)
{
    RETURN_STATUS_OF(GPU(DeviceGetAttribute)(count, GPU_MULTIPROCESSOR_COUNT, device),
                     "counting the multiprocessors");
}

portrandStatus_t runtime_multiprocessor_count(unsigned *count)
{
    int device = 0;
    int found = 0;
    TRY(runtime_get_device(&device));
    TRY(count_multiprocessors(&found, device));
    *count = (unsigned)found;
    return PORTRAND_STATUS_SUCCESS;
}

/* Without a GPU, HIP's other calls blame their arguments. */
static portrandStatus_t require_device(void)
{
    int device = 0;
    return runtime_get_device(&device);
}

portrandStatus_t runtime_synchronize_device(void)
{
    TRY(require_device());
    RETURN_STATUS_OF(GPU(DeviceSynchronize)(), "waiting for the device");
}

portrandStatus_t runtime_allocate(void **memory, size_t bytes)
{
    char action[64];
    TRY(require_device());
    (void)snprintf(action, sizeof action, "allocating %zu bytes on the device", bytes);
    RETURN_STATUS_OF(GPU(Malloc)(memory, bytes), action);
}

portrandStatus_t runtime_release(void *memory)
{
    RETURN_STATUS_OF(GPU(Free)(memory), "freeing device memory");
}

/* CUDA stages memory that is not pinned before it returns, and HIP copies it synchronously. */
portrandStatus_t runtime_copy(void *to, const void *from, size_t bytes, portrandStream_t stream)
{
    TRY(require_device());
    RETURN_STATUS_OF(GPU(MemcpyAsync)(to, from, bytes, GPU(MemcpyDefault), gpu_stream(stream)),
                     "a copy");
}

portrandStatus_t runtime_zero(void *memory, size_t bytes, portrandStream_t stream)
{
    RETURN_STATUS_OF(GPU(MemsetAsync)(memory, 0, bytes, gpu_stream(stream)),
                     "zeroing device memory");
}

static portrandStatus_t create_stream(GPU(Stream_t) * stream)
{
    RETURN_STATUS_OF(GPU(StreamCreateWithFlags)(stream, GPU(StreamNonBlocking)),
                     "creating a stream");
}

portrandStatus_t runtime_create_stream(portrandStream_t *stream)
{
    GPU(Stream_t) created = NULL;
    TRY(require_device());
    TRY(create_stream(&created));
    *stream = created;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_destroy_stream(portrandStream_t stream)
{
    RETURN_STATUS_OF(GPU(StreamDestroy)(stream), "destroying a stream");
}

portrandStatus_t runtime_synchronize_stream(portrandStream_t stream)
{
    TRY(require_device());
    RETURN_STATUS_OF(GPU(StreamSynchronize)(gpu_stream(stream)), "waiting for a stream");
}

static portrandStatus_t read_capture_status(portrandStream_t stream, gpu_capture_status *status)
{
    RETURN_STATUS_OF(GPU(StreamIsCapturing)(stream, status), "asking whether a stream captures");
}

portrandStatus_t runtime_is_capturing(portrandStream_t stream, bool *capturing)
{
    gpu_capture_status status = GPU(StreamCaptureStatusNone);
    /* The default stream cannot be captured. */
    if (gpu_stream(stream)) {
        TRY(read_capture_status(stream, &status));
    }
    *capturing = status != GPU(StreamCaptureStatusNone);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_swap_capture_mode(int *mode)
{
    _Static_assert(GPU(StreamCaptureModeRelaxed) == RELAXED_CAPTURE,
                   "the runtimes number it alike");
    RETURN_STATUS_OF(GPU(ThreadExchangeStreamCaptureMode)((void *)mode),
                     "changing the mode of capture");
}

static gpu_error wait_for_stream(portrandStream_t previous, portrandStream_t next)
{
    GPU(Event_t) done = NULL;
    gpu_error error = GPU(EventCreateWithFlags)(&done, GPU(EventDisableTiming));
    if (error != GPU(Success)) {
        return error;
    }
    error = GPU(EventRecord)(done, previous);
    if (error == GPU(Success)) {
        error = GPU(StreamWaitEvent)(next, done, 0);
    }
    /* The wait outlives the event's handle. */
    const gpu_error destroyed = GPU(EventDestroy)(done);
    return error != GPU(Success) ? error : destroyed;
}

portrandStatus_t runtime_order_streams(portrandStream_t previous, portrandStream_t next)
{
    bool previous_captures = false;
    bool next_captures = false;
    TRY(runtime_is_capturing(previous, &previous_captures));
    TRY(runtime_is_capturing(next, &next_captures));
    if (previous_captures || next_captures) {
        return PORTRAND_STATUS_SUCCESS;
    }
    RETURN_STATUS_OF(wait_for_stream(gpu_stream(previous), gpu_stream(next)),
                     "ordering two streams");
}

portrandStatus_t runtime_launch(const void *kernel, launch_shape shape, const void *argument,
                                portrandStream_t stream)
{
    const dim3 grid = {shape.blocks_x, shape.blocks_y, 1};
    const dim3 block = {shape.threads, 1, 1};
    void *arguments[] = {(void *)argument};
    RETURN_STATUS_OF(GPU(LaunchKernel)(kernel, grid, block, arguments, 0, gpu_stream(stream)),
                     "launching a kernel");
}
