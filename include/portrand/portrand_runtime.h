/** @file
 * Devices, memory and streams, so that a host program needs no vendor header. They are CUDA's or
 * HIP's own and mix freely with those runtimes' calls. In a `cpu` build the one device is the CPU,
 * its memory is host memory, and all work is done before a call returns.
 */
#ifndef PORTRAND_RUNTIME_H
#define PORTRAND_RUNTIME_H

#include "portrand_types.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Gives the number of usable devices. Without a GPU or its driver it succeeds and gives 0. */
PORTRAND_API portrandStatus_t portrandGetDeviceCount(int *count);

/** Gives this thread's current device. */
PORTRAND_API portrandStatus_t portrandGetDevice(int *device);

/** Makes a device current for this thread. */
PORTRAND_API portrandStatus_t portrandSetDevice(int device);

/** Writes a device's name into `size` bytes, cut short if need be and always terminated. */
PORTRAND_API portrandStatus_t portrandGetDeviceName(int device, char *name, size_t size);

/** Waits for all work on the current device. */
PORTRAND_API portrandStatus_t portrandDeviceSynchronize(void);

/** Allocates memory on the current device. Zero bytes give NULL. */
PORTRAND_API portrandStatus_t portrandMalloc(void **memory, size_t bytes);

/** Frees device memory once the work that uses it is done. Freeing NULL succeeds. */
PORTRAND_API portrandStatus_t portrandFree(void *memory);

/** Copies between host and device memory in any direction, after the work on the default stream,
 * and returns when the copy is done. */
PORTRAND_API portrandStatus_t portrandMemcpy(void *to, const void *from, size_t bytes);

/** Queues a copy, in any direction, on a stream. */
PORTRAND_API portrandStatus_t portrandMemcpyAsync(void *to, const void *from, size_t bytes,
                                                  portrandStream_t stream);

/** Creates a stream on the current device. It does not synchronise with the default stream. */
PORTRAND_API portrandStatus_t portrandStreamCreate(portrandStream_t *stream);

/** Destroys a stream; its queued work still completes. Destroying NULL succeeds. */
PORTRAND_API portrandStatus_t portrandStreamDestroy(portrandStream_t stream);

/** Gives 1 if a stream is capturing a graph, else 0. */
PORTRAND_API portrandStatus_t portrandStreamIsCapturing(portrandStream_t stream, int *capturing);

/** Waits for the work on a stream. */
PORTRAND_API portrandStatus_t portrandStreamSynchronize(portrandStream_t stream);

#ifdef __cplusplus
}
#endif

#endif
