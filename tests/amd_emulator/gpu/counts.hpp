/* How often each kernel was launched, and the instructions that its waves executed. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_GPU_COUNTS_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_GPU_COUNTS_HPP

#include "base.hpp"

#include <array>

namespace emulator
{

using instruction_counts = std::array<u64, 3>; /* by unit */

/* When the process ends, the sums are appended to the file that the settings name. */
void count_launch(const std::string &kernel_name, const instruction_counts &executed);

} // namespace emulator

#endif
