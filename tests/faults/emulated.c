/* Wrappers of the emulator's runtime. */
#include "common/error.h"
#include "common/runtime.h"
#include "watch.h"

/* Gives the status that the call is to have. */
static portrandStatus_t enter(const char *call, operation kind, portrandStatus_t failure)
{
    return enter_wrapper((fault){call, kind, failure, call}) ? FAIL(failure, "%s failed", call)
                                                             : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t leave(portrandStatus_t status)
{
    leave_wrapper();
    return status;
}

#define WRAP_WORK(result, name, arguments, ...)                                                    \
    WRAP(result, name, __VA_ARGS__)                                                                \
    {                                                                                              \
        const portrandStatus_t status = enter(#name, DEVICE_WORK, PORTRAND_STATUS_LAUNCH_FAILURE); \
        return leave(status ? status : __real_##name arguments);                                   \
    }

/* clang-format off */
WRAP_WORK(portrandStatus_t, emulate, (shape, thread), launch_shape shape, const void *thread)
WRAP_WORK(portrandStatus_t, runtime_copy, (to, from, bytes, stream),
          void *to, const void *from, size_t bytes, void *stream)
WRAP_WORK(portrandStatus_t, runtime_is_capturing, (stream, answer), void *stream, bool *answer)
WRAP_WORK(portrandStatus_t, runtime_multiprocessor_count, (count), unsigned *count)
WRAP_WORK(portrandStatus_t, runtime_order_streams, (previous, next), void *previous, void *next)
WRAP_WORK(portrandStatus_t, runtime_synchronize_device, (), void)
WRAP_WORK(portrandStatus_t, runtime_synchronize_stream, (stream), void *stream)
/* clang-format on */

WRAP(portrandStatus_t, runtime_allocate, void **memory, size_t bytes)
{
    portrandStatus_t status = enter("allocating", DEVICE_WORK, PORTRAND_STATUS_ALLOCATION_FAILED);
    status = status ? status : __real_runtime_allocate(memory, bytes);
    note_acquired(status ? NULL : *memory, 0, bytes);
    return leave(status);
}

WRAP(portrandStatus_t, runtime_create_stream, void **stream)
{
    return __wrap_runtime_allocate(stream, 1);
}

WRAP(portrandStatus_t, runtime_free, void *memory)
{
    const portrandStatus_t status = enter("freeing", RELEASE, PORTRAND_STATUS_LAUNCH_FAILURE);
    note_released(memory);
    (void)__real_runtime_free(memory);
    return leave(status);
}

WRAP(portrandStatus_t, runtime_destroy_stream, void *stream)
{
    return __wrap_runtime_free(stream);
}

WRAP(int, runtime_device_count, void)
{
    return 2;
}

WRAP(portrandStatus_t, runtime_get_device, int *device)
{
    *device = watch.current_device;
    return leave(
        enter("asking for the device", DEVICE_CHOICE, PORTRAND_STATUS_INITIALIZATION_FAILED));
}

WRAP(portrandStatus_t, runtime_set_device, int device)
{
    TRY(leave(enter("choosing a device", DEVICE_CHOICE, PORTRAND_STATUS_LAUNCH_FAILURE)));
    watch.current_device = device;
    return PORTRAND_STATUS_SUCCESS;
}
