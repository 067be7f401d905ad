/* cuRAND's device API over the portable states (docs/porting-from-curand.md). The calls work on the
 * host too. Every other curand_*.h leads here, since the real ones cannot stand beside this. */
#ifndef PORTRAND_COMPAT_CURAND_KERNEL_H
#define PORTRAND_COMPAT_CURAND_KERNEL_H

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "curand.h"

#include "../portrand_compat/hide_macros.inc"

#include "../../portable/states/overloads.h"
#include "../../portable/states/seek_overloads.h"

/* Only now, since the portable headers take it to mean that CUDA's vector types exist. */
#define CURAND_KERNEL_H_

#include "../portrand_compat/curand_calls.h"
#include "../portrand_compat/curand_helpers.h"

/* On HIP, rocRAND's header may follow. So there these names wait for cuRAND's MTGP32 headers. */
#ifndef PORTRAND_COMPAT_HIP
#include "../portrand_compat/mtgp32_names.h"
#endif

#include "../portrand_compat/restore_macros.inc"

#ifndef QUALIFIERS
#define QUALIFIERS PORTRAND_INLINE
#endif

#endif
