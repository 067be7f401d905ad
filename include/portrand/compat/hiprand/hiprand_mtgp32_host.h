/* hipRAND's set-up of MTGP32 states, which exist only as the vendor's. */
#ifndef HIPRAND_MTGP32_HOST_H_
#define HIPRAND_MTGP32_HOST_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "hiprand_kernel.h"

#ifdef PORTRAND_HIPRAND_VENDOR_STATES
#include "../../portrand_mtgp32_host.h"

static inline hiprandStatus_t hiprandMakeMTGP32Constants(const portrandMtgp32Params_t *params,
                                                         mtgp32_kernel_params_t *kernel_params)
{
    return portrandMakeMTGP32Constants(params, kernel_params);
}

static inline hiprandStatus_t hiprandMakeMTGP32KernelState(hiprandStateMtgp32 *states,
                                                           portrandMtgp32Params_t *params,
                                                           mtgp32_kernel_params_t *kernel_params,
                                                           int n, unsigned long long seed)
{
    return portrandMakeMTGP32KernelState(states, params, kernel_params, n, seed);
}
#endif

#endif
