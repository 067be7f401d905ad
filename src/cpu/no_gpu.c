#include "portable/gpu/kernels.h"

const gpu_launchers *const gpu = NULL;
