/* hipRAND's device API over portrand's (docs/porting-from-hiprand.md). The states are the vendor's,
 * or the portable ones if hiprand.h's generators are portable or there is no vendor. */
#ifndef HIPRAND_KERNEL_H_
#define HIPRAND_KERNEL_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "hiprand.h"

#define HIPRAND_PHILOX4x32_DEFAULT_SEED 0ULL
#define HIPRAND_XORWOW_DEFAULT_SEED 0ULL
#define HIPRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define HIPRAND_MTGP32_DEFAULT_SEED 0ULL
#define HIPRAND_MT19937_DEFAULT_SEED 0ULL

#ifndef PORTRAND_COMPAT_PORTABLE
/* Host files take a state's size, so they must see the same states as the kernels do. */
#if defined(PORTRAND_COMPAT_HIP) && !defined(__HIP__) && __has_include(<rocrand/rocrand_kernel.h>)
#include <stdio.h> /* rocRAND 4 calls printf without it */

#include <rocrand/rocrand_kernel.h>
#elif defined(PORTRAND_COMPAT_CUDA) && __has_include(<curand_kernel.h>)
#include <curand_kernel.h>
#endif
#endif

#include "../portrand_compat/hide_macros.inc"

#include "../../portable/states/overloads.h"
#include "../../portable/states/seek_overloads.h"
#ifndef PORTRAND_COMPAT_PORTABLE
#include "../../vendor/platform.h"
#endif

#if defined(PORTRAND_HAS_VENDOR_STATES) && !defined(PORTRAND_COMPAT_PORTABLE)
#include "../../vendor/overloads.h"
#define PORTRAND_HIPRAND_VENDOR_STATES
#define PORTRAND_HIPRAND_INLINE PORTRAND_DEVICE_INLINE
#define PORTRAND_HIPRAND_BASE(name) portrandState##name
using portrand_hiprand_constants = portrandMtgp32KernelParams_t;
using mtgp32_fast_param_t = portrandMtgp32Params_t;
#ifndef PORTRAND_COMPAT_MTGP32_NAMES_H
#define PORTRAND_COMPAT_MTGP32_NAMES_H
using mtgp32_kernel_params_t = portrandMtgp32KernelParams_t;
#endif
#elif defined(PORTRAND_COMPAT_ROCRAND) ||                                                          \
    (defined(PORTRAND_COMPAT_HIP) && defined(PORTRAND_COMPAT_ROCRAND_KERNEL_H) &&                  \
     !defined(PORTRAND_COMPAT_PORTABLE))
#include "../portrand_compat/rocrand_mtgp32_names.h"
#define PORTRAND_HIPRAND_ROCRAND_STATES
#define PORTRAND_HIPRAND_INLINE PORTRAND_INLINE
#define PORTRAND_HIPRAND_BASE(name) portrandRocrandState##name
using portrand_hiprand_constants = portrandRocrandMtgp32KernelParams_t;
using mtgp32_fast_param_t = portrandPortableMtgp32Params_t;
#else
#include "../portrand_compat/mtgp32_names.h"
#define PORTRAND_HIPRAND_INLINE PORTRAND_INLINE
#define PORTRAND_HIPRAND_BASE(name) portrandPortableState##name
using portrand_hiprand_constants = portrand_compat_constants;
using mtgp32_fast_param_t = mtgp32_params_fast;
#endif

#include "../portrand_compat/hiprand_calls.h"

#include "../portrand_compat/restore_macros.inc"

#ifndef QUALIFIERS
#define QUALIFIERS PORTRAND_HIPRAND_INLINE
#endif

#endif
