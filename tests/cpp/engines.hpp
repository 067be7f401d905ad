/* Engines and errors. */
#include "generators.h"
#include "support.hpp"

#include <cstring>

using portable_philox = rng::portable<rng::philox4x32_10>;

static_assert(!std::is_copy_constructible<rng::xorwow>::value, "");
static_assert(!std::is_copy_assignable<rng::xorwow>::value, "");
static_assert(std::is_nothrow_move_constructible<rng::xorwow>::value, "");
static_assert(std::is_nothrow_move_assignable<rng::xorwow>::value, "");
static_assert(std::is_nothrow_copy_constructible<rng::error>::value, "");
static_assert(std::is_same<rng::default_random_engine, rng::xorwow>::value, "");
static_assert(rng::mrg32k3a::default_seed == 12345 && rng::mrg32k3a::min() == 1, "");
static_assert(rng::xorwow::default_seed == 0 && rng::xorwow::max() == 0xFFFFFFFF, "");
static_assert(rng::sobol64::max() == ~0ULL && rng::scrambled_sobol64::max() == ~0ULL, "");
static_assert(rng::sobol32_engine<7>::default_num_dimensions == 7, "");

/* The first words of a portable C generator. */
inline bytes c_words(portrandRngType_t type, unsigned setting, unsigned long long offset)
{
    portrandGenerator_t generator = nullptr;
    CHECK_OK(portable_constructor(on_device())(&generator, type));
    CHECK_OK(type > PORTRAND_RNG_QUASI_DEFAULT
                 ? portrandSetQuasiRandomGeneratorDimensions(generator, setting)
                 : portrandSetPseudoRandomGeneratorSeed(generator, setting));
    CHECK_OK(portrandSetGeneratorOffset(generator, offset));
    bytes words = type >= PORTRAND_RNG_QUASI_SOBOL64
                      ? written<unsigned long long>([&](auto *output) {
                            CHECK_OK(portrandGenerateLongLong(generator, output, count));
                        })
                      : written<unsigned>([&](auto *output) {
                            CHECK_OK(portrandGenerate(generator, output, count));
                        });
    CHECK_OK(portrandDestroyGenerator(generator));
    return words;
}

template <class Engine>
void check_engine(portrandRngType_t type, unsigned long long offset)
{
    check_context("%s", portrandGetRngTypeName(type));
    rng::portable<Engine> engine(where, 3, offset);
    CHECK(next_words(engine) == c_words(type, 3, offset));
}

inline void each_engine_is_its_generator()
{
    check_engine<rng::philox4x32_10>(PORTRAND_RNG_PSEUDO_PHILOX4_32_10, 5);
    check_engine<rng::xorwow>(PORTRAND_RNG_PSEUDO_XORWOW, 5);
    check_engine<rng::mrg32k3a>(PORTRAND_RNG_PSEUDO_MRG32K3A, 5);
    check_engine<rng::mtgp32>(PORTRAND_RNG_PSEUDO_MTGP32, 0);
    check_engine<rng::sobol32>(PORTRAND_RNG_QUASI_SOBOL32, 5);
    check_engine<rng::scrambled_sobol32>(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32, 5);
    check_engine<rng::sobol64>(PORTRAND_RNG_QUASI_SOBOL64, 5);
    check_engine<rng::scrambled_sobol64>(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64, 5);
    check_engine<rng::mrg31k3p>(PORTRAND_RNG_PSEUDO_MRG31K3P, 5);
    check_engine<rng::lfsr113>(PORTRAND_RNG_PSEUDO_LFSR113, 5);
    check_engine<rng::threefry2x32>(PORTRAND_RNG_PSEUDO_THREEFRY2_32_20, 5);
    check_engine<rng::threefry2x64>(PORTRAND_RNG_PSEUDO_THREEFRY2_64_20, 5);
    check_engine<rng::threefry4x32>(PORTRAND_RNG_PSEUDO_THREEFRY4_32_20, 5);
    check_engine<rng::threefry4x64>(PORTRAND_RNG_PSEUDO_THREEFRY4_64_20, 5);
    /* This one takes seconds to start on the host. */
    portrandRngType_t type = PORTRAND_RNG_TEST;
    CHECK_OK(portrandGetGeneratorType(rng::portable<rng::mt19937>(where).handle(), &type));
    CHECK_EQUAL(type, PORTRAND_RNG_PSEUDO_MT19937);
}

inline void defaults_and_setters_reach_the_generator()
{
    rng::philox4x32_10_engine<9, rng::provider::portable> philox(where);
    CHECK(next_words(philox) == c_words(philox.type(), 9, 0));
    philox.seed(4);
    philox.offset(2);
    philox.order(PORTRAND_ORDERING_PSEUDO_DEFAULT);
    philox.stream(nullptr);
    CHECK(next_words(philox) == c_words(philox.type(), 4, 2));
    philox.seed();
    const unsigned long long &by_reference = decltype(philox)::default_seed;
    CHECK(next_words(philox) == c_words(philox.type(), static_cast<unsigned>(by_reference), 2));
    CHECK_THROWS(philox.order(PORTRAND_ORDERING_QUASI_DEFAULT), PORTRAND_STATUS_OUT_OF_RANGE);

    rng::portable<rng::scrambled_sobol32_engine<4>> sobol(where);
    CHECK(next_words(sobol) == c_words(sobol.type(), 4, 0));
    sobol.dimensions(6);
    CHECK(next_words(sobol) == c_words(sobol.type(), 6, 0));
    sobol.seed(1);
    CHECK(next_words(sobol) != c_words(sobol.type(), 6, 0));
}

inline void a_plain_engine_has_the_vendors_generator()
{
    portrandGenerator_t generator = nullptr;
    const auto create = on_device() ? portrandCreateGenerator : portrandCreateGeneratorHost;
    const portrandStatus_t status = create(&generator, PORTRAND_RNG_PSEUDO_PHILOX4_32_10);
    if (status != PORTRAND_STATUS_SUCCESS) {
        CHECK_THROWS(rng::philox4x32_10{where}, status);
        return;
    }
    portrandProvider_t expected = PORTRAND_PROVIDER_VENDOR;
    portrandProvider_t actual = PORTRAND_PROVIDER_VENDOR;
    rng::philox4x32_10 engine = on_device() ? rng::philox4x32_10(7) : rng::philox4x32_10(where, 7);
    CHECK_OK(portrandGetGeneratorProvider(generator, &expected));
    CHECK_OK(portrandGetGeneratorProvider(engine.handle(), &actual));
    CHECK_EQUAL(actual, expected);
    if (expected == PORTRAND_PROVIDER_VENDOR) {
        CHECK_THROWS(engine.save(), PORTRAND_STATUS_NOT_IMPLEMENTED);
        CHECK_THROWS(portable_philox{generator}, PORTRAND_STATUS_TYPE_ERROR);
    }
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, 7));
    rng::philox4x32_10 adopted(generator);
    CHECK(next_words(engine) == next_words(adopted));
}

inline void one_engine_owns_the_generator()
{
    portable_philox first(where, 1);
    portrandGenerator_t handle = first.release();
    CHECK_THROWS(first.seed(1), PORTRAND_STATUS_NOT_INITIALIZED);
    CHECK_THROWS(rng::xorwow{handle}, PORTRAND_STATUS_TYPE_ERROR);
    CHECK(handle != nullptr);

    portable_philox second(handle);
    CHECK(handle == nullptr);
    CHECK_THROWS(portable_philox{handle}, PORTRAND_STATUS_NOT_INITIALIZED);

    portable_philox third(where, 2);
    third = std::move(second);
    CHECK(next_words(third) == c_words(third.type(), 1, 0));
}

inline void checkpoints_and_clones_continue()
{
    portable_philox engine(where, 5);
    next_words(engine);
    bytes checkpoint = engine.save();
    portable_philox clone = engine.clone();
    portable_philox resumed(where);
    resumed.load(checkpoint);
    checkpoint.pop_back();
    CHECK_THROWS(resumed.load(checkpoint), PORTRAND_STATUS_OUT_OF_RANGE);

    const bytes expected = next_words(engine);
    CHECK(next_words(clone) == expected);
    CHECK(next_words(resumed) == expected);
}

inline void an_error_has_the_status_and_the_cause()
{
    rng::error caught(PORTRAND_STATUS_TYPE_ERROR);
    CHECK(caught.message() == rng::error::to_string(PORTRAND_STATUS_TYPE_ERROR));
    try {
        rng::portable<rng::sobol32> engine(where, 20001);
    } catch (const rng::error &failure) {
        caught = failure;
    }
    CHECK(caught == PORTRAND_STATUS_OUT_OF_RANGE && caught != PORTRAND_STATUS_TYPE_ERROR);
    CHECK(std::strstr(caught.message(), "20001") != nullptr);
    CHECK(caught.error_string() ==
          std::string("PORTRAND_STATUS_OUT_OF_RANGE: ") + portrandGetLastErrorMessage());
    CHECK_THROWS(rng::portable<rng::mtgp32>(where, 1, 1), PORTRAND_STATUS_TYPE_ERROR);
    CHECK_EQUAL(rng::version(), PORTRAND_VERSION);
}
