/* The formats of portrand generate. A failed write shows in ferror(). */
#ifndef PORTRAND_CLI_FORMAT_H
#define PORTRAND_CLI_FORMAT_H

#include "elements.h"

#include <stdint.h>
#include <stdio.h>

/* The whole output: one value a row, or one Sobol point. */
typedef struct shape {
    portrandDataType_t type;
    uint64_t rows;
    size_t columns;
    bool of_points;
} shape;

typedef struct format {
    const char *name;
    bool binary;
    void (*write_header)(FILE *file, const shape *whole); /* optional */
    void (*write_rows)(FILE *file, const shape *whole, const void *values, size_t rows);
} format;

extern const format formats[3];

#endif
