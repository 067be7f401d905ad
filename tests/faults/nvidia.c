/* Wrappers of the CUDA runtime and cuRAND. */
#include "watch.h"

#include <cuda_runtime_api.h>
#include <curand.h>

/* These two give the code that the call is to return. */

static cudaError_t enter_cudaError_t(const char *call, operation kind, portrandStatus_t status)
{
    const bool memory = status == PORTRAND_STATUS_ALLOCATION_FAILED;
    const char *cause = memory ? "error 2: out of memory" : "error 719";
    return !enter_wrapper((fault){call, kind, status, cause}) ? cudaSuccess
           : memory                                           ? cudaErrorMemoryAllocation
                                                              : cudaErrorLaunchFailure;
}

static curandStatus_t enter_curandStatus_t(const char *call, operation kind,
                                           portrandStatus_t status)
{
    const char *cause = status == PORTRAND_STATUS_ALLOCATION_FAILED ? "status 102" : "status 201";
    return enter_wrapper((fault){call, kind, status, cause}) ? (curandStatus_t)status
                                                             : CURAND_STATUS_SUCCESS;
}

#define ENTER(result, name, kind, status) enter_##result(#name, kind, PORTRAND_STATUS_##status)

/* The call fails before it does anything. */
#define WRAP_WORK(result, name, arguments, ...)                                                    \
    WRAP(result, name, __VA_ARGS__)                                                                \
    {                                                                                              \
        result code = ENTER(result, name, DEVICE_WORK, LAUNCH_FAILURE);                            \
        code = code ? code : __real_##name arguments;                                              \
        leave_wrapper();                                                                           \
        return code;                                                                               \
    }

/* cuRAND does not say where a failure leaves a generator, so here it has moved on. */
#define WRAP_DRAW(result, name, arguments, ...)                                                    \
    WRAP(result, name, __VA_ARGS__)                                                                \
    {                                                                                              \
        const result code = ENTER(result, name, DEVICE_WORK, LAUNCH_FAILURE);                      \
        const result real = __real_##name arguments;                                               \
        leave_wrapper();                                                                           \
        return code ? code : real;                                                                 \
    }

#define WRAP_CREATE(result, name, bytes, arguments, ...)                                           \
    WRAP(result, name, __VA_ARGS__)                                                                \
    {                                                                                              \
        result code = ENTER(result, name, DEVICE_WORK, ALLOCATION_FAILED);                         \
        code = code ? code : __real_##name arguments;                                              \
        note_acquired(code ? NULL : *made, 0, bytes);                                              \
        leave_wrapper();                                                                           \
        return code;                                                                               \
    }

#define WRAP_DESTROY(result, name, type)                                                           \
    WRAP(result, name, type thing)                                                                 \
    {                                                                                              \
        const result code = ENTER(result, name, RELEASE, LAUNCH_FAILURE);                          \
        note_released(thing);                                                                      \
        const result real = __real_##name(thing);                                                  \
        leave_wrapper();                                                                           \
        return code ? code : real;                                                                 \
    }

#define GENERATOR curandGenerator_t it

/* clang-format off */
WRAP_CREATE(cudaError_t, cudaMalloc, bytes, (made, bytes), void **made, size_t bytes)
WRAP_CREATE(cudaError_t, cudaEventCreateWithFlags, 0, (made, flags),
            cudaEvent_t *made, unsigned flags)
WRAP_CREATE(cudaError_t, cudaStreamCreateWithFlags, 0, (made, flags),
            cudaStream_t *made, unsigned flags)
WRAP_DESTROY(cudaError_t, cudaFree, void *)
WRAP_DESTROY(cudaError_t, cudaEventDestroy, cudaEvent_t)
WRAP_DESTROY(cudaError_t, cudaStreamDestroy, cudaStream_t)
WRAP_WORK(cudaError_t, cudaDeviceGetAttribute, (value, which, device),
          int *value, enum cudaDeviceAttr which, int device)
WRAP_WORK(cudaError_t, cudaDeviceSynchronize, (), void)
WRAP_WORK(cudaError_t, cudaEventRecord, (event, stream), cudaEvent_t event, cudaStream_t stream)
WRAP_WORK(cudaError_t, cudaLaunchKernel, (kernel, grid, block, with, shared, stream),
          const void *kernel, dim3 grid, dim3 block, void **with, size_t shared, void *stream)
WRAP_WORK(cudaError_t, cudaMemcpy, (to, from, bytes, kind),
          void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind)
WRAP_WORK(cudaError_t, cudaMemcpyAsync, (to, from, bytes, kind, stream),
          void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind, cudaStream_t stream)
WRAP_WORK(cudaError_t, cudaMemsetAsync, (to, value, bytes, stream),
          void *to, int value, size_t bytes, cudaStream_t stream)
WRAP_WORK(cudaError_t, cudaStreamIsCapturing, (stream, answer),
          cudaStream_t stream, enum cudaStreamCaptureStatus *answer)
WRAP_WORK(cudaError_t, cudaStreamSynchronize, (stream), cudaStream_t stream)
WRAP_WORK(cudaError_t, cudaStreamWaitEvent, (stream, event, flags),
          cudaStream_t stream, cudaEvent_t event, unsigned flags)

WRAP_CREATE(curandStatus_t, curandCreateGenerator, 0, (made, type),
            curandGenerator_t *made, curandRngType_t type)
WRAP_CREATE(curandStatus_t, curandCreateGeneratorHost, 0, (made, type),
            curandGenerator_t *made, curandRngType_t type)
WRAP_CREATE(curandStatus_t, curandCreatePoissonDistribution, 0, (rate, made),
            double rate, curandDiscreteDistribution_t *made)
WRAP_DESTROY(curandStatus_t, curandDestroyGenerator, curandGenerator_t)
WRAP_DESTROY(curandStatus_t, curandDestroyDistribution, curandDiscreteDistribution_t)
WRAP_WORK(curandStatus_t, curandGenerateSeeds, (it), GENERATOR)
WRAP_WORK(curandStatus_t, curandGetDirectionVectors32, (to, set), void *to, int set)
WRAP_WORK(curandStatus_t, curandGetDirectionVectors64, (to, set), void *to, int set)
WRAP_WORK(curandStatus_t, curandGetScrambleConstants32, (to), void *to)
WRAP_WORK(curandStatus_t, curandGetScrambleConstants64, (to), void *to)
WRAP_WORK(curandStatus_t, curandSetGeneratorOffset, (it, to), GENERATOR, unsigned long long to)
WRAP_WORK(curandStatus_t, curandSetGeneratorOrdering, (it, to), GENERATOR, curandOrdering_t to)
WRAP_WORK(curandStatus_t, curandSetPseudoRandomGeneratorSeed, (it, to),
          GENERATOR, unsigned long long to)
WRAP_WORK(curandStatus_t, curandSetQuasiRandomGeneratorDimensions, (it, to), GENERATOR, unsigned to)
WRAP_WORK(curandStatus_t, curandSetStream, (it, to), GENERATOR, cudaStream_t to)
WRAP_DRAW(curandStatus_t, curandGenerate, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(curandStatus_t, curandGenerateLongLong, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(curandStatus_t, curandGenerateUniform, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(curandStatus_t, curandGenerateUniformDouble, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(curandStatus_t, curandGenerateNormal, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, float mean, float stddev)
WRAP_DRAW(curandStatus_t, curandGenerateNormalDouble, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, double mean, double stddev)
WRAP_DRAW(curandStatus_t, curandGenerateLogNormal, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, float mean, float stddev)
WRAP_DRAW(curandStatus_t, curandGenerateLogNormalDouble, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, double mean, double stddev)
WRAP_DRAW(curandStatus_t, curandGeneratePoisson, (it, to, n, rate),
          GENERATOR, void *to, size_t n, double rate)
/* clang-format on */

WRAP(cudaError_t, cudaGetDeviceCount, int *count)
{
    const cudaError_t code = __real_cudaGetDeviceCount(count);
    *count = code == cudaSuccess && *count > 0 ? 2 : 0;
    return code;
}

WRAP(cudaError_t, cudaGetDevice, int *device)
{
    cudaError_t code = ENTER(cudaError_t, cudaGetDevice, DEVICE_CHOICE, INITIALIZATION_FAILED);
    code = code ? code : __real_cudaGetDevice(device);
    leave_wrapper();
    *device = watch.current_device;
    return code;
}

WRAP(cudaError_t, cudaSetDevice, int device)
{
    const cudaError_t code = ENTER(cudaError_t, cudaSetDevice, DEVICE_CHOICE, LAUNCH_FAILURE);
    leave_wrapper();
    watch.current_device = code ? watch.current_device : device;
    return code;
}
