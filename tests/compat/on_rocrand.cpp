/* With PORTRAND_COMPAT_ROCRAND, hipRAND's calls give what the rocRAND drop-in's do. */
#define PORTRAND_COMPAT_ROCRAND
#include <hiprand/hiprand.hpp>
#include <hiprand/hiprand_mtgp32_host.h>
#include <rocrand/rocrand_kernel.h>

#include "check.h"

#include <vector>

namespace
{

/* The first words for the seed 12345, from rocRAND 4.2. */
void generators_have_its_words()
{
    const struct {
        hiprandRngType_t ours;
        rocrand_rng_type theirs;
        unsigned second;
    } rows[] = {{HIPRAND_RNG_PSEUDO_DEFAULT, ROCRAND_RNG_PSEUDO_DEFAULT, 0xE8158B93},
                {HIPRAND_RNG_PSEUDO_MRG32K3A, ROCRAND_RNG_PSEUDO_MRG32K3A, 0x21E73D49},
                {HIPRAND_RNG_PSEUDO_PHILOX4_32_10, ROCRAND_RNG_PSEUDO_PHILOX4_32_10, 0x2F7FEA51}};
    for (const auto &row : rows) {
        unsigned words[4] = {};
        hiprandGenerator_t generator = nullptr;
        CHECK_OK(hiprandCreateGeneratorHost(&generator, row.ours));
        CHECK_OK(hiprandSetPseudoRandomGeneratorSeed(generator, 12345));
        CHECK_OK(hiprandGenerate(generator, words, 2));
        CHECK_OK(hiprandDestroyGenerator(generator));
        rocrand_generator other = nullptr;
        CHECK_EQUAL(rocrand_create_generator_host_blocking(&other, row.theirs), 0);
        CHECK_EQUAL(rocrand_set_seed(other, 12345), 0);
        CHECK_EQUAL(rocrand_generate(other, words + 2, 2), 0);
        CHECK_EQUAL(rocrand_destroy_generator(other), 0);
        CHECK_EQUAL(words[1], row.second);
        CHECK_EQUAL(words[3], row.second);
    }
}

void states_and_tables_are_its()
{
    hiprandState_t state;
    rocrand_state_xorwow twin;
    hiprand_init(12345, 1, 0, &state);
    rocrand_init(12345, 0, 0, &twin);
    skipahead_subsequence(1, &twin);
    CHECK_EQUAL(hiprand(&state), 0xE8158B93);
    skipahead(2, &state);
    skipahead(3, &twin);
    CHECK(hiprand_normal_double(&state) == rocrand_normal_double(&twin));

    const unsigned *constants = nullptr;
    CHECK_OK(hiprandGetScrambleConstants32(&constants));
    CHECK_EQUAL(constants[9999], 4123659995); /* the C++ standard's answer for std::mt19937 */
}

void mtgp32_states_are_its()
{
    std::vector<hiprandStateMtgp32_t> states(300);
    std::vector<rocrand_state_mtgp32> twins(300);
    CHECK_OK(hiprandMakeMTGP32KernelState(states.data(), mtgp32dc_params_fast_11213, nullptr, 300,
                                          12345));
    CHECK_OK(portrandMakeRocrandMTGP32KernelState(twins.data(), portrandGetRocrandMTGP32Params(),
                                                  300, 12345));
    CHECK_EQUAL(hiprand(states.data()), 0x38484A1F);
    CHECK_EQUAL(hiprand(&states.back()), rocrand(&twins.back()));
    CHECK_STATUS(
        hiprandMakeMTGP32KernelState(states.data(), mtgp32dc_params_fast_11213, nullptr, 513, 1),
        HIPRAND_STATUS_OUT_OF_RANGE);
}

void bad_weights_are_refused()
{
    rocrand_discrete_distribution table = nullptr;
    for (const double weight : {-1.0, 0.0, HUGE_VAL, nan("")}) {
        const double weights[] = {0, weight};
        CHECK_EQUAL(rocrand_create_discrete_distribution(weights, 2, 0, &table),
                    ROCRAND_STATUS_OUT_OF_RANGE);
    }
    CHECK(!table);
}

} // namespace

int main()
{
    RUN(generators_have_its_words);
    RUN(states_and_tables_are_its);
    RUN(mtgp32_states_are_its);
    RUN(bad_weights_are_refused);
    return check_finish();
}
