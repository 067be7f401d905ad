/* hipRAND's set-up of MTGP32 states. The two calls are portrand's, by other names. */
#ifndef HIPRAND_MTGP32_HOST_H_
#define HIPRAND_MTGP32_HOST_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "hiprand_kernel.h"

#include "../portrand_compat/hide_macros.inc"

#ifdef PORTRAND_HIPRAND_ROCRAND_STATES
#include "../../portrand_portable_mtgp32.h"
#include "../../portrand_runtime.h"
#include "../portrand_compat/rocrand_mtgp32_table.h"

static inline hiprandStatus_t hiprandMakeMTGP32Constants(const mtgp32_fast_param_t *params,
                                                         portrand_hiprand_constants *kernel_params)
{
    return portrandMemcpy(kernel_params, params, sizeof *kernel_params);
}

static inline hiprandStatus_t
hiprandMakeMTGP32KernelState(hiprandStateMtgp32 *states, mtgp32_fast_param_t *params,
                             portrand_hiprand_constants * /* unused */, int n,
                             unsigned long long seed)
{
    return portrandMakeRocrandMTGP32KernelState(states, params, n, seed);
}
#else

#ifdef PORTRAND_HIPRAND_VENDOR_STATES
#include PORTRAND_VENDOR_MTGP32_TABLE
#define PORTRAND_HIPRAND_MAKE(name) PORTRAND_COMPAT_SYMBOL(portrandMake, name)
#else
#include "../portrand_compat/mtgp32_table.h"
#define PORTRAND_HIPRAND_MAKE(name) PORTRAND_COMPAT_SYMBOL(portrandMakePortable, name)
#endif

PORTRAND_COMPAT_API hiprandStatus_t hiprandMakeMTGP32Constants(
    const mtgp32_fast_param_t *params, portrand_hiprand_constants *kernel_params)
    PORTRAND_HIPRAND_MAKE(MTGP32Constants);

PORTRAND_COMPAT_API hiprandStatus_t
hiprandMakeMTGP32KernelState(hiprandStateMtgp32 *states, mtgp32_fast_param_t *params,
                             portrand_hiprand_constants *kernel_params, int n,
                             unsigned long long seed) PORTRAND_HIPRAND_MAKE(MTGP32KernelState);
#endif

#include "../portrand_compat/restore_macros.inc"

#endif
