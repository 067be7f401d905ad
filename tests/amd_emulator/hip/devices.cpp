/* HIP's calls that choose and describe devices. */
#include "hip/call.hpp"
#include "hip/limits.hpp"
#include "settings.hpp"

using namespace emulator;

namespace
{

void require_device(int device)
{
    require(device >= 0 && device < the<settings>().devices, hipErrorInvalidDevice);
}

hipDeviceProp_t properties_of(int device)
{
    require_device(device);
    const target &gpu = the<settings>().gpu;
    hipDeviceProp_t made = {};
    std::snprintf(made.name, sizeof made.name, "emulated %s", gpu.name);
    std::snprintf(made.gcnArchName, sizeof made.gcnArchName, "%s", gpu.name);
    made.major = int(gpu.generation);
    made.warpSize = gpu.generation == 9 ? 64 : 32;
    made.multiProcessorCount = the<settings>().compute_units;
    made.maxThreadsPerBlock = 1024;
    made.totalGlobalMem = device_memory_bytes;
    made.sharedMemPerBlock = shared_memory_bytes;
    return made;
}

} // namespace

hipError_t hipGetDeviceCount(int *count)
{
    *count = 0;
    return call([=] { *count = the<settings>().devices; });
}

hipError_t hipGetDevice(int *deviceId)
{
    return call([=] { *deviceId = current_device; });
}

hipError_t hipSetDevice(int deviceId)
{
    return call([=] {
        require_device(deviceId);
        current_device = deviceId;
    });
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *prop, int deviceId)
{
    return call([=] { *prop = properties_of(deviceId); });
}

hipError_t hipDeviceGetAttribute(int *pi, hipDeviceAttribute_t attr, int deviceId)
{
    return call([=] {
        const hipDeviceProp_t all = properties_of(deviceId);
        if (attr != hipDeviceAttributeMultiprocessorCount && attr != hipDeviceAttributeWarpSize) {
            stop("device attribute " + std::to_string(attr) + " is not implemented");
        }
        *pi = attr == hipDeviceAttributeWarpSize ? all.warpSize : all.multiProcessorCount;
    });
}
