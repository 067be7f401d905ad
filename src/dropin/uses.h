/* The uses of a generator that some library refuses. */
#ifndef PORTRAND_DROPIN_USES_H
#define PORTRAND_DROPIN_USES_H

#include <stdbool.h>

typedef enum use {
    PLAIN_USE,
    SEED,
    OFFSET,
    LONG_LONG,
    ODD_NORMALS,
    DESTRUCTION
} use;

#endif
