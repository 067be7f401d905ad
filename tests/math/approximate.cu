/* The controls for .ci/check-amdgcn: kernels with what it must find. */
#include "gpu.h"

__global__ void approximate(float *x)
{
    x[0] = __fsqrt_rn(x[1]) / x[2];
}

/* An array with a varying index lives in scratch memory, as spilled registers do. */
__global__ void spill(unsigned *x)
{
    volatile unsigned table[64] = {};
    table[x[0]] = x[1];
    x[2] = table[x[3]];
}
