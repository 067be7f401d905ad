/* One generate call, as the entry points describe it to a provider. */
#ifndef PORTRAND_COMMON_REQUEST_H
#define PORTRAND_COMMON_REQUEST_H

#include <portrand/portrand_types.h>

#include <stdbool.h>
#include <stddef.h>

typedef enum distribution {
    BITS,
    UNIFORM,
    NORMAL,
    LOG_NORMAL,
    POISSON
} distribution;

typedef enum element_type {
    U8,
    U16,
    U32,
    U64,
    F16,
    F32,
    F64
} element_type;

typedef struct request {
    enum distribution distribution;
    element_type type;
    void *output;
    size_t count;
    bool joins_words; /* the caller asked for U64, and takes two of these for each */
    double mean;      /* exactly a float, unless the type is F64 */
    double stddev;
    double rate;
    portrandMethod_t method;
} request;

static inline bool makes_normals(const request *call)
{
    return call->distribution == NORMAL || call->distribution == LOG_NORMAL;
}

/* One number for the two, to switch on. */
#define OUTPUT_CODE(distribution, type) ((int)(distribution)*8 + (int)(type))

#define ELEMENT_SIZE(type)                                                                         \
    ((type) == U8                     ? (size_t)1                                                  \
     : (type) == U16 || (type) == F16 ? (size_t)2                                                  \
     : (type) == U32 || (type) == F32 ? (size_t)4                                                  \
                                      : (size_t)8)

#endif
