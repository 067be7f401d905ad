/* cuRAND's header and its statuses. */
#ifndef PORTRAND_NVIDIA_LIBRARY_H
#define PORTRAND_NVIDIA_LIBRARY_H

#include "common/error.h"

#include <curand.h>

typedef curandStatus_t library_status;

#ifdef __cplusplus
extern "C" {
#endif
portrandStatus_t library_to_status(library_status status);
#ifdef __cplusplus
}
#endif

static inline portrandStatus_t checked(curandStatus_t status, const char *action)
{
    return status == CURAND_STATUS_SUCCESS
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(library_to_status(status), "%s failed with cuRAND status %d", action,
                      (int)status);
}

#endif
