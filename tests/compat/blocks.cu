/* A cuRAND program that prints what its MTGP32 states give. Renamed, it is a hipRAND program too.
 */
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>

#include "report.h"

constexpr int blocks = 3;
constexpr unsigned most_threads = 256;
constexpr int rounds = 3; /* which go round the ring of words */

struct memory {
    curandStateMtgp32_t states[blocks];
    mtgp32_kernel_params_t constants;
    struct results {
        double exact[blocks][most_threads];
        double singles[blocks], doubles[blocks];
    } drawn;
};

static __global__ void draw(memory *all)
{
    curandStateMtgp32_t *state = &all->states[blockIdx.x];
    double &exact = all->drawn.exact[blockIdx.x][threadIdx.y * blockDim.x + threadIdx.x];
    for (int round = 0; round < rounds; ++round) {
        exact += curand(state);
        exact += curand_uniform(state);
        exact += curand_uniform_double(state);
        float singles = curand_normal(state);
        singles += curand_log_normal(state, 0.5f, 0.25f);
        double doubles = curand_normal_double(state);
        doubles += curand_log_normal_double(state, 0.5, 0.25);
        if (threadIdx.x == 5 && threadIdx.y == 0) {
            all->drawn.singles[blockIdx.x] += singles;
            all->drawn.doubles[blockIdx.x] += doubles;
        }
    }
}

int main()
{
    require_device();
    void *address = nullptr;
    REQUIRE(portrandMalloc(&address, sizeof(memory)));
    auto *all = static_cast<memory *>(address);
    memory::results drawn = {};
    REQUIRE(portrandMemcpy(&all->drawn, &drawn, sizeof drawn));
    REQUIRE(curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, &all->constants));
    REQUIRE(curandMakeMTGP32KernelState(all->states, mtgp32dc_params_fast_11213, &all->constants,
                                        blocks, 0x123456789));
    draw<<<blocks, most_threads>>>(all);
    draw<<<blocks, dim3(20, 5)>>>(all);
    REQUIRE(portrandMemcpy(&drawn, &all->drawn, sizeof drawn));
    for (int block = 0; block < blocks; ++block) {
        printf("%016llx %.2f %.8f\n", hash_of(drawn.exact[block], sizeof *drawn.exact),
               drawn.singles[block], drawn.doubles[block]);
    }
    REQUIRE(portrandFree(all));
    return 0;
}
