/* hipRAND's host API over portrand's (docs/porting-from-hiprand.md). The numbers are the vendor's,
 * or the portable ones if PORTRAND_COMPAT_PORTABLE is defined. */
#ifndef HIPRAND_H_
#define HIPRAND_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "../portrand_compat/platform.h"
#include "hiprand_version.h"

#ifndef HIPRANDAPI
#define HIPRANDAPI
#endif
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

#ifndef PORTRAND_COMPAT_DEVICE_ONLY

static inline portrandRngType_t portrand_hiprand_type(hiprandRngType_t type)
{
#define PORTRAND_AS_TYPE(name, value)                                                              \
    case HIPRAND_##name:                                                                           \
        return PORTRAND_##name;
    switch (type) {
        PORTRAND_HIPRAND_TYPE_LIST(PORTRAND_AS_TYPE)
    }
#undef PORTRAND_AS_TYPE
    return PORTRAND_RNG_TEST;
}

static inline hiprandStatus_t portrand_hiprand_status(portrandStatus_t status)
{
    return status;
}

/* What hipRAND refuses depends on the vendor, so portrand's one contract stands. */
static inline hiprandStatus_t portrand_hiprand_admit(hiprandGenerator_t generator,
                                                     portrand_compat_use use)
{
    (void)generator;
    (void)use;
    return HIPRAND_STATUS_SUCCESS;
}

#endif

#define PORTRAND_AS(name) hiprand##name
#define PORTRAND_AS_CONSTANT(name) HIPRAND_##name
#define PORTRAND_AS_OURS(name) portrand_hiprand_##name
#ifdef PORTRAND_COMPAT_PORTABLE
#define PORTRAND_AS_FROM(verb, of) portrand##verb##Portable##of
#else
#define PORTRAND_AS_FROM(verb, of) portrand##verb##of
#endif
#define PORTRAND_AS_VERSION HIPRAND_VERSION
#define PORTRAND_AS_CONST const
#include "../portrand_compat/host.h"

#ifndef PORTRAND_COMPAT_DEVICE_ONLY

#if defined(__cplusplus) && defined(PORTRAND_COMPAT_HIP)
#include <hip/hip_fp16.h>
typedef __half half;
#elif defined(__cplusplus) && defined(PORTRAND_COMPAT_CUDA)
#include <cuda_fp16.h>
typedef __half half;
#else
typedef portrandHalf half;
#endif

/* From the bits, since not every runtime converts on the host. */
static inline float portrand_hiprand_float(half value)
{
    unsigned short bits = 0;
    memcpy(&bits, (const void *)&value, sizeof bits);
    const int exponent = bits >> 10 & 31;
    const int digits = (bits & 1023) + (exponent == 0 ? 0 : 1024);
    const float size =
        exponent == 31 ? INFINITY : ldexpf((float)digits, exponent == 0 ? -24 : exponent - 25);
    return bits >> 15 ? -size : size;
}

static inline hiprandStatus_t hiprandGenerateChar(hiprandGenerator_t generator,
                                                  unsigned char *output, size_t n)
{
    return portrandGenerateChar(generator, output, n);
}

static inline hiprandStatus_t hiprandGenerateShort(hiprandGenerator_t generator,
                                                   unsigned short *output, size_t n)
{
    return portrandGenerateShort(generator, output, n);
}

static inline hiprandStatus_t hiprandGenerateUniformHalf(hiprandGenerator_t generator, half *output,
                                                         size_t n)
{
    return portrandGenerateUniformHalf(generator, (portrandHalf *)output, n);
}

static inline hiprandStatus_t hiprandGenerateNormalHalf(hiprandGenerator_t generator, half *output,
                                                        size_t n, half mean, half stddev)
{
    return portrandGenerateNormalHalf(generator, (portrandHalf *)output, n,
                                      portrand_hiprand_float(mean), portrand_hiprand_float(stddev));
}

static inline hiprandStatus_t hiprandGenerateLogNormalHalf(hiprandGenerator_t generator,
                                                           half *output, size_t n, half mean,
                                                           half stddev)
{
    return portrandGenerateLogNormalHalf(generator, (portrandHalf *)output, n,
                                         portrand_hiprand_float(mean),
                                         portrand_hiprand_float(stddev));
}

#endif

#endif
