/* rocRAND's header, made fit for C, and its statuses. In C, that of ROCm 7.14 has types of its own
 * in place of HIP's, so a C source that includes this includes no header of HIP's. */
#ifndef PORTRAND_AMD_LIBRARY_H
#define PORTRAND_AMD_LIBRARY_H

#include "gpu/calls.h"
#include "pending_error.h"

#if !defined(__cplusplus) && !defined(ROCRAND_HAS_HALF_IN_C)
/* Passed by value as HIP's class of this name is. */
typedef portrandHalf __half;
#endif

#include <rocrand/rocrand.h>

#include <stdbool.h>

typedef rocrand_status library_status;

#ifdef ROCRAND_HAS_LONG_LONG
#define LONG_LONG_FUNCTIONS(X) X(rocrand_generate_long_long)
#else
#define LONG_LONG_FUNCTIONS(X)
#endif
#ifdef ROCRAND_HAS_HOST_GENERATORS
#define HOST_FUNCTIONS(X) X(rocrand_create_generator_host_blocking)
#else
#define HOST_FUNCTIONS(X)
#endif
#ifdef ROCRAND_HAS_ORDERINGS
#define ORDERING_FUNCTIONS(X) X(rocrand_set_ordering)
#else
#define ORDERING_FUNCTIONS(X)
#endif
#ifdef ROCRAND_HAS_THREEFRY
#define LFSR113_FUNCTIONS(X) X(rocrand_set_seed_uint4)
#else
#define LFSR113_FUNCTIONS(X)
#endif
#ifdef ROCRAND_HAS_TABLES
#define TABLE_FUNCTIONS(X)                                                                         \
    X(rocrand_get_direction_vectors32)                                                             \
    X(rocrand_get_direction_vectors64)                                                             \
    X(rocrand_get_scramble_constants32) X(rocrand_get_scramble_constants64)
#else
#define TABLE_FUNCTIONS(X)
#endif

/* The library's functions, which adapter_load() finds. */
/* clang-format off */
#define VENDOR_FUNCTIONS(X) \
    X(rocrand_create_generator) X(rocrand_create_poisson_distribution) \
    X(rocrand_destroy_discrete_distribution) X(rocrand_destroy_generator) X(rocrand_generate) \
    X(rocrand_generate_char) X(rocrand_generate_log_normal) \
    X(rocrand_generate_log_normal_double) X(rocrand_generate_log_normal_half) \
    X(rocrand_generate_normal) X(rocrand_generate_normal_double) X(rocrand_generate_normal_half) \
    X(rocrand_generate_poisson) X(rocrand_generate_short) X(rocrand_generate_uniform) \
    X(rocrand_generate_uniform_double) X(rocrand_generate_uniform_half) X(rocrand_get_version) \
    X(rocrand_initialize_generator) X(rocrand_set_offset) \
    X(rocrand_set_quasi_random_generator_dimensions) X(rocrand_set_seed) X(rocrand_set_stream) \
    LONG_LONG_FUNCTIONS(X) HOST_FUNCTIONS(X) ORDERING_FUNCTIONS(X) TABLE_FUNCTIONS(X) \
    LFSR113_FUNCTIONS(X)
/* clang-format on */

#include "gpu/vendor_library.h"

static inline portrandStatus_t checked(rocrand_status status, const char *action)
{
    return status == ROCRAND_STATUS_SUCCESS
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(library_to_status(status), "%s failed with rocRAND status %d", action,
                      (int)status);
}

/* rocRAND ends the process if it cannot free memory, as when the device has failed or any stream is
 * capturing. This fails in the same cases, so it comes before every call that may free some. */
static inline portrandStatus_t require_freeing_to_work(void)
{
    return runtime_synchronize_device();
}

/* For the calls that allocate: rocRAND shares the caller's runtime, and leaves its failures there.
 * `was_clear` is no_error_pending() from before the call. */
static inline portrandStatus_t checked_and_cleared(rocrand_status status, bool was_clear,
                                                   const char *action)
{
    if (status != ROCRAND_STATUS_SUCCESS && was_clear) {
        clear_pending_error();
    }
    return checked(status, action);
}

#endif
