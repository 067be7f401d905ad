/* The table of engines. Validation, the drivers' kernels and loops, the command's choices and the
 * fingerprints follow from its rows. A row is DRIVER(TYPE, "name", engine, word format, traits),
 * and src/portable/engines/ENGINE.h has what the COUNTER or LANES driver needs. An OWN engine is
 * its own driver. */
#ifndef PORTRAND_COMMON_ENGINES_H
#define PORTRAND_COMMON_ENGINES_H

#include "common/variants.h"

enum engine_trait {
    QUASI = 1,
    WIDE = 2, /* its words have 64 bits */
    SCRAMBLED = 4,
    TWISTER = 8 /* it takes no offset */
};

/* clang-format off */
#define ENGINE_TABLE(COUNTER, LANES, OWN) \
    COUNTER(PSEUDO_PHILOX4_32_10, "philox", philox, PAIRED_WORDS, 0) \
    LANES(PSEUDO_XORWOW, "xorwow", xorwow, PAIRED_WORDS, 0) \
    LANES(PSEUDO_MRG32K3A, "mrg32k3a", mrg32k3a, MRG_OUTPUTS, 0) \
    OWN(PSEUDO_MTGP32, "mtgp32", mtgp32, SINGLE_WORDS, TWISTER) \
    OWN(PSEUDO_MT19937, "mt19937", mt19937, MT19937_WORDS, TWISTER) \
    OWN(QUASI_SOBOL32, "sobol32", sobol, SINGLE_WORDS, QUASI) \
    OWN(QUASI_SCRAMBLED_SOBOL32, "scrambled-sobol32", sobol, SINGLE_WORDS, QUASI | SCRAMBLED) \
    OWN(QUASI_SOBOL64, "sobol64", sobol, SOBOL64_WORDS, QUASI | WIDE) \
    OWN(QUASI_SCRAMBLED_SOBOL64, "scrambled-sobol64", sobol, SOBOL64_WORDS, QUASI | WIDE | SCRAMBLED) \
    /* end */
/* clang-format on */

#define ALL_ENGINES(X) ENGINE_TABLE(X, X, X)
#define COUNTER_ENGINES(X) ENGINE_TABLE(X, PORTRAND_SKIP_ROW, PORTRAND_SKIP_ROW)
#define LANE_ENGINES(X) ENGINE_TABLE(PORTRAND_SKIP_ROW, X, PORTRAND_SKIP_ROW)

#define TRAITS_OF_ROW(TYPE, name, engine, format, traits) type == PORTRAND_RNG_##TYPE ? (traits):

static inline bool has_trait(portrandRngType_t type, unsigned trait)
{
    return trait & (ALL_ENGINES(TRAITS_OF_ROW) 0);
}

#endif
