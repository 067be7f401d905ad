/* What the drop-in headers take from a GPU runtime. The real ones bring CUDA's or HIP's header with
 * them, and programs rely on that; these do too wherever it is found.
 *
 * The drop-in folders cannot be system folders (cmake/Compat.cmake), so each header marks itself as
 * a system header, unless PORTRAND_COMPAT_WARNINGS asks for its warnings. */
#ifndef PORTRAND_COMPAT_PLATFORM_H
#define PORTRAND_COMPAT_PLATFORM_H

#include "../../portrand_types.h"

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
typedef portrandStream_t portrand_compat_stream;
#endif

#if defined(PORTRAND_COMPAT_CUDA) || defined(PORTRAND_COMPAT_HIP)
#define PORTRAND_HAS_VECTOR_TYPES
#endif

#ifndef PORTRAND_COMPAT_DEVICE_ONLY
#include "../../portrand.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* True of portable MTGP32, which has no CURAND dialect. It would restart where cuRAND does nothing.
 */
static inline int portrand_compat_lacks_dialect(portrandGenerator_t generator)
{
    portrandDialect_t dialect = PORTRAND_DIALECT_OWN;
    return generator && !portrandGetGeneratorDialect(generator, &dialect) &&
           dialect == PORTRAND_DIALECT_OWN;
}

/* Gives a new generator the dialect of the library whose numbers it has, unless the environment has
 * named one. */
static inline void portrand_compat_set_dialect(portrandGenerator_t generator)
{
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    portrandProvider_t provider = PORTRAND_PROVIDER_PORTABLE;
    if (portrand_compat_lacks_dialect(generator) && !portrandGetBackend(&backend) &&
        !portrandGetGeneratorProvider(generator, &provider)) {
        const int rocrand = backend == PORTRAND_BACKEND_AMD && provider == PORTRAND_PROVIDER_VENDOR;
        (void)portrandSetGeneratorDialect(generator, rocrand ? PORTRAND_DIALECT_ROCRAND
                                                             : PORTRAND_DIALECT_CURAND);
    }
}
#endif

/* The uses of a generator that some library refuses. */
typedef enum portrand_compat_use {
    PORTRAND_COMPAT_PLAIN,
    PORTRAND_COMPAT_SEED,
    PORTRAND_COMPAT_OFFSET,
    PORTRAND_COMPAT_LONG_LONG,
    PORTRAND_COMPAT_ODD_NORMALS
} portrand_compat_use;

/* Stops the compiler where a macro that holds this is used. */
#define PORTRAND_COMPAT_REFUSE(why) PORTRAND_COMPAT_PRAGMA(GCC error why) portrand_compat_refused
#define PORTRAND_COMPAT_PRAGMA(text) _Pragma(#text)

#endif
