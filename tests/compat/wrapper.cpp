/* A hipRAND program that checks what the renamed cuRAND programs do not reach: its enum numbers,
 * its small types and its C++ wrapper. */
#include <hiprand/hiprand.hpp>
#include <hiprand/hiprand_kernel.h>
#include <hiprand/hiprand_mtgp32_host.h>

#include "check.h"
#include "report.h"

#include <portrand/portrand.h>

#include <cstring>
#include <vector>

static_assert(HIPRAND_RNG_PSEUDO_DEFAULT == 400 && HIPRAND_RNG_PSEUDO_MT19937 == 404 &&
                  HIPRAND_RNG_PSEUDO_PHILOX4_32_10 == 405 && HIPRAND_RNG_QUASI_SOBOL64 == 503 &&
                  HIPRAND_STATUS_LAUNCH_FAILURE == 201 && HIPRAND_STATUS_NOT_IMPLEMENTED == 1000,
              "hipRAND's numbers");
static_assert(hiprand_cpp::mrg32k3a::type() == HIPRAND_RNG_PSEUDO_MRG32K3A &&
                  hiprand_cpp::mrg32k3a::default_seed == HIPRAND_MRG32K3A_DEFAULT_SEED,
              "an engine speaks hipRAND's enums");
static_assert(!std::is_same<hiprandState, hiprandStateXORWOW_t>::value &&
                  sizeof(hiprandState_t) == sizeof(hiprandStateXORWOW),
              "the default state is a type of its own");

constexpr size_t count = 4096;

template <class Element, class Fill>
static std::vector<Element> filled(Fill fill)
{
    void *memory = nullptr;
    std::vector<Element> values(count);
    REQUIRE(portrandMalloc(&memory, count * sizeof(Element)));
    fill(memory);
    REQUIRE(portrandMemcpy(values.data(), memory, count * sizeof(Element)));
    REQUIRE(portrandFree(memory));
    return values;
}

static hiprandGenerator_t create(hiprandRngType type)
{
    hiprandGenerator_t generator = nullptr;
    REQUIRE(hiprandCreateGenerator(&generator, type));
    REQUIRE(hiprandSetPseudoRandomGeneratorSeed(generator, 5));
    return generator;
}

static half half_of(unsigned short bits)
{
    half value;
    std::memcpy(static_cast<void *>(&value), &bits, sizeof bits);
    return value;
}

/* With no deviation every value is the mean, or its exponential. */
static void halves_pass_by_value()
{
    hiprandGenerator_t generator = create(HIPRAND_RNG_PSEUDO_PHILOX4_32_10);
    for (const unsigned short mean :
         std::vector<unsigned short>{0x3C00, 0xC248, 0x7BFF, 0x0400, 0x0155}) {
        const auto normals = filled<unsigned short>([&](void *to) {
            REQUIRE(hiprandGenerateNormalHalf(generator, static_cast<half *>(to), count,
                                              half_of(mean), half_of(0)));
        });
        CHECK_EQUAL(normals.back(), mean);
    }
    const auto log_normals = filled<unsigned short>([&](void *to) {
        REQUIRE(hiprandGenerateLogNormalHalf(generator, static_cast<half *>(to), count, half_of(0),
                                             half_of(0)));
    });
    CHECK_EQUAL(log_normals.back(), 0x3C00);
    REQUIRE(hiprandDestroyGenerator(generator));
}

/* The engine adopts a C generator, or starts from the same seed. */
template <class Engine, class Distribution, class Element, class... Parameters>
static void compare(hiprandStatus_t (*call)(hiprandGenerator_t, Element *, size_t, Parameters...),
                    Parameters... parameters)
{
    struct bytes {
        unsigned char byte[sizeof(Element)];
    };
    hiprandGenerator_t generator = create(Engine::type());
    const auto expected = filled<bytes>([&](void *to) {
        REQUIRE(call(generator, static_cast<Element *>(to), count, parameters...));
    });
    Distribution distribution{parameters...};
    Engine adopter(generator);
    CHECK(generator == nullptr);
    Engine engine(5);
    const auto actual =
        filled<bytes>([&](void *to) { distribution(engine, static_cast<Element *>(to), count); });
    CHECK_SAME(actual.data(), expected.data(), count, sizeof(Element));
    CHECK(std::memcmp(actual.data(), &actual[count / 2], count / 2 * sizeof(Element)) != 0);
}

static void engines_equal_the_c_calls()
{
    using namespace hiprand_cpp;
    compare<philox4x32_10, uniform_int_distribution<unsigned char>>(hiprandGenerateChar);
    compare<mtgp32, uniform_int_distribution<unsigned short>>(hiprandGenerateShort);
    compare<default_random_engine, uniform_real_distribution<half>>(hiprandGenerateUniformHalf);
    compare<mrg32k3a, normal_distribution<float>>(hiprandGenerateNormal, 1.0f, 2.0f);
    compare<xorwow_engine<9>, lognormal_distribution<double>>(hiprandGenerateLogNormalDouble, 0.5,
                                                              0.25);
    compare<philox4x32_10, poisson_distribution<>>(hiprandGeneratePoisson, 20.0);
}

static void errors_carry_the_status()
{
    hiprandStatus_t status = HIPRAND_STATUS_SUCCESS;
    hiprand_cpp::sobol32 engine(2);
    try {
        engine.dimensions(20001);
    } catch (const hiprand_cpp::error &error) {
        status = error.error_code();
    }
    CHECK(status == HIPRAND_STATUS_OUT_OF_RANGE);
#ifndef OLD_HIPRAND
    engine.order(HIPRAND_ORDERING_QUASI_DEFAULT);
#endif
    hiprandGenerator_t generator = nullptr;
    CHECK(hiprandCreateGenerator(&generator, static_cast<hiprandRngType_t>(101)) ==
          HIPRAND_STATUS_TYPE_ERROR);
}

/* What hipRAND's own test of its linkage asks. */
static void the_version_is_the_vendors()
{
    int expected = HIPRAND_VERSION;
#if defined(ROCRAND_VERSION) && defined(KERNELS_ONLY)
    expected = ROCRAND_VERSION;
#elif defined(KERNELS_ONLY)
    REQUIRE(portrandGetVendorVersion(&expected));
    CHECK(expected / 1000 == CURAND_VER_MAJOR);
#endif
    int version = 0;
    REQUIRE(hiprandGetVersion(&version));
    CHECK_EQUAL(version, expected);
    CHECK_EQUAL(hiprand_cpp::version(), expected);
}

int main()
{
    RUN(the_version_is_the_vendors);
    if (check_have_device()) {
        RUN(halves_pass_by_value);
        RUN(engines_equal_the_c_calls);
        RUN(errors_carry_the_status);
    }
    return check_finish();
}
