/* CUDA's runtime, under the names that code for either vendor uses. */
#ifndef PORTRAND_NVIDIA_GPU_H
#define PORTRAND_NVIDIA_GPU_H

#include <portrand/portrand_types.h>

#include <cuda_runtime_api.h>

#include <stdio.h>

#define GPU(name) cuda##name
#define GPU_BACKEND PORTRAND_BACKEND_NVIDIA
#define GPU_OPENER portrand_open_nvidia
#define GPU_DIALECT PORTRAND_DIALECT_CURAND
#define GPU_RUNTIME_NAME "CUDA"
#define GPU_MULTIPROCESSOR_COUNT cudaDevAttrMultiProcessorCount

typedef cudaError_t gpu_error;
typedef struct cudaDeviceProp gpu_properties;
typedef enum cudaStreamCaptureStatus gpu_capture_status;

portrandStatus_t runtime_to_status(gpu_error error);

static inline cudaStream_t gpu_stream(portrandStream_t stream)
{
    return (cudaStream_t)stream;
}

static inline void gpu_name_architecture(const gpu_properties *properties, char *name, size_t size)
{
    (void)snprintf(name, size, "%d%d", properties->major, properties->minor);
}

#endif
