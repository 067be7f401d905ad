/* Portable MTGP32 states on the host. tests/compat has them in kernels, beside cuRAND's. */
#include "check.h"

#include <portrand/portable/kernel.h>
#include <portrand/portrand.h>
#include <portrand/portrand_portable_mtgp32.h>

#include <vector>

constexpr int sets = PORTRAND_PORTABLE_MTGP32_PARAMS_COUNT;
static portrandPortableMtgp32KernelParams_t constants;
static portrandPortableStateMtgp32_t states[sets];

/* In its LEGACY ordering, cuRAND's generator takes 256 words from each of 64 such states. */
static void the_states_are_the_lanes_of_curands_generator()
{
    constexpr unsigned long long seed = 0x123456789;
    const portrandPortableMtgp32Params_t *params = portrandGetPortableMTGP32Params();
    CHECK_OK(portrandMakePortableMTGP32Constants(params, &constants));
    CHECK_OK(portrandMakePortableMTGP32KernelState(states, params, &constants, sets, seed));
    std::vector<unsigned> actual(5 * 64 * 256);
    for (size_t i = 0; i < actual.size(); i += 2) {
        portrandPortableStateMtgp32_t copy;
        portrand_mtgp32_block_copy(&states[i / 256 % 64], &copy);
        const portrand_u64 both = portrand_long_long(&copy);
        actual[i] = static_cast<unsigned>(both);
        actual[i + 1] = static_cast<unsigned>(both >> 32);
        states[i / 256 % 64] = copy;
    }

    portrandGenerator_t generator = nullptr;
    std::vector<unsigned> expected(actual.size());
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_MTGP32));
    CHECK_OK(portrandSetGeneratorDialect(generator, PORTRAND_DIALECT_CURAND));
    CHECK_OK(portrandSetGeneratorOrdering(generator, PORTRAND_ORDERING_PSEUDO_LEGACY));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, seed));
    CHECK_OK(portrandGenerate(generator, expected.data(), expected.size()));
    CHECK_OK(portrandDestroyGenerator(generator));
    CHECK_SAME(actual.data(), expected.data(), actual.size(), sizeof(unsigned));
}

static void bad_arguments_are_refused()
{
    const portrandPortableMtgp32Params_t *params = portrandGetPortableMTGP32Params();
    const portrandPortableMtgp32Params_t blank = {};
    for (const portrandStatus_t status :
         {portrandMakePortableMTGP32Constants(nullptr, &constants),
          portrandMakePortableMTGP32Constants(params, nullptr),
          portrandMakePortableMTGP32KernelState(nullptr, params, &constants, 1, 0),
          portrandMakePortableMTGP32KernelState(states, params, nullptr, 1, 0),
          portrandMakePortableMTGP32KernelState(states, &blank, &constants, 1, 0),
          portrandMakePortableMTGP32KernelState(states, params, &constants, -1, 0),
          portrandMakePortableMTGP32KernelState(states, params, &constants, sets + 1, 0)}) {
        CHECK_STATUS(status, PORTRAND_STATUS_OUT_OF_RANGE);
    }
}

int main()
{
    RUN(the_states_are_the_lanes_of_curands_generator);
    RUN(bad_arguments_are_refused);
    return check_finish();
}
