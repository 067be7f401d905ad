/** @file
 * The `param_type` of each distribution.
 */
#ifndef PORTRAND_CPP_PARAMETERS_HPP
#define PORTRAND_CPP_PARAMETERS_HPP

#include "types.hpp"

#include <array>

namespace portrand_cpp
{

/** @cond */
template <class Real>
class normal_distribution;
template <class Real>
class lognormal_distribution;
template <class Unsigned>
class poisson_distribution;

namespace detail
{

template <class Real>
struct scalar_of {
    static_assert(is_real<Real>(),
                  "portrand: this distribution makes float, double, portrandHalf or __half");
    using type = typename std::conditional<is_half<Real>(), float, Real>::type;
};

} // namespace detail
/** @endcond */

/** The type of a real distribution's parameters and bounds: its own, but float for halves. */
template <class Real>
using scalar = typename detail::scalar_of<Real>::type;

/** What every `param_type` has: some numbers, and equality by them. */
template <class Distribution, class Number, std::size_t Count>
class basic_parameters
{
  public:
    using distribution_type = Distribution; /**< Whose parameters these are. */

    /** Whether every number is the same. */
    bool operator==(const basic_parameters &other) const
    {
        return numbers_ == other.numbers_;
    }

    /** Whether any number differs. */
    bool operator!=(const basic_parameters &other) const
    {
        return !(*this == other);
    }

  protected:
    std::array<Number, Count> numbers_{}; /**< In the constructor's order. */
};

/** The parameters of a uniform distribution. */
template <class Distribution>
using no_parameters = basic_parameters<Distribution, int, 0>;

/** The parameters of normal_distribution. */
template <class Real>
class normal_parameters : public basic_parameters<normal_distribution<Real>, scalar<Real>, 2>
{
  public:
    /** A mean and a standard deviation. */
    normal_parameters(scalar<Real> mean = 0, scalar<Real> stddev = 1)
    {
        this->numbers_ = {{mean, stddev}};
    }

    /** The mean. */
    scalar<Real> mean() const
    {
        return this->numbers_[0];
    }

    /** The standard deviation. */
    scalar<Real> stddev() const
    {
        return this->numbers_[1];
    }
};

/** The parameters of lognormal_distribution. */
template <class Real>
class lognormal_parameters : public basic_parameters<lognormal_distribution<Real>, scalar<Real>, 2>
{
  public:
    /** The mean and the standard deviation of the logarithm. */
    lognormal_parameters(scalar<Real> m = 0, scalar<Real> s = 1)
    {
        this->numbers_ = {{m, s}};
    }

    /** The mean of the logarithm. */
    scalar<Real> m() const
    {
        return this->numbers_[0];
    }

    /** The standard deviation of the logarithm. */
    scalar<Real> s() const
    {
        return this->numbers_[1];
    }
};

/** The parameter of poisson_distribution. */
template <class Unsigned>
class poisson_parameters : public basic_parameters<poisson_distribution<Unsigned>, double, 1>
{
  public:
    /** A mean. */
    poisson_parameters(double mean = 1)
    {
        this->numbers_ = {{mean}};
    }

    /** The mean. */
    double mean() const
    {
        return this->numbers_[0];
    }
};

} // namespace portrand_cpp

#endif
