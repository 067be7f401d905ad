/* Refusing laws whose values a floating-point type cannot hold. The type must hold the mean plus
 * three standard deviations. A rarer value that is too large becomes infinite, as it rounds. */
#ifndef PORTRAND_COMMON_OVERFLOW_H
#define PORTRAND_COMMON_OVERFLOW_H

#include <portrand/portrand_key_types.h>

#include <stdbool.h>

double greatest_number(portrandDataType_t type);

/* If `logarithmic`, the mean and deviation are those of the values' logarithm. */
portrandStatus_t check_normal(bool logarithmic, double mean, double stddev,
                              portrandDataType_t type);
portrandStatus_t check_gamma_fits(double shape, double scale, portrandDataType_t type);

#endif
