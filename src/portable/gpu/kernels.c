#include "portable/gpu/kernels.h"
#include "common/runtime.h"

#define LAUNCHER_ADDRESS(name, job_type) launch_##name,
static const gpu_launchers launchers = {runtime_multiprocessor_count,
                                        LAUNCHER_LIST(LAUNCHER_ADDRESS)};

const gpu_launchers *const gpu = &launchers;
