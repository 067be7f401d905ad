/* Wrappers of the emulator's runtime. */
#include "common/backend.h"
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

static const backend *real;

#define WORK(name, call, ...)                                                                      \
    static portrandStatus_t name(__VA_ARGS__)                                                      \
    {                                                                                              \
        const portrandStatus_t status = enter(#name, DEVICE_WORK, PORTRAND_STATUS_LAUNCH_FAILURE); \
        return leave(status ? status : real->name call);                                           \
    }

/* clang-format off */
WORK(copy, (to, from, bytes, stream), void *to, const void *from, size_t bytes, void *stream)
WORK(is_capturing, (stream, answer), void *stream, bool *answer)
WORK(multiprocessor_count, (count), unsigned *count)
WORK(order_streams, (previous, next), void *previous, void *next)
WORK(synchronize_device, (), void)
WORK(synchronize_stream, (stream), void *stream)
/* clang-format on */

WRAP(portrandStatus_t, emulate, launch_shape shape, const void *thread)
{
    const portrandStatus_t status = enter("emulate", DEVICE_WORK, PORTRAND_STATUS_LAUNCH_FAILURE);
    return leave(status ? status : __real_emulate(shape, thread));
}

static portrandStatus_t allocate(void **memory, size_t bytes)
{
    portrandStatus_t status = enter("allocating", DEVICE_WORK, PORTRAND_STATUS_ALLOCATION_FAILED);
    status = status ? status : real->allocate(memory, bytes);
    note_acquired(status ? NULL : *memory, 0, bytes);
    return leave(status);
}

static portrandStatus_t create_stream(void **stream)
{
    return allocate(stream, 1);
}

static portrandStatus_t release(void *memory)
{
    const portrandStatus_t status = enter("freeing", RELEASE, PORTRAND_STATUS_LAUNCH_FAILURE);
    note_released(memory);
    (void)real->release(memory);
    return leave(status);
}

static portrandStatus_t destroy_stream(void *stream)
{
    return release(stream);
}

static portrandStatus_t count_devices(int *count)
{
    *count = 2;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t get_device(int *device)
{
    *device = watch.current_device;
    return leave(
        enter("asking for the device", DEVICE_CHOICE, PORTRAND_STATUS_INITIALIZATION_FAILED));
}

static portrandStatus_t set_device(int device)
{
    TRY(leave(enter("choosing a device", DEVICE_CHOICE, PORTRAND_STATUS_LAUNCH_FAILURE)));
    watch.current_device = device;
    return PORTRAND_STATUS_SUCCESS;
}

WRAP(const backend *, portrand_open_emulator, void *set_message, void *hold_message)
{
    static backend wrapped;
    real = __real_portrand_open_emulator(set_message, hold_message);
    wrapped = *real;
#define REPLACE(name) wrapped.name = name;
    /* clang-format off */
    REPLACE(allocate) REPLACE(copy) REPLACE(count_devices) REPLACE(create_stream)
    REPLACE(destroy_stream) REPLACE(get_device) REPLACE(is_capturing) REPLACE(multiprocessor_count)
    REPLACE(order_streams) REPLACE(release) REPLACE(set_device) REPLACE(synchronize_device)
    REPLACE(synchronize_stream)
    return &wrapped;
    /* clang-format on */
}
