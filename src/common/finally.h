/* Tidying up after work that may have failed, without hiding why it did. */
#ifndef PORTRAND_COMMON_FINALLY_H
#define PORTRAND_COMMON_FINALLY_H

#include <portrand/portrand_types.h>

/* While more holds are taken (1) than given back (-1), this thread's message stays as it is. */
void hold_error_message(int change);

/* Makes the call whatever `status`, a variable, holds. The first failure is the one reported. */
#define FINALLY(status, call)                                                                      \
    ((status) == PORTRAND_STATUS_SUCCESS                                                           \
         ? (call)                                                                                  \
         : (hold_error_message(1), (void)(call), hold_error_message(-1), (status)))

#endif
