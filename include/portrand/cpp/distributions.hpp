/** @file
 * Distributions over engines. `distribution(engine, output, n)` is one call of portrand.h, which
 * checks the parameters. None keeps anything between calls.
 */
#ifndef PORTRAND_CPP_DISTRIBUTIONS_HPP
#define PORTRAND_CPP_DISTRIBUTIONS_HPP

#include "error.hpp"
#include "parameters.hpp"

#include <limits>

namespace portrand_cpp
{

/** @cond */
namespace detail
{

template <class Engine>
void generate(Engine &engine, const portrandLaw_t &law, void *output, std::size_t n)
{
    check(portrandGeneratorFill(engine.handle(), &law, output, n));
}

template <class Real>
constexpr portrandDataType_t real_type()
{
    return is_half<Real>() ? PORTRAND_TYPE_F16 : data_type<scalar<Real>>();
}

template <class Real>
constexpr scalar<Real> greatest()
{
    return is_half<Real>() ? 65504.0F : std::numeric_limits<scalar<Real>>::max();
}

} // namespace detail
/** @endcond */

/** What every distribution has: its parameters, and equality by them. */
template <class Parameters>
class basic_distribution
{
  public:
    using param_type = Parameters; /**< The parameters as one value. */

    /** A distribution with these parameters. */
    basic_distribution(const param_type &parameters = param_type()) : parameters_(parameters)
    {
    }

    /** The parameters. */
    param_type param() const
    {
        return parameters_;
    }

    /** Sets the parameters. */
    void param(const param_type &parameters)
    {
        parameters_ = parameters;
    }

    /** Does nothing; it is here for code written against `<random>`. */
    void reset()
    {
    }

    /** Whether the parameters are the same. */
    bool operator==(const basic_distribution &other) const
    {
        return param() == other.param();
    }

    /** Whether the parameters differ. */
    bool operator!=(const basic_distribution &other) const
    {
        return !(*this == other);
    }

  private:
    param_type parameters_;
};

/** Every value of an unsigned type of 8, 16, 32 or 64 bits. A 64-bit Sobol engine gives only the
 * last of those, and a 32-bit one only the others. */
template <class Unsigned = unsigned>
class uniform_int_distribution
    : public basic_distribution<no_parameters<uniform_int_distribution<Unsigned>>>
{
    static_assert(detail::is_unsigned<Unsigned>() && sizeof(Unsigned) <= 8,
                  "portrand: uniform_int_distribution makes unsigned integers");

  public:
    using result_type = Unsigned; /**< An element. */
    using uniform_int_distribution::basic_distribution::basic_distribution;

    /** The least value. */
    static constexpr result_type min()
    {
        return 0;
    }

    /** The greatest value. */
    static constexpr result_type max()
    {
        return std::numeric_limits<result_type>::max();
    }

    /** Writes `n` values. */
    template <class Engine>
    void operator()(Engine &engine, result_type *output, std::size_t n) const
    {
        detail::generate(engine, portrandBitsLaw(detail::data_type<Unsigned>()), output, n);
    }
};

/** Uniform in (0, 1], as float, double, portrandHalf or __half. */
template <class Real = float>
class uniform_real_distribution
    : public basic_distribution<no_parameters<uniform_real_distribution<Real>>>
{
  public:
    using result_type = Real; /**< An element. */
    using uniform_real_distribution::basic_distribution::basic_distribution;

    /** A bound that no value is below: the type's least positive number. */
    static constexpr scalar<Real> min()
    {
        return detail::is_half<Real>() ? 1.0F / (1 << 24)
                                       : std::numeric_limits<scalar<Real>>::denorm_min();
    }

    /** The greatest value. */
    static constexpr scalar<Real> max()
    {
        return 1;
    }

    /** Writes `n` values. */
    template <class Engine>
    void operator()(Engine &engine, result_type *output, std::size_t n) const
    {
        const auto law =
            portrandUniformLaw(detail::real_type<Real>(), 0, 1, PORTRAND_INTERVAL_OPEN_CLOSED);
        detail::generate(engine, law, output, n);
    }
};

/** Normal, as float, double, portrandHalf or __half. */
template <class Real = float>
class normal_distribution : public basic_distribution<normal_parameters<Real>>
{
  public:
    using result_type = Real; /**< An element. */
    using normal_distribution::basic_distribution::basic_distribution;

    /** A distribution with this mean and standard deviation. */
    normal_distribution(scalar<Real> mean = 0, scalar<Real> stddev = 1)
        : normal_distribution::basic_distribution({mean, stddev})
    {
    }

    /** The mean. */
    scalar<Real> mean() const
    {
        return this->param().mean();
    }

    /** The standard deviation. */
    scalar<Real> stddev() const
    {
        return this->param().stddev();
    }

    /** The type's least finite number. */
    static constexpr scalar<Real> min()
    {
        return -max();
    }

    /** The type's greatest finite number. */
    static constexpr scalar<Real> max()
    {
        return detail::greatest<Real>();
    }

    /** Writes `n` values. */
    template <class Engine>
    void operator()(Engine &engine, result_type *output, std::size_t n) const
    {
        detail::generate(engine, portrandNormalLaw(detail::real_type<Real>(), mean(), stddev()),
                         output, n);
    }
};

/** Log-normal, as float, double, portrandHalf or __half. */
template <class Real = float>
class lognormal_distribution : public basic_distribution<lognormal_parameters<Real>>
{
  public:
    using result_type = Real; /**< An element. */
    using lognormal_distribution::basic_distribution::basic_distribution;

    /** A distribution whose logarithm has the mean `m` and the standard deviation `s`. */
    lognormal_distribution(scalar<Real> m = 0, scalar<Real> s = 1)
        : lognormal_distribution::basic_distribution({m, s})
    {
    }

    /** The mean of the logarithm. */
    scalar<Real> m() const
    {
        return this->param().m();
    }

    /** The standard deviation of the logarithm. */
    scalar<Real> s() const
    {
        return this->param().s();
    }

    /** A bound that no value is below. */
    static constexpr scalar<Real> min()
    {
        return 0;
    }

    /** The type's greatest finite number. */
    static constexpr scalar<Real> max()
    {
        return detail::greatest<Real>();
    }

    /** Writes `n` values. */
    template <class Engine>
    void operator()(Engine &engine, result_type *output, std::size_t n) const
    {
        detail::generate(engine, portrandLogNormalLaw(detail::real_type<Real>(), m(), s()), output,
                         n);
    }
};

/** Poisson, as unsigned int. */
template <class Unsigned = unsigned>
class poisson_distribution : public basic_distribution<poisson_parameters<Unsigned>>
{
    static_assert(std::is_same<Unsigned, unsigned>::value,
                  "portrand: poisson_distribution makes unsigned int");

  public:
    using result_type = Unsigned; /**< An element. */
    using poisson_distribution::basic_distribution::basic_distribution;

    /** A distribution with this mean, which is the rate of portrandGeneratePoisson(). */
    poisson_distribution(double mean = 1)
        : poisson_distribution::basic_distribution(poisson_parameters<Unsigned>(mean))
    {
    }

    /** The mean. */
    double mean() const
    {
        return this->param().mean();
    }

    /** The least value. */
    static constexpr result_type min()
    {
        return 0;
    }

    /** The type's greatest number. */
    static constexpr result_type max()
    {
        return std::numeric_limits<result_type>::max();
    }

    /** Writes `n` values. */
    template <class Engine>
    void operator()(Engine &engine, result_type *output, std::size_t n) const
    {
        detail::generate(engine, portrandPoissonLaw(mean()), output, n);
    }
};

} // namespace portrand_cpp

#endif
