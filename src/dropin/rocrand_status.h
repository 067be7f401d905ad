#ifndef PORTRAND_DROPIN_ROCRAND_STATUS_H
#define PORTRAND_DROPIN_ROCRAND_STATUS_H

#include <portrand/compat/rocrand/rocrand/rocrand.h>

static inline rocrand_status to_status(portrandStatus_t status)
{
    switch (status) {
    case PORTRAND_STATUS_LAUNCH_FAILURE:
    case PORTRAND_STATUS_PREEXISTING_FAILURE:
    case PORTRAND_STATUS_INITIALIZATION_FAILED:
    case PORTRAND_STATUS_ARCH_MISMATCH:
        return ROCRAND_STATUS_LAUNCH_FAILURE;
    case PORTRAND_STATUS_NOT_IMPLEMENTED:
    case PORTRAND_STATUS_INTERNAL_ERROR:
        return ROCRAND_STATUS_INTERNAL_ERROR;
    default: /* these have the same numbers */
        return (rocrand_status)status;
    }
}

#endif
