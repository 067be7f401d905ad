/* Ends an example, with the library's message, unless a call succeeded. */
#ifndef PORTRAND_EXAMPLES_CHECK_H
#define PORTRAND_EXAMPLES_CHECK_H

#include <portrand/portrand.h>

#include <stdio.h>
#include <stdlib.h>

static inline void check(portrandStatus_t status)
{
    if (status != PORTRAND_STATUS_SUCCESS) {
        fprintf(stderr, "%s: %s\n", portrandGetStatusName(status), portrandGetLastErrorMessage());
        exit(EXIT_FAILURE);
    }
}

#endif
