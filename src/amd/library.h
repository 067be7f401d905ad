/* rocRAND's header, made fit for C, and its statuses. In C, that of ROCm 7.14 has types of its own
 * in place of HIP's, so a C source that includes this includes no header of HIP's. */
#ifndef PORTRAND_AMD_LIBRARY_H
#define PORTRAND_AMD_LIBRARY_H

#include "common/error.h"
#include "common/runtime.h"
#include "pending_error.h"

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
