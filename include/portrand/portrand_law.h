/** @file
 * Laws: what a key or a generator is asked to make. A law is a distribution, a type and parameters,
 * as plain data. The fill checks it. Below f64, the parameters of reals are first rounded to
 * floats. They mean what they do in NumPy. Unless a law says otherwise, its reals are F32 or F64,
 * and a shape or a number of degrees of freedom runs from 1e-30 to 1e30.
 */
#ifndef PORTRAND_LAW_H
#define PORTRAND_LAW_H

#include "portable/math/platform.h"
#include "portrand_types.h"

/** The greatest shape of a gamma law. */
#define PORTRAND_MAX_GAMMA_SHAPE 1e30

/** The greatest rate of Poisson values as I64. */
#define PORTRAND_MAX_WIDE_POISSON_RATE 9e18

/** The most elements of a Dirichlet or multinomial vector: 2^24. */
#define PORTRAND_MAX_VECTOR_LENGTH 16777216

/** Every distribution, as X(name, value). */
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
    X(PORTRAND_DISTRIBUTION_DISCRETE, 12)                                                          \
    X(PORTRAND_DISTRIBUTION_LAPLACE, 13)                                                           \
    X(PORTRAND_DISTRIBUTION_CAUCHY, 14)                                                            \
    X(PORTRAND_DISTRIBUTION_LOGISTIC, 15)                                                          \
    X(PORTRAND_DISTRIBUTION_GUMBEL, 16)                                                            \
    X(PORTRAND_DISTRIBUTION_WEIBULL, 17)                                                           \
    X(PORTRAND_DISTRIBUTION_PARETO, 18)                                                            \
    X(PORTRAND_DISTRIBUTION_RAYLEIGH, 19)                                                          \
    X(PORTRAND_DISTRIBUTION_BETA, 20)                                                              \
    X(PORTRAND_DISTRIBUTION_LOG_GAMMA, 21)                                                         \
    X(PORTRAND_DISTRIBUTION_TRUNCATED_NORMAL, 22)                                                  \
    X(PORTRAND_DISTRIBUTION_CHI_SQUARE, 23)                                                        \
    X(PORTRAND_DISTRIBUTION_STUDENT_T, 24)                                                         \
    X(PORTRAND_DISTRIBUTION_FISHER_F, 25)                                                          \
    X(PORTRAND_DISTRIBUTION_GEOMETRIC, 26)                                                         \
    X(PORTRAND_DISTRIBUTION_NEGATIVE_BINOMIAL, 27)                                                 \
    X(PORTRAND_DISTRIBUTION_DIRICHLET, 28)                                                         \
    X(PORTRAND_DISTRIBUTION_MULTINOMIAL, 29)                                                       \
    X(PORTRAND_DISTRIBUTION_PERMUTATION, 30)                                                       \
    X(PORTRAND_DISTRIBUTION_INVERSE_PERMUTATION, 31)                                               \
    X(PORTRAND_DISTRIBUTION_CHOICE, 32)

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

/** What a fill makes. SPLIT makes child keys. */
typedef enum portrandDistribution {
    PORTRAND_DISTRIBUTION_LIST(PORTRAND_ENUMERATOR)
} portrandDistribution_t;

/** The type of a fill's elements. */
typedef enum portrandDataType {
    PORTRAND_DATA_TYPE_LIST(PORTRAND_ENUMERATOR)
} portrandDataType_t;

/** Which bounds of a uniform law can appear: [a, b), (a, b] or (a, b). */
typedef enum portrandInterval {
    PORTRAND_INTERVAL_LIST(PORTRAND_ENUMERATOR)
} portrandInterval_t;

/** The memory that portrandTabulateWeights() fills. */
typedef struct portrandWeightTable_st portrandWeightTable_t;

/** A law. Each distribution reads the members that its function below sets. */
typedef struct portrandLaw {
    portrandDistribution_t distribution;  /**< What is made. */
    portrandDataType_t type;              /**< Of the elements. */
    portrandInterval_t interval;          /**< Uniform. */
    unsigned trials;                      /**< Binomial and multinomial. */
    double low;                           /**< Uniform and truncated normal. */
    double high;                          /**< Uniform and truncated normal. */
    unsigned long long least;             /**< Integers; read as signed for a signed type. */
    unsigned long long most;              /**< Integers; read as signed for a signed type. */
    double mean;                          /**< Or location; for log-normal, of the logarithm. */
    double stddev;                        /**< Normal; for log-normal, of the logarithm. */
    double shape;                         /**< Or alpha, degrees of freedom, or successes. */
    double scale;                         /**< Of every law that has one. */
    double probability;                   /**< Of a success, or of each outcome. */
    double rate;                          /**< Poisson. */
    portrandDiscreteDistribution_t table; /**< Discrete. */
    unsigned needs_signed;                /**< Integers: 1 if a bound was given as negative. */
    unsigned needs_unsigned;              /**< Integers: 1 if one was given as 2^63 or more. */
    double second_shape;                  /**< Beta and F. */
    unsigned long long length;            /**< Of a vector or a permutation. */
    const portrandWeightTable_t *weights; /**< Choice. */
    unsigned long long reserved[1];       /**< Zero. */
} portrandLaw_t;

/** A law whose parameters are all zero. */
PORTRAND_INLINE portrandLaw_t portrandBlankLaw(portrandDistribution_t distribution,
                                               portrandDataType_t type)
{
    /* clang-format off */
    const portrandLaw_t law = {distribution, type, PORTRAND_INTERVAL_CLOSED_OPEN,
                               0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, {0}};
    /* clang-format on */
    return law;
}

/** Raw bits, as U8, U16, U32 or U64. All four types give the same bytes. */
PORTRAND_INLINE portrandLaw_t portrandBitsLaw(portrandDataType_t type)
{
    return portrandBlankLaw(PORTRAND_DISTRIBUTION_BITS, type);
}

/** Uniform from `low` to `high`, as F16, BF16, F32 or F64. An excluded bound never appears. The
 * interval must hold a number of the type. */
PORTRAND_INLINE portrandLaw_t portrandUniformLaw(portrandDataType_t type, double low, double high,
                                                 portrandInterval_t interval)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_UNIFORM, type);
    law.low = low;
    law.high = high;
    law.interval = interval;
    return law;
}

/** Unbiased integers from `least` to `most`, both included. The type is U32 or U64, or I32 or I64
 * if it holds the bounds. */
PORTRAND_INLINE portrandLaw_t portrandUnsignedLaw(portrandDataType_t type, unsigned long long least,
                                                  unsigned long long most)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_INTEGER, type);
    law.least = least;
    law.most = most;
    law.needs_unsigned = (least | most) >> 63 != 0;
    return law;
}

/** Unbiased integers from `least` to `most`, both included. The type is I32 or I64, or U32 or U64
 * if it holds the bounds. */
PORTRAND_INLINE portrandLaw_t portrandIntegerLaw(portrandDataType_t type, long long least,
                                                 long long most)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_INTEGER, type);
    law.least = (unsigned long long)least;
    law.most = (unsigned long long)most;
    law.needs_signed = least < 0 || most < 0;
    return law;
}

/** Normal, as F16, BF16, F32 or F64. The parameters are finite, and `stddev` is not negative. */
PORTRAND_INLINE portrandLaw_t portrandNormalLaw(portrandDataType_t type, double mean, double stddev)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_NORMAL, type);
    law.mean = mean;
    law.stddev = stddev;
    return law;
}

/** The exponential of portrandNormalLaw()'s values. */
PORTRAND_INLINE portrandLaw_t portrandLogNormalLaw(portrandDataType_t type, double mean,
                                                   double stddev)
{
    portrandLaw_t law = portrandNormalLaw(type, mean, stddev);
    law.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL;
    return law;
}

/** Exponential with the mean `scale`, which is positive, as F32 or F64. */
PORTRAND_INLINE portrandLaw_t portrandExponentialLaw(portrandDataType_t type, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_EXPONENTIAL, type);
    law.scale = scale;
    return law;
}

/** Gamma with the mean `shape * scale`, as F32 or F64. Both are positive, and `shape` is at most
 * 1e30. A value too small for a normal number of the type becomes the least of those. */
PORTRAND_INLINE portrandLaw_t portrandGammaLaw(portrandDataType_t type, double shape, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_GAMMA, type);
    law.shape = shape;
    law.scale = scale;
    return law;
}

/** Laplace, whose distance from a finite `mean` is exponential with this `scale`, as F32 or F64. */
PORTRAND_INLINE portrandLaw_t portrandLaplaceLaw(portrandDataType_t type, double mean, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_LAPLACE, type);
    law.mean = mean;
    law.scale = scale;
    return law;
}

/** 1 with a `probability` from 0 to 1, else 0, as U8. */
PORTRAND_INLINE portrandLaw_t portrandBernoulliLaw(double probability)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_BERNOULLI, PORTRAND_TYPE_U8);
    law.probability = probability;
    return law;
}

/** The successes in `trials`, each with a `probability` from 0 to 1, as U32. Set `type` for I64. */
PORTRAND_INLINE portrandLaw_t portrandBinomialLaw(unsigned trials, double probability)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_BINOMIAL, PORTRAND_TYPE_U32);
    law.trials = trials;
    law.probability = probability;
    return law;
}

/** Poisson with a `rate` from 0 to 2e9, as U32. Set `type` for I64, with rates up to 9e18. */
PORTRAND_INLINE portrandLaw_t portrandPoissonLaw(double rate)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_POISSON, PORTRAND_TYPE_U32);
    law.rate = rate;
    return law;
}

/** The values of a table in the same memory as the output, as U32. The table comes from
 * portrandCreateDiscreteDistribution(), its host twin, or portrandCreatePoissonDistribution(). */
PORTRAND_INLINE portrandLaw_t portrandDiscreteLaw(portrandDiscreteDistribution_t table)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_DISCRETE, PORTRAND_TYPE_U32);
    law.table = table;
    return law;
}

/** Cauchy, with the median `loc` and a positive `scale`. */
PORTRAND_INLINE portrandLaw_t portrandCauchyLaw(portrandDataType_t type, double loc, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_CAUCHY, type);
    law.mean = loc;
    law.scale = scale;
    return law;
}

/** Logistic, with the mean `loc` and a positive `scale`. */
PORTRAND_INLINE portrandLaw_t portrandLogisticLaw(portrandDataType_t type, double loc, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_LOGISTIC, type);
    law.mean = loc;
    law.scale = scale;
    return law;
}

/** Gumbel, the law of greatest values, with the mode `loc` and a positive `scale`. */
PORTRAND_INLINE portrandLaw_t portrandGumbelLaw(portrandDataType_t type, double loc, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_GUMBEL, type);
    law.mean = loc;
    law.scale = scale;
    return law;
}

/** Weibull, of scale 1. */
PORTRAND_INLINE portrandLaw_t portrandWeibullLaw(portrandDataType_t type, double shape)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_WEIBULL, type);
    law.shape = shape;
    return law;
}

/** Pareto from 0 up, also called Lomax. Add 1 for the classical law. */
PORTRAND_INLINE portrandLaw_t portrandParetoLaw(portrandDataType_t type, double shape)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_PARETO, type);
    law.shape = shape;
    return law;
}

/** Rayleigh, with the positive mode `scale`. */
PORTRAND_INLINE portrandLaw_t portrandRayleighLaw(portrandDataType_t type, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_RAYLEIGH, type);
    law.scale = scale;
    return law;
}

/** Beta, with the mean `alpha / (alpha + beta)`. A value may round to 0 or to 1. */
PORTRAND_INLINE portrandLaw_t portrandBetaLaw(portrandDataType_t type, double alpha, double beta)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_BETA, type);
    law.shape = alpha;
    law.second_shape = beta;
    return law;
}

/** The logarithm of a gamma value of scale 1. */
PORTRAND_INLINE portrandLaw_t portrandLogGammaLaw(portrandDataType_t type, double shape)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_LOG_GAMMA, type);
    law.shape = shape;
    return law;
}

/** Standard normal, given that it lies from `low` to `high`. Either may be infinite. */
PORTRAND_INLINE portrandLaw_t portrandTruncatedNormalLaw(portrandDataType_t type, double low,
                                                         double high)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_TRUNCATED_NORMAL, type);
    law.low = low;
    law.high = high;
    return law;
}

/** Chi-square, with `df` degrees of freedom. Tiny values become as gamma's do. */
PORTRAND_INLINE portrandLaw_t portrandChiSquareLaw(portrandDataType_t type, double df)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_CHI_SQUARE, type);
    law.shape = df;
    return law;
}

/** Student's t, with `df` degrees of freedom. */
PORTRAND_INLINE portrandLaw_t portrandStudentTLaw(portrandDataType_t type, double df)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_STUDENT_T, type);
    law.shape = df;
    return law;
}

/** F, with these degrees of freedom in the numerator and the denominator. */
PORTRAND_INLINE portrandLaw_t portrandFisherFLaw(portrandDataType_t type, double dfnum,
                                                 double dfden)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_FISHER_F, type);
    law.shape = dfnum;
    law.second_shape = dfden;
    return law;
}

/** The trials up to and with the first success, as U32 or I64. */
PORTRAND_INLINE portrandLaw_t portrandGeometricLaw(portrandDataType_t type, double probability)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_GEOMETRIC, type);
    law.probability = probability;
    return law;
}

/** The failures before so many `successes`, which need not be whole, as U32 or I64. */
PORTRAND_INLINE portrandLaw_t portrandNegativeBinomialLaw(portrandDataType_t type, double successes,
                                                          double probability)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_NEGATIVE_BINOMIAL, type);
    law.shape = successes;
    law.probability = probability;
    return law;
}

/** Vectors of `length` values that add up to 1. Give unequal `alphas` as an array. */
PORTRAND_INLINE portrandLaw_t portrandDirichletLaw(portrandDataType_t type, double alphas,
                                                   unsigned long long length)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_DIRICHLET, type);
    law.shape = alphas;
    law.length = length;
    return law;
}

/** Vectors of how many `trials` had each of `length` outcomes, as U32 or I64. The last outcome has
 * the chance that the others leave. Give unequal `probabilities` as an array. */
PORTRAND_INLINE portrandLaw_t portrandMultinomialLaw(portrandDataType_t type, unsigned trials,
                                                     double probabilities,
                                                     unsigned long long length)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_MULTINOMIAL, type);
    law.trials = trials;
    law.probability = probabilities;
    law.length = length;
    return law;
}

/** 0 to `length` - 1 in random order, as I64, I32, U32 or U64. `length` is at most 2^56. The first
 * k elements are a choice of k without replacement. */
PORTRAND_INLINE portrandLaw_t portrandPermutationLaw(portrandDataType_t type,
                                                     unsigned long long length)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_PERMUTATION, type);
    law.length = length;
    return law;
}

/** Element v is the place of v in the same key's permutation. */
PORTRAND_INLINE portrandLaw_t portrandInversePermutationLaw(portrandDataType_t type,
                                                            unsigned long long length)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_INVERSE_PERMUTATION, type);
    law.length = length;
    return law;
}

/** Indices in proportion to their weights, as U32 or I64. The table is in the same memory as the
 * output, and is read when the work runs. */
PORTRAND_INLINE portrandLaw_t portrandChoiceLaw(portrandDataType_t type,
                                                const portrandWeightTable_t *weights)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_CHOICE, type);
    law.weights = weights;
    return law;
}

#endif
