/** @file
 * Random numbers inside your own kernels, from one source for nvcc and hipcc (docs/device-api.md).
 *
 * The portable states are always here. Where a GPU compiler finds cuRAND's or rocRAND's headers, so
 * are the vendor states, and PORTRAND_HAS_VENDOR_STATES is defined. The same calls take both; they
 * are documented in portable/states/seek_overloads.h and overloads.h.
 */
#ifndef PORTRAND_KERNEL_H
#define PORTRAND_KERNEL_H

#include "portable/kernel.h"
#include "vendor/platform.h"

#ifdef PORTRAND_HAS_VENDOR_STATES
#include "vendor/overloads.h"
#endif

#endif
