/* The sizes of an emulated device. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_HIP_LIMITS_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_HIP_LIMITS_HPP

#include "base.hpp"

namespace emulator
{

constexpr u64 device_memory_bytes = u64{4} << 30;
constexpr u32 shared_memory_bytes = 64 << 10;

} // namespace emulator

#endif
