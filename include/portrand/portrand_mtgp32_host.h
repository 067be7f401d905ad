/** @file
 * Setting up MTGP32 vendor states, which is done on the host (docs/device-api.md).
 *
 * The types and the table are the vendor's, so they are complete only where portrand_kernel.h has
 * vendor states. Both calls return when the device memory is ready for any stream. In a `cpu` build
 * they give NOT_IMPLEMENTED.
 */
#ifndef PORTRAND_MTGP32_HOST_H
#define PORTRAND_MTGP32_HOST_H

#include "portrand_kernel.h"
#include "portrand_portable_mtgp32.h"

#ifdef PORTRAND_HAS_VENDOR_STATES
#include PORTRAND_VENDOR_MTGP32_TABLE

/** The vendor's PORTRAND_MTGP32_PARAMS_COUNT parameter sets for the period 2^11213 - 1. */
#define PORTRAND_MTGP32_PARAMS_11213 mtgp32dc_params_fast_11213
#else
typedef struct portrandStateMtgp32_st
    portrandStateMtgp32_t; /**< The state that a block of threads shares. */
typedef struct portrandMtgp32Params_st portrandMtgp32Params_t; /**< A parameter set. */
typedef struct portrandMtgp32KernelParams_st
    portrandMtgp32KernelParams_t; /**< All the sets, as kernels read them. */
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Copies all PORTRAND_MTGP32_PARAMS_COUNT sets of `params` into `kernel_params`, which is device
 * memory. A null pointer gives OUT_OF_RANGE. */
PORTRAND_API portrandStatus_t portrandMakeMTGP32Constants(
    const portrandMtgp32Params_t *params, portrandMtgp32KernelParams_t *kernel_params);

/** Seeds `n` states in device memory, state i with parameter set i. `kernel_params` was made from
 * the same `params`, and must outlive the states. A null pointer, or an `n` outside 0 to
 * PORTRAND_MTGP32_PARAMS_COUNT, gives OUT_OF_RANGE. */
PORTRAND_API portrandStatus_t portrandMakeMTGP32KernelState(
    portrandStateMtgp32_t *states, const portrandMtgp32Params_t *params,
    portrandMtgp32KernelParams_t *kernel_params, int n, unsigned long long seed);

#ifdef __cplusplus
}
#endif

#endif
