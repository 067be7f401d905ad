/* One launch of a kernel. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_GPU_LAUNCH_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_GPU_LAUNCH_HPP

#include "gpu/code_object.hpp"

namespace emulator
{

using extent = std::array<u32, 3>;

struct launch {
    /* Copies the arguments, to which `values` point. */
    launch(const kernel &launched, extent blocks, extent threads, u32 shared_bytes,
           const void *const *values);

    const kernel &what;
    extent grid;
    extent block;
    u32 dynamic_shared_bytes;
    std::vector<u8> arguments;
};

/* Runs every block to its end, or stops the process with the kernel's name and its fault. */
void run(const launch &job);

} // namespace emulator

#endif
