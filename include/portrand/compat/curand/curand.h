/* cuRAND's host API over the portable provider (docs/porting-from-curand.md). */
#ifndef CURAND_H_
#define CURAND_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "../portrand_compat/platform.h"

#include "../portrand_compat/hide_macros.inc"

#include "../../portrand_types.h"
#ifndef PORTRAND_COMPAT_DEVICE_ONLY
#include "../../portrand.h"
#endif

/* The release whose names and numbers these are. */
#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 4
#define CURAND_VER_PATCH 0
#define CURAND_VER_BUILD 0
#define CURAND_VERSION 10400

#undef CURANDAPI
#define CURANDAPI

typedef enum curandStatus {
    CURAND_STATUS_SUCCESS = PORTRAND_STATUS_SUCCESS,
    CURAND_STATUS_VERSION_MISMATCH = PORTRAND_STATUS_VERSION_MISMATCH,
    CURAND_STATUS_NOT_INITIALIZED = PORTRAND_STATUS_NOT_INITIALIZED,
    CURAND_STATUS_ALLOCATION_FAILED = PORTRAND_STATUS_ALLOCATION_FAILED,
    CURAND_STATUS_TYPE_ERROR = PORTRAND_STATUS_TYPE_ERROR,
    CURAND_STATUS_OUT_OF_RANGE = PORTRAND_STATUS_OUT_OF_RANGE,
    CURAND_STATUS_LENGTH_NOT_MULTIPLE = PORTRAND_STATUS_LENGTH_NOT_MULTIPLE,
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = PORTRAND_STATUS_DOUBLE_PRECISION_REQUIRED,
    CURAND_STATUS_LAUNCH_FAILURE = PORTRAND_STATUS_LAUNCH_FAILURE,
    CURAND_STATUS_PREEXISTING_FAILURE = PORTRAND_STATUS_PREEXISTING_FAILURE,
    CURAND_STATUS_INITIALIZATION_FAILED = PORTRAND_STATUS_INITIALIZATION_FAILED,
    CURAND_STATUS_ARCH_MISMATCH = PORTRAND_STATUS_ARCH_MISMATCH,
    CURAND_STATUS_INTERNAL_ERROR = PORTRAND_STATUS_INTERNAL_ERROR
} curandStatus_t;

typedef enum curandRngType {
    CURAND_RNG_TEST = PORTRAND_RNG_TEST,
    CURAND_RNG_PSEUDO_DEFAULT = PORTRAND_RNG_PSEUDO_DEFAULT,
    CURAND_RNG_PSEUDO_XORWOW = PORTRAND_RNG_PSEUDO_XORWOW,
    CURAND_RNG_PSEUDO_MRG32K3A = PORTRAND_RNG_PSEUDO_MRG32K3A,
    CURAND_RNG_PSEUDO_MTGP32 = PORTRAND_RNG_PSEUDO_MTGP32,
    CURAND_RNG_PSEUDO_MT19937 = PORTRAND_RNG_PSEUDO_MT19937,
    CURAND_RNG_PSEUDO_PHILOX4_32_10 = PORTRAND_RNG_PSEUDO_PHILOX4_32_10,
    CURAND_RNG_QUASI_DEFAULT = PORTRAND_RNG_QUASI_DEFAULT,
    CURAND_RNG_QUASI_SOBOL32 = PORTRAND_RNG_QUASI_SOBOL32,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32,
    CURAND_RNG_QUASI_SOBOL64 = PORTRAND_RNG_QUASI_SOBOL64,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64
} curandRngType_t;

typedef enum curandMethod {
    CURAND_CHOOSE_BEST = PORTRAND_METHOD_CHOOSE_BEST,
    CURAND_ITR = PORTRAND_METHOD_ITR,
    CURAND_KNUTH = PORTRAND_METHOD_KNUTH,
    CURAND_HITR = PORTRAND_METHOD_HITR,
    CURAND_M1 = PORTRAND_METHOD_M1,
    CURAND_M2 = PORTRAND_METHOD_M2,
    CURAND_BINARY_SEARCH = PORTRAND_METHOD_BINARY_SEARCH,
    CURAND_DISCRETE_GAUSS = PORTRAND_METHOD_DISCRETE_GAUSS,
    CURAND_REJECTION = PORTRAND_METHOD_REJECTION,
    CURAND_DEVICE_API = PORTRAND_METHOD_DEVICE_API,
    CURAND_FAST_REJECTION = PORTRAND_METHOD_FAST_REJECTION,
    CURAND_3RD = PORTRAND_METHOD_3RD,
    CURAND_DEFINITION = PORTRAND_METHOD_DEFINITION,
    CURAND_POISSON = PORTRAND_METHOD_POISSON
} curandMethod_t;

/* These are portrand's handles, under the tags that programs declare ahead. */
typedef struct curandGenerator_st *curandGenerator_t;
typedef struct curandDiscreteDistribution_st *curandDiscreteDistribution_t;

/* cuRAND's names for the insides of a distribution, which portrand's does not have. */
typedef double curandDistribution_st, curandHistogramM2V_st;
typedef double *curandDistribution_t, *curandHistogramM2V_t;
typedef unsigned int curandHistogramM2K_st, *curandHistogramM2K_t;
typedef struct curandDistributionShift_st *curandDistributionShift_t;
typedef struct curandDistributionM2Shift_st *curandDistributionM2Shift_t;
typedef struct curandHistogramM2_st *curandHistogramM2_t;

#define PORTRAND_CURAND_FUNCTION(name, parameters)                                                 \
    PORTRAND_COMPAT_API curandStatus_t curand##name parameters PORTRAND_COMPAT_SYMBOL(             \
        portrandAsCurand, name)

#define PORTRAND_AS(name) curand##name
#define PORTRAND_AS_CONSTANT(name) CURAND_##name
#define PORTRAND_AS_FUNCTION PORTRAND_CURAND_FUNCTION
#define PORTRAND_AS_CONST
#include "../portrand_compat/host.h"

#ifndef PORTRAND_COMPAT_DEVICE_ONLY

#if !defined(PORTRAND_COMPAT_CUDA) && !defined(__LIBRARY_TYPES_H__)
typedef enum libraryPropertyType_t {
    MAJOR_VERSION,
    MINOR_VERSION,
    PATCH_LEVEL
} libraryPropertyType;
#endif

/* clang-format off */
PORTRAND_CURAND_FUNCTION(GetProperty, (libraryPropertyType property, int *value));
PORTRAND_CURAND_FUNCTION(GeneratePoissonMethod, (curandGenerator_t generator, unsigned int *output, size_t n, double rate, curandMethod_t method));

/* Like cuRAND, the library lacks these two. */
PORTRAND_CURAND_FUNCTION(GenerateBinomial, (curandGenerator_t generator, unsigned int *output, size_t n, unsigned int trials, double probability));
PORTRAND_CURAND_FUNCTION(GenerateBinomialMethod, (curandGenerator_t generator, unsigned int *output, size_t n, unsigned int trials, double probability, curandMethod_t method));
/* clang-format on */

#endif

#include "../portrand_compat/restore_macros.inc"

#endif
