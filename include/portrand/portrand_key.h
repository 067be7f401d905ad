/** @file
 * Stateless generation from keys, with the same bits on every GPU and CPU (docs/keys.md).
 *
 * Element i of a fill depends only on the key, i, the law and the round count. A bad argument is
 * OUT_OF_RANGE, but a type that the distribution lacks is TYPE_ERROR. A refused call writes nothing
 * and explains itself in portrandGetLastErrorMessage(). Any thread may call at any time.
 *
 * The `reserved` members leave room to grow. They must be zero, so start each struct from its
 * function here, or zeroed.
 */
#ifndef PORTRAND_KEY_H
#define PORTRAND_KEY_H

#include "portable/laws/permutation.h"
#include "portrand.h"
#include "portrand_law.h"

#ifdef __cplusplus
extern "C" {
#endif

#define PORTRAND_MIN_ROUNDS 7           /**< Philox fails statistical tests with fewer. */
#define PORTRAND_MAX_ROUNDS 16          /**< The most rounds. */
#define PORTRAND_DEFAULT_BLOCK_SIZE 256 /**< The threads of a GPU block, unless told otherwise. */
#define PORTRAND_MAX_BLOCK_SIZE 1024    /**< The most threads in a block. */
#define PORTRAND_MAX_LABEL_LENGTH 127   /**< The most characters in a label. */
#define PORTRAND_MAX_WEIGHTS 16777216   /**< The most values of a discrete distribution: 2^24. */
#define PORTRAND_MAX_CHOICES 4294967296ull /**< The most weights in a table of choices: 2^32. */
#define PORTRAND_MAX_RANK 8                /**< The most dimensions of an array. */

/** Where a call's keys come from. */
typedef struct portrandKeySource {
    portrandKeyOrigin_t origin;        /**< Which of the members below count. */
    portrandKey_t key;                 /**< FROM_KEY: the key. */
    const portrandKey_t *keys;         /**< Otherwise: the keys, read when the work runs. */
    size_t key_count;                  /**< How many there are. */
    const unsigned long long *counter; /**< FROM_COUNTER: read when the work runs. */
    unsigned long long reserved[4];    /**< Zero. */
} portrandKeySource_t;

/** How a call runs. Zeroed options, or a null pointer to them, mean the defaults. */
typedef struct portrandKeyOptions {
    portrandStream_t stream; /**< Where the current device's work is queued. */
    int host;                /**< Not 0: compute now on the CPU; all pointers are the host's. */
    unsigned rounds;         /**< Philox's rounds, from 7 to 16; 0 means 10. */
    unsigned block_size;     /**< From 1 to 1024; 0 means 256. It never changes a value. */
    const char *label;       /**< A C identifier that ends the name in the log, or NULL. */
    unsigned long long reserved[4]; /**< Zero. */
} portrandKeyOptions_t;

/** A box of a row-major array, and how it lies in memory. */
typedef struct portrandShard_st {
    unsigned rank; /**< The array's dimensions; with 0 it has one element. */
    unsigned long long shape[PORTRAND_MAX_RANK]; /**< Of the whole array. */
    unsigned long long start[PORTRAND_MAX_RANK]; /**< Where the box begins. */
    unsigned long long count[PORTRAND_MAX_RANK]; /**< Its own shape. */
    long long strides[PORTRAND_MAX_RANK]; /**< Of the output, in elements. They may be negative. */
    unsigned long long reserved[4];       /**< Zero. */
} portrandShard_t;

/** A parameter's value for each element of a box, in the same memory as the output. */
typedef struct portrandArray {
    const void *data;        /**< That of the box's first element; NULL for the law's own value. */
    portrandDataType_t type; /**< F32, F64 or I64. */
    long long strides[PORTRAND_MAX_RANK]; /**< In elements. One of 0 broadcasts. */
} portrandArray_t;

/** The parameters that vary by element. They are read when the work runs. */
typedef struct portrandLawArrays {
    portrandArray_t parameters[4]; /**< In the order that the law's function takes them. */
    unsigned *bad; /**< NULL, or a flag in the output's memory. A bad element sets it to 1. */
    unsigned long long reserved[4]; /**< Zero. */
} portrandLawArrays_t;

/** A box whose elements lie packed, in row-major order. A null `start` is the array's first
 * element, and a null `count` reaches to its last. */
static inline portrandShard_t portrandShard(unsigned rank, const unsigned long long *shape,
                                            const unsigned long long *start,
                                            const unsigned long long *count)
{
    portrandShard_t shard = {rank, {0}, {0}, {0}, {0}, {0}};
    unsigned long long stride = 1;
    for (unsigned axis = rank <= PORTRAND_MAX_RANK ? rank : 0; axis-- > 0;) {
        shard.shape[axis] = shape[axis];
        shard.start[axis] = start ? start[axis] : 0;
        shard.count[axis] = count ? count[axis] : shape[axis] - shard.start[axis];
        shard.strides[axis] = (long long)stride;
        stride *= shard.count[axis];
    }
    return shard;
}

/** @name Deriving keys
 * The inline functions of the same names, for languages that can only call exported ones.
 * @{ */

/** As portrand_key_fold_in(). */
PORTRAND_API portrandKey_t portrandKeyFoldIn(portrandKey_t key, unsigned long long i);

/** As portrand_key_at_counter(). */
PORTRAND_API portrandKey_t portrandKeyAtCounter(portrandKey_t key, unsigned long long counter);

/** @} */
/** @name Sources of keys
 * @{ */

/** One key. A capturing stream refuses it, because the graph could only repeat its numbers. */
static inline portrandKeySource_t portrandFromKey(portrandKey_t key)
{
    const portrandKeySource_t source = {PORTRAND_FROM_KEY, key, NULL, 0, NULL, {0}};
    return source;
}

/** An array of keys, in the same memory as the output. */
static inline portrandKeySource_t portrandFromKeys(const portrandKey_t *keys, size_t key_count)
{
    const portrandKeySource_t source = {PORTRAND_FROM_KEYS, {0, 0}, keys, key_count, NULL, {0}};
    return source;
}

/** A key and a counter, in the same memory as the output. The call uses
 * `portrand_key_at_counter(*key, *counter)`. Raise `key_count` for several keys on one counter. */
static inline portrandKeySource_t portrandFromCounter(const portrandKey_t *key,
                                                      const unsigned long long *counter)
{
    const portrandKeySource_t source = {PORTRAND_FROM_COUNTER, {0, 0}, key, 1, counter, {0}};
    return source;
}

/** @} */
/** @name Fills
 * @{ */

/** Writes elements `first` to `first + n - 1` of each key, one key after another. `first + n` is at
 * most PORTRAND_KEY_ELEMENTS. The output must not overlap the keys or the counter. For a law of
 * vectors, `first` and `n` are multiples of their length. */
PORTRAND_API portrandStatus_t portrandKeyFill(portrandKeySource_t source, portrandLaw_t law,
                                              void *output, unsigned long long first, size_t n,
                                              const portrandKeyOptions_t *options);

/** Writes a box of the array whose elements, in row-major order, are those of one key. `output`
 * points at the box's first element, and no two may overlap.
 *
 * `arrays` may be NULL. An element whose parameters a scalar call would refuse becomes NaN, or its
 * type's greatest value. An array may be the output itself, but must not overlap it otherwise.
 *
 * The last axis of a Dirichlet or multinomial array is the vector. There the arrays hold the whole
 * axis, whatever part of it the box has, and a bad parameter spoils the whole vector. */
PORTRAND_API portrandStatus_t portrandKeyFillShard(portrandKeySource_t source, portrandLaw_t law,
                                                   void *output, const portrandShard_t *shard,
                                                   const portrandLawArrays_t *arrays,
                                                   const portrandKeyOptions_t *options);

/** As portrandKeyFill(), with child keys as the elements. Child i is portrand_key_fold_in()'s. */
PORTRAND_API portrandStatus_t portrandKeySplit(portrandKeySource_t source, portrandKey_t *children,
                                               unsigned long long first, size_t n,
                                               const portrandKeyOptions_t *options);

/** Adds `steps` to a counter, modulo 2^64, in the stream's order. One step gives wholly new
 * numbers, however many were drawn. */
PORTRAND_API portrandStatus_t portrandKeyAdvance(unsigned long long *counter,
                                                 unsigned long long steps,
                                                 const portrandKeyOptions_t *options);

/** @} */
/** @name Choice by weights
 * @{ */

/** The bytes of a table of `count` weights: at most 12 for each, and 25 KB. It is 0 unless `count`
 * is from 1 to PORTRAND_MAX_CHOICES. */
PORTRAND_API size_t portrandWeightTableSize(unsigned long long count);

/** Fills a table for portrandChoiceLaw(), in the stream's order, without waiting or allocating.
 * `table` is memory of portrandWeightTableSize() bytes, aligned to 8, beside the weights. Their
 * first stride counts. Each chance is right to 2^-58.
 *
 * If a weight is negative or not finite, or all are 0, every choice is the type's greatest value,
 * and `*bad` becomes 1 unless `bad` is NULL. */
PORTRAND_API portrandStatus_t portrandTabulateWeights(const portrandArray_t *weights,
                                                      unsigned long long count,
                                                      portrandWeightTable_t *table, unsigned *bad,
                                                      const portrandKeyOptions_t *options);

/** @} */
/** @name Discrete distributions
 * @{ */

/** Builds, on the current device, the table that gives i in proportion to `weights[i]`, to the
 * nearest 2^-32. The weights are in host memory, finite, not negative and not all 0.
 * portrandDestroyDistribution() frees it. */
PORTRAND_API portrandStatus_t portrandCreateDiscreteDistribution(
    const double *weights, size_t count, portrandDiscreteDistribution_t *distribution);

/** As portrandCreateDiscreteDistribution(), in host memory. */
PORTRAND_API portrandStatus_t portrandCreateDiscreteDistributionHost(
    const double *weights, size_t count, portrandDiscreteDistribution_t *distribution);

/** Frees a table in host memory. Destroying NULL succeeds. */
PORTRAND_API portrandStatus_t
portrandDestroyDistributionHost(portrandDiscreteDistribution_t distribution);

/** @} */
/** @name Kernel names
 * @{ */

/** A variant of a keyed kernel. Only an encoded name holds `arch` and `label`. */
typedef struct portrandKernel {
    portrandDistribution_t distribution;       /**< What it makes. */
    portrandDataType_t type;                   /**< Of its elements. */
    int counter;                               /**< 1 if it reads a counter, else 0. */
    unsigned rounds;                           /**< From 7 to 16; 0 means 10. */
    unsigned block_size;                       /**< From 1 to 1024; 0 means 256. */
    char arch[16];                             /**< "90", "gfx90a", "cpu" and so on, or "". */
    char label[PORTRAND_MAX_LABEL_LENGTH + 1]; /**< A C identifier, or "". */
    unsigned long long reserved[4];            /**< Zero. */
} portrandKernel_t;

/** The number of default variants: those with 10 rounds and blocks of 256. */
PORTRAND_API size_t portrandGetKernelCount(void);

/** Describes a default variant. `index` is less than portrandGetKernelCount(). */
PORTRAND_API portrandStatus_t portrandGetKernel(size_t index, portrandKernel_t *kernel);

/** Writes a variant's name as `snprintf` would, and gives its whole length. If there is no such
 * variant or form, it gives -1 and sets the error message. */
PORTRAND_API int portrandFormatKernelName(char *name, size_t size, const portrandKernel_t *kernel,
                                          portrandNameForm_t form);

/** Reads a name in any of the three forms. A malformed one is OUT_OF_RANGE. */
PORTRAND_API portrandStatus_t portrandParseKernelName(const char *name, portrandKernel_t *kernel);

/** @} */
/** @name Names of enum values
 * Each gives the enumerator as it is spelled, or "unknown".
 * @{ */

/** The name of a distribution. */
PORTRAND_API const char *portrandGetDistributionName(portrandDistribution_t distribution);

/** The name of a type of element. */
PORTRAND_API const char *portrandGetDataTypeName(portrandDataType_t type);

/** The name of a kind of interval. */
PORTRAND_API const char *portrandGetIntervalName(portrandInterval_t interval);

/** The name of an origin of keys. */
PORTRAND_API const char *portrandGetKeyOriginName(portrandKeyOrigin_t origin);

/** The name of a form of kernel name. */
PORTRAND_API const char *portrandGetNameFormName(portrandNameForm_t form);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
