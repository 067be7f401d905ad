/* The fingerprints from a GPU. This file is compiled with fast math. */
#include "kernel.cuh"
#include "on_gpu.h"

int main()
{
    return print_from_gpu(
        [](portrand_u64 *hashes) { fingerprint_kernel<<<FINGERPRINT_LANES, 1>>>(hashes); });
}
