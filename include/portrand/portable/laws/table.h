/** @file
 * The table of laws. Validation, the keyed kernels and loops, the calls for states, the C++ names,
 * the command's options and the fingerprints all follow from its rows.
 *
 * A row is METHOD(NAME, name, types, number of parameters, parameters...), and a parameter is
 * (member of portrandLaw_t, range, initial value, typical value). src/common/laws.c has the ranges.
 * The method says which functions the law's file defines, each for f32 and f64:
 *
 * - INVERSION: portrand_invert_name_f32(word, parameters...), or from 64 bits for f64.
 * - REJECTION: a portrand_name_plan_f32 from portrand_plan_name_f32(parameters...), and
 *   portrand_try_name_f32(&plan, block, &value), as rejection.h describes.
 * - OWN: none; the law has code of its own in src/portable/keyed and in states/.
 *
 * The first two also define portrand_name_reach(parameters...): the size that the type must hold.
 */
#ifndef PORTRAND_PORTABLE_LAWS_TABLE_H
#define PORTRAND_PORTABLE_LAWS_TABLE_H

#include "bernoulli.h"
#include "binomial.h"
#include "discrete.h"
#include "exponential.h"
#include "gamma.h"
#include "integer.h"
#include "laplace.h"
#include "normal.h"
#include "poisson.h"
#include "uniform.h"

/** @cond */
/* New rows go at the end, where they change no published fingerprint. */
/* clang-format off */
#define PORTRAND_LAW_TABLE(OWN, INVERSION, REJECTION) \
    OWN(SPLIT, split, KEYS, 0, ()) \
    OWN(BITS, bits, WORDS, 0, ()) \
    OWN(UNIFORM, uniform, FLOATS, 3, (low, ANY, 0, -1.5), (high, ANY, 1, 2.25), (interval, ANY, 0, 0)) \
    OWN(NORMAL, normal, FLOATS, 2, (mean, FINITE, 0, -1.5), (stddev, NOT_NEGATIVE, 1, 3)) \
    OWN(LOG_NORMAL, lognormal, FLOATS, 2, (mean, FINITE, 0, 0.5), (stddev, NOT_NEGATIVE, 1, 0.75)) \
    OWN(INTEGER, integer, INTEGERS, 2, (least, ANY, 0, 1), (most, ANY, 99, 1000)) \
    INVERSION(EXPONENTIAL, exponential, REALS, 1, (scale, POSITIVE, 1, 1.25)) \
    REJECTION(GAMMA, gamma, REALS, 2, (shape, SHAPE, 1, 2.5), (scale, POSITIVE, 1, 1.25)) \
    OWN(BERNOULLI, bernoulli, BYTES, 1, (probability, CHANCE, 0.5, 0.3)) \
    OWN(BINOMIAL, binomial, COUNTS, 2, (trials, ANY, 10, 100), (probability, CHANCE, 0.5, 0.7)) \
    OWN(POISSON, poisson, COUNTS, 1, (rate, RATE, 1, 12.5)) \
    OWN(DISCRETE, discrete, COUNTS, 1, (table, ANY, 0, 0)) \
    INVERSION(LAPLACE, laplace, REALS, 2, (mean, FINITE, 0, -1.5), (scale, POSITIVE, 1, 1.25)) \
    /* end */
/* clang-format on */

/* For the rows of a method that an expansion leaves out. */
#define PORTRAND_SKIP_ROW(...)

/* PORTRAND_EACH_n(F, parameters...) applies F to each, with commas between. */
#define PORTRAND_EACH_1(F, a) F a
#define PORTRAND_EACH_2(F, a, b) F a, F b
#define PORTRAND_EACH_3(F, a, b, c) F a, F b, F c
#define PORTRAND_AS_f32(member, ...) float member
#define PORTRAND_AS_f64(member, ...) double member
#define PORTRAND_AS_DEFAULT_f32(member, range, initial, typical) float member = initial
#define PORTRAND_AS_DEFAULT_f64(member, range, initial, typical) double member = initial
#define PORTRAND_AS_ARGUMENT(member, ...) member
/** @endcond */

#endif
