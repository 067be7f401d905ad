/* Building the tables of <portrand/portable/laws/discrete.h>, on the host. */
#ifndef PORTRAND_PORTABLE_CDF_H
#define PORTRAND_PORTABLE_CDF_H

#include <portrand/portable/laws/discrete.h>
#include <portrand/portrand_types.h>

#include <stddef.h>
#include <stdint.h>

/* A table whose two arrays lie together in `words`, which the caller frees. */
typedef struct host_cdf {
    portrand_cdf_table table;
    uint32_t *words;
    size_t bytes;
} host_cdf;

/* For the values from `first` on. The weights are not negative, and have a positive finite sum. */
portrandStatus_t cdf_from_weights(const double *weights, uint32_t count, uint32_t first,
                                  host_cdf *cdf);
portrandStatus_t cdf_of_poisson(double rate, host_cdf *cdf);

/* The table as it reads once its words have been copied to `address`. */
portrand_cdf_table cdf_table_at(const host_cdf *cdf, const void *address);

#endif
