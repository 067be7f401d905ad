/* hipRAND's host API over portrand's (docs/porting-from-hiprand.md). The numbers are the vendor's,
 * or on any device cuRAND's with PORTRAND_COMPAT_PORTABLE and rocRAND's with
 * PORTRAND_COMPAT_ROCRAND. */
#ifndef HIPRAND_H_
#define HIPRAND_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#if defined(PORTRAND_COMPAT_ROCRAND) && !defined(PORTRAND_COMPAT_PORTABLE)
#define PORTRAND_COMPAT_PORTABLE
#endif

#include "../portrand_compat/hiprand_first.h"
#include "../portrand_compat/platform.h"
#include "hiprand_version.h"

#if defined(__cplusplus) && defined(PORTRAND_COMPAT_HIP)
#include <hip/hip_fp16.h>
#elif defined(__cplusplus) && defined(PORTRAND_COMPAT_CUDA)
#include <cuda_fp16.h>
#endif
#if defined(PORTRAND_COMPAT_HIP) && __has_include(<rocrand/rocrand_version.h>)
#ifndef ROCRAND_DISABLE_INLINE_ASM
#define ROCRAND_DISABLE_INLINE_ASM /* as vendor/platform.h does, before this header decides */
#endif
#include <rocrand/rocrand_version.h>
#endif

#include "../portrand_compat/hide_macros.inc"

#include "../../portrand_types.h"
#ifndef PORTRAND_COMPAT_DEVICE_ONLY
#include "../../portrand.h"
#endif

#undef HIPRANDAPI
#define HIPRANDAPI
#define HIPRAND_DEFAULT_MAX_BLOCK_SIZE 256
#define HIPRAND_DEFAULT_MIN_WARPS_PER_EU 1

/* The enum is portrand's, which has the same members, so that the exceptions are portrand's too. */
#define hiprandStatus portrandStatus
typedef portrandStatus_t hiprandStatus_t;
#define HIPRAND_STATUS_SUCCESS PORTRAND_STATUS_SUCCESS
#define HIPRAND_STATUS_VERSION_MISMATCH PORTRAND_STATUS_VERSION_MISMATCH
#define HIPRAND_STATUS_NOT_INITIALIZED PORTRAND_STATUS_NOT_INITIALIZED
#define HIPRAND_STATUS_ALLOCATION_FAILED PORTRAND_STATUS_ALLOCATION_FAILED
#define HIPRAND_STATUS_TYPE_ERROR PORTRAND_STATUS_TYPE_ERROR
#define HIPRAND_STATUS_OUT_OF_RANGE PORTRAND_STATUS_OUT_OF_RANGE
#define HIPRAND_STATUS_LENGTH_NOT_MULTIPLE PORTRAND_STATUS_LENGTH_NOT_MULTIPLE
#define HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED PORTRAND_STATUS_DOUBLE_PRECISION_REQUIRED
#define HIPRAND_STATUS_LAUNCH_FAILURE PORTRAND_STATUS_LAUNCH_FAILURE
#define HIPRAND_STATUS_PREEXISTING_FAILURE PORTRAND_STATUS_PREEXISTING_FAILURE
#define HIPRAND_STATUS_INITIALIZATION_FAILED PORTRAND_STATUS_INITIALIZATION_FAILED
#define HIPRAND_STATUS_ARCH_MISMATCH PORTRAND_STATUS_ARCH_MISMATCH
#define HIPRAND_STATUS_INTERNAL_ERROR PORTRAND_STATUS_INTERNAL_ERROR
#define HIPRAND_STATUS_NOT_IMPLEMENTED PORTRAND_STATUS_NOT_IMPLEMENTED

#define PORTRAND_HIPRAND_TYPE_LIST(X)                                                              \
    X(RNG_TEST, 0)                                                                                 \
    X(RNG_PSEUDO_DEFAULT, 400)                                                                     \
    X(RNG_PSEUDO_XORWOW, 401)                                                                      \
    X(RNG_PSEUDO_MRG32K3A, 402)                                                                    \
    X(RNG_PSEUDO_MTGP32, 403)                                                                      \
    X(RNG_PSEUDO_MT19937, 404)                                                                     \
    X(RNG_PSEUDO_PHILOX4_32_10, 405)                                                               \
    X(RNG_QUASI_DEFAULT, 500)                                                                      \
    X(RNG_QUASI_SOBOL32, 501)                                                                      \
    X(RNG_QUASI_SCRAMBLED_SOBOL32, 502)                                                            \
    X(RNG_QUASI_SOBOL64, 503)                                                                      \
    X(RNG_QUASI_SCRAMBLED_SOBOL64, 504)

#define PORTRAND_AS_TYPE(name, value) HIPRAND_##name = (value),
typedef enum hiprandRngType {
    PORTRAND_HIPRAND_TYPE_LIST(PORTRAND_AS_TYPE)
} hiprandRngType_t;
#undef PORTRAND_AS_TYPE

typedef struct portrandGenerator_st hiprandGenerator_st;
typedef struct portrandDiscreteDistribution_st hiprandDiscreteDistribution_st;
typedef hiprandGenerator_st *hiprandGenerator_t;
typedef hiprandDiscreteDistribution_st *hiprandDiscreteDistribution_t;

#if defined(PORTRAND_COMPAT_ROCRAND)
#define PORTRAND_HIPRAND_SYMBOL(name) PORTRAND_COMPAT_SYMBOL(portrandAsHiprandOnRocrand, name)
#elif defined(PORTRAND_COMPAT_PORTABLE)
#define PORTRAND_HIPRAND_SYMBOL(name) PORTRAND_COMPAT_SYMBOL(portrandAsPortableHiprand, name)
#else
#define PORTRAND_HIPRAND_SYMBOL(name) PORTRAND_COMPAT_SYMBOL(portrandAsHiprand, name)
#endif
#define PORTRAND_HIPRAND_FUNCTION(name, parameters)                                                \
    PORTRAND_COMPAT_API hiprandStatus_t hiprand##name parameters PORTRAND_HIPRAND_SYMBOL(name)

#define PORTRAND_AS(name) hiprand##name
#define PORTRAND_AS_CONSTANT(name) HIPRAND_##name
#define PORTRAND_AS_FUNCTION PORTRAND_HIPRAND_FUNCTION
#define PORTRAND_AS_CONST const
#include "../portrand_compat/host.h"

#ifndef PORTRAND_COMPAT_DEVICE_ONLY

/* Without a runtime's type, the name is left to the program. */
#if defined(__cplusplus) && defined(PORTRAND_COMPAT_VECTORS)
typedef __half half;
typedef __half portrand_hiprand_half;
#else
typedef portrandHalf portrand_hiprand_half;
#endif

/* clang-format off */
PORTRAND_HIPRAND_FUNCTION(GenerateChar, (hiprandGenerator_t generator, unsigned char *output, size_t n));
PORTRAND_HIPRAND_FUNCTION(GenerateShort, (hiprandGenerator_t generator, unsigned short *output, size_t n));
PORTRAND_HIPRAND_FUNCTION(GenerateUniformHalf, (hiprandGenerator_t generator, portrand_hiprand_half *output, size_t n));
PORTRAND_HIPRAND_FUNCTION(GenerateNormalHalf, (hiprandGenerator_t generator, portrand_hiprand_half *output, size_t n, portrand_hiprand_half mean, portrand_hiprand_half stddev));
PORTRAND_HIPRAND_FUNCTION(GenerateLogNormalHalf, (hiprandGenerator_t generator, portrand_hiprand_half *output, size_t n, portrand_hiprand_half mean, portrand_hiprand_half stddev));
/* clang-format on */

#endif

#include "../portrand_compat/restore_macros.inc"

#endif
