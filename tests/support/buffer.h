/* Output in host or device memory, between guard bytes. A failure here fails the running test. */
#ifndef PORTRAND_TESTS_BUFFER_H
#define PORTRAND_TESTS_BUFFER_H

#include "check.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GUARD_BYTE = 0xA5
};

typedef struct buffer {
    char *data;
    size_t bytes;
    size_t shift;
    bool on_device;
} buffer;

/* `data` lies `shift` bytes past an address as aligned as the allocator's. It holds GUARD_BYTE. */
buffer buffer_create(size_t bytes, size_t shift, bool on_device);

/* For gigabytes: `data` is left as it comes, and is NULL if there is no room. */
buffer buffer_create_uncleared(size_t bytes, size_t shift, bool on_device);

/* Checks that the guards are whole, and frees the memory, if there is any. */
void buffer_destroy(buffer *memory);

/* Sets a range to GUARD_BYTE. */
void buffer_clear(const buffer *memory, size_t first, size_t bytes);

/* Copies a range to the host, after the work on the default stream. */
void buffer_read(const buffer *memory, size_t first, size_t bytes, void *host);

/* Whether all of `data` still holds GUARD_BYTE. */
bool buffer_is_untouched(const buffer *memory);

#ifdef __cplusplus
}
#endif

#endif
