/* cuRAND's MTGP32 set-up, which is inline C++ in its headers. */
#include "common/vendor_mtgp32.h"
#include "library.h"

#include <curand_mtgp32_host.h>

namespace
{

/* These calls use our runtime, which may be the caller's too, and leave their failures there. */
portrandStatus_t finish(cudaError_t pending, curandStatus_t status, const char *action)
{
    if (status != CURAND_STATUS_SUCCESS && pending == cudaSuccess) {
        (void)cudaGetLastError();
    }
    return checked(status, action);
}

portrandStatus_t make_constants(const void *params, void *kernel_params)
{
    const cudaError_t pending = cudaPeekAtLastError();
    return finish(pending,
                  curandMakeMTGP32Constants(static_cast<const mtgp32_params_fast_t *>(params),
                                            static_cast<mtgp32_kernel_params_t *>(kernel_params)),
                  "copying MTGP32's constants to the device");
}

portrandStatus_t make_states(void *states, const void *params, void *kernel_params, int n,
                             unsigned long long seed)
{
    const cudaError_t pending = cudaPeekAtLastError();
    return finish(
        pending,
        curandMakeMTGP32KernelState(static_cast<curandStateMtgp32_t *>(states),
                                    static_cast<mtgp32_params_fast_t *>(const_cast<void *>(params)),
                                    static_cast<mtgp32_kernel_params_t *>(kernel_params), n, seed),
        "copying MTGP32 states to the device");
}

} // namespace

vendor_mtgp32_calls vendor_mtgp32(void)
{
    return {CURAND_NUM_MTGP32_PARAMS, make_constants, make_states};
}
