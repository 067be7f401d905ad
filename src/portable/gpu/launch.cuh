/* Queuing a kernel. The tests' emulator has a header of this name that runs it on the CPU. */
#ifndef PORTRAND_PORTABLE_GPU_LAUNCH_CUH
#define PORTRAND_PORTABLE_GPU_LAUNCH_CUH

#include "common/runtime.h"
#include "gpu.h"

template <class Argument>
portrandStatus_t launch(void (*kernel)(Argument), launch_shape shape, const Argument &argument,
                        portrandStream_t stream)
{
    return runtime_launch(reinterpret_cast<const void *>(kernel), shape, &argument, stream);
}

#endif
