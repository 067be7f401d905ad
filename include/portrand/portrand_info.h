/** @file
 * The library's laws and generators, described as plain data. With these a command or a binding for
 * another language can offer them all by name. Later versions may add members at the ends.
 */
#ifndef PORTRAND_PORTRAND_INFO_H
#define PORTRAND_PORTRAND_INFO_H

#include "portrand_law.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a parameter is in a portrandLaw_t. */
typedef enum portrandParameterKind {
    PORTRAND_PARAMETER_REAL,     /**< A double. */
    PORTRAND_PARAMETER_COUNT,    /**< An unsigned. */
    PORTRAND_PARAMETER_BOUND,    /**< 64 bits, which are signed if the law's type is. */
    PORTRAND_PARAMETER_INTERVAL, /**< A portrandInterval_t. */
    PORTRAND_PARAMETER_TABLE,    /**< A portrandDiscreteDistribution_t. */
    PORTRAND_PARAMETER_VECTOR,   /**< A double, for each element of a vector. */
    PORTRAND_PARAMETER_LENGTH,   /**< An unsigned long long. */
    PORTRAND_PARAMETER_WEIGHTS   /**< A pointer to a portrandWeightTable_t. */
} portrandParameterKind_t;

/** A parameter of a law. */
typedef struct portrandParameterInfo {
    const char *name;             /**< As the law's function has it. */
    size_t offset;                /**< Of its member in portrandLaw_t. */
    const char *meaning;          /**< Such as "standard deviation". */
    portrandParameterKind_t kind; /**< The member's type. */
    double least;                 /**< The least that it may be, in the widest type. */
    double most;                  /**< The greatest. */
    double initial;               /**< Its value where a caller gives none. */
    double typical;               /**< A value that is not special, for tests. */
} portrandParameterInfo_t;

/** A distribution. */
typedef struct portrandLawInfo {
    portrandDistribution_t distribution;              /**< Its number. */
    const char *name;                                 /**< In lower case, such as "lognormal". */
    const portrandDataType_t *types;                  /**< The usual one first; 0 ends them. */
    const portrandParameterInfo_t *const *parameters; /**< In order; NULL ends them. */
} portrandLawInfo_t;

/** A type of generator. */
typedef struct portrandRngInfo {
    portrandRngType_t type; /**< Its number. */
    const char *name;       /**< In lower case, such as "scrambled-sobol32". */
    int takes_seed;         /**< 1 if the portable generator does, else 0. */
    int takes_offset;       /**< 1 if it takes others than 0. */
    int makes_points;       /**< 1 if it is quasi-random. */
    int word_bits;          /**< 32 or 64. */
    int in_curand;          /**< 1 if cuRAND has it, and so the CURAND dialect. */
} portrandRngInfo_t;

/** Describes distribution number `index`, counted from 0, or gives NULL past the last. */
PORTRAND_API const portrandLawInfo_t *portrandGetLawInfo(size_t index);

/** The same for types of generator. */
PORTRAND_API const portrandRngInfo_t *portrandGetRngInfo(size_t index);

#ifdef __cplusplus
}
#endif

#endif
