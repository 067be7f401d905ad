/* hipRAND's C++ wrapper over portrand's (docs/porting-from-hiprand.md). */
#ifndef HIPRAND_HPP_
#define HIPRAND_HPP_

#if defined(__GNUC__) && !defined(PORTRAND_COMPAT_WARNINGS)
#pragma GCC system_header
#endif

/* First, so that the portable states see the runtime's vector types. */
#include "hiprand_kernel.h"

#include <random>
#include <sstream>

#include "../portrand_compat/hide_macros.inc"

#include "../../cpp/engines.hpp"

using half = portrand_hiprand_half;

namespace hiprand_cpp
{

using portrand_cpp::error;
using portrand_cpp::lognormal_distribution;
using portrand_cpp::normal_distribution;
using portrand_cpp::poisson_distribution;
using portrand_cpp::uniform_int_distribution;
using portrand_cpp::uniform_real_distribution;
using std::random_device;

namespace detail
{

#ifdef PORTRAND_COMPAT_PORTABLE
template <class Engine>
using provided = portrand_cpp::portable<Engine>;
#else
template <class Engine>
using provided = Engine;
#endif

/* An engine of portrand's that speaks hipRAND's enums, in the dialect of hiprand.h's generators. */
template <hiprandRngType_t Type, class Base>
class engine : public Base
{
  public:
    using order_type = hiprandOrdering_t;
    using typename Base::offset_type;
    using typename Base::setting_type;

    static constexpr setting_type default_setting = static_cast<setting_type>(
        Type >= HIPRAND_RNG_QUASI_DEFAULT ? Base::default_num_dimensions : Base::default_seed);

    engine(setting_type seed_or_dimensions = default_setting, offset_type start = 0)
        : engine(portrand_cpp::memory::device, seed_or_dimensions, start)
    {
    }

    explicit engine(portrand_cpp::memory where, setting_type seed_or_dimensions = default_setting,
                    offset_type start = 0)
        : Base(create(where))
    {
        portrand_cpp::check(
            Type >= HIPRAND_RNG_QUASI_DEFAULT
                ? hiprandSetQuasiRandomGeneratorDimensions(
                      this->handle(), static_cast<unsigned>(seed_or_dimensions))
                : hiprandSetPseudoRandomGeneratorSeed(this->handle(), seed_or_dimensions));
        if (start != 0) {
            this->offset(start);
        }
    }

    engine(hiprandGenerator_t &generator) : Base(generator)
    {
    }

    static constexpr hiprandRngType_t type()
    {
        return Type;
    }

    void order(order_type value)
    {
        portrand_cpp::check(hiprandSetGeneratorOrdering(this->handle(), value));
    }

    void seed(typename Base::seed_type value = Base::default_seed)
    {
        portrand_cpp::check(hiprandSetPseudoRandomGeneratorSeed(this->handle(), value));
    }

  private:
    static Base create(portrand_cpp::memory where)
    {
        hiprandGenerator_t generator = nullptr;
        portrand_cpp::check(where == portrand_cpp::memory::host
                                ? hiprandCreateGeneratorHost(&generator, Type)
                                : hiprandCreateGenerator(&generator, Type));
        return Base(generator);
    }
};

} // namespace detail

template <unsigned long long Default = HIPRAND_PHILOX4x32_DEFAULT_SEED>
using philox4x32_10_engine =
    detail::engine<HIPRAND_RNG_PSEUDO_PHILOX4_32_10,
                   detail::provided<portrand_cpp::philox4x32_10_engine<Default>>>;

template <unsigned long long Default = HIPRAND_XORWOW_DEFAULT_SEED>
using xorwow_engine = detail::engine<HIPRAND_RNG_PSEUDO_XORWOW,
                                     detail::provided<portrand_cpp::xorwow_engine<Default>>>;

template <unsigned long long Default = HIPRAND_MRG32K3A_DEFAULT_SEED>
using mrg32k3a_engine = detail::engine<HIPRAND_RNG_PSEUDO_MRG32K3A,
                                       detail::provided<portrand_cpp::mrg32k3a_engine<Default>>>;

template <unsigned long long Default = HIPRAND_MTGP32_DEFAULT_SEED>
using mtgp32_engine = detail::engine<HIPRAND_RNG_PSEUDO_MTGP32,
                                     detail::provided<portrand_cpp::mtgp32_engine<Default>>>;

template <unsigned long long Default = HIPRAND_MT19937_DEFAULT_SEED>
using mt19937_engine = detail::engine<HIPRAND_RNG_PSEUDO_MT19937,
                                      detail::provided<portrand_cpp::mt19937_engine<Default>>>;

template <unsigned Default = 1>
using sobol32_engine = detail::engine<HIPRAND_RNG_QUASI_SOBOL32,
                                      detail::provided<portrand_cpp::sobol32_engine<Default>>>;

template <unsigned Default = 1>
using scrambled_sobol32_engine =
    detail::engine<HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32,
                   detail::provided<portrand_cpp::scrambled_sobol32_engine<Default>>>;

template <unsigned Default = 1>
using sobol64_engine = detail::engine<HIPRAND_RNG_QUASI_SOBOL64,
                                      detail::provided<portrand_cpp::sobol64_engine<Default>>>;

template <unsigned Default = 1>
using scrambled_sobol64_engine =
    detail::engine<HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64,
                   detail::provided<portrand_cpp::scrambled_sobol64_engine<Default>>>;

using philox4x32_10 = philox4x32_10_engine<>;
using xorwow = xorwow_engine<>;
using mrg32k3a = mrg32k3a_engine<>;
using mtgp32 = mtgp32_engine<>;
using mt19937 = mt19937_engine<>;
using sobol32 = sobol32_engine<>;
using scrambled_sobol32 = scrambled_sobol32_engine<>;
using sobol64 = sobol64_engine<>;
using scrambled_sobol64 = scrambled_sobol64_engine<>;
using default_random_engine = xorwow;

inline int version()
{
    int number = 0;
    portrand_cpp::check(hiprandGetVersion(&number));
    return number;
}

} // namespace hiprand_cpp

#include "../portrand_compat/restore_macros.inc"

#endif
