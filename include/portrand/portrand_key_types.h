/** @file
 * The enums and plain types that keyed fills share with kernels. Each enum comes from one list,
 * which programs may expand too. The values never change.
 */
#ifndef PORTRAND_KEY_TYPES_H
#define PORTRAND_KEY_TYPES_H

#include "portrand_types.h"

/** The greatest shape of a gamma law. */
#define PORTRAND_MAX_GAMMA_SHAPE 1e30

/** Every keyed distribution, as X(name, value). */
#define PORTRAND_DISTRIBUTION_LIST(X)                                                              \
    X(PORTRAND_DISTRIBUTION_SPLIT, 1)                                                              \
    X(PORTRAND_DISTRIBUTION_BITS, 2)                                                               \
    X(PORTRAND_DISTRIBUTION_UNIFORM, 3)                                                            \
    X(PORTRAND_DISTRIBUTION_INTEGER, 4)                                                            \
    X(PORTRAND_DISTRIBUTION_NORMAL, 5)                                                             \
    X(PORTRAND_DISTRIBUTION_LOG_NORMAL, 6)                                                         \
    X(PORTRAND_DISTRIBUTION_EXPONENTIAL, 7)                                                        \
    X(PORTRAND_DISTRIBUTION_GAMMA, 8)                                                              \
    X(PORTRAND_DISTRIBUTION_BERNOULLI, 9)                                                          \
    X(PORTRAND_DISTRIBUTION_BINOMIAL, 10)                                                          \
    X(PORTRAND_DISTRIBUTION_POISSON, 11)                                                           \
    X(PORTRAND_DISTRIBUTION_DISCRETE, 12)

/** Every type of element, as X(name, value). */
#define PORTRAND_DATA_TYPE_LIST(X)                                                                 \
    X(PORTRAND_TYPE_KEY, 1)                                                                        \
    X(PORTRAND_TYPE_U8, 2)                                                                         \
    X(PORTRAND_TYPE_U16, 3)                                                                        \
    X(PORTRAND_TYPE_U32, 4)                                                                        \
    X(PORTRAND_TYPE_U64, 5)                                                                        \
    X(PORTRAND_TYPE_I32, 6)                                                                        \
    X(PORTRAND_TYPE_I64, 7)                                                                        \
    X(PORTRAND_TYPE_F16, 8)                                                                        \
    X(PORTRAND_TYPE_BF16, 9)                                                                       \
    X(PORTRAND_TYPE_F32, 10)                                                                       \
    X(PORTRAND_TYPE_F64, 11)

/** Every kind of interval, as X(name, value). */
#define PORTRAND_INTERVAL_LIST(X)                                                                  \
    X(PORTRAND_INTERVAL_CLOSED_OPEN, 0)                                                            \
    X(PORTRAND_INTERVAL_OPEN_CLOSED, 1)                                                            \
    X(PORTRAND_INTERVAL_OPEN, 2)

/** Every place that keys come from, as X(name, value). */
#define PORTRAND_KEY_ORIGIN_LIST(X)                                                                \
    X(PORTRAND_FROM_KEY, 0)                                                                        \
    X(PORTRAND_FROM_KEYS, 1)                                                                       \
    X(PORTRAND_FROM_COUNTER, 2)

/** Every form of a kernel's name, as X(name, value). */
#define PORTRAND_NAME_FORM_LIST(X)                                                                 \
    X(PORTRAND_NAME_TARGET, 0)                                                                     \
    X(PORTRAND_NAME_ENTRY, 1)                                                                      \
    X(PORTRAND_NAME_ENCODED, 2)

/** What a keyed fill makes. SPLIT makes child keys. */
typedef enum portrandDistribution {
    PORTRAND_DISTRIBUTION_LIST(PORTRAND_ENUMERATOR)
} portrandDistribution_t;

/** The type of a keyed fill's elements. */
typedef enum portrandDataType {
    PORTRAND_DATA_TYPE_LIST(PORTRAND_ENUMERATOR)
} portrandDataType_t;

/** Which bounds of a uniform law can appear: [a, b), (a, b] or (a, b). */
typedef enum portrandInterval {
    PORTRAND_INTERVAL_LIST(PORTRAND_ENUMERATOR)
} portrandInterval_t;

/** Where a call finds its keys: in its arguments, in memory, or in memory with a counter. */
typedef enum portrandKeyOrigin {
    PORTRAND_KEY_ORIGIN_LIST(PORTRAND_ENUMERATOR)
} portrandKeyOrigin_t;

/** A kernel's name in listings, as a symbol, or in the log. */
typedef enum portrandNameForm {
    PORTRAND_NAME_FORM_LIST(PORTRAND_ENUMERATOR)
} portrandNameForm_t;

/** A key. Any 128 bits are a good one. Its raw words are those of the portable Philox state with
 * this seed, and the stream as its subsequence. */
typedef struct portrandKey_st {
    unsigned long long seed;   /**< Philox's key. */
    unsigned long long stream; /**< The high half of Philox's counter. */
} portrandKey_t;

/** A bfloat16 value, laid out as CUDA's and HIP's. */
typedef struct portrandBfloat16 {
    unsigned short bits; /**< The top half of a float. */
} portrandBfloat16;

#endif
