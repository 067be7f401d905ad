/* A keyed call as a portrandKernel_t. */
#ifndef PORTRAND_API_KERNEL_NAMES_H
#define PORTRAND_API_KERNEL_NAMES_H

#include "common/backend.h"

#include <portrand/portrand_key.h>

/* Checks all but the arch, and puts the defaults in place of zeros. */
portrandStatus_t settle_kernel(portrandKernel_t *kernel);
portrandStatus_t set_label(portrandKernel_t *kernel, const char *label);

/* Writes its encoded name to standard error, if the environment asks. */
portrandStatus_t log_kernel(portrandKernel_t *kernel, const backend *on);

#endif
