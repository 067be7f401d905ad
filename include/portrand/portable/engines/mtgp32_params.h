/** @file
 * An MTGP32 parameter set, in the form that its authors publish.
 */
#ifndef PORTRAND_PORTABLE_ENGINES_MTGP32_PARAMS_H
#define PORTRAND_PORTABLE_ENGINES_MTGP32_PARAMS_H

#include "mtgp32.h"

/** @cond */
#define PORTRAND_MTGP32_PARAMS_FIELDS                                                              \
    int mexp, pos, sh1, sh2;                                                                       \
    portrand_u32 tbl[16], tmp_tbl[16], flt_tmp_tbl[16], mask;                                      \
    unsigned char poly_sha1[21];

/* A table is linear in the bits of its index, so a row of mtgp32_sets.inc has four entries of it.
 */
#define PORTRAND_SPAN_2(F, base, a, b)                                                             \
    F(base), F((base) ^ (a)), F((base) ^ (b)), F((base) ^ (a) ^ (b))
#define PORTRAND_SPAN_4(F, a, b, c, d)                                                             \
    {                                                                                              \
        PORTRAND_SPAN_2(F, 0u, a, b), PORTRAND_SPAN_2(F, c, a, b), PORTRAND_SPAN_2(F, d, a, b),    \
            PORTRAND_SPAN_2(F, (c) ^ (d), a, b)                                                    \
    }
#define PORTRAND_AS_WORD(word) (word)
#define PORTRAND_AS_FLOAT_FROM_ONE(word) ((word) >> 9 | 0x3F800000u)
#define PORTRAND_MTGP32_PARAMS(pick_up, left, right, r0, r1, r2, r3, t0, t1, t2, t3)               \
    {11213,                                                                                        \
     pick_up,                                                                                      \
     left,                                                                                         \
     right,                                                                                        \
     PORTRAND_SPAN_4(PORTRAND_AS_WORD, r0, r1, r2, r3),                                            \
     PORTRAND_SPAN_4(PORTRAND_AS_WORD, t0, t1, t2, t3),                                            \
     PORTRAND_SPAN_4(PORTRAND_AS_FLOAT_FROM_ONE, t0, t1, t2, t3),                                  \
     PORTRAND_MTGP32_OLDEST_BITS,                                                                  \
     {0}},
/** @endcond */

/** The exponent, the pick-up distance, two shifts, the tables of the recursion, of tempering and of
 * tempering to floats, a mask, and a checksum that portrand leaves zero. */
typedef struct portrandPortableMtgp32Params {
    PORTRAND_MTGP32_PARAMS_FIELDS
} portrandPortableMtgp32Params_t;

#endif
