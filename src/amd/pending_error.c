#include "pending_error.h"
#include "common/error.h"
#include "gpu.h"

void clear_pending_error(void)
{
    (void)hipGetLastError();
}

/* HIP before version 7 keeps the answer to a poll of a busy stream as if it were an error. */
static hipError_t pending_error(void)
{
    if (hipPeekAtLastError() == hipErrorNotReady) {
        clear_pending_error();
    }
    return hipPeekAtLastError();
}

bool no_error_pending(void)
{
    return pending_error() == hipSuccess;
}

portrandStatus_t refuse_pending_error(void)
{
    const hipError_t pending = pending_error();
    return pending == hipSuccess
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(PORTRAND_STATUS_PREEXISTING_FAILURE,
                      "HIP error %d (%s) is pending, and rocRAND would consume it; clear it with "
                      "hipGetLastError",
                      (int)pending, hipGetErrorString(pending));
}
