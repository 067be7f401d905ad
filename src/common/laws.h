/* Checking a law against its row of the table. */
#ifndef PORTRAND_COMMON_LAWS_H
#define PORTRAND_COMMON_LAWS_H

#include <portrand/portrand_info.h>

/* OUT_OF_RANGE for an unknown distribution or type, and TYPE_ERROR for a pair that there is not. */
portrandStatus_t find_law(portrandDistribution_t distribution, portrandDataType_t type,
                          const portrandLawInfo_t **row);

/* The same, and then the real parameters. The type must hold the mean plus three standard
 * deviations; a rarer value that is too large becomes infinite, as it rounds. */
portrandStatus_t check_law(const portrandLaw_t *law);

portrandStatus_t check_reserved(const unsigned long long reserved[4], const char *owner);
portrandStatus_t check_output(const void *output, size_t count, size_t element_size);
double greatest_number(portrandDataType_t type);

#endif
