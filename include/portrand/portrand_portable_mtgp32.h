/** @file
 * Setting up portable MTGP32 states, which is done on the host (docs/device-api.md). They give the
 * numbers of cuRAND's MTGP32 states, or of rocRAND's. The memory that these calls fill may be the
 * device's or the host's, and is ready for any stream when they return.
 */
#ifndef PORTRAND_PORTABLE_MTGP32_H
#define PORTRAND_PORTABLE_MTGP32_H

#include "portable/engines/mtgp32_params.h"
#include "portable/states/states.h"
#include "portrand_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT published sets, in host memory. */
PORTRAND_API const portrandPortableMtgp32Params_t *portrandGetPortableMTGP32Params(void);

/** Copies PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT sets of `params` into `kernel_params`. A null
 * pointer, or a set that is not for the period 2^11213 - 1, gives OUT_OF_RANGE. */
PORTRAND_API portrandStatus_t
portrandMakePortableMTGP32Constants(const portrandPortableMtgp32Params_t *params,
                                    portrandPortableMtgp32KernelParams_t *kernel_params);

/** Seeds `n` states, state i with parameter set i. `kernel_params` was made from the same `params`,
 * and must outlive the states. As in cuRAND, the seed's halves are folded into 32 bits. A null
 * pointer, or an `n` outside 0 to PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT, gives OUT_OF_RANGE. */
PORTRAND_API portrandStatus_t portrandMakePortableMTGP32KernelState(
    portrandPortableStateMtgp32_t *states, const portrandPortableMtgp32Params_t *params,
    portrandPortableMtgp32KernelParams_t *kernel_params, int n, unsigned long long seed);

/** rocRAND's PORTRAND_ROCRAND_MTGP32_PARAMS_COUNT sets, in host memory. */
PORTRAND_API const portrandPortableMtgp32Params_t *portrandGetRocrandMTGP32Params(void);

/** As portrandMakePortableMTGP32KernelState(), for up to PORTRAND_ROCRAND_MTGP32_PARAMS_COUNT
 * states with rocRAND's numbers. They need no constants. */
PORTRAND_API portrandStatus_t portrandMakeRocrandMTGP32KernelState(
    portrandRocrandStateMtgp32_t *states, const portrandPortableMtgp32Params_t *params, int n,
    unsigned long long seed);

#ifdef __cplusplus
}
#endif

#endif
