/* cuRAND's host API over the portable provider (docs/porting-from-curand.md). */
#ifndef CURAND_H_
#define CURAND_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "../portrand_compat/platform.h"

/* The release whose names and numbers these are. */
#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 4
#define CURAND_VER_PATCH 0
#define CURAND_VER_BUILD 0
#define CURAND_VERSION 10400

#ifndef CURANDAPI
#define CURANDAPI
#endif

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

#ifndef PORTRAND_COMPAT_DEVICE_ONLY

static inline portrandRngType_t portrand_curand_type(curandRngType_t type)
{
    return (portrandRngType_t)type;
}

/* cuRAND has no NOT_IMPLEMENTED, and gives INTERNAL_ERROR for what it lacks. */
static inline curandStatus_t portrand_curand_status(portrandStatus_t status)
{
    return status == PORTRAND_STATUS_NOT_IMPLEMENTED ? CURAND_STATUS_INTERNAL_ERROR
                                                     : (curandStatus_t)status;
}

/* Programs ignore these refusals or work round them. If the calls succeeded, the numbers after
 * them would change. */
static inline curandStatus_t portrand_curand_admit(curandGenerator_t generator,
                                                   portrand_compat_use use)
{
    portrandRngType_t type = PORTRAND_RNG_TEST;
    if (use == PORTRAND_COMPAT_PLAIN ||
        portrandGetGeneratorType((portrandGenerator_t)generator, &type) !=
            PORTRAND_STATUS_SUCCESS) {
        return CURAND_STATUS_SUCCESS;
    }
    if (use == PORTRAND_COMPAT_ODD_NORMALS &&
        (type == PORTRAND_RNG_PSEUDO_XORWOW || type == PORTRAND_RNG_PSEUDO_MRG32K3A)) {
        return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
    }
    if ((use == PORTRAND_COMPAT_SEED && type > PORTRAND_RNG_QUASI_DEFAULT) ||
        (use == PORTRAND_COMPAT_LONG_LONG && type < PORTRAND_RNG_QUASI_DEFAULT) ||
        (use == PORTRAND_COMPAT_OFFSET &&
         (type == PORTRAND_RNG_PSEUDO_MTGP32 || type == PORTRAND_RNG_PSEUDO_MT19937))) {
        return CURAND_STATUS_TYPE_ERROR;
    }
    return CURAND_STATUS_SUCCESS;
}

#endif

#define PORTRAND_AS(name) curand##name
#define PORTRAND_AS_CONSTANT(name) CURAND_##name
#define PORTRAND_AS_OURS(name) portrand_curand_##name
#define PORTRAND_AS_FROM(verb, of) portrand##verb##Portable##of
#define PORTRAND_AS_VERSION CURAND_VERSION
#define PORTRAND_AS_CONST
#include "../portrand_compat/host.h"

#ifndef PORTRAND_COMPAT_DEVICE_ONLY

/* There is one method, and it is exact. */
static inline curandStatus_t curandGeneratePoissonMethod(curandGenerator_t generator,
                                                         unsigned int *output, size_t n,
                                                         double rate, curandMethod_t method)
{
    (void)method;
    return curandGeneratePoisson(generator, output, n, rate);
}

#if !defined(PORTRAND_COMPAT_CUDA) && !defined(__LIBRARY_TYPES_H__)
typedef enum libraryPropertyType_t {
    MAJOR_VERSION,
    MINOR_VERSION,
    PATCH_LEVEL
} libraryPropertyType;
#endif

static inline curandStatus_t curandGetProperty(libraryPropertyType property, int *value)
{
    const int parts[] = {CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH};
    if (!value || (unsigned)property >= sizeof parts / sizeof *parts) {
        return CURAND_STATUS_OUT_OF_RANGE;
    }
    *value = parts[property];
    return CURAND_STATUS_SUCCESS;
}

#endif

#define curandGenerateBinomial                                                                     \
    PORTRAND_COMPAT_REFUSE("portrand: like cuRAND, this library has no such binomial call")
#define curandGenerateBinomialMethod curandGenerateBinomial

#endif
