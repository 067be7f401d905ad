/** @file
 * The device API for portable states alone. It compiles as C99, C++11, CUDA and HIP and under
 * NVRTC, in kernels and on the host, with no random-number library's header and nothing to link but
 * the C math library. C draws through a portrand_source; C++ has overloads too.
 *
 * It is the only header of this folder that programs include (docs/compatibility.md).
 */
#ifndef PORTRAND_PORTABLE_KERNEL_H
#define PORTRAND_PORTABLE_KERNEL_H

#include "../portrand_types.h"
#include "math/functions.h"
#include "states/draw.h"
#include "states/law_draw.h"
#include "states/seek.h"

#ifdef __cplusplus
#include "states/law_overloads.h"
#include "states/overloads.h"
#include "states/seek_overloads.h"
#endif

#endif
