/** @file
 * The table of laws. Validation, the keyed kernels and loops, the calls for states, the C++ names,
 * the command's options and the fingerprints all follow from its rows.
 *
 * A row is METHOD(NAME, name, types, number of parameters, parameters...), and a parameter is
 * (name, member of portrandLaw_t, range, initial value, typical value). src/common/laws.c has the
 * ranges. The method says which functions the law's file defines, each for f32 and f64:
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
#include "beta.h"
#include "binomial.h"
#include "cauchy.h"
#include "chi_square.h"
#include "choice.h"
#include "dirichlet.h"
#include "discrete.h"
#include "exponential.h"
#include "fisher_f.h"
#include "gamma.h"
#include "geometric.h"
#include "gumbel.h"
#include "integer.h"
#include "laplace.h"
#include "log_gamma.h"
#include "logistic.h"
#include "multinomial.h"
#include "negative_binomial.h"
#include "normal.h"
#include "pareto.h"
#include "permutation.h"
#include "poisson.h"
#include "rayleigh.h"
#include "student_t.h"
#include "truncated_normal.h"
#include "uniform.h"
#include "weibull.h"

/** @cond */
/* New rows go at the end. */
/* clang-format off */
#define PORTRAND_LAW_TABLE(OWN, INVERSION, REJECTION) \
    OWN(SPLIT, split, KEYS, 0, ()) \
    OWN(BITS, bits, WORDS, 0, ()) \
    OWN(UNIFORM, uniform, FLOATS, 3, (low, low, ANY, 0, -1.5), (high, high, ANY, 1, 2.25), (interval, interval, ANY, 0, 0)) \
    OWN(NORMAL, normal, FLOATS, 2, (mean, mean, FINITE, 0, -1.5), (stddev, stddev, NOT_NEGATIVE, 1, 3)) \
    OWN(LOG_NORMAL, lognormal, FLOATS, 2, (mean, mean, FINITE, 0, 0.5), (stddev, stddev, NOT_NEGATIVE, 1, 0.75)) \
    OWN(INTEGER, integer, INTEGERS, 2, (least, least, ANY, 0, 1), (most, most, ANY, 99, 1000)) \
    INVERSION(EXPONENTIAL, exponential, REALS, 1, (scale, scale, POSITIVE, 1, 1.25)) \
    REJECTION(GAMMA, gamma, REALS, 2, (shape, shape, SHAPE, 1, 2.5), (scale, scale, POSITIVE, 1, 1.25)) \
    OWN(BERNOULLI, bernoulli, BYTES, 1, (probability, probability, CHANCE, 0.5, 0.3)) \
    OWN(BINOMIAL, binomial, COUNTS, 2, (trials, trials, TRIALS, 10, 100), (probability, probability, CHANCE, 0.5, 0.7)) \
    OWN(POISSON, poisson, COUNTS, 1, (rate, rate, RATE, 1, 12.5)) \
    OWN(DISCRETE, discrete, U32, 1, (table, table, ANY, 0, 0)) \
    INVERSION(LAPLACE, laplace, REALS, 2, (mean, mean, FINITE, 0, -1.5), (scale, scale, POSITIVE, 1, 1.25)) \
    INVERSION(CAUCHY, cauchy, REALS, 2, (loc, mean, FINITE, 0, -1.5), (scale, scale, POSITIVE, 1, 1.25)) \
    INVERSION(LOGISTIC, logistic, REALS, 2, (loc, mean, FINITE, 0, -1.5), (scale, scale, POSITIVE, 1, 1.25)) \
    INVERSION(GUMBEL, gumbel, REALS, 2, (loc, mean, FINITE, 0, -1.5), (scale, scale, POSITIVE, 1, 1.25)) \
    INVERSION(WEIBULL, weibull, REALS, 1, (shape, shape, MODERATE, 1, 2.5)) \
    INVERSION(PARETO, pareto, REALS, 1, (shape, shape, MODERATE, 1, 2.5)) \
    INVERSION(RAYLEIGH, rayleigh, REALS, 1, (scale, scale, POSITIVE, 1, 1.25)) \
    REJECTION(BETA, beta, REALS, 2, (alpha, shape, MODERATE, 1, 0.4), (beta, second_shape, MODERATE, 1, 2.5)) \
    REJECTION(LOG_GAMMA, log_gamma, REALS, 1, (shape, shape, MODERATE, 1, 0.01)) \
    REJECTION(TRUNCATED_NORMAL, truncated_normal, REALS, 2, (low, low, ANY, -2, -1.5), (high, high, ANY, 2, 2.25)) \
    REJECTION(CHI_SQUARE, chi_square, REALS, 1, (df, shape, MODERATE, 1, 4.5)) \
    REJECTION(STUDENT_T, student_t, REALS, 1, (df, shape, MODERATE, 1, 4.5)) \
    REJECTION(FISHER_F, fisher_f, REALS, 2, (dfnum, shape, MODERATE, 1, 4.5), (dfden, second_shape, MODERATE, 1, 7)) \
    OWN(GEOMETRIC, geometric, COUNTS, 1, (probability, probability, SOME_CHANCE, 0.5, 0.03)) \
    OWN(NEGATIVE_BINOMIAL, negative_binomial, COUNTS, 2, (successes, shape, MODERATE, 1, 2.5), (probability, probability, SOME_CHANCE, 0.5, 0.1)) \
    OWN(DIRICHLET, dirichlet, REALS, 2, (alphas, shape, MODERATE, 1, 0.4), (length, length, VECTOR, 2, 3)) \
    OWN(MULTINOMIAL, multinomial, COUNTS, 3, (trials, trials, TRIALS, 10, 100), (probabilities, probability, CHANCE, 0.5, 0.3), (length, length, VECTOR, 2, 3)) \
    OWN(PERMUTATION, permutation, INDICES, 1, (length, length, ELEMENTS, 10, 1000003)) \
    OWN(INVERSE_PERMUTATION, inverse_permutation, INDICES, 1, (length, length, ELEMENTS, 10, 1000003)) \
    OWN(CHOICE, choice, COUNTS, 1, (weights, weights, ANY, 0, 0)) \
    /* end */
/* clang-format on */

/* For the rows of a method that an expansion leaves out. */
#define PORTRAND_SKIP_ROW(...)

/* PORTRAND_EACH_n(F, parameters...) applies F to each, with commas between. */
#define PORTRAND_EACH_1(F, a) F a
#define PORTRAND_EACH_2(F, a, b) F a, F b
#define PORTRAND_EACH_3(F, a, b, c) F a, F b, F c
#define PORTRAND_AS_f32(name, ...) float name
#define PORTRAND_AS_f64(name, ...) double name
#define PORTRAND_AS_DEFAULT_f32(name, member, range, initial, typical) float name = initial
#define PORTRAND_AS_DEFAULT_f64(name, member, range, initial, typical) double name = initial
#define PORTRAND_AS_ARGUMENT(name, ...) name
/** @endcond */

#endif
