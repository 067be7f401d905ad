/* The control for .ci/check-amdgcn: a kernel that does use approximate instructions. */
#include "gpu.h"

__global__ void approximate(float *x)
{
    x[0] = __fsqrt_rn(x[1]) / x[2];
}
