/* The handles of streams. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_HIP_STREAMS_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_HIP_STREAMS_HPP

#include "hip/queue.hpp"

namespace emulator
{

/* Stops the process if the handle is no stream's, since HIP follows it as a pointer. */
queue &queue_of(hipStream_t stream);

} // namespace emulator

#endif
