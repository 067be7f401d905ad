/* One generator of one library, behind the same three calls. */
#ifndef PORTRAND_BENCH_CONTENDER_H
#define PORTRAND_BENCH_CONTENDER_H

#include "draw.h"
#include "timing.h"

typedef enum library {
    PORTABLE,
    VENDOR_PROVIDER,
    VENDOR_DIRECT
} library;

typedef struct variant {
    const char *name;
    portrandDialect_t dialect;
    portrandRngType_t type;
    portrandOrdering_t ordering;
    unsigned dimensions;
    bool in_mean; /* one of the six generators of the geometric mean */
} variant;

typedef struct contender {
    library library;
    void *generator; /* NULL if the library lacks it */
    /* What contender_fill() does. */
    portrandLaw_t what;
    void *output;
    size_t n;
    unsigned long long seed;
} contender;

contender contender_open(library from, const variant *kind, bool on_device);
void contender_close(contender *self);

/* Sets the call, and makes it once. False if the library lacks it. */
bool contender_try(contender *self, const portrandLaw_t *what, void *output, size_t n);

work contender_fill;
work contender_reseed_and_fill;

#endif
