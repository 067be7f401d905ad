/* What the library needs of cuRAND or rocRAND. An adapter makes the library's calls
 * and says what it cannot do; the provider makes up for that. */
#ifndef PORTRAND_COMMON_VENDOR_CALLS_H
#define PORTRAND_COMMON_VENDOR_CALLS_H

#include "common/generator.h"
#include "common/vendor_convert.h"

/* The vendor's generator, and what the adapter remembers of it. */
typedef struct adapter adapter;

/* How the vendor's library takes a request. */
typedef struct vendor_fit {
    /* What the library is asked for: at first the request's own. An adapter may choose a wider
     * type, and normals for log-normals. */
    variant kind;
    bool in_scratch;       /* even so, it cannot write this output itself */
    bool fair_end;         /* the lowest bit of its words is biased, and is replaced there */
    bool in_pairs;         /* it must get an even count, at an address aligned to two elements */
    bool in_pieces;        /* a large count must be split; never set for Sobol */
    bool replays_afresh;   /* a graph of this generator's calls can give new numbers each time */
    const char *exception; /* why one of this call would not; else NULL */
    /* An offset of row_words takes the library to where a call for row_values ends. Both are 1 at
     * first; a row_values of 0 means that no offset does. */
    uint32_t row_values;
    uint32_t row_words;
} vendor_fit;

/* clang-format off */
#define VENDOR_CALLS(X) \
    /* Loads the library, once. It comes before any other call but the three for MTGP32 states. */ \
    X(load, void) \
    X(version, int *version) \
    /* May lower the generator's last_point. */ \
    X(create, rng *generator, adapter **result) \
    X(destroy, adapter *library) \
    /* These two refuse what this version lacks or gets wrong, and change nothing. */ \
    X(check_settings, portrandRngType_t type, const settings *next) \
    X(assess, const rng *generator, const adapter *library, const request *call, vendor_fit *fit) \
    /* Makes the library's generator as a fresh one with these settings. `prepare` follows. */ \
    X(restart, const rng *generator, adapter *library, const settings *next) \
    X(prepare, const rng *generator, adapter *library) \
    X(set_stream, adapter *library, portrandStream_t stream) \
    /* The request fits, and a Poisson rate is above 0. */ \
    X(generate, const rng *generator, adapter *library, const request *call) \
    X(convert, const conversion *job, portrandStream_t stream) \
    /* A table for the vendor's states. The rate is above 0 and within the vendor's limit. */ \
    X(create_poisson_table, double rate, void **table) \
    X(destroy_poisson_table, void *table) \
    /* Both succeed with NULL where it has no such table. */ \
    X(direction_vectors, portrandDirectionVectorSet_t set, const void **vectors) \
    X(scramble_constants, bool wide, const void **constants) \
    /* Only C++ can name the types of these pointers. */ \
    X(count_mtgp32_sets, int *count) \
    X(make_mtgp32_constants, const void *params, void *kernel_params) \
    X(make_mtgp32_states, void *states, const void *params, void *kernel_params, int n, unsigned long long seed)
/* clang-format on */

typedef struct vendor_calls {
    portrandDialect_t dialect; /* the one beside OWN */
    VENDOR_CALLS(CALL_MEMBER)
} vendor_calls;

/* The orderings that mean DEFAULT where the library refuses them. */
static inline bool is_optional(portrandOrdering_t ordering)
{
    return ordering == PORTRAND_ORDERING_PSEUDO_BEST ||
           ordering == PORTRAND_ORDERING_PSEUDO_DYNAMIC;
}

#endif
