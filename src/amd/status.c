/* HIP's and rocRAND's codes as ours. */
#include "gpu.h"
#include "library.h"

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

portrandStatus_t library_to_status(rocrand_status status)
{
    switch (status) {
    case ROCRAND_STATUS_SUCCESS:
        return PORTRAND_STATUS_SUCCESS;
    case ROCRAND_STATUS_VERSION_MISMATCH:
        return PORTRAND_STATUS_VERSION_MISMATCH;
    case ROCRAND_STATUS_NOT_CREATED:
        return PORTRAND_STATUS_NOT_INITIALIZED;
    case ROCRAND_STATUS_ALLOCATION_FAILED:
        return PORTRAND_STATUS_ALLOCATION_FAILED;
    case ROCRAND_STATUS_TYPE_ERROR:
        return PORTRAND_STATUS_TYPE_ERROR;
    case ROCRAND_STATUS_OUT_OF_RANGE:
        return PORTRAND_STATUS_OUT_OF_RANGE;
    case ROCRAND_STATUS_LENGTH_NOT_MULTIPLE:
        return PORTRAND_STATUS_LENGTH_NOT_MULTIPLE;
    case ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED:
        return PORTRAND_STATUS_DOUBLE_PRECISION_REQUIRED;
    case ROCRAND_STATUS_LAUNCH_FAILURE:
        return PORTRAND_STATUS_LAUNCH_FAILURE;
    default:
        return PORTRAND_STATUS_INTERNAL_ERROR;
    }
}
