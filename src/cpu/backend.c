/* The CPU as a backend: one device, the heap, and work that is done at once. */
#include "portable/kernels.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters): there is one device, and streams have no state */

#define CALL(name, action, ...)                                                                    \
    static portrandStatus_t name(__VA_ARGS__)                                                      \
    {                                                                                              \
        action;                                                                                    \
        return PORTRAND_STATUS_SUCCESS;                                                            \
    }

/* clang-format off */
CALL(count_devices, *count = 1, int *count)
CALL(get_device, *device = 0, int *device)
CALL(set_device, , int device)
CALL(device_name, (void)snprintf(name, size, "CPU"), int device, char *name, size_t size)
CALL(architecture, (void)snprintf(name, size, "cpu"), char *name, size_t size)
CALL(multiprocessor_count, *count = 1, unsigned *count)
CALL(synchronize_device, , void)
CALL(allocate, TRY(require_memory(*memory = bytes <= PTRDIFF_MAX ? malloc(bytes) : NULL, bytes)),
     void **memory, size_t bytes)
CALL(release, free(memory), void *memory)
CALL(copy, memmove(to, from, bytes), void *to, const void *from, size_t bytes, portrandStream_t stream)
CALL(zero, memset(memory, 0, bytes), void *memory, size_t bytes, portrandStream_t stream)
/* Programs may tell two streams apart. */
CALL(create_stream, TRY(allocate(stream, 1)), portrandStream_t *stream)
CALL(destroy_stream, free(stream), portrandStream_t stream)
CALL(synchronize_stream, , portrandStream_t stream)
CALL(is_capturing, *capturing = false, portrandStream_t stream, bool *capturing)
CALL(swap_capture_mode, , int *mode)
CALL(order_streams, , portrandStream_t previous, portrandStream_t next)
/* clang-format on */

#define DEFINE_LOOP(name, job_type)                                                                \
    CALL(run_##name, TRY(name##_on_cpu(job)), const job_type *job, portrandStream_t stream)
KERNEL_LIST(DEFINE_LOOP)
/* NOLINTEND(misc-unused-parameters) */

#define LOOP_ADDRESS(name, job_type) run_##name,
static const kernels loops = {KERNEL_LIST(LOOP_ADDRESS) NULL};

#define RUNTIME_CALL(name, ...) name,
const backend cpu_backend = {PORTRAND_VERSION, PORTRAND_BACKEND_CPU,
                             RUNTIME_CALLS(RUNTIME_CALL) & loops, NULL};
