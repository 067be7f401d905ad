/* What the drop-in headers take from a GPU runtime. The real ones bring CUDA's or HIP's header with
 * them, and programs rely on that; these do too wherever it is found.
 *
 * The drop-in folders cannot be system folders (cmake/Compat.cmake), so each header marks itself as
 * a system header, unless PORTRAND_COMPAT_WARNINGS asks for its warnings. */
#ifndef PORTRAND_COMPAT_PLATFORM_H
#define PORTRAND_COMPAT_PLATFORM_H

#define PORTRAND_COMPAT 1

#if defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__)
#define PORTRAND_COMPAT_DEVICE_ONLY
#elif defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#define PORTRAND_COMPAT_HIP
#include <hip/hip_runtime.h>
typedef hipStream_t portrand_compat_stream;
#elif defined(__CUDACC__) || (!defined(PORTRAND_COMPAT_NO_CUDA) && __has_include(<cuda_runtime.h>))
#define PORTRAND_COMPAT_CUDA
#include <cuda_runtime.h>
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include(<hip/hip_runtime.h>)
#include <hip/hip_runtime.h>
#endif
typedef cudaStream_t portrand_compat_stream;
#else
typedef void *portrand_compat_stream;
#endif

#if defined(PORTRAND_COMPAT_CUDA) || defined(PORTRAND_COMPAT_HIP) ||                               \
    defined(PORTRAND_COMPAT_DEVICE_ONLY)
#define PORTRAND_COMPAT_VECTORS
#define PORTRAND_HAS_VECTOR_TYPES
#endif

#ifndef PORTRAND_COMPAT_DEVICE_ONLY
#include <math.h>
#include <stdlib.h>
#include <string.h>
#endif

/* In libportrand the functions have other symbols, since it calls the real ones of the same names.
 * The drop-in libraries are built from the same sources with the plain names. */
#ifdef PORTRAND_COMPAT_PLAIN_SYMBOLS
#define PORTRAND_COMPAT_SYMBOL(prefix, name)
#else
#define PORTRAND_COMPAT_SYMBOL(prefix, name) __asm__(#prefix #name)
#endif

#ifdef __cplusplus
#define PORTRAND_COMPAT_API extern "C" PORTRAND_API
#else
#define PORTRAND_COMPAT_API PORTRAND_API
#endif

#endif
