#include "hip/call.hpp"
#include "settings.hpp"

#include <mutex>
#include <utility>

namespace emulator
{

thread_local int current_device;

namespace
{

thread_local hipError_t last_error;

struct named_error {
    hipError_t error;
    const char *name;
    const char *text;
};

#define NAMED(error) error, #error
constexpr named_error errors[] = {
    {NAMED(hipSuccess), "no error"},
    {NAMED(hipErrorInvalidValue), "invalid argument"},
    {NAMED(hipErrorOutOfMemory), "out of memory"},
    {NAMED(hipErrorInvalidConfiguration), "invalid launch configuration"},
    {NAMED(hipErrorInvalidDeviceFunction), "no such kernel"},
    {NAMED(hipErrorNoDevice), "no device"},
    {NAMED(hipErrorInvalidDevice), "no such device"},
    {NAMED(hipErrorNoBinaryForGpu), "the program has no code for the emulated GPU"},
    {NAMED(hipErrorInvalidHandle), "invalid handle"},
    {NAMED(hipErrorIllegalState), "illegal state"},
    {NAMED(hipErrorNotReady), "not ready"},
    {NAMED(hipErrorLaunchFailure), "launch failure"},
    {NAMED(hipErrorStreamCaptureUnsupported), "not permitted while a stream captures"},
    {NAMED(hipErrorStreamCaptureInvalidated), "an earlier error has spoiled the capture"},
    {NAMED(hipErrorStreamCaptureIsolation), "a dependency would cross a capture's bounds"},
    {NAMED(hipErrorStreamCaptureImplicit), "the default stream would wait for a capture"},
};

named_error named(hipError_t error)
{
    for (const named_error &row : errors) {
        if (row.error == error) {
            return row;
        }
    }
    return {error, "hipErrorUnknown", "an error that the emulator never gives"};
}

hipError_t outcome(const std::function<void()> &body)
{
    const std::lock_guard lock(the<std::recursive_mutex>());
    try {
        require(the<settings>().devices > 0, hipErrorNoDevice);
        body();
        return hipSuccess;
    } catch (const refusal &refused) {
        return refused.error;
    } catch (const std::bad_alloc &) {
        return hipErrorOutOfMemory;
    } catch (const fault &cause) {
        stop(cause.what());
    }
}

} // namespace

/* Before version 7 every call overwrites the last error, even with success or "not ready". */
hipError_t call(const std::function<void()> &body)
{
    const hipError_t error = outcome(body);
    if (HIP_VERSION_MAJOR < 7 || (error != hipSuccess && error != hipErrorNotReady)) {
        last_error = error;
    }
    return error;
}

void may_fail(hipError_t error)
{
    unsigned &calls_left = the<settings>().failing_call;
    const bool fails = calls_left == 1;
    calls_left -= calls_left > 0;
    require(!fails, error);
}

} // namespace emulator

using namespace emulator;

/* As --fail does, from now. Gives how many calls the last such request had still to wait for. */
EXPORTED unsigned portrand_emulator_fail(unsigned call)
{
    return std::exchange(the<settings>().failing_call, call);
}

hipError_t hipPeekAtLastError()
{
    return last_error;
}

hipError_t hipGetLastError()
{
    return std::exchange(last_error, hipSuccess);
}

const char *hipGetErrorName(hipError_t hip_error)
{
    return named(hip_error).name;
}

const char *hipGetErrorString(hipError_t hipError)
{
    return named(hipError).text;
}
