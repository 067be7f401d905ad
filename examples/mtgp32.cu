/* Estimates pi with MTGP32, the Mersenne Twister that a whole block of threads shares. The same
 * source serves nvcc and hipcc. */
#include "check.h"

#include <portrand/portrand_mtgp32_host.h>
#include <portrand/portrand_runtime.h>

#include <cmath>

constexpr int blocks = 128;       /* at most PORTRAND_MTGP32_PARAMS_COUNT */
constexpr unsigned threads = 256; /* at most 256 */
constexpr unsigned darts_each = 1024;

struct device_data {
    portrandStateMtgp32_t states[blocks];
    portrandMtgp32KernelParams_t constants;
    unsigned hits;
};

__global__ void throw_darts(device_data *data)
{
    __shared__ portrandStateMtgp32_t state;
    portrand_mtgp32_block_copy(&data->states[blockIdx.x], &state);

    /* Every thread of the block must make every draw. */
    unsigned hits = 0;
    for (unsigned dart = 0; dart < darts_each; ++dart) {
        const float x = portrand_uniform(&state);
        const float y = portrand_uniform(&state);
        hits += x * x + y * y <= 1;
    }
    atomicAdd(&data->hits, hits);

    /* The next kernel goes on from here. */
    portrand_mtgp32_block_copy(&state, &data->states[blockIdx.x]);
}

int main()
{
    void *memory = nullptr;
    check(portrandMalloc(&memory, sizeof(device_data)));
    auto *data = static_cast<device_data *>(memory);
    check(portrandMakeMTGP32Constants(PORTRAND_MTGP32_PARAMS_11213, &data->constants));
    check(portrandMakeMTGP32KernelState(data->states, PORTRAND_MTGP32_PARAMS_11213,
                                        &data->constants, blocks, 42));

    unsigned hits = 0;
    check(portrandMemcpy(&data->hits, &hits, sizeof hits));
    throw_darts<<<blocks, threads>>>(data);
    check(portrandMemcpy(&hits, &data->hits, sizeof hits));
    check(portrandFree(memory));

    const double darts = double{blocks} * threads * darts_each;
    const double pi = 4 * (hits / darts);
    const double error = std::sqrt(pi * (4 - pi) / darts);
    printf("pi is about %.4f +- %.4f\n", pi, error);
    return std::fabs(pi - std::acos(-1.0)) < 4 * error ? EXIT_SUCCESS : EXIT_FAILURE;
}
