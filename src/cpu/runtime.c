/* The runtime calls of a build without a GPU: one device, the heap, and work done at once. */
#include "common/runtime.h"
#include "common/error.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The tests' emulator of a GPU names another. */
#ifndef RUNTIME_BACKEND
#define RUNTIME_BACKEND PORTRAND_BACKEND_CPU
#endif

const portrandBackend_t runtime_backend = RUNTIME_BACKEND;

int runtime_device_count(void)
{
    return 1;
}

portrandStatus_t runtime_get_device(int *device)
{
    *device = 0;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_set_device(int device)
{
    (void)device;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_device_name(int device, char *name, size_t size)
{
    (void)device;
    (void)snprintf(name, size, "CPU");
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_architecture(char *name, size_t size)
{
    (void)snprintf(name, size, "cpu");
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_synchronize_device(void)
{
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_allocate(void **memory, size_t bytes)
{
    *memory = bytes <= PTRDIFF_MAX ? malloc(bytes) : NULL;
    return *memory ? PORTRAND_STATUS_SUCCESS
                   : FAIL(PORTRAND_STATUS_ALLOCATION_FAILED, "no memory for %zu bytes", bytes);
}

portrandStatus_t runtime_free(void *memory)
{
    free(memory);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_copy(void *to, const void *from, size_t bytes, portrandStream_t stream)
{
    (void)stream;
    memmove(to, from, bytes);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_zero(void *memory, size_t bytes, portrandStream_t stream)
{
    (void)stream;
    memset(memory, 0, bytes);
    return PORTRAND_STATUS_SUCCESS;
}

/* A stream has no state, but programs may tell two apart. */
portrandStatus_t runtime_create_stream(portrandStream_t *stream)
{
    return runtime_allocate(stream, 1);
}

portrandStatus_t runtime_destroy_stream(portrandStream_t stream)
{
    return runtime_free(stream);
}

portrandStatus_t runtime_synchronize_stream(portrandStream_t stream)
{
    (void)stream;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_is_capturing(portrandStream_t stream, bool *capturing)
{
    (void)stream;
    *capturing = false;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t runtime_order_streams(portrandStream_t previous, portrandStream_t next)
{
    (void)previous;
    (void)next;
    return PORTRAND_STATUS_SUCCESS;
}
