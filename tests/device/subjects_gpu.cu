/* The subjects as kernels of one thread. */
#include "direct.h"

#include "device_array.h"

#include <portrand/portrand_mtgp32_host.h>

#define TEST_FUNCTION __device__
constexpr bool subjects_are_on_gpu = true;

#include "subjects.cuh"

namespace
{

template <engine Engine, api Through, class State>
__global__ void run_kernel(const call *calls, size_t count, tables *with, State *state,
                           result *made)
{
    for (size_t i = 0; i < count; ++i) {
        made[i] = perform<Engine, Through>(calls[i], *with, state);
    }
}

template <api Through, class State>
void start_mtgp32(State *state, portrandMtgp32KernelParams_t *constants)
{
    if (Through == api::direct) {
        CHECK(direct::make_mtgp32(state, constants, 1, 7));
    } else {
        CHECK_OK(portrandMakeMTGP32Constants(PORTRAND_MTGP32_PARAMS_11213, constants));
        CHECK_OK(
            portrandMakeMTGP32KernelState(state, PORTRAND_MTGP32_PARAMS_11213, constants, 1, 7));
    }
}

template <engine Engine, api Through, class State>
results run_here(const script &calls, std::vector<char> &bytes)
{
    const device_array<State> state(1);
    if (!bytes.empty()) {
        state.write(bytes.data());
    } else if constexpr (Engine == engine::mtgp32) {
        static auto *const constants = new device_array<portrandMtgp32KernelParams_t>(1);
        start_mtgp32<Through>(state.data(), constants->data());
    }
    const device_array<tables> with(1);
    with.write(&tables_for(true));
    const device_array<call> on_device(calls.size());
    on_device.write(calls.data());
    const device_array<result> made(calls.size());
    run_kernel<Engine, Through>
        <<<1, 1>>>(on_device.data(), calls.size(), with.data(), state.data(), made.data());
    CHECK_OK(portrandDeviceSynchronize());
    bytes = state.template read<char>();
    return made.read();
}

} // namespace

int main(int argc, char **argv)
{
    return check_have_device() ? check_subjects(argc, argv, all_subjects()) : check_finish();
}
