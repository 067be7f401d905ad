/* The runtime calls of a backend: common/gpu_runtime.c over CUDA or HIP, or src/cpu. Arguments are
 * valid. A failure sets the message, and no call clears an error that the caller had pending. */
#ifndef PORTRAND_COMMON_RUNTIME_H
#define PORTRAND_COMMON_RUNTIME_H

#include <portrand/portrand_types.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const portrandBackend_t runtime_backend;

int runtime_device_count(void);
/* INITIALIZATION_FAILED, with the runtime's reason, if there is no usable device. */
portrandStatus_t runtime_get_device(int *device);
portrandStatus_t runtime_set_device(int device);
portrandStatus_t runtime_device_name(int device, char *name, size_t size);
/* Of the current device, as kernel names spell it: "90", "gfx90a" or "cpu". */
portrandStatus_t runtime_architecture(char *name, size_t size);
portrandStatus_t runtime_synchronize_device(void);

portrandStatus_t runtime_allocate(void **memory, size_t bytes);
/* Waits for the work that may still use the memory. */
portrandStatus_t runtime_free(void *memory);
/* In any direction. Host memory that is not pinned has been read when this returns. */
portrandStatus_t runtime_copy(void *to, const void *from, size_t bytes, portrandStream_t stream);
portrandStatus_t runtime_zero(void *memory, size_t bytes, portrandStream_t stream);

portrandStatus_t runtime_create_stream(portrandStream_t *stream);
portrandStatus_t runtime_destroy_stream(portrandStream_t stream);
portrandStatus_t runtime_synchronize_stream(portrandStream_t stream);
portrandStatus_t runtime_is_capturing(portrandStream_t stream, bool *capturing);
/* Makes later work on `next` wait for the work on `previous`, unless either is capturing. */
portrandStatus_t runtime_order_streams(portrandStream_t previous, portrandStream_t next);

typedef struct launch_shape {
    unsigned blocks_x;
    unsigned blocks_y;
    unsigned threads;
} launch_shape;

/* GPU backends alone. Every kernel takes one struct, by value; `argument` points at it. */
portrandStatus_t runtime_launch(const void *kernel, launch_shape shape, const void *argument,
                                portrandStream_t stream);
/* Of the current device. */
portrandStatus_t runtime_multiprocessor_count(unsigned *count);

#ifdef __cplusplus
}
#endif

#endif
