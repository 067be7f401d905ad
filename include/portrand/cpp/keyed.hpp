/** @file
 * The keyed calls of portrand_key.h, with the type of element taken from the output.
 */
#ifndef PORTRAND_CPP_KEYED_HPP
#define PORTRAND_CPP_KEYED_HPP

#include "../portable/laws/table.h"
#include "../portrand_key.h"
#include "error.hpp"
#include "types.hpp"

#include <algorithm>
#include <memory>
#include <vector>

namespace portrand_cpp
{

/** Stateless generation from keys. */
namespace keyed
{

/** A portrandKey_t with its operations. Arrays of either have one layout. */
struct key : portrandKey_t {
    /** Leaves the bits unset, as a plain struct does. */
    key() = default;

    /** The key with this seed and stream. */
    PORTRAND_HOST_DEVICE explicit key(unsigned long long its_seed,
                                      unsigned long long its_stream = 0)
        : portrandKey_t{its_seed, its_stream}
    {
    }

    /** A C key. */
    PORTRAND_HOST_DEVICE key(portrandKey_t bits) : portrandKey_t(bits)
    {
    }

    /** Child `i`: of a step, a rank, or the hash of a name. */
    PORTRAND_HOST_DEVICE key fold_in(unsigned long long i) const
    {
        return portrand_key_fold_in(*this, i);
    }

    /** Children 0 to `n` - 1, in host memory. */
    std::vector<key> split(std::size_t n) const
    {
        std::vector<key> children(n);
        for (std::size_t i = 0; i < n; ++i) {
            children[i] = fold_in(i);
        }
        return children;
    }

    /** Whether the bits are the same. */
    PORTRAND_HOST_DEVICE bool operator==(const key &other) const
    {
        return seed == other.seed && stream == other.stream;
    }

    /** Whether the bits differ. */
    PORTRAND_HOST_DEVICE bool operator!=(const key &other) const
    {
        return !(*this == other);
    }
};

/** Where a call's keys come from. What it points at is in the same memory as the output. */
struct source : portrandKeySource_t {
    /** One key. */
    source(portrandKey_t one) : portrandKeySource_t(portrandFromKey(one))
    {
    }

    /** An array of keys. */
    source(const portrandKey_t *array, std::size_t count)
        : portrandKeySource_t(portrandFromKeys(array, count))
    {
    }

    /** Keys and a counter, which are read when the work runs: this is the one for graphs. */
    source(const portrandKey_t *array, std::size_t count, const unsigned long long *its_counter)
        : portrandKeySource_t(portrandFromCounter(array, its_counter))
    {
        key_count = count;
    }
};

/** How a call runs. The other members of portrandKeyOptions_t may be set afterwards. */
struct options : portrandKeyOptions_t {
    /** In this memory and, for a device, on this stream. */
    options(memory where = memory::device, portrandStream_t on = nullptr) : portrandKeyOptions_t()
    {
        host = where == memory::host;
        stream = on;
    }
};

/** A box of a row-major array, whose elements lie packed. Its `strides` may be set afterwards. */
struct shard : portrandShard_t {
    /** The whole array. */
    template <std::size_t Rank>
    explicit shard(const unsigned long long (&whole)[Rank])
        : portrandShard_t(portrandShard(Rank, whole, nullptr, nullptr))
    {
    }

    /** The box of this size that begins at `corner`. */
    template <std::size_t Rank>
    shard(const unsigned long long (&whole)[Rank], const unsigned long long (&corner)[Rank],
          const unsigned long long (&size)[Rank])
        : portrandShard_t(portrandShard(Rank, whole, corner, size))
    {
    }
};

/** A parameter's value for each element of a box, as floats, doubles or 64-bit integers. */
struct array : portrandArray_t {
    /** None: the law's own value stands. */
    array() : portrandArray_t()
    {
    }

    /** A stride for each axis, in elements. One of 0 broadcasts. */
    template <class T, std::size_t Rank>
    array(const T *values, const long long (&steps)[Rank])
        : portrandArray_t{values, detail::data_type<T>(), {}}
    {
        static_assert(Rank <= PORTRAND_MAX_RANK, "portrand: an array has at most 8 dimensions");
        std::copy(steps, steps + Rank, strides);
    }
};

/** The parameters that vary by element. */
struct arrays : portrandLawArrays_t {
    /** The law's first and second parameter, and the flag that a bad element sets. */
    arrays(const array &first = {}, const array &second = {}, unsigned *flag = nullptr)
        : portrandLawArrays_t{{first, second}, flag, {}}
    {
    }
};

/** Owns a discrete distribution, for discrete() and for kernels. It can be moved but not copied. */
class table
{
  public:
    /** Gives i in proportion to `weights[i]`. */
    explicit table(const std::vector<double> &weights, memory where = memory::device)
        : handle_(nullptr, where == memory::host ? portrandDestroyDistributionHost
                                                 : portrandDestroyDistribution)
    {
        const auto create = where == memory::host ? portrandCreateDiscreteDistributionHost
                                                  : portrandCreateDiscreteDistribution;
        portrandDiscreteDistribution_t made = nullptr;
        check(create(weights.data(), weights.size(), &made));
        handle_.reset(made);
    }

    /** The distribution, for C calls and kernels. It stays the table's. */
    portrandDiscreteDistribution_t handle() const noexcept
    {
        return handle_.get();
    }

  private:
    using destroy = portrandStatus_t (*)(portrandDiscreteDistribution_t);
    std::unique_ptr<portrandDiscreteDistribution_st, destroy> handle_;
};

/** @name Laws
 * Those of portrand_law.h, where their types and limits stand. fill() sets the type.
 * @{ */

/** Raw bits. */
inline portrandLaw_t bits()
{
    return portrandBitsLaw(PORTRAND_TYPE_U32);
}

/** Uniform reals from `low` to `high`. */
inline portrandLaw_t uniform(double low = 0, double high = 1,
                             portrandInterval_t interval = PORTRAND_INTERVAL_CLOSED_OPEN)
{
    return portrandUniformLaw(PORTRAND_TYPE_F32, low, high, interval);
}

/** Integers from `least` to `most`, both included. */
template <class Least, class Most>
portrandLaw_t integers(Least least, Most most)
{
    static_assert(std::is_integral<Least>::value && std::is_integral<Most>::value,
                  "portrand: the bounds of integers() must be integers");
    const auto low = static_cast<unsigned long long>(least);
    const auto high = static_cast<unsigned long long>(most);
    const auto negative =
        (std::is_signed<Least>::value ? low : 0) | (std::is_signed<Most>::value ? high : 0);
    const auto large =
        (std::is_signed<Least>::value ? 0 : low) | (std::is_signed<Most>::value ? 0 : high);
    portrandLaw_t law = portrandUnsignedLaw(PORTRAND_TYPE_U64, low, high);
    law.needs_signed = negative >> 63 != 0;
    law.needs_unsigned = large >> 63 != 0;
    return law;
}

/** Normal. */
inline portrandLaw_t normal(double mean = 0, double stddev = 1)
{
    return portrandNormalLaw(PORTRAND_TYPE_F32, mean, stddev);
}

/** Log-normal: `mean` and `stddev` are those of the logarithm. */
inline portrandLaw_t lognormal(double mean = 0, double stddev = 1)
{
    return portrandLogNormalLaw(PORTRAND_TYPE_F32, mean, stddev);
}

/** @cond */
/* exponential(scale), gamma(shape, scale) and the table's other laws of reals. */
#define PORTRAND_SET_MEMBER(name, member, ...) law.member = name
#define PORTRAND_KEYED_LAW(NAME, name, types, count, ...)                                          \
    inline portrandLaw_t name(PORTRAND_EACH_##count(PORTRAND_AS_DEFAULT_f64, __VA_ARGS__))         \
    {                                                                                              \
        portrandLaw_t law = portrandBlankLaw(PORTRAND_DISTRIBUTION_##NAME, PORTRAND_TYPE_F32);     \
        PORTRAND_EACH_##count(PORTRAND_SET_MEMBER, __VA_ARGS__);                                   \
        return law;                                                                                \
    }
PORTRAND_LAW_TABLE(PORTRAND_SKIP_ROW, PORTRAND_KEYED_LAW, PORTRAND_KEYED_LAW)
/** @endcond */

/** 1 with this probability, else 0. */
inline portrandLaw_t bernoulli(double probability = 0.5)
{
    return portrandBernoulliLaw(probability);
}

/** The successes in `trials`. */
inline portrandLaw_t binomial(unsigned trials, double probability)
{
    return portrandBinomialLaw(trials, probability);
}

/** Poisson. */
inline portrandLaw_t poisson(double rate)
{
    return portrandPoissonLaw(rate);
}

/** The trials up to and with the first success. */
inline portrandLaw_t geometric(double probability)
{
    return portrandGeometricLaw(PORTRAND_TYPE_I64, probability);
}

/** The failures before so many `successes`. */
inline portrandLaw_t negative_binomial(double successes, double probability)
{
    return portrandNegativeBinomialLaw(PORTRAND_TYPE_I64, successes, probability);
}

/** Vectors of `length` values that add up to 1. */
inline portrandLaw_t dirichlet(double alphas, unsigned long long length)
{
    return portrandDirichletLaw(PORTRAND_TYPE_F32, alphas, length);
}

/** Vectors of how many `trials` had each of `length` outcomes. */
inline portrandLaw_t multinomial(unsigned trials, double probabilities, unsigned long long length)
{
    return portrandMultinomialLaw(PORTRAND_TYPE_I64, trials, probabilities, length);
}

/** 0 to `length` - 1 in random order. */
inline portrandLaw_t permutation(unsigned long long length)
{
    return portrandPermutationLaw(PORTRAND_TYPE_I64, length);
}

/** The place of each value in that. */
inline portrandLaw_t inverse_permutation(unsigned long long length)
{
    return portrandInversePermutationLaw(PORTRAND_TYPE_I64, length);
}

/** Indices in proportion to the weights that tabulate() has taken. */
inline portrandLaw_t choice(const portrandWeightTable_t *weights)
{
    return portrandChoiceLaw(PORTRAND_TYPE_I64, weights);
}

/** The values of a table, which must outlive the fill. */
inline portrandLaw_t discrete(const table &values)
{
    return portrandDiscreteLaw(values.handle());
}

/** @} */

/** Writes elements `first` to `first + n - 1` of each key, one key after another. */
template <class T>
void fill_slice(const source &keys, portrandLaw_t law, T *output, unsigned long long first,
                std::size_t n, const options &how = {})
{
    law.type = detail::data_type<T>();
    check(portrandKeyFill(keys, law, output, first, n, &how));
}

/** Writes elements 0 to `n - 1` of each key. */
template <class T>
void fill(const source &keys, const portrandLaw_t &law, T *output, std::size_t n,
          const options &how = {})
{
    fill_slice(keys, law, output, 0, n, how);
}

/** Writes a box of one key's array. */
template <class T>
void fill_shard(const source &keys, portrandLaw_t law, T *output, const portrandShard_t &box,
                const arrays &by_element = {}, const options &how = {})
{
    law.type = detail::data_type<T>();
    check(portrandKeyFillShard(keys, law, output, &box, &by_element, &how));
}

/** Fills memory of portrandWeightTableSize() bytes, for choice(). */
template <class T>
void tabulate(const T *weights, unsigned long long count, portrandWeightTable_t *result,
              unsigned *bad = nullptr, const options &how = {})
{
    const array packed(weights, {1});
    check(portrandTabulateWeights(&packed, count, result, bad, &how));
}

/** Writes children `first` to `first + n - 1` of each key. */
inline void split(const source &keys, portrandKey_t *children, unsigned long long first,
                  std::size_t n, const options &how = {})
{
    check(portrandKeySplit(keys, children, first, n, &how));
}

/** Adds to a counter, in the stream's order. */
inline void advance(unsigned long long *counter, unsigned long long steps = 1,
                    const options &how = {})
{
    check(portrandKeyAdvance(counter, steps, &how));
}

} // namespace keyed
} // namespace portrand_cpp

#endif
