/* The entry points of portrand_runtime.h. */
#include "common/runtime.h"
#include "common/error.h"

#include <portrand/portrand_runtime.h>

static portrandStatus_t check_device(int device)
{
    int current = 0;
    TRY(runtime_get_device(&current));
    const int count = runtime_device_count();
    if (device < 0 || device >= count) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no device %d; the last is %d", device,
                    count - 1);
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetDeviceCount(int *count)
{
    TRY(require_pointer(count, "count"));
    *count = runtime_device_count();
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetDevice(int *device)
{
    TRY(require_pointer(device, "device"));
    return runtime_get_device(device);
}

portrandStatus_t portrandSetDevice(int device)
{
    TRY(check_device(device));
    return runtime_set_device(device);
}

portrandStatus_t portrandGetDeviceName(int device, char *name, size_t size)
{
    TRY(require_pointer(name, "name"));
    if (size == 0) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the size of the name's buffer is 0");
    }
    TRY(check_device(device));
    return runtime_device_name(device, name, size);
}

portrandStatus_t portrandDeviceSynchronize(void)
{
    return runtime_synchronize_device();
}

portrandStatus_t portrandMalloc(void **memory, size_t bytes)
{
    TRY(require_pointer(memory, "memory"));
    void *allocated = NULL;
    if (bytes > 0) {
        TRY(runtime_allocate(&allocated, bytes));
    }
    *memory = allocated;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandFree(void *memory)
{
    return memory ? runtime_free(memory) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandMemcpy(void *to, const void *from, size_t bytes)
{
    TRY(portrandMemcpyAsync(to, from, bytes, NULL));
    return bytes > 0 ? runtime_synchronize_stream(NULL) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandMemcpyAsync(void *to, const void *from, size_t bytes,
                                     portrandStream_t stream)
{
    if (bytes == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(require_pointer(to, "to"));
    TRY(require_pointer(from, "from"));
    return runtime_copy(to, from, bytes, stream);
}

portrandStatus_t portrandStreamCreate(portrandStream_t *stream)
{
    TRY(require_pointer(stream, "stream"));
    return runtime_create_stream(stream);
}

portrandStatus_t portrandStreamDestroy(portrandStream_t stream)
{
    return stream ? runtime_destroy_stream(stream) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandStreamSynchronize(portrandStream_t stream)
{
    return runtime_synchronize_stream(stream);
}
