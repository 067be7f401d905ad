/* The fingerprints as a kernel, for nvcc, hipcc and NVRTC. */
#ifndef PORTRAND_TESTS_DEVICE_FINGERPRINT_KERNEL_CUH
#define PORTRAND_TESTS_DEVICE_FINGERPRINT_KERNEL_CUH

#include "fingerprint.h"

/* NOLINTNEXTLINE(misc-definitions-in-headers): NVRTC finds it by this name */
extern "C" __global__ void fingerprint_kernel(portrand_u64 *hashes)
{
    /* A C++ call too, so that the overloads are instantiated. It changes nothing. */
    portrandPortableStatePhilox4_32_10_t state;
    portrand_init(0, 0, 0, &state);
    const portrand_u32 lane = blockIdx.x + (portrand4(&state).x ^ 1713891541u);
    hashes[lane] = fingerprint_of_lane(lane);
}

#endif
