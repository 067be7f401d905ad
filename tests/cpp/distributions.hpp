/* Distributions. */
#include "support.hpp"

#include <cfloat>
#include <cstdint>

static_assert(rng::uniform_int_distribution<unsigned short>::max() == 65535, "");
static_assert(rng::uniform_real_distribution<>::min() > 0, "");
static_assert(rng::uniform_real_distribution<portrandHalf>::max() == 1, "");
static_assert(rng::normal_distribution<double>::min() == -DBL_MAX, "");
static_assert(rng::lognormal_distribution<portrandHalf>::max() == 65504, "");
static_assert(std::is_same<rng::poisson_distribution<>::param_type::distribution_type,
                           rng::poisson_distribution<>>::value,
              "");

template <class Distribution, class Element, class... Parameters>
void check_call(const Distribution &distribution,
                portrandStatus_t (*call)(portrandGenerator_t, Element *, size_t, Parameters...),
                Parameters... parameters)
{
    rng::portable<rng::philox4x32_10> engine(where, 11);
    const bytes actual = written<typename Distribution::result_type>(
        [&](auto *output) { distribution(engine, output, count); });
    engine.seed(11);
    CHECK(actual == written<Element>([&](auto *output) {
              CHECK_OK(call(engine.handle(), output, count, parameters...));
          }));
}

inline void each_distribution_is_its_c_call()
{
    using namespace rng;
    check_call(uniform_int_distribution<std::uint8_t>(), portrandGenerateChar);
    check_call(uniform_int_distribution<std::uint16_t>(), portrandGenerateShort);
    check_call(uniform_int_distribution<>(), portrandGenerate);
    check_call(uniform_int_distribution<std::uint64_t>(), portrandGenerateLongLong);
    check_call(uniform_real_distribution<portrandHalf>(), portrandGenerateUniformHalf);
    check_call(uniform_real_distribution<>(), portrandGenerateUniform);
    check_call(uniform_real_distribution<double>(), portrandGenerateUniformDouble);
    check_call(normal_distribution<portrandHalf>(2, 3), portrandGenerateNormalHalf, 2.0F, 3.0F);
    check_call(normal_distribution<>(), portrandGenerateNormal, 0.0F, 1.0F);
    check_call(normal_distribution<double>(0.1, 3), portrandGenerateNormalDouble, 0.1, 3.0);
    check_call(lognormal_distribution<portrandHalf>(), portrandGenerateLogNormalHalf, 0.0F, 1.0F);
    check_call(lognormal_distribution<>(2, 3), portrandGenerateLogNormal, 2.0F, 3.0F);
    check_call(lognormal_distribution<double>(0.1, 3), portrandGenerateLogNormalDouble, 0.1, 3.0);
    check_call(poisson_distribution<>(40.5), portrandGeneratePoisson, 40.5);
}

template <class Distribution>
void check_parameters(const typename Distribution::param_type &parameters)
{
    const Distribution given(parameters);
    Distribution standard;
    CHECK(given.param() == parameters && standard.param() != parameters && standard != given);
    CHECK(standard.param() == typename Distribution::param_type());
    standard.param(parameters);
    standard.reset();
    CHECK(standard == given);
}

inline void parameters_are_values()
{
    check_parameters<rng::normal_distribution<>>({0, 2});
    check_parameters<rng::lognormal_distribution<double>>({3, 1});
    check_parameters<rng::poisson_distribution<>>({7});
    CHECK(rng::uniform_int_distribution<>() == rng::uniform_int_distribution<>());

    rng::portable<rng::philox4x32_10> engine(where);
    float unwritten = 0;
    CHECK_THROWS(rng::normal_distribution<>(0, -1)(engine, &unwritten, 1),
                 PORTRAND_STATUS_OUT_OF_RANGE);
}
