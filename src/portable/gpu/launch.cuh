/* Queuing a kernel. The tests' emulator has a header of this name that runs it on the CPU. */
#ifndef PORTRAND_PORTABLE_GPU_LAUNCH_CUH
#define PORTRAND_PORTABLE_GPU_LAUNCH_CUH

#include "common/backend.h"

/* For a kernel whose registers must leave room for so many blocks on a multiprocessor. HIP's second
 * bound counts wavefronts on a SIMD unit instead, and shared memory can put it out of reach. */
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define RESIDENT_BOUNDS(threads, blocks) __launch_bounds__(threads)
#else
#define RESIDENT_BOUNDS(threads, blocks) __launch_bounds__(threads, blocks)
#endif

template <class Argument>
portrandStatus_t launch(void (*kernel)(Argument), launch_shape shape, const Argument &argument,
                        portrandStream_t stream)
{
    return runtime_launch(reinterpret_cast<const void *>(kernel), shape, &argument, stream);
}

#endif
