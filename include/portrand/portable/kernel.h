/** @file
 * The device API for portable states alone. It compiles as C99, C++14, CUDA and HIP and under
 * NVRTC, in kernels and on the host, with no random-number library's header and nothing to link but
 * the C math library. C has the functions of draw.h, law_draw.h, seek.h and philox_state.h; C++ has
 * the overloads too.
 */
#ifndef PORTRAND_PORTABLE_KERNEL_H
#define PORTRAND_PORTABLE_KERNEL_H

#include "../portrand_types.h"
#include "draw.h"
#include "law_draw.h"
#include "poisson_draw.h"
#include "seek.h"

#ifdef __cplusplus
#include "law_overloads.h"
#include "overloads.h"
#include "seek_overloads.h"
#endif

#endif
