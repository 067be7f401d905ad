/* The published parameter sets of portable MTGP32 states. Programs pass them as writable. */
#if !defined(CURAND_MTGP32DC_P_11213_H) && !defined(ROCRAND_MTGP32_11213_H_)
#define CURAND_MTGP32DC_P_11213_H

#include "mtgp32_names.h"

static const int mtgpdc_params_11213_num = PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT;

#define PORTRAND_MTGP32_SET PORTRAND_MTGP32_PARAMS
__attribute__((unused)) static mtgp32_params_fast mtgp32dc_params_fast_11213[] = {
#include "../../portable/engines/mtgp32_sets.inc"
};
#undef PORTRAND_MTGP32_SET

#endif
