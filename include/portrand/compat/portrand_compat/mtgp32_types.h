/* The parameters of portable MTGP32 states, under the tags that programs declare ahead. */
#ifndef PORTRAND_COMPAT_MTGP32_TYPES_H
#define PORTRAND_COMPAT_MTGP32_TYPES_H

#include "../../portable/engines/mtgp32_params.h"
#include "../../portable/states/states.h"

/* With PORTRAND_COMPAT_PORTABLE, a program may have the real cuRAND's headers too. */
#ifdef CURAND_MTGP32_H
using portrand_compat_constants = portrandPortableMtgp32KernelParams_t;
#else
struct mtgp32_params_fast {
    PORTRAND_MTGP32_PARAMS_FIELDS
};

struct mtgp32_kernel_params : portrandPortableMtgp32KernelParams {
};
using portrand_compat_constants = mtgp32_kernel_params;
#endif

#endif
