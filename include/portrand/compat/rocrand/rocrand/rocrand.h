/* rocRAND's host API over the portable provider (docs/porting-from-rocrand.md). */
#ifndef ROCRAND_H_
#define ROCRAND_H_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

#include "../../portrand_compat/platform.h"
#include "rocrand_version.h"

#if defined(__cplusplus) && defined(PORTRAND_COMPAT_HIP)
#include <hip/hip_fp16.h>
#elif defined(__cplusplus) && defined(PORTRAND_COMPAT_CUDA)
#include <cuda_fp16.h>
#endif

#include "../../portrand_compat/hide_macros.inc"

#include "../../../portable/states/states.h"
#include "../../../portrand_types.h"

#undef ROCRANDAPI
#define ROCRANDAPI
#define ROCRAND_DEFAULT_MAX_BLOCK_SIZE 256

typedef enum rocrand_status {
    ROCRAND_STATUS_SUCCESS = 0,
    ROCRAND_STATUS_VERSION_MISMATCH = 100,
    ROCRAND_STATUS_NOT_CREATED = 101,
    ROCRAND_STATUS_ALLOCATION_FAILED = 102,
    ROCRAND_STATUS_TYPE_ERROR = 103,
    ROCRAND_STATUS_OUT_OF_RANGE = 104,
    ROCRAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
    ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
    ROCRAND_STATUS_LAUNCH_FAILURE = 107,
    ROCRAND_STATUS_INTERNAL_ERROR = 108
} rocrand_status;

/* clang-format off */
#define PORTRAND_ROCRAND_TYPE_LIST(X) \
    X(RNG_PSEUDO_DEFAULT, 400) \
    X(RNG_PSEUDO_XORWOW, 401) \
    X(RNG_PSEUDO_MRG32K3A, 402) \
    X(RNG_PSEUDO_MTGP32, 403) \
    X(RNG_PSEUDO_PHILOX4_32_10, 404) \
    X(RNG_PSEUDO_MRG31K3P, 405) \
    X(RNG_PSEUDO_LFSR113, 406) \
    X(RNG_PSEUDO_MT19937, 407) \
    X(RNG_PSEUDO_THREEFRY2_32_20, 408) \
    X(RNG_PSEUDO_THREEFRY2_64_20, 409) \
    X(RNG_PSEUDO_THREEFRY4_32_20, 410) \
    X(RNG_PSEUDO_THREEFRY4_64_20, 411) \
    X(RNG_QUASI_DEFAULT, 500) \
    X(RNG_QUASI_SOBOL32, 501) \
    X(RNG_QUASI_SCRAMBLED_SOBOL32, 502) \
    X(RNG_QUASI_SOBOL64, 504) \
    X(RNG_QUASI_SCRAMBLED_SOBOL64, 505)
/* clang-format on */

#define PORTRAND_AS_TYPE(name, value) ROCRAND_##name = (value),
typedef enum rocrand_rng_type {
    PORTRAND_ROCRAND_TYPE_LIST(PORTRAND_AS_TYPE)
} rocrand_rng_type;
#undef PORTRAND_AS_TYPE

#define PORTRAND_AS_ENUMERATOR(name) ROCRAND_##name = PORTRAND_##name
typedef enum rocrand_ordering {
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_BEST),
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_DEFAULT),
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_SEEDED),
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_LEGACY),
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_DYNAMIC),
    PORTRAND_AS_ENUMERATOR(ORDERING_QUASI_DEFAULT)
} rocrand_ordering;

typedef enum rocrand_direction_vector_set {
    PORTRAND_AS_ENUMERATOR(DIRECTION_VECTORS_32_JOEKUO6),
    PORTRAND_AS_ENUMERATOR(SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6),
    PORTRAND_AS_ENUMERATOR(DIRECTION_VECTORS_64_JOEKUO6),
    PORTRAND_AS_ENUMERATOR(SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6)
} rocrand_direction_vector_set;
#undef PORTRAND_AS_ENUMERATOR

/* Kernels that were built with the real headers read this too. The arrays have `size` entries. */
struct rocrand_discrete_distribution_st {
    unsigned int size;
    unsigned int offset;
    unsigned int *alias;
    double *probability;
    double *cdf;
};
typedef struct rocrand_discrete_distribution_st *rocrand_discrete_distribution;

/* It is a portrandGenerator_t. */
typedef struct rocrand_generator_base_type *rocrand_generator;

#ifndef PORTRAND_COMPAT_DEVICE_ONLY

/* Without a runtime's types, their names are left to the program. */
#ifdef PORTRAND_COMPAT_VECTORS
typedef uint4 portrand_rocrand_seed;
#else
typedef portrand_words4 portrand_rocrand_seed;
#endif
#if defined(__cplusplus) && defined(PORTRAND_COMPAT_VECTORS)
typedef __half half;
typedef __half portrand_rocrand_half;
#else
typedef portrandHalf portrand_rocrand_half;
#endif

#define PORTRAND_AS_HANDLE rocrand_generator generator
#define PORTRAND_AS_FUNCTION(name, parameters)                                                     \
    PORTRAND_COMPAT_API rocrand_status rocrand##name parameters PORTRAND_COMPAT_SYMBOL(            \
        portrandAsRocrand, name)
/* clang-format off */
PORTRAND_AS_FUNCTION(_create_generator, (rocrand_generator *generator, rocrand_rng_type type));
PORTRAND_AS_FUNCTION(_create_generator_host, (rocrand_generator *generator, rocrand_rng_type type));
PORTRAND_AS_FUNCTION(_create_generator_host_blocking, (rocrand_generator *generator, rocrand_rng_type type));
PORTRAND_AS_FUNCTION(_destroy_generator, (PORTRAND_AS_HANDLE));
PORTRAND_AS_FUNCTION(_initialize_generator, (PORTRAND_AS_HANDLE));
PORTRAND_AS_FUNCTION(_set_stream, (PORTRAND_AS_HANDLE, portrand_compat_stream stream));
PORTRAND_AS_FUNCTION(_set_seed, (PORTRAND_AS_HANDLE, unsigned long long seed));
PORTRAND_AS_FUNCTION(_set_seed_uint4, (PORTRAND_AS_HANDLE, portrand_rocrand_seed seed));
PORTRAND_AS_FUNCTION(_set_offset, (PORTRAND_AS_HANDLE, unsigned long long offset));
PORTRAND_AS_FUNCTION(_set_ordering, (PORTRAND_AS_HANDLE, rocrand_ordering ordering));
PORTRAND_AS_FUNCTION(_set_quasi_random_generator_dimensions, (PORTRAND_AS_HANDLE, unsigned int dimensions));
PORTRAND_AS_FUNCTION(_generate, (PORTRAND_AS_HANDLE, unsigned int *output, size_t n));
PORTRAND_AS_FUNCTION(_generate_long_long, (PORTRAND_AS_HANDLE, unsigned long long *output, size_t n));
PORTRAND_AS_FUNCTION(_generate_char, (PORTRAND_AS_HANDLE, unsigned char *output, size_t n));
PORTRAND_AS_FUNCTION(_generate_short, (PORTRAND_AS_HANDLE, unsigned short *output, size_t n));
PORTRAND_AS_FUNCTION(_generate_uniform, (PORTRAND_AS_HANDLE, float *output, size_t n));
PORTRAND_AS_FUNCTION(_generate_uniform_double, (PORTRAND_AS_HANDLE, double *output, size_t n));
PORTRAND_AS_FUNCTION(_generate_uniform_half, (PORTRAND_AS_HANDLE, portrand_rocrand_half *output, size_t n));
PORTRAND_AS_FUNCTION(_generate_normal, (PORTRAND_AS_HANDLE, float *output, size_t n, float mean, float stddev));
PORTRAND_AS_FUNCTION(_generate_normal_double, (PORTRAND_AS_HANDLE, double *output, size_t n, double mean, double stddev));
PORTRAND_AS_FUNCTION(_generate_normal_half, (PORTRAND_AS_HANDLE, portrand_rocrand_half *output, size_t n, portrand_rocrand_half mean, portrand_rocrand_half stddev));
PORTRAND_AS_FUNCTION(_generate_log_normal, (PORTRAND_AS_HANDLE, float *output, size_t n, float mean, float stddev));
PORTRAND_AS_FUNCTION(_generate_log_normal_double, (PORTRAND_AS_HANDLE, double *output, size_t n, double mean, double stddev));
PORTRAND_AS_FUNCTION(_generate_log_normal_half, (PORTRAND_AS_HANDLE, portrand_rocrand_half *output, size_t n, portrand_rocrand_half mean, portrand_rocrand_half stddev));
PORTRAND_AS_FUNCTION(_generate_poisson, (PORTRAND_AS_HANDLE, unsigned int *output, size_t n, double rate));
PORTRAND_AS_FUNCTION(_create_poisson_distribution, (double rate, rocrand_discrete_distribution *distribution));
PORTRAND_AS_FUNCTION(_create_discrete_distribution, (const double *weights, unsigned int size, unsigned int offset, rocrand_discrete_distribution *distribution));
PORTRAND_AS_FUNCTION(_destroy_discrete_distribution, (rocrand_discrete_distribution distribution));
PORTRAND_AS_FUNCTION(_get_direction_vectors32, (const unsigned int **vectors, rocrand_direction_vector_set set));
PORTRAND_AS_FUNCTION(_get_direction_vectors64, (const unsigned long long **vectors, rocrand_direction_vector_set set));
PORTRAND_AS_FUNCTION(_get_scramble_constants32, (const unsigned int **constants));
PORTRAND_AS_FUNCTION(_get_scramble_constants64, (const unsigned long long **constants));
PORTRAND_AS_FUNCTION(_get_version, (int *version));
/* clang-format on */
#undef PORTRAND_AS_FUNCTION
#undef PORTRAND_AS_HANDLE

#endif

#include "../../portrand_compat/restore_macros.inc"

#endif
