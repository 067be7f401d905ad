/* The sequences of 32-bit words that the batteries judge. All come through the public API. */
#ifndef PORTRAND_TESTS_SOURCES_H
#define PORTRAND_TESTS_SOURCES_H

#include <stdint.h>

typedef struct source source;

/* NULL, after listing the names on standard error, if there is no such source. */
source *source_open(const char *name, uint64_t seed);

uint32_t source_next(source *from);

void source_close(source *from);

#endif
