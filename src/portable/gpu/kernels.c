#include "portable/gpu/kernels.h"

#define LAUNCHER_ADDRESS(name, job_type) launch_##name,
static const gpu_launchers launchers = {LAUNCHER_LIST(LAUNCHER_ADDRESS)};

const gpu_launchers *const gpu = &launchers;
