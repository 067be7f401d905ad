/* A distribution, element type and parameters chosen at run time, and the generate call that makes
 * them. The tests use this too. */
#ifndef PORTRAND_CLI_DRAW_H
#define PORTRAND_CLI_DRAW_H

#include <portrand/portrand_key.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef enum dist {
    DIST_BITS,
    DIST_UNIFORM,
    DIST_NORMAL,
    DIST_LOG_NORMAL,
    DIST_POISSON,
    DIST_INTEGER,
    DIST_EXPONENTIAL,
    DIST_GAMMA,
    DIST_BERNOULLI,
    DIST_BINOMIAL,
    DIST_DISCRETE,
    DIST_COUNT
} dist;

typedef enum dtype {
    DTYPE_U8,
    DTYPE_U16,
    DTYPE_U32,
    DTYPE_U64,
    DTYPE_I32,
    DTYPE_I64,
    DTYPE_F16,
    DTYPE_BF16,
    DTYPE_F32,
    DTYPE_F64,
    DTYPE_COUNT
} dtype;

typedef struct dist_info {
    const char *name;
    const char *parameters[3]; /* the options that it takes */
    portrandDistribution_t keyed;
} dist_info;

typedef struct dtype_info {
    const char *name;
    size_t size;
    char kind;  /* as NumPy spells it: u, i or f */
    int digits; /* of a float: enough to read back the same bits */
    portrandDataType_t keyed;
} dtype_info;

typedef struct draw {
    dist dist;
    dtype type;
    double mean;
    double stddev;
    double rate;
    /* The rest are for keys alone. */
    double low, high;
    portrandInterval_t interval;
    unsigned long long min, max; /* a negative one in two's complement */
    double shape, scale;
    double probability;
    unsigned trials;
    const double *weights;
    size_t weight_count;
} draw;

extern const dist_info dists[DIST_COUNT];
extern const dtype_info dtypes[DTYPE_COUNT];

enum {
    GENERATOR_DRAW_COUNT = 14
};

/* A draw for each generate call, with typical parameters. Each usual type comes first. */
extern const draw generator_draws[GENERATOR_DRAW_COUNT];

/* Whether the contract lets a generator of this type make the draw: Sobol's bits have one width. */
bool draw_fits(const draw *what, portrandRngType_t type);

/* Makes the call. The distribution and type must be a pair in generator_draws. */
portrandStatus_t draw_from(portrandGenerator_t generator, const draw *what, void *output, size_t n);

/* An element of an array of unsigned integers, or the bits of a float. */
unsigned long long element_bits(dtype type, const void *array, size_t index);

/* An element of an array of any type. Only 64-bit integers are rounded. */
double element_value(dtype type, const void *array, size_t index);

#ifdef __cplusplus
}
#endif

#endif
