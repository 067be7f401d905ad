#include "format.h"

#include <inttypes.h>

static void write_text(FILE *file, const shape *whole, const void *values, size_t rows)
{
    const dtype_info *type = &dtypes[whole->type];
    for (size_t i = 0; i < rows * whole->columns && !ferror(file); ++i) {
        const char end = (i + 1) % whole->columns == 0 ? '\n' : ' ';
        if (type->kind == 'f') {
            fprintf(file, "%.*g%c", type->digits, element_value(whole->type, values, i), end);
        } else if (type->kind == 'i') {
            const long long value =
                type->size == 4 ? ((const int32_t *)values)[i] : ((const int64_t *)values)[i];
            fprintf(file, "%lld%c", value, end);
        } else {
            fprintf(file, "%llu%c", element_bits(whole->type, values, i), end);
        }
    }
}

static void write_raw(FILE *file, const shape *whole, const void *values, size_t rows)
{
    fwrite(values, dtypes[whole->type].size, rows * whole->columns, file);
}

/* Version 1.0 of NumPy's format, padded to 128 bytes. */
static void write_npy_header(FILE *file, const shape *whole)
{
    enum {
        LENGTH = 128 - 10
    };
    const dtype_info *type = &dtypes[whole->type];
    char columns[24] = "";
    if (whole->of_points) {
        snprintf(columns, sizeof columns, " %zu", whole->columns);
    }
    char description[LENGTH];
    snprintf(description, sizeof description,
             "{'descr': '<%c%zu', 'fortran_order': False, 'shape': (%" PRIu64 ",%s)}", type->kind,
             type->size, whole->rows, columns);
    fprintf(file, "\x93NUMPY%c%c%c%c%-*s\n", 1, 0, LENGTH, 0, LENGTH - 1, description);
}

const format formats[] = {
    {"text", false, NULL, write_text},
    {"raw", true, NULL, write_raw},
    {"npy", true, write_npy_header, write_raw},
};
