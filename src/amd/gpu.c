/* HIP's codes as ours. */
#include "gpu.h"

portrandStatus_t runtime_to_status(gpu_error error)
{
    switch (error) {
    case hipSuccess:
        return PORTRAND_STATUS_SUCCESS;
    case hipErrorOutOfMemory:
        return PORTRAND_STATUS_ALLOCATION_FAILED;
    case hipErrorInvalidValue:
    case hipErrorInvalidDevice:
    case hipErrorInvalidDevicePointer:
    case hipErrorInvalidHandle:
    case hipErrorInvalidMemcpyDirection:
        return PORTRAND_STATUS_OUT_OF_RANGE;
    case hipErrorNotInitialized:
    case hipErrorDeinitialized:
    case hipErrorInsufficientDriver:
    case hipErrorNoDevice:
    case hipErrorInvalidContext:
    case hipErrorContextIsDestroyed:
        return PORTRAND_STATUS_INITIALIZATION_FAILED;
    case hipErrorInvalidDeviceFunction:
    case hipErrorInvalidImage:
    case hipErrorNoBinaryForGpu:
    case hipErrorInvalidKernelFile:
    case hipErrorSharedObjectInitFailed:
        return PORTRAND_STATUS_ARCH_MISMATCH;
    case hipErrorInvalidConfiguration:
    case hipErrorECCNotCorrectable:
    case hipErrorIllegalAddress:
    case hipErrorLaunchOutOfResources:
    case hipErrorLaunchTimeOut:
    case hipErrorAssert:
    case hipErrorLaunchFailure:
    case hipErrorStreamCaptureInvalidated:
    case hipErrorStreamCaptureImplicit:
        return PORTRAND_STATUS_LAUNCH_FAILURE;
    case hipErrorNotSupported:
    case hipErrorStreamCaptureUnsupported:
        return PORTRAND_STATUS_NOT_IMPLEMENTED;
    default:
        return PORTRAND_STATUS_INTERNAL_ERROR;
    }
}
