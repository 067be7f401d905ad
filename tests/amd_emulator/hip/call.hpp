/* What all of HIP's calls share: one lock, the thread's device and last error, and failures. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_HIP_CALL_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_HIP_CALL_HPP

#include "base.hpp"

#pragma GCC visibility push(default)
#include <hip/hip_runtime_api.h>
#pragma GCC visibility pop

#include <functional>

/* For the calls that HIP's header does not declare. */
#define EXPORTED extern "C" [[gnu::visibility("default")]]

namespace emulator
{

extern thread_local int current_device;

/* Ends a call with an error. */
struct refusal {
    hipError_t error;
};

inline void require(bool condition, hipError_t otherwise = hipErrorInvalidValue)
{
    if (!condition) {
        throw refusal{otherwise};
    }
}

/* Runs the body of a call under the lock, and keeps its error. Without a device it is not run. */
hipError_t call(const std::function<void()> &body);

/* Marks the place where a call can fail on a real machine, and fails if it is its turn. */
void may_fail(hipError_t error);

} // namespace emulator

#endif
