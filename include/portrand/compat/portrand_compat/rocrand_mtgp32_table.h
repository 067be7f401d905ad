/* rocRAND's parameter sets of MTGP32. Programs pass them as writable. */
#if !defined(ROCRAND_MTGP32_11213_H_) && !defined(CURAND_MTGP32DC_P_11213_H)
#define ROCRAND_MTGP32_11213_H_

#include "../../portable/engines/mtgp32_params.h"

#define PORTRAND_MTGP32_SET PORTRAND_MTGP32_PARAMS
__attribute__((unused)) static portrandPortableMtgp32Params_t mtgp32dc_params_fast_11213[] = {
#include "../../portable/engines/mtgp32_rocrand_sets.inc"
};
#undef PORTRAND_MTGP32_SET

#endif
