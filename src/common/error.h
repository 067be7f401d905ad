/* Failing with a message. */
#ifndef PORTRAND_COMMON_ERROR_H
#define PORTRAND_COMMON_ERROR_H

#include <portrand/portrand_types.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MESSAGE_BYTES 1024

void set_error_message(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A macro, so that compilers and analysers see which status comes back. */
#define FAIL(status, ...) (set_error_message(__VA_ARGS__), (status))

#define TRY(call)                                                                                  \
    do {                                                                                           \
        const portrandStatus_t tried = (call);                                                     \
        if (tried != PORTRAND_STATUS_SUCCESS) {                                                    \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

/* While more holds are taken (1) than given back (-1), this thread's message stays as it is. */
void hold_error_message(int change);

/* Makes the call whatever `status`, a variable, holds. The first failure is the one reported. */
#define FINALLY(status, call)                                                                      \
    ((status) == PORTRAND_STATUS_SUCCESS                                                           \
         ? (call)                                                                                  \
         : (hold_error_message(1), (void)(call), hold_error_message(-1), (status)))

static inline portrandStatus_t require_pointer(const void *pointer, const char *name)
{
    return pointer ? PORTRAND_STATUS_SUCCESS
                   : FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the pointer `%s` is null", name);
}

/* Were the pointer const, gcc at -O0 would warn that the fresh memory is read. */
static inline portrandStatus_t require_memory(void *allocated, size_t bytes)
{
    return allocated
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(PORTRAND_STATUS_ALLOCATION_FAILED, "no host memory for %zu bytes", bytes);
}

#ifdef __cplusplus
}
#endif

#endif
