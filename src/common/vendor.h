/* What src/nvidia or src/amd gives the front end. Without a vendor, no_vendor.c stands in. */
#ifndef PORTRAND_COMMON_VENDOR_H
#define PORTRAND_COMMON_VENDOR_H

#include "common/generator.h"

/* The portable provider where there is no vendor. */
extern const provider *const vendor_provider;

portrandStatus_t vendor_version(int *version);

/* The vendor's own Poisson table on the current device, for its states; NULL without a vendor. The
 * rate is above 0 and within the vendor's limit. */
portrandStatus_t vendor_create_poisson_table(double rate, void **table);
portrandStatus_t vendor_destroy_poisson_table(void *table);

/* The vendor's Sobol tables. Both succeed with NULL where it has none; the portable ones serve. */
portrandStatus_t vendor_direction_vectors(portrandDirectionVectorSet_t set, const void **vectors);
portrandStatus_t vendor_scramble_constants(bool wide, const void **constants);

#endif
