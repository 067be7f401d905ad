/** @file
 * Laws: what a keyed fill makes. A law is a distribution, a type and parameters, as plain data. The
 * fill checks it. Below f64, a mean, deviation, shape or scale is first rounded to a float.
 */
#ifndef PORTRAND_LAW_H
#define PORTRAND_LAW_H

#include "portrand_key_types.h"

#include <string.h>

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
    double mean;                          /**< Normal; for log-normal, of the logarithm. */
    double stddev;                        /**< Normal; for log-normal, of the logarithm. */
    double shape;                         /**< Gamma. */
    double scale;                         /**< Exponential and gamma. */
    double probability;                   /**< Bernoulli and binomial. */
    double rate;                          /**< Poisson. */
    portrandDiscreteDistribution_t table; /**< Discrete. */
    unsigned needs_signed;                /**< Integers: 1 if a bound was given as negative. */
    unsigned needs_unsigned;              /**< Integers: 1 if one was given as 2^63 or more. */
    unsigned long long reserved[4];       /**< Zero. */
} portrandLaw_t;

/** A law whose parameters are all zero. */
static inline portrandLaw_t portrandBlankLaw(portrandDistribution_t distribution,
                                             portrandDataType_t type)
{
    portrandLaw_t law;
    memset(&law, 0, sizeof law);
    law.distribution = distribution;
    law.type = type;
    return law;
}

/** Raw bits, as U8, U16, U32 or U64. All four types give the same bytes. */
static inline portrandLaw_t portrandBitsLaw(portrandDataType_t type)
{
    return portrandBlankLaw(PORTRAND_DISTRIBUTION_BITS, type);
}

/** Uniform from `low` to `high`, as F16, BF16, F32 or F64. An excluded bound never appears. The
 * interval must hold a number of the type. */
static inline portrandLaw_t portrandUniformLaw(portrandDataType_t type, double low, double high,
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
static inline portrandLaw_t portrandUnsignedLaw(portrandDataType_t type, unsigned long long least,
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
static inline portrandLaw_t portrandIntegerLaw(portrandDataType_t type, long long least,
                                               long long most)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_INTEGER, type);
    law.least = (unsigned long long)least;
    law.most = (unsigned long long)most;
    law.needs_signed = least < 0 || most < 0;
    return law;
}

/** Normal, as F16, BF16, F32 or F64. The parameters are finite, and `stddev` is not negative. */
static inline portrandLaw_t portrandNormalLaw(portrandDataType_t type, double mean, double stddev)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_NORMAL, type);
    law.mean = mean;
    law.stddev = stddev;
    return law;
}

/** The exponential of portrandNormalLaw()'s values. */
static inline portrandLaw_t portrandLogNormalLaw(portrandDataType_t type, double mean,
                                                 double stddev)
{
    portrandLaw_t law = portrandNormalLaw(type, mean, stddev);
    law.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL;
    return law;
}

/** Exponential with the mean `scale`, which is positive, as F32 or F64. */
static inline portrandLaw_t portrandExponentialLaw(portrandDataType_t type, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_EXPONENTIAL, type);
    law.scale = scale;
    return law;
}

/** Gamma with the mean `shape * scale`, as F32 or F64. Both are positive, and `shape` is at most
 * 1e30. A value too small for a normal number of the type becomes the least of those. */
static inline portrandLaw_t portrandGammaLaw(portrandDataType_t type, double shape, double scale)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_GAMMA, type);
    law.shape = shape;
    law.scale = scale;
    return law;
}

/** 1 with a `probability` from 0 to 1, else 0, as U8. */
static inline portrandLaw_t portrandBernoulliLaw(double probability)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_BERNOULLI, PORTRAND_TYPE_U8);
    law.probability = probability;
    return law;
}

/** The successes in `trials`, each with a `probability` from 0 to 1, as U32. */
static inline portrandLaw_t portrandBinomialLaw(unsigned trials, double probability)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_BINOMIAL, PORTRAND_TYPE_U32);
    law.trials = trials;
    law.probability = probability;
    return law;
}

/** Poisson with a `rate` from 0 to 2e9, as U32. */
static inline portrandLaw_t portrandPoissonLaw(double rate)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_POISSON, PORTRAND_TYPE_U32);
    law.rate = rate;
    return law;
}

/** The values of a table in the same memory as the output, as U32. The table comes from
 * portrandCreateDiscreteDistribution(), its host twin, or portrandCreatePoissonDistribution(). */
static inline portrandLaw_t portrandDiscreteLaw(portrandDiscreteDistribution_t table)
{
    portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_DISCRETE, PORTRAND_TYPE_U32);
    law.table = table;
    return law;
}

#endif
