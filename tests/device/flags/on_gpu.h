/* Running a fingerprint kernel, and printing its results as print.c does. */
#ifndef PORTRAND_TESTS_DEVICE_FINGERPRINT_ON_GPU_H
#define PORTRAND_TESTS_DEVICE_FINGERPRINT_ON_GPU_H

#include "../device_array.h"
#include "fingerprint.h"

#include <cstdio>

/* Gives the exit code. */
template <class Launch>
int print_from_gpu(Launch launch)
{
    if (!check_have_device()) {
        return check_finish();
    }
    const device_array<portrand_u64> hashes(FINGERPRINT_LANES);
    launch(hashes.data());
    for (const portrand_u64 hash : hashes.read()) {
        std::printf("%016llx\n", hash);
    }
    return 0;
}

#endif
