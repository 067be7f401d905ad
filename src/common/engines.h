/* The table of engines. Validation, the drivers' kernels and loops, the command's choices and the
 * fingerprints follow from its rows. A row is DRIVER(TYPE, "name", engine, word format, traits),
 * and src/portable/engines/ENGINE.h has what the COUNTER or LANES driver needs. An OWN engine is
 * its own driver. The group driver has the STEPS and BLOCKS engines, which need only their public
 * header, and in the ROCRAND dialect the LANES and COUNTER ones too. */
#ifndef PORTRAND_COMMON_ENGINES_H
#define PORTRAND_COMMON_ENGINES_H

#include "common/variants.h"

enum engine_trait {
    QUASI = 1,
    WIDE = 2, /* its words have 64 bits */
    SCRAMBLED = 4,
    TWISTER = 8, /* it takes no offset */
    NOT_IN_CURAND = 16,
    TWO_WORDS = 32 /* in a block, and not four */
};

/* clang-format off */
#define ENGINE_TABLE(COUNTER, LANES, OWN, STEPS, BLOCKS) \
    COUNTER(PSEUDO_PHILOX4_32_10, "philox", philox, PAIRED_WORDS, 0) \
    LANES(PSEUDO_XORWOW, "xorwow", xorwow, PAIRED_WORDS, 0) \
    LANES(PSEUDO_MRG32K3A, "mrg32k3a", mrg32k3a, MRG_OUTPUTS, 0) \
    OWN(PSEUDO_MTGP32, "mtgp32", mtgp32, SINGLE_WORDS, TWISTER) \
    OWN(PSEUDO_MT19937, "mt19937", mt19937, MT19937_WORDS, TWISTER) \
    OWN(QUASI_SOBOL32, "sobol32", sobol, SINGLE_WORDS, QUASI) \
    OWN(QUASI_SCRAMBLED_SOBOL32, "scrambled-sobol32", sobol, SINGLE_WORDS, QUASI | SCRAMBLED) \
    OWN(QUASI_SOBOL64, "sobol64", sobol, SOBOL64_WORDS, QUASI | WIDE) \
    OWN(QUASI_SCRAMBLED_SOBOL64, "scrambled-sobol64", sobol, SOBOL64_WORDS, QUASI | WIDE | SCRAMBLED) \
    STEPS(PSEUDO_MRG31K3P, "mrg31k3p", mrg31k3p, MRG_OUTPUTS, NOT_IN_CURAND) \
    STEPS(PSEUDO_LFSR113, "lfsr113", lfsr113, PAIRED_WORDS, NOT_IN_CURAND) \
    BLOCKS(PSEUDO_THREEFRY2_32_20, "threefry2x32", threefry2x32, PAIRED_WORDS, NOT_IN_CURAND | TWO_WORDS) \
    BLOCKS(PSEUDO_THREEFRY2_64_20, "threefry2x64", threefry2x64, PAIRED_WORDS, NOT_IN_CURAND | TWO_WORDS | WIDE) \
    BLOCKS(PSEUDO_THREEFRY4_32_20, "threefry4x32", threefry4x32, PAIRED_WORDS, NOT_IN_CURAND) \
    BLOCKS(PSEUDO_THREEFRY4_64_20, "threefry4x64", threefry4x64, PAIRED_WORDS, NOT_IN_CURAND | WIDE) \
    /* end */
/* clang-format on */

#define NO_ROW PORTRAND_SKIP_ROW
#define ALL_ENGINES(X) ENGINE_TABLE(X, X, X, X, X)
#define COUNTER_ENGINES(X) ENGINE_TABLE(X, NO_ROW, NO_ROW, NO_ROW, NO_ROW)
#define LANE_ENGINES(X) ENGINE_TABLE(NO_ROW, X, NO_ROW, NO_ROW, NO_ROW)
#define STEPPED_ENGINES(X) ENGINE_TABLE(NO_ROW, X, NO_ROW, X, NO_ROW)
#define BLOCK_ENGINES(X) ENGINE_TABLE(X, NO_ROW, NO_ROW, NO_ROW, X)

#define TRAITS_OF_ROW(TYPE, name, engine, format, traits) type == PORTRAND_RNG_##TYPE ? (traits):

CONSTANT_FUNCTION bool has_trait(portrandRngType_t type, unsigned trait)
{
    return trait & (ALL_ENGINES(TRAITS_OF_ROW) 0);
}

#endif
