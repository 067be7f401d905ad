/* The types of element, and reading an array of one that is chosen at run time. The tests use this
 * too. */
#ifndef PORTRAND_CLI_ELEMENTS_H
#define PORTRAND_CLI_ELEMENTS_H

#include <portrand/portrand_info.h>
#include <portrand/portrand_key.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct dtype_info {
    const char *name;
    size_t size;
    char kind;  /* as NumPy spells it: u, i or f */
    int digits; /* of a float: enough to read back the same bits */
} dtype_info;

/* By portrandDataType_t. */
extern const dtype_info dtypes[PORTRAND_TYPE_F64 + 1];

const char *law_name(portrandDistribution_t distribution);

/* An element of an array of unsigned integers, or the bits of a float. */
unsigned long long element_bits(portrandDataType_t type, const void *array, size_t index);

/* An element of an array of any type. Only 64-bit integers are rounded. */
double element_value(portrandDataType_t type, const void *array, size_t index);

#ifdef __cplusplus
}
#endif

#endif
