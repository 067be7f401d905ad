/* Stands in for the library's header of this name, so that its kernels compile as C++. */
#ifndef PORTRAND_TESTS_EMULATOR_LAUNCH_CUH
#define PORTRAND_TESTS_EMULATOR_LAUNCH_CUH

#include "common/backend.h"

#include <functional>

#define __global__
#define __device__
#define __host__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define RESIDENT_BOUNDS(...)
#define __shared__ static /* one block runs at a time */

struct emulated_index {
    unsigned x;
    unsigned y;
};
extern emulated_index threadIdx;
extern emulated_index blockIdx;
extern emulated_index blockDim;
extern emulated_index gridDim;

void __syncthreads();

/* It has a C name for tests/faults to wrap. */
extern "C" portrandStatus_t emulate(launch_shape shape, const std::function<void()> &thread);

template <class Argument>
portrandStatus_t launch(void (*kernel)(Argument), launch_shape shape, const Argument &argument,
                        portrandStream_t /* stream */)
{
    return emulate(shape, [&] { kernel(argument); });
}

#endif
