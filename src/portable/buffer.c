#include "portable/buffer.h"
#include "common/runtime.h"

#include <stdlib.h>
#include <string.h>

portrandStatus_t buffer_reserve(buffer *memory, const rng *generator, size_t bytes)
{
    if (bytes <= memory->capacity) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(buffer_release(memory));
    void *data = NULL;
    if (generator->on_gpu) {
        TRY(runtime_allocate(&data, bytes));
    } else {
        data = malloc(bytes);
        TRY(require_memory(data, bytes));
    }
    *memory = (buffer){.data = data, .capacity = bytes, .on_gpu = generator->on_gpu};
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t buffer_release(buffer *memory)
{
    const buffer old = *memory;
    *memory = (buffer){0};
    if (old.on_gpu) {
        return runtime_free(old.data);
    }
    free(old.data);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t copy_from_host(const rng *generator, void *to, const void *from, size_t bytes)
{
    if (generator->on_gpu) {
        return runtime_copy(to, from, bytes, generator->stream);
    }
    memcpy(to, from, bytes);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t copy_to_host(const rng *generator, void *to, const void *from, size_t bytes)
{
    TRY(copy_from_host(generator, to, from, bytes));
    return generator->on_gpu ? runtime_synchronize_stream(generator->stream)
                             : PORTRAND_STATUS_SUCCESS;
}
