/** @file
 * The enums and plain types of the API. Each enum comes from one list, which programs may expand
 * too. The values never change, and are cuRAND's where it has them.
 */
#ifndef PORTRAND_TYPES_H
#define PORTRAND_TYPES_H

#define PORTRAND_VERSION_MAJOR 1 /**< Major version of these headers. */
#define PORTRAND_VERSION_MINOR 1 /**< Minor version of these headers. */
#define PORTRAND_VERSION_PATCH 0 /**< Patch level of these headers. */

/** The version as one number, in the form that portrandGetVersion() gives. */
#define PORTRAND_VERSION                                                                           \
    (PORTRAND_VERSION_MAJOR * 10000 + PORTRAND_VERSION_MINOR * 100 + PORTRAND_VERSION_PATCH)

/** Marks what the library exports. */
#if defined(__GNUC__)
#define PORTRAND_API __attribute__((visibility("default")))
#else
#define PORTRAND_API
#endif

/** The most dimensions that a quasi-random generator can have. */
#define PORTRAND_MAX_DIMENSIONS 20000

/** The greatest Poisson rate of portable generators, states and keyed fills. */
#define PORTRAND_MAX_POISSON_RATE 2e9

/** Every status, as X(name, value). */
#define PORTRAND_STATUS_LIST(X)                                                                    \
    X(PORTRAND_STATUS_SUCCESS, 0)                                                                  \
    X(PORTRAND_STATUS_VERSION_MISMATCH, 100)                                                       \
    X(PORTRAND_STATUS_NOT_INITIALIZED, 101)                                                        \
    X(PORTRAND_STATUS_ALLOCATION_FAILED, 102)                                                      \
    X(PORTRAND_STATUS_TYPE_ERROR, 103)                                                             \
    X(PORTRAND_STATUS_OUT_OF_RANGE, 104)                                                           \
    X(PORTRAND_STATUS_LENGTH_NOT_MULTIPLE, 105)                                                    \
    X(PORTRAND_STATUS_DOUBLE_PRECISION_REQUIRED, 106)                                              \
    X(PORTRAND_STATUS_LAUNCH_FAILURE, 201)                                                         \
    X(PORTRAND_STATUS_PREEXISTING_FAILURE, 202)                                                    \
    X(PORTRAND_STATUS_INITIALIZATION_FAILED, 203)                                                  \
    X(PORTRAND_STATUS_ARCH_MISMATCH, 204)                                                          \
    X(PORTRAND_STATUS_INTERNAL_ERROR, 999)                                                         \
    X(PORTRAND_STATUS_NOT_IMPLEMENTED, 1000)

/** Every generator type, as X(name, value). */
#define PORTRAND_RNG_TYPE_LIST(X)                                                                  \
    X(PORTRAND_RNG_TEST, 0)                                                                        \
    X(PORTRAND_RNG_PSEUDO_DEFAULT, 100)                                                            \
    X(PORTRAND_RNG_PSEUDO_XORWOW, 101)                                                             \
    X(PORTRAND_RNG_PSEUDO_MRG32K3A, 121)                                                           \
    X(PORTRAND_RNG_PSEUDO_MRG31K3P, 122)                                                           \
    X(PORTRAND_RNG_PSEUDO_MTGP32, 141)                                                             \
    X(PORTRAND_RNG_PSEUDO_MT19937, 142)                                                            \
    X(PORTRAND_RNG_PSEUDO_PHILOX4_32_10, 161)                                                      \
    X(PORTRAND_RNG_PSEUDO_THREEFRY2_32_20, 162)                                                    \
    X(PORTRAND_RNG_PSEUDO_THREEFRY2_64_20, 163)                                                    \
    X(PORTRAND_RNG_PSEUDO_THREEFRY4_32_20, 164)                                                    \
    X(PORTRAND_RNG_PSEUDO_THREEFRY4_64_20, 165)                                                    \
    X(PORTRAND_RNG_PSEUDO_LFSR113, 181)                                                            \
    X(PORTRAND_RNG_QUASI_DEFAULT, 200)                                                             \
    X(PORTRAND_RNG_QUASI_SOBOL32, 201)                                                             \
    X(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32, 202)                                                   \
    X(PORTRAND_RNG_QUASI_SOBOL64, 203)                                                             \
    X(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64, 204)

/** Every ordering, as X(name, value). */
#define PORTRAND_ORDERING_LIST(X)                                                                  \
    X(PORTRAND_ORDERING_PSEUDO_BEST, 100)                                                          \
    X(PORTRAND_ORDERING_PSEUDO_DEFAULT, 101)                                                       \
    X(PORTRAND_ORDERING_PSEUDO_SEEDED, 102)                                                        \
    X(PORTRAND_ORDERING_PSEUDO_LEGACY, 103)                                                        \
    X(PORTRAND_ORDERING_PSEUDO_DYNAMIC, 104)                                                       \
    X(PORTRAND_ORDERING_QUASI_DEFAULT, 201)

/** Every set of Sobol direction vectors, as X(name, value). */
#define PORTRAND_DIRECTION_VECTOR_SET_LIST(X)                                                      \
    X(PORTRAND_DIRECTION_VECTORS_32_JOEKUO6, 101)                                                  \
    X(PORTRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6, 102)                                        \
    X(PORTRAND_DIRECTION_VECTORS_64_JOEKUO6, 103)                                                  \
    X(PORTRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6, 104)

/** Every Poisson method, as X(name, value). */
#define PORTRAND_METHOD_LIST(X)                                                                    \
    X(PORTRAND_METHOD_CHOOSE_BEST, 0)                                                              \
    X(PORTRAND_METHOD_ITR, 1)                                                                      \
    X(PORTRAND_METHOD_KNUTH, 2)                                                                    \
    X(PORTRAND_METHOD_HITR, 3)                                                                     \
    X(PORTRAND_METHOD_M1, 4)                                                                       \
    X(PORTRAND_METHOD_M2, 5)                                                                       \
    X(PORTRAND_METHOD_BINARY_SEARCH, 6)                                                            \
    X(PORTRAND_METHOD_DISCRETE_GAUSS, 7)                                                           \
    X(PORTRAND_METHOD_REJECTION, 8)                                                                \
    X(PORTRAND_METHOD_DEVICE_API, 9)                                                               \
    X(PORTRAND_METHOD_FAST_REJECTION, 10)                                                          \
    X(PORTRAND_METHOD_3RD, 11)                                                                     \
    X(PORTRAND_METHOD_DEFINITION, 12)                                                              \
    X(PORTRAND_METHOD_POISSON, 13)

/** Every part of the version, as X(name, value). The values are CUDA's libraryPropertyType. */
#define PORTRAND_PROPERTY_LIST(X)                                                                  \
    X(PORTRAND_PROPERTY_MAJOR_VERSION, 0)                                                          \
    X(PORTRAND_PROPERTY_MINOR_VERSION, 1)                                                          \
    X(PORTRAND_PROPERTY_PATCH_LEVEL, 2)

/** Every backend, as X(name, value). */
#define PORTRAND_BACKEND_LIST(X)                                                                   \
    X(PORTRAND_BACKEND_CPU, 0)                                                                     \
    X(PORTRAND_BACKEND_NVIDIA, 1)                                                                  \
    X(PORTRAND_BACKEND_AMD, 2)

/** Every provider, as X(name, value). */
#define PORTRAND_PROVIDER_LIST(X)                                                                  \
    X(PORTRAND_PROVIDER_VENDOR, 0)                                                                 \
    X(PORTRAND_PROVIDER_PORTABLE, 1)

/** Every dialect, as X(name, value). */
#define PORTRAND_DIALECT_LIST(X)                                                                   \
    X(PORTRAND_DIALECT_OWN, 0)                                                                     \
    X(PORTRAND_DIALECT_CURAND, 1)                                                                  \
    X(PORTRAND_DIALECT_ROCRAND, 2)

/** Turns a row of a list into an enumerator. */
#define PORTRAND_ENUMERATOR(name, value) name = (value),

/** What a call returns. */
typedef enum portrandStatus {
    PORTRAND_STATUS_LIST(PORTRAND_ENUMERATOR)
} portrandStatus_t;

/** A generator's algorithm. PSEUDO_DEFAULT is XORWOW and QUASI_DEFAULT is SOBOL32. */
typedef enum portrandRngType {
    PORTRAND_RNG_TYPE_LIST(PORTRAND_ENUMERATOR)
} portrandRngType_t;

/** How a generator lays its parallel lanes out in the output. */
typedef enum portrandOrdering {
    PORTRAND_ORDERING_LIST(PORTRAND_ENUMERATOR)
} portrandOrdering_t;

/** A table of Sobol direction vectors. */
typedef enum portrandDirectionVectorSet {
    PORTRAND_DIRECTION_VECTOR_SET_LIST(PORTRAND_ENUMERATOR)
} portrandDirectionVectorSet_t;

/** A way to draw Poisson values. */
typedef enum portrandMethod {
    PORTRAND_METHOD_LIST(PORTRAND_ENUMERATOR)
} portrandMethod_t;

/** A part of the version. */
typedef enum portrandProperty {
    PORTRAND_PROPERTY_LIST(PORTRAND_ENUMERATOR)
} portrandProperty_t;

/** What a build of the library targets. */
typedef enum portrandBackend {
    PORTRAND_BACKEND_LIST(PORTRAND_ENUMERATOR)
} portrandBackend_t;

/** Who computes a generator's numbers: cuRAND or rocRAND, or portrand's own code. */
typedef enum portrandProvider {
    PORTRAND_PROVIDER_LIST(PORTRAND_ENUMERATOR)
} portrandProvider_t;

/** Whose numbers and habits a generator has: portrand's own, cuRAND's or rocRAND's. */
typedef enum portrandDialect {
    PORTRAND_DIALECT_LIST(PORTRAND_ENUMERATOR)
} portrandDialect_t;

/** A generator. One thread at a time may use it. */
typedef struct portrandGenerator_st *portrandGenerator_t;

/** A discrete distribution in device memory, for kernels to draw from. */
typedef struct portrandDiscreteDistribution_st *portrandDiscreteDistribution_t;

/** A stream: a cudaStream_t or hipStream_t as it is, or NULL for the default stream. */
typedef void *portrandStream_t;

/** An IEEE 754 binary16 value, laid out as CUDA's and HIP's __half. */
typedef struct portrandHalf {
    unsigned short bits; /**< Sign, 5 bits of exponent and 10 of fraction. */
} portrandHalf;

/** The direction vectors of one dimension of a 32-bit Sobol sequence. */
typedef unsigned int portrandDirectionVectors32_t[32];

/** The direction vectors of one dimension of a 64-bit Sobol sequence. */
typedef unsigned long long portrandDirectionVectors64_t[64];

#endif
