/* Capturing streams into graphs, and what other calls may not do meanwhile. The rules are those of
 * HIP 6 and 7. A call that breaks one fails, and spoils the captures that it would disturb. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_HIP_CAPTURE_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_HIP_CAPTURE_HPP

#include "hip/queue.hpp"

#include <thread>

namespace emulator
{

struct capture {
    hipStreamCaptureMode mode;
    std::thread::id thread;
    std::vector<std::shared_ptr<queue>> members; /* the first began it; empty once it has ended */
    std::vector<work> nodes;                     /* in an order that keeps their dependencies */
    bool spoiled = false;
};

void record(capture &into, work what);

/* Makes a queue a part of the capture in which an event was recorded. */
void join(queue &joining, const std::shared_ptr<capture> &joined);

/* For allocating, freeing and waiting for a stream, which the thread's mode may allow. */
void refuse_if_unsafe();

/* For what no mode allows: waiting for the device, and synchronous copies. */
void refuse_during_any_capture(hipError_t error);

/* For work on a default stream. */
void refuse_during_blocking_capture();

/* For waiting for the queue itself. */
void refuse_if_capturing(const queue &waited_for);

} // namespace emulator

#endif
