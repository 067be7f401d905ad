/* HIP's last error, which rocRAND shares with the caller. */
#ifndef PORTRAND_AMD_PENDING_ERROR_H
#define PORTRAND_AMD_PENDING_ERROR_H

#include <portrand/portrand_types.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

bool no_error_pending(void);
void clear_pending_error(void);

/* After a launch or a copy rocRAND takes the pending error, and blames its own work. */
portrandStatus_t refuse_pending_error(void);

#ifdef __cplusplus
}
#endif

#endif
