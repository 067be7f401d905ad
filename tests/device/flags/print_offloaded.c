/* Prints what print.c does, from an OpenMP target region or an OpenACC one. With the argument
 * `gpu`, it fails if the region ran on the host. */
#include "fingerprint.h"

#include <stdio.h>

#if defined(_OPENACC)
#include <openacc.h>
#define ON_HOST acc_on_device(acc_device_host)
#elif defined(_OPENMP)
#include <omp.h>
#define ON_HOST omp_is_initial_device()
#else
#define ON_HOST 1
#endif

int main(int argc, char **argv)
{
    (void)argv;
    portrand_u64 hashes[FINGERPRINT_LANES];
    int on_host[FINGERPRINT_LANES];
#if defined(_OPENACC)
#pragma acc parallel loop copyout(hashes, on_host)
#elif defined(_OPENMP)
#pragma omp target teams distribute parallel for map(from : hashes, on_host)
#endif
    for (portrand_u32 lane = 0; lane < FINGERPRINT_LANES; ++lane) {
        hashes[lane] = fingerprint_of_lane(lane);
        on_host[lane] = ON_HOST;
    }
    for (portrand_u32 lane = 0; lane < FINGERPRINT_LANES; ++lane) {
        printf("%016llx\n", hashes[lane]);
    }
    return argc > 1 && on_host[0];
}
