/* rocRAND's device API over the portable states (docs/porting-from-rocrand.md). The calls work on
 * the host too. The other device headers lead here, since the real ones cannot stand beside this.
 */
#ifndef PORTRAND_COMPAT_ROCRAND_KERNEL_H
#define PORTRAND_COMPAT_ROCRAND_KERNEL_H

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "rocrand.h"

#include "../../portrand_compat/hide_macros.inc"

#include "../../../portable/states/overloads.h"
#include "../../../portable/states/seek_overloads.h"
#ifndef PORTRAND_COMPAT_DEVICE_ONLY
#include "../../../portrand_portable_mtgp32.h"
#include "../../../portrand_runtime.h"
#endif

/* Only now, since the portable headers take it to mean that HIP's vector types exist. */
#define ROCRAND_KERNEL_H_

#define ROCRAND_XORWOW_DEFAULT_SEED 0ULL
#define ROCRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define ROCRAND_MRG31K3P_DEFAULT_SEED 12345ULL
#define ROCRAND_PHILOX4x32_DEFAULT_SEED 0xDEADBEEFDEADBEEFULL
#define ROCRAND_LFSR113_DEFAULT_SEED_X 2
#define ROCRAND_LFSR113_DEFAULT_SEED_Y 8
#define ROCRAND_LFSR113_DEFAULT_SEED_Z 16
#define ROCRAND_LFSR113_DEFAULT_SEED_W 128

#include "../../portrand_compat/rocrand_calls.h"
#include "../../portrand_compat/rocrand_mtgp32_names.h"

#include "../../portrand_compat/restore_macros.inc"

#endif
