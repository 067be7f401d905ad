/* Kernels whose registers and stack resources.cmake reads. */
#include <curand_kernel.h>

template <class State>
__global__ void walk(State *states, double *paths, int steps)
{
    State state = states[threadIdx.x];
    double price = 1;
    for (int step = 0; step < steps; ++step) {
        price *= exp(curand_normal_double(&state));
        paths[step * blockDim.x + threadIdx.x] = price;
    }
    states[threadIdx.x] = state;
}

template <class State>
__global__ void mixed(State * /* unused */, double *sums, int steps)
{
    State state;
    curand_init(1, threadIdx.x, 0, &state);
    for (int step = 0; step < steps; ++step) {
        sums[threadIdx.x] += curand_uniform(&state) * curand_normal(&state);
        sums[threadIdx.x] += curand_normal_double(&state) * curand_log_normal_double(&state, 0, 1);
    }
}

#define KERNELS(State)                                                                             \
    template __global__ void walk(State *, double *, int);                                         \
    template __global__ void mixed(State *, double *, int)
KERNELS(curandStateXORWOW_t);
KERNELS(curandStateMRG32k3a_t);
KERNELS(curandStatePhilox4_32_10_t);
