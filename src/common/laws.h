/* Checking a law against its row of the table. */
#ifndef PORTRAND_COMMON_LAWS_H
#define PORTRAND_COMMON_LAWS_H

#include <portrand/portrand_info.h>

/* OUT_OF_RANGE for an unknown distribution or type, and TYPE_ERROR for a pair that there is not. */
portrandStatus_t find_law(portrandDistribution_t distribution, portrandDataType_t type,
                          const portrandLawInfo_t **row);

/* The same, and then the parameters, but for those whose bits are set in `by_element`. The type
 * must hold the law's reach; a rarer value that is too large becomes infinite, as it rounds. */
portrandStatus_t check_law(const portrandLaw_t *law, unsigned by_element);

typedef struct real_range {
    double least, most;
} real_range;

/* These two are what check_law() holds a law to. */
real_range range_of(const portrandLaw_t *law, const portrandParameterInfo_t *it);
double overflowing_reach(portrandDataType_t type);

portrandStatus_t check_zeros(const unsigned long long *reserved, size_t count, const char *owner);
#define check_reserved(reserved, owner) check_zeros(reserved, PORTRAND_COUNT(reserved), owner)
portrandStatus_t check_output(const void *output, size_t count, size_t element_size);

#endif
