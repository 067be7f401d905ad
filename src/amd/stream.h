/* Our streams as HIP's. */
#ifndef PORTRAND_AMD_STREAM_H
#define PORTRAND_AMD_STREAM_H

#include <portrand/portrand_types.h>

#include <stddef.h>
#include <stdint.h>

/* hipStreamLegacy, the handle 1, names the default stream. HIP before 6.1 follows it as a pointer,
 * and so do some calls of later ones. */
static inline struct ihipStream_t *gpu_stream(portrandStream_t stream)
{
    return (uintptr_t)stream == 1 ? NULL : (struct ihipStream_t *)stream;
}

#endif
