/* rocRAND's header, made fit for C, and its statuses. */
#ifndef PORTRAND_AMD_LIBRARY_H
#define PORTRAND_AMD_LIBRARY_H

#include "common/error.h"

#if !defined(__cplusplus) && !defined(ROCRAND_HAS_HALF_IN_C)
/* Passed by value as HIP's class of this name is. */
typedef portrandHalf __half;
#endif

#include <rocrand/rocrand.h>

#include <stdbool.h>

typedef rocrand_status library_status;

#ifdef __cplusplus
extern "C" {
#endif
portrandStatus_t library_to_status(library_status status);
bool library_mrg32k3a_is_stuck(unsigned long long seed);
#ifdef __cplusplus
}
#endif

static inline portrandStatus_t checked(rocrand_status status, const char *action)
{
    return status == ROCRAND_STATUS_SUCCESS
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(library_to_status(status), "%s failed with rocRAND status %d", action,
                      (int)status);
}

/* HIP before version 7 keeps the answer to a poll of a busy stream as if it were an error. */
static inline hipError_t pending_error(void)
{
    if (hipPeekAtLastError() == hipErrorNotReady) {
        (void)hipGetLastError();
    }
    return hipPeekAtLastError();
}

static inline bool no_error_pending(void)
{
    return pending_error() == hipSuccess;
}

/* After a launch or a copy rocRAND takes the pending error, and blames its own work. */
static inline portrandStatus_t refuse_pending_error(void)
{
    const hipError_t pending = pending_error();
    return pending == hipSuccess
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(PORTRAND_STATUS_PREEXISTING_FAILURE,
                      "HIP error %d (%s) is pending, and rocRAND would consume it; clear it with "
                      "hipGetLastError",
                      (int)pending, hipGetErrorString(pending));
}

/* For the calls that allocate: rocRAND shares the caller's runtime, and leaves its failures there.
 * `was_clear` is no_error_pending() from before the call. */
static inline portrandStatus_t checked_and_cleared(rocrand_status status, bool was_clear,
                                                   const char *action)
{
    if (status != ROCRAND_STATUS_SUCCESS && was_clear) {
        (void)hipGetLastError();
    }
    return checked(status, action);
}

#endif
