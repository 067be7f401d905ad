/* A cuRAND program that checks the draws whose numbers are each library's own, by their means.
 * Renamed, it is a hipRAND program too, and then it draws from MTGP32 as well. */
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>

#include "check.h"
#include "report.h"

#if defined(REAL_LIBRARY) && defined(__HIP__)
#include <rocrand/rocrand_mtgp32_11213.h>
#endif

constexpr int threads = 256;
constexpr double rate = 30;

template <class T>
static T *allocate(size_t count)
{
    void *memory = nullptr;
    REQUIRE(portrandMalloc(&memory, count * sizeof(T)));
    return static_cast<T *>(memory);
}

static double mean_of(double *values)
{
    double copy[threads];
    REQUIRE(portrandMemcpy(copy, values, sizeof copy));
    REQUIRE(portrandFree(values));
    double sum = 0;
    for (const double value : copy) {
        sum += value;
    }
    return sum / threads;
}

static __global__ void draw_counts(double *values, curandDiscreteDistribution_t table)
{
    curandStatePhilox4_32_10_t state;
    curand_init(1, threadIdx.x, 0, &state);
    unsigned sum = curand_poisson(&state, rate);
    sum += curand_discrete(&state, table);
    sum += curand_poisson4(&state, rate).w;
    sum += curand_discrete4(&state, table).w;
    values[threadIdx.x] = sum / 4.0;
}

static void counts_have_their_rate()
{
    curandDiscreteDistribution_t table = nullptr;
    REQUIRE(curandCreatePoissonDistribution(rate, &table));
    double *values = allocate<double>(threads);
    draw_counts<<<1, threads>>>(values, table);
    CHECK_NEAR(mean_of(values), rate, 5 * sqrt(rate / 4 / threads));
    REQUIRE(curandDestroyDistribution(table));
}

#ifdef HIPRAND_VERSION
static __global__ void draw_mtgp32(double *values, curandStateMtgp32_t *states,
                                   mtgp32_kernel_params_t *constants)
{
    __shared__ curandStateMtgp32_t state;
    curand_mtgp32_block_copy(&states[1], &state);
    if (threadIdx.x == 0) {
        curand_mtgp32_set_params(&state, constants);
    }
    __syncthreads();
    values[threadIdx.x] = curand_uniform(&state);
}

static void mtgp32_is_uniform()
{
    auto *states = allocate<curandStateMtgp32_t>(2);
    auto *constants = allocate<mtgp32_kernel_params_t>(1);
    REQUIRE(curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, constants));
    REQUIRE(curandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, constants, 2, 1));
    double *values = allocate<double>(threads);
    draw_mtgp32<<<1, threads>>>(values, states, constants);
    CHECK_NEAR(mean_of(values), 0.5, 5 * sqrt(1.0 / 12 / threads));
    REQUIRE(portrandFree(states));
    REQUIRE(portrandFree(constants));
}
#endif

int main()
{
    if (check_have_device()) {
        RUN(counts_have_their_rate);
#ifdef HIPRAND_VERSION
        RUN(mtgp32_is_uniform);
#endif
    }
    return check_finish();
}
