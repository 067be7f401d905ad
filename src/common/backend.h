/* A backend is a table of functions: a runtime, the portable kernels and perhaps a vendor's
 * library. Arguments are valid. A failure sets the message, and no call clears an error that the
 * caller had pending. */
#ifndef PORTRAND_COMMON_BACKEND_H
#define PORTRAND_COMMON_BACKEND_H

#include "common/error.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* clang-format off */
#define RUNTIME_CALLS(X) \
    /* Succeeds with 0 if there is none. */ \
    X(count_devices, int *count) \
    /* INITIALIZATION_FAILED, with the runtime's reason, if there is no usable device. */ \
    X(get_device, int *device) \
    X(set_device, int device) \
    X(device_name, int device, char *name, size_t size) \
    /* These two are of the current device. Kernel names spell the first "90", "gfx90a" or "cpu". */ \
    X(architecture, char *name, size_t size) \
    X(multiprocessor_count, unsigned *count) \
    X(synchronize_device, void) \
    X(allocate, void **memory, size_t bytes) \
    /* Waits for the work that may still use the memory. */ \
    X(release, void *memory) \
    /* In any direction. Host memory that is not pinned has been read when this returns. */ \
    X(copy, void *to, const void *from, size_t bytes, portrandStream_t stream) \
    X(zero, void *memory, size_t bytes, portrandStream_t stream) \
    X(create_stream, portrandStream_t *stream) \
    X(destroy_stream, portrandStream_t stream) \
    X(synchronize_stream, portrandStream_t stream) \
    X(is_capturing, portrandStream_t stream, bool *capturing) \
    /* Swaps the thread's mode of capture. RELAXED_CAPTURE lets it allocate and wait during one. */ \
    X(swap_capture_mode, int *mode) \
    /* Makes later work on `next` wait for the work on `previous`, unless either is capturing. */ \
    X(order_streams, portrandStream_t previous, portrandStream_t next)
/* clang-format on */

#define RELAXED_CAPTURE 2

#define CALL_MEMBER(name, ...) portrandStatus_t (*name)(__VA_ARGS__);

typedef struct backend {
    int version; /* PORTRAND_VERSION. A module of another is refused, so this stays first. */
    portrandBackend_t id;
    RUNTIME_CALLS(CALL_MEMBER)
    const struct kernels *kernels;
    const struct vendor_calls *vendor; /* NULL if it has none */
} backend;

/* The host's own memory and loops, which host generators and fills use whatever the backend. */
extern const backend cpu_backend;

/* Each backend's one visible symbol, portrand_open_NAME. A module cannot see the library's hidden
 * functions, so it is given the two through which its failures set the message. */
typedef const backend *backend_opener(void (*set_message)(const char *format, ...),
                                      void (*hold_message)(int change));

typedef struct launch_shape {
    unsigned blocks_x;
    unsigned blocks_y;
    unsigned threads;
} launch_shape;

/* Each GPU backend has its own. Every kernel takes one struct, by value; `argument` points at it.
 */
portrandStatus_t runtime_launch(const void *kernel, launch_shape shape, const void *argument,
                                portrandStream_t stream);

#ifdef __cplusplus
}
#endif

#endif
