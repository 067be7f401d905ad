/* HIP's runtime, under the names that code for either vendor uses. */
#ifndef PORTRAND_AMD_GPU_H
#define PORTRAND_AMD_GPU_H

#include "stream.h"

#include <hip/hip_runtime.h>

#include <stdio.h>
#include <string.h>

#define GPU(name) hip##name
#define GPU_BACKEND PORTRAND_BACKEND_AMD
#define GPU_OPENER portrand_open_amd
#define GPU_DIALECT PORTRAND_DIALECT_ROCRAND
#define GPU_RUNTIME_NAME "HIP"
#define GPU_MULTIPROCESSOR_COUNT hipDeviceAttributeMultiprocessorCount

typedef hipError_t gpu_error;
typedef hipDeviceProp_t gpu_properties;
typedef hipStreamCaptureStatus gpu_capture_status;

portrandStatus_t runtime_to_status(gpu_error error);

/* Features follow the name, as in "gfx90a:sramecc+:xnack-". */
static inline void gpu_name_architecture(const gpu_properties *properties, char *name, size_t size)
{
    const char *full = properties->gcnArchName;
    (void)snprintf(name, size, "%.*s", (int)strcspn(full, ":"), full);
}

#endif
