/** @file
 * The engine, which owns a generator of portrand.h.
 */
#ifndef PORTRAND_CPP_ENGINE_HPP
#define PORTRAND_CPP_ENGINE_HPP

#include "distributions.hpp"

#include <memory>
#include <vector>

namespace portrand_cpp
{

/** A generator that fills arrays, by itself or through a distribution. It can be moved but not
 * copied; one that was moved from throws NOT_INITIALIZED. A setter restarts it, as in portrand.h.
 * @tparam Type The algorithm.
 * @tparam Default The default seed or, for Sobol, the default number of dimensions.
 * @tparam Provider Who computes the numbers. */
template <portrandRngType_t Type, unsigned long long Default, provider Provider = provider::vendor>
class engine
{
    static_assert(Type > PORTRAND_RNG_PSEUDO_DEFAULT && Type != PORTRAND_RNG_QUASI_DEFAULT,
                  "portrand: an engine's type must name one of the nine generators");
    static constexpr bool quasi = Type > PORTRAND_RNG_QUASI_DEFAULT;
    static constexpr bool wide = Type >= PORTRAND_RNG_QUASI_SOBOL64;
    static constexpr bool seeded =
        Type != PORTRAND_RNG_QUASI_SOBOL32 && Type != PORTRAND_RNG_QUASI_SOBOL64;

  public:
    /** A raw word: 64 bits from 64-bit Sobol, else 32. */
    using result_type = typename std::conditional<wide, unsigned long long, unsigned>::type;
    using seed_type = unsigned long long;   /**< A seed. */
    using offset_type = unsigned long long; /**< A number of values, or of Sobol points. */
    using order_type = portrandOrdering_t;  /**< An ordering. */
    using dimensions_num_type = unsigned;   /**< A number of dimensions. */
    /** What a constructor takes first: the seed or, for Sobol, the number of dimensions. */
    using setting_type = typename std::conditional<quasi, dimensions_num_type, seed_type>::type;
    /** The same engine under another provider. */
    template <provider Other>
    using with_provider = engine<Type, Default, Other>;

    /** The seed of an engine that is given none. */
    static constexpr seed_type default_seed = quasi ? 0 : Default;
    /** The offset of an engine that is given none. */
    static constexpr offset_type default_offset = 0;
    /** The dimensions of an engine that is given none. */
    static constexpr dimensions_num_type default_num_dimensions =
        static_cast<dimensions_num_type>(quasi ? Default : 1);

    /** An engine that writes the current device's memory. */
    engine(setting_type seed_or_dimensions = Default, offset_type start = default_offset)
        : engine(memory::device, seed_or_dimensions, start)
    {
    }

    /** An engine that writes the memory that `where` names. */
    explicit engine(memory where, setting_type seed_or_dimensions = Default,
                    offset_type start = default_offset)
        : generator_(create(where))
    {
        check(quasi ? portrandSetQuasiRandomGeneratorDimensions(
                          handle(), static_cast<dimensions_num_type>(seed_or_dimensions))
                    : portrandSetPseudoRandomGeneratorSeed(handle(), seed_or_dimensions));
        if (start != 0) {
            offset(start);
        }
    }

    /** Takes a C generator over as it stands, and sets `generator` to null. One of another type, or
     * a vendor's for a portable engine, is TYPE_ERROR and stays the caller's. */
    engine(portrandGenerator_t &generator) : generator_(require_suitable(generator))
    {
        generator = nullptr;
    }

    /** The algorithm. */
    static constexpr portrandRngType_t type()
    {
        return Type;
    }

    /** The least raw word. */
    static constexpr result_type min()
    {
        return Type == PORTRAND_RNG_PSEUDO_MRG32K3A ? 1 : 0;
    }

    /** The greatest raw word. */
    static constexpr result_type max()
    {
        return std::numeric_limits<result_type>::max();
    }

    /** The generator, for C calls. It stays the engine's. */
    portrandGenerator_t handle() const noexcept
    {
        return generator_.get();
    }

    /** Gives the generator up to the caller, who must destroy it. */
    portrandGenerator_t release() noexcept
    {
        return generator_.release();
    }

    /** Queues later work on a cudaStream_t or hipStream_t. */
    void stream(portrandStream_t value)
    {
        check(portrandSetStream(handle(), value));
    }

    /** Sets the seed. Of the Sobol engines, only portable scrambled ones have one. */
    void seed(seed_type value = default_seed)
    {
        static_assert(seeded, "portrand: plain Sobol has no seed; portable scrambled Sobol does");
        check(portrandSetPseudoRandomGeneratorSeed(handle(), value));
    }

    /** Sets where the engine starts. MTGP32 and MT19937 can only start at 0. */
    void offset(offset_type value)
    {
        check(portrandSetGeneratorOffset(handle(), value));
    }

    /** Sets whose numbers and habits the engine has. */
    void dialect(portrandDialect_t value)
    {
        check(portrandSetGeneratorDialect(handle(), value));
    }

    /** Sets the ordering. */
    void order(order_type value)
    {
        check(portrandSetGeneratorOrdering(handle(), value));
    }

    /** Sets a Sobol engine's dimensions. */
    void dimensions(dimensions_num_type value)
    {
        static_assert(quasi, "portrand: only Sobol engines have dimensions");
        check(portrandSetQuasiRandomGeneratorDimensions(handle(), value));
    }

    /** Writes `n` raw words. The template argument is unused; hipRAND's callers give one. */
    template <class = void>
    void operator()(result_type *output, std::size_t n)
    {
        uniform_int_distribution<result_type>()(*this, output, n);
    }

    /** A checkpoint of a portable generator, which continues on any GPU or CPU. */
    std::vector<unsigned char> save() const
    {
        std::size_t size = 0;
        check(portrandSaveGenerator(handle(), nullptr, &size));
        std::vector<unsigned char> checkpoint(size);
        check(portrandSaveGenerator(handle(), checkpoint.data(), &size));
        return checkpoint;
    }

    /** Continues from a checkpoint. If that is refused, the engine stays as it was. */
    void load(const void *checkpoint, std::size_t size)
    {
        check(portrandLoadGenerator(handle(), checkpoint, size));
    }

    /** Continues from what save() gave. */
    void load(const std::vector<unsigned char> &checkpoint)
    {
        load(checkpoint.data(), checkpoint.size());
    }

    /** An independent portable generator with the same device, stream, settings and position. */
    engine clone() const
    {
        portrandGenerator_t copy = nullptr;
        check(portrandCloneGenerator(&copy, handle()));
        return engine(copy);
    }

  private:
    struct destroy {
        void operator()(portrandGenerator_t generator) const
        {
            (void)portrandDestroyGenerator(generator);
        }
    };

    static portrandGenerator_t create(memory where)
    {
        const bool host = where == memory::host;
        const auto constructor =
            Provider == provider::portable
                ? (host ? portrandCreatePortableGeneratorHost : portrandCreatePortableGenerator)
                : (host ? portrandCreateGeneratorHost : portrandCreateGenerator);
        portrandGenerator_t generator = nullptr;
        check(constructor(&generator, Type));
        return generator;
    }

    static portrandGenerator_t require_suitable(portrandGenerator_t generator)
    {
        portrandRngType_t its_type = PORTRAND_RNG_TEST;
        portrandProvider_t its_provider = PORTRAND_PROVIDER_VENDOR;
        check(portrandGetGeneratorType(generator, &its_type));
        check(portrandGetGeneratorProvider(generator, &its_provider));
        if (its_type != Type) {
            throw error(PORTRAND_STATUS_TYPE_ERROR,
                        std::string("the generator is ") + portrandGetRngTypeName(its_type) +
                            ", and the engine " + portrandGetRngTypeName(Type));
        }
        if (Provider == provider::portable && its_provider != PORTRAND_PROVIDER_PORTABLE) {
            throw error(PORTRAND_STATUS_TYPE_ERROR,
                        "the generator is the vendor's, and the engine is portable");
        }
        return generator;
    }

    std::unique_ptr<portrandGenerator_st, destroy> generator_;
};

/** @cond */
#if __cplusplus < 201703L
template <portrandRngType_t Type, unsigned long long Default, provider Provider>
constexpr unsigned long long engine<Type, Default, Provider>::default_seed;
template <portrandRngType_t Type, unsigned long long Default, provider Provider>
constexpr unsigned long long engine<Type, Default, Provider>::default_offset;
template <portrandRngType_t Type, unsigned long long Default, provider Provider>
constexpr unsigned engine<Type, Default, Provider>::default_num_dimensions;
#endif
/** @endcond */

} // namespace portrand_cpp

#endif
