/* The usual names of those types, unless rocRAND or hipRAND has given them to its own. */
#include "mtgp32_types.h"

#if !defined(PORTRAND_COMPAT_MTGP32_NAMES_H) && !defined(ROCRAND_MTGP32_H_)
#define PORTRAND_COMPAT_MTGP32_NAMES_H
using mtgp32_params_fast_t = mtgp32_params_fast;
using mtgp32_kernel_params_t = mtgp32_kernel_params;
#endif
