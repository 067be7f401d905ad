/** @file
 * The enums and plain types that keyed fills share with kernels. Each enum comes from one list,
 * which programs may expand too. The values never change.
 */
#ifndef PORTRAND_KEY_TYPES_H
#define PORTRAND_KEY_TYPES_H

#include "portrand_law.h"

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
