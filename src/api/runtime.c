/* The entry points of portrand_runtime.h. */
#include "api/backends.h"

#include <portrand/portrand_runtime.h>

/* Makes a call of the backend's, if there is one. */
#define RUNTIME(call, ...)                                                                         \
    (backend_status() ? backend_status() : backend_in_use()->call(__VA_ARGS__))

static portrandStatus_t check_device(int device)
{
    int current = 0;
    int count = 0;
    TRY(RUNTIME(get_device, &current));
    TRY(RUNTIME(count_devices, &count));
    if (device < 0 || device >= count) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no device %d; the last is %d", device,
                    count - 1);
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetDeviceCount(int *count)
{
    TRY(require_pointer(count, "count"));
    *count = 0;
    return RUNTIME(count_devices, count);
}

portrandStatus_t portrandGetDevice(int *device)
{
    TRY(require_pointer(device, "device"));
    return RUNTIME(get_device, device);
}

portrandStatus_t portrandSetDevice(int device)
{
    TRY(check_device(device));
    return RUNTIME(set_device, device);
}

portrandStatus_t portrandGetDeviceName(int device, char *name, size_t size)
{
    TRY(require_pointer(name, "name"));
    if (size == 0) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the size of the name's buffer is 0");
    }
    TRY(check_device(device));
    return RUNTIME(device_name, device, name, size);
}

portrandStatus_t portrandDeviceSynchronize(void)
{
    return RUNTIME(synchronize_device, );
}

portrandStatus_t portrandMalloc(void **memory, size_t bytes)
{
    TRY(require_pointer(memory, "memory"));
    void *allocated = NULL;
    if (bytes > 0) {
        TRY(RUNTIME(allocate, &allocated, bytes));
    }
    *memory = allocated;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandFree(void *memory)
{
    return memory ? RUNTIME(release, memory) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandMemcpy(void *to, const void *from, size_t bytes)
{
    TRY(portrandMemcpyAsync(to, from, bytes, NULL));
    return bytes > 0 ? RUNTIME(synchronize_stream, NULL) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandMemcpyAsync(void *to, const void *from, size_t bytes,
                                     portrandStream_t stream)
{
    if (bytes == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(require_pointer(to, "to"));
    TRY(require_pointer(from, "from"));
    return RUNTIME(copy, to, from, bytes, stream);
}

portrandStatus_t portrandStreamCreate(portrandStream_t *stream)
{
    TRY(require_pointer(stream, "stream"));
    return RUNTIME(create_stream, stream);
}

portrandStatus_t portrandStreamDestroy(portrandStream_t stream)
{
    return stream ? RUNTIME(destroy_stream, stream) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandStreamIsCapturing(portrandStream_t stream, int *capturing)
{
    bool answer = false;
    TRY(require_pointer(capturing, "capturing"));
    TRY(RUNTIME(is_capturing, stream, &answer));
    *capturing = answer;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandStreamSynchronize(portrandStream_t stream)
{
    return RUNTIME(synchronize_stream, stream);
}
