/* nvcc looks among its own headers before any system folder. */
#include <curand_uniform.h>

#ifndef PORTRAND_COMPAT
#error "The real curand_uniform.h was found"
#endif

#include <hiprand_kernel.h>
#include <portrand/portrand_kernel.h>

/* A program that moves by stages has all three sets of names at once. */
__global__ void draw(curandStateSobol32 *first, hiprandStateSobol32 *second, float *output)
{
    skipahead(1, first);
    skipahead(1, second);
    *output = curand_uniform(first) + hiprand_uniform(second) + portrand_uniform(first);
}
