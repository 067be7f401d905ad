/* clang's offload bundle: the code objects of one source file, one for each target. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_GPU_BUNDLE_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_GPU_BUNDLE_HPP

#include "settings.hpp"

#include <span>

namespace emulator
{

/* The GPU's own code object, else its family's; empty if there is neither. */
std::span<const u8> code_for(const target &gpu, const u8 *bundle);

} // namespace emulator

#endif
