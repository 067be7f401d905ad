/* CUDA's and cuRAND's codes as ours. */
#include "gpu.h"
#include "library.h"

portrandStatus_t runtime_to_status(gpu_error error)
{
    switch (error) {
    case cudaSuccess:
        return PORTRAND_STATUS_SUCCESS;
    case cudaErrorMemoryAllocation:
        return PORTRAND_STATUS_ALLOCATION_FAILED;
    case cudaErrorInvalidValue:
    case cudaErrorInvalidDevice:
    case cudaErrorInvalidDevicePointer:
    case cudaErrorInvalidResourceHandle:
    case cudaErrorInvalidMemcpyDirection:
        return PORTRAND_STATUS_OUT_OF_RANGE;
    case cudaErrorInitializationError:
    case cudaErrorCudartUnloading:
    case cudaErrorStubLibrary:
    case cudaErrorInsufficientDriver:
    case cudaErrorCallRequiresNewerDriver:
    case cudaErrorDevicesUnavailable:
    case cudaErrorNoDevice:
    case cudaErrorDeviceNotLicensed:
    case cudaErrorDeviceUninitialized:
    case cudaErrorContextIsDestroyed:
    case cudaErrorSystemNotReady:
    case cudaErrorSystemDriverMismatch:
    case cudaErrorCompatNotSupportedOnDevice:
        return PORTRAND_STATUS_INITIALIZATION_FAILED;
    case cudaErrorInvalidDeviceFunction:
    case cudaErrorInvalidKernelImage:
    case cudaErrorNoKernelImageForDevice:
    case cudaErrorInvalidPtx:
    case cudaErrorJitCompilerNotFound:
    case cudaErrorUnsupportedPtxVersion:
    case cudaErrorJitCompilationDisabled:
        return PORTRAND_STATUS_ARCH_MISMATCH;
    case cudaErrorInvalidConfiguration:
    case cudaErrorECCUncorrectable:
    case cudaErrorIllegalAddress:
    case cudaErrorLaunchOutOfResources:
    case cudaErrorLaunchTimeout:
    case cudaErrorAssert:
    case cudaErrorHardwareStackError:
    case cudaErrorIllegalInstruction:
    case cudaErrorMisalignedAddress:
    case cudaErrorInvalidAddressSpace:
    case cudaErrorInvalidPc:
    case cudaErrorLaunchFailure:
    case cudaErrorStreamCaptureInvalidated:
    case cudaErrorStreamCaptureImplicit:
        return PORTRAND_STATUS_LAUNCH_FAILURE;
    case cudaErrorNotSupported:
    case cudaErrorStreamCaptureUnsupported:
        return PORTRAND_STATUS_NOT_IMPLEMENTED;
    default:
        return PORTRAND_STATUS_INTERNAL_ERROR;
    }
}

portrandStatus_t library_to_status(curandStatus_t status)
{
    switch (status) {
    case CURAND_STATUS_SUCCESS:
        return PORTRAND_STATUS_SUCCESS;
    case CURAND_STATUS_VERSION_MISMATCH:
        return PORTRAND_STATUS_VERSION_MISMATCH;
    case CURAND_STATUS_NOT_INITIALIZED:
        return PORTRAND_STATUS_NOT_INITIALIZED;
    case CURAND_STATUS_ALLOCATION_FAILED:
        return PORTRAND_STATUS_ALLOCATION_FAILED;
    case CURAND_STATUS_TYPE_ERROR:
        return PORTRAND_STATUS_TYPE_ERROR;
    case CURAND_STATUS_OUT_OF_RANGE:
        return PORTRAND_STATUS_OUT_OF_RANGE;
    case CURAND_STATUS_LENGTH_NOT_MULTIPLE:
        return PORTRAND_STATUS_LENGTH_NOT_MULTIPLE;
    case CURAND_STATUS_DOUBLE_PRECISION_REQUIRED:
        return PORTRAND_STATUS_DOUBLE_PRECISION_REQUIRED;
    case CURAND_STATUS_LAUNCH_FAILURE:
        return PORTRAND_STATUS_LAUNCH_FAILURE;
    case CURAND_STATUS_PREEXISTING_FAILURE:
        return PORTRAND_STATUS_PREEXISTING_FAILURE;
    case CURAND_STATUS_INITIALIZATION_FAILED:
        return PORTRAND_STATUS_INITIALIZATION_FAILED;
    case CURAND_STATUS_ARCH_MISMATCH:
        return PORTRAND_STATUS_ARCH_MISMATCH;
    default:
        return PORTRAND_STATUS_INTERNAL_ERROR;
    }
}
