/* CUDA's codes as ours. */
#include "gpu.h"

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
    case cudaErrorSharedObjectInitFailed:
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
