/* MTGP32 as programs use it: set up by the helpers, and drawn by whole blocks. */
#include "direct.h"

#include "device_array.h"

#include <portrand/portrand.h>
#include <portrand/portrand_mtgp32_host.h>

#include <cstring>

namespace
{

constexpr int sets = PORTRAND_MTGP32_PARAMS_COUNT;
constexpr unsigned rounds = 9;
constexpr unsigned long long seed = 0x123456789ABCDEF;

using states = device_array<portrandStateMtgp32_t>;
using constants = device_array<portrandMtgp32KernelParams_t>;

__device__ unsigned *place(unsigned *words, unsigned round)
{
    return words + (blockIdx.x * rounds + round) * blockDim.x + threadIdx.x;
}

__global__ void draw_directly(direct::mtgp32 *all, unsigned *words)
{
    for (unsigned round = 0; round < rounds; ++round) {
        *place(words, round) = DIRECT()(&all[blockIdx.x]);
    }
}

__global__ void draw_in_shared_memory(portrandStateMtgp32_t *all, unsigned *words)
{
    __shared__ portrandStateMtgp32_t state;
    portrand_mtgp32_block_copy(&all[blockIdx.x], &state);
    for (unsigned round = 0; round < rounds; ++round) {
        *place(words, round) = portrand(&state);
    }
    portrand_mtgp32_block_copy(&state, &all[blockIdx.x]);
}

__global__ void set_params(portrandStateMtgp32_t *all, portrandMtgp32KernelParams_t *params)
{
    portrand_mtgp32_set_params(&all[blockIdx.x], params);
}

/* Two launches, so that the copy back counts too. */
template <class Kernel>
std::vector<unsigned> draw_twice(Kernel kernel, const states &all, unsigned threads)
{
    const size_t count = size_t{sets} * rounds * threads;
    const device_array<unsigned> words(2 * count);
    kernel<<<sets, threads>>>(all.data(), words.data());
    kernel<<<sets, threads>>>(all.data(), words.data() + count);
    CHECK_OK(portrandDeviceSynchronize());
    return words.read();
}

std::vector<unsigned> directly(unsigned threads)
{
    const states all(sets);
    const constants params(1);
    CHECK(direct::make_mtgp32(all.data(), params.data(), sets, seed));
    return draw_twice(draw_directly, all, threads);
}

void make(const states &all, const portrandMtgp32Params_t *table, const constants &params)
{
    CHECK_OK(portrandMakeMTGP32Constants(table, params.data()));
    CHECK_OK(portrandMakeMTGP32KernelState(all.data(), table, params.data(), sets, seed));
}

void helpers_and_block_copy_equal_direct_calls()
{
    if (!check_have_device()) {
        return;
    }
    for (const unsigned threads : {1u, 7u, 64u, 256u}) {
        check_context("%u threads", threads);
        const states all(sets);
        const constants params(1);
        make(all, PORTRAND_MTGP32_PARAMS_11213, params);
        const std::vector<unsigned> expected = directly(threads);
        CHECK_SAME(draw_twice(draw_in_shared_memory, all, threads).data(), expected.data(),
                   expected.size(), sizeof(unsigned));
        CHECK(expected[0] != expected[1]);
    }
}

/* The states start with other tempering, which their seeding does not depend on. */
void set_params_replaces_the_constants()
{
    if (!check_have_device()) {
        return;
    }
    std::vector<portrandMtgp32Params_t> other(PORTRAND_MTGP32_PARAMS_11213,
                                              PORTRAND_MTGP32_PARAMS_11213 + sets);
    for (portrandMtgp32Params_t &set : other) {
        std::memset(set.tmp_tbl, 0, sizeof set.tmp_tbl);
    }
    const states all(sets);
    const constants first(1);
    const constants second(1);
    make(all, other.data(), first);
    CHECK_OK(portrandMakeMTGP32Constants(PORTRAND_MTGP32_PARAMS_11213, second.data()));
    set_params<<<sets, 1>>>(all.data(), second.data());
    const std::vector<unsigned> expected = directly(256);
    CHECK_SAME(draw_twice(draw_in_shared_memory, all, 256).data(), expected.data(), expected.size(),
               sizeof(unsigned));
}

/* Refusals come before any use of the memory, so host memory serves where there is no GPU. */
void bad_arguments_are_refused()
{
    static portrandMtgp32KernelParams_t params;
    auto *state = reinterpret_cast<portrandStateMtgp32_t *>(&params);
    const portrandMtgp32Params_t *table = PORTRAND_MTGP32_PARAMS_11213;
    const portrandStatus_t refused = PORTRAND_STATUS_OUT_OF_RANGE;
    CHECK_EQUAL(sizeof PORTRAND_MTGP32_PARAMS_11213 / sizeof *table, sets);
    CHECK_STATUS(portrandMakeMTGP32Constants(nullptr, &params), refused);
    CHECK_STATUS(portrandMakeMTGP32Constants(table, nullptr), refused);
    CHECK_STATUS(portrandMakeMTGP32KernelState(nullptr, table, &params, 1, seed), refused);
    CHECK_STATUS(portrandMakeMTGP32KernelState(state, nullptr, &params, 1, seed), refused);
    CHECK_STATUS(portrandMakeMTGP32KernelState(state, table, nullptr, 1, seed), refused);
    CHECK_STATUS(portrandMakeMTGP32KernelState(state, table, &params, -1, seed), refused);
    CHECK_STATUS(portrandMakeMTGP32KernelState(state, table, &params, sets + 1, seed), refused);
    CHECK(std::strstr(portrandGetLastErrorMessage(), "parameter sets") != nullptr);
    CHECK_OK(portrandMakeMTGP32KernelState(state, table, &params, 0, seed));

    int devices = 0;
    CHECK_OK(portrandGetDeviceCount(&devices));
    if (devices == 0) {
        const portrandStatus_t no_gpu = PORTRAND_STATUS_INITIALIZATION_FAILED;
        CHECK_STATUS(portrandMakeMTGP32Constants(table, &params), no_gpu);
        CHECK_STATUS(portrandMakeMTGP32KernelState(state, table, &params, 1, seed), no_gpu);
    }
}

} // namespace

int main(int argc, char **argv)
{
    if (argc == 2 && std::strcmp(argv[1], "refusals") == 0) {
        RUN(bad_arguments_are_refused);
    } else {
        RUN(helpers_and_block_copy_equal_direct_calls);
        RUN(set_params_replaces_the_constants);
    }
    return check_finish();
}
