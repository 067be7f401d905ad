#include "buffer.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>
#include <string.h>

enum {
    GUARD_SIZE = 256
};

static void copy(const buffer *memory, void *to, const void *from, size_t bytes)
{
    if (memory->on_device) {
        CHECK_OK(portrandMemcpy(to, from, bytes));
    } else {
        memcpy(to, from, bytes);
    }
}

static void write_guard(const buffer *memory, char *start, size_t bytes)
{
    void *guard = memset(check_allocate(bytes, 1), GUARD_BYTE, bytes);
    copy(memory, start, guard, bytes);
    free(guard);
}

static bool holds_guard(const buffer *memory, const char *start, size_t bytes)
{
    unsigned char *seen = check_allocate(bytes, 1);
    copy(memory, seen, start, bytes);
    size_t whole = 0;
    while (whole < bytes && seen[whole] == GUARD_BYTE) {
        ++whole;
    }
    free(seen);
    return whole == bytes;
}

buffer buffer_create_uncleared(size_t bytes, size_t shift, bool on_device)
{
    buffer memory = {.bytes = bytes, .shift = shift, .on_device = on_device};
    const size_t total = GUARD_SIZE + shift + bytes + GUARD_SIZE;
    void *block = NULL;
    if (on_device) {
        (void)portrandMalloc(&block, total);
    } else {
        block = malloc(total);
    }
    if (block) {
        memory.data = (char *)block + GUARD_SIZE + shift;
        write_guard(&memory, block, GUARD_SIZE + shift);
        write_guard(&memory, memory.data + bytes, GUARD_SIZE);
    }
    return memory;
}

buffer buffer_create(size_t bytes, size_t shift, bool on_device)
{
    const buffer memory = buffer_create_uncleared(bytes, shift, on_device);
    if (!memory.data) {
        CHECK(memory.data != NULL);
        exit(EXIT_FAILURE);
    }
    buffer_clear(&memory, 0, bytes);
    return memory;
}

void buffer_destroy(buffer *memory)
{
    if (!memory->data) {
        return;
    }
    char *block = memory->data - memory->shift - GUARD_SIZE;
    CHECK(holds_guard(memory, block, GUARD_SIZE + memory->shift));
    CHECK(holds_guard(memory, memory->data + memory->bytes, GUARD_SIZE));
    if (memory->on_device) {
        CHECK_OK(portrandFree(block));
    } else {
        free(block);
    }
    memory->data = NULL;
}

void buffer_clear(const buffer *memory, size_t first, size_t bytes)
{
    write_guard(memory, memory->data + first, bytes);
}

void buffer_read(const buffer *memory, size_t first, size_t bytes, void *host)
{
    copy(memory, host, memory->data + first, bytes);
}

bool buffer_is_untouched(const buffer *memory)
{
    return holds_guard(memory, memory->data, memory->bytes);
}
