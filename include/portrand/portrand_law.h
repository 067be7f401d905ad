/** @file
 * Laws: what a key or a generator is asked to make. A law is a distribution, a type and parameters,
 * as plain data. The fill checks it. Below f64, a mean, deviation, shape or scale is first rounded
 * to a float.
 */
#ifndef PORTRAND_LAW_H
#define PORTRAND_LAW_H

#include "portable/math/platform.h"
#include "portrand_types.h"

/** The greatest shape of a gamma law. */
#define PORTRAND_MAX_GAMMA_SHAPE 1e30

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
    X(PORTRAND_DISTRIBUTION_LAPLACE, 13)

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

/** A law. Each distribution reads the members that its function below sets. */
typedef struct portrandLaw {
    portrandDistribution_t distribution;  /**< What is made. */
    portrandDataType_t type;              /**< Of the elements. */
    portrandInterval_t interval;          /**< Uniform. */
    unsigned trials;                      /**< Binomial. */
    double low;                           /**< Uniform. */
    double high;                          /**< Uniform. */
    unsigned long long least;             /**< Integers; read as signed for a signed type. */
    unsigned long long most;              /**< Integers; read as signed for a signed type. */
    double mean;                          /**< Normal, Laplace, and log-normal's logarithm. */
    double stddev;                        /**< Normal; for log-normal, of the logarithm. */
    double shape;                         /**< Gamma. */
    double scale;                         /**< Exponential, gamma and Laplace. */
    double probability;                   /**< Bernoulli and binomial. */
    double rate;                          /**< Poisson. */
    portrandDiscreteDistribution_t table; /**< Discrete. */
    unsigned needs_signed;                /**< Integers: 1 if a bound was given as negative. */
    unsigned needs_unsigned;              /**< Integers: 1 if one was given as 2^63 or more. */
    unsigned long long reserved[4];       /**< Zero. */
} portrandLaw_t;

/** A law whose parameters are all zero. */
PORTRAND_INLINE portrandLaw_t portrandBlankLaw(portrandDistribution_t distribution,
                                               portrandDataType_t type)
{
    /* clang-format off */
    const portrandLaw_t law = {distribution, type, PORTRAND_INTERVAL_CLOSED_OPEN,
                               0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, {0}};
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

/** The successes in `trials`, each with a `probability` from 0 to 1, as U32. */
PORTRAND_INLINE portrandLaw_t portrandBinomialLaw(unsigned trials, double probability)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_BINOMIAL, PORTRAND_TYPE_U32);
    law.trials = trials;
    law.probability = probability;
    return law;
}

/** Poisson with a `rate` from 0 to 2e9, as U32. */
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

#endif
