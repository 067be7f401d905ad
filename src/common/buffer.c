#include "common/buffer.h"

portrandStatus_t buffer_reserve(buffer *memory, const rng *generator, size_t bytes)
{
    if (bytes <= memory->capacity) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(buffer_release(memory));
    void *data = NULL;
    TRY(generator->backend->allocate(&data, bytes));
    *memory = (buffer){data, bytes, generator->backend};
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t buffer_release(buffer *memory)
{
    const buffer old = *memory;
    *memory = (buffer){0};
    return old.data ? old.owner->release(old.data) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t copy_from_host(const rng *generator, void *to, const void *from, size_t bytes)
{
    return generator->backend->copy(to, from, bytes, generator->stream);
}

portrandStatus_t copy_to_host(const rng *generator, void *to, const void *from, size_t bytes)
{
    TRY(copy_from_host(generator, to, from, bytes));
    return generator->backend->synchronize_stream(generator->stream);
}
