/* What common/vendor_provider.c needs of cuRAND or rocRAND. An adapter makes the library's calls
 * and says what it cannot do; the provider makes up for that. */
#ifndef PORTRAND_COMMON_VENDOR_ADAPTER_H
#define PORTRAND_COMMON_VENDOR_ADAPTER_H

#include "common/generator.h"

/* The vendor's generator, and what the adapter remembers of it. */
typedef struct adapter adapter;

/* How the vendor's library takes a request. */
typedef struct vendor_fit {
    /* What the library is asked for: at first the request itself. An adapter may choose a wider
     * type, and normals for log-normals. */
    enum distribution distribution;
    element_type type;
    bool in_scratch;       /* even so, it cannot write this output itself */
    bool in_pairs;         /* it must get an even count, at an address aligned to two elements */
    bool in_pieces;        /* a large count must be split; never set for Sobol */
    bool replays_afresh;   /* a graph of this generator's calls can give new numbers each time */
    const char *exception; /* why one of this call would not; else NULL */
    /* An offset of row_words takes the library to where a call for row_values ends. Both are 1 at
     * first; a row_values of 0 means that no offset does. */
    uint32_t row_values;
    uint32_t row_words;
} vendor_fit;

/* The one beside OWN. */
extern const portrandDialect_t adapter_dialect;

/* May lower the generator's last_point. */
portrandStatus_t adapter_create(rng *generator, adapter **result);
portrandStatus_t adapter_destroy(adapter *library);

/* Refuses what this version of the library lacks or gets wrong. Neither changes anything. */
portrandStatus_t adapter_check_settings(portrandRngType_t type, const settings *next);
portrandStatus_t adapter_assess(const rng *generator, const adapter *library, const request *call,
                                vendor_fit *fit);

/* Makes the library's generator as a fresh one with these settings. */
portrandStatus_t adapter_restart(const rng *generator, adapter *library, const settings *next);
portrandStatus_t adapter_set_stream(adapter *library, portrandStream_t stream);
/* Comes only straight after a restart. */
portrandStatus_t adapter_prepare(const rng *generator, adapter *library);
/* The request fits, and a Poisson rate is above 0. */
portrandStatus_t adapter_generate(const rng *generator, adapter *library, const request *call);

/* The orderings that mean DEFAULT where the library refuses them. */
static inline bool is_optional(portrandOrdering_t ordering)
{
    return ordering == PORTRAND_ORDERING_PSEUDO_BEST ||
           ordering == PORTRAND_ORDERING_PSEUDO_DYNAMIC;
}

#endif
