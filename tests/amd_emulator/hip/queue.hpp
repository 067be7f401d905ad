/* A stream's work. None runs until the host waits for it, or for work that comes after it, so a
 * program that lacks a wait finds its results missing. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_HIP_QUEUE_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_HIP_QUEUE_HPP

#include "hip/call.hpp"

#include <deque>
#include <memory>
#include <vector>

namespace emulator
{

using work = std::function<void()>;
struct queue;
struct capture;

/* The point at which a queue has done so many tasks. */
struct mark {
    std::shared_ptr<queue> on;
    u64 tasks = 0;

    [[nodiscard]] bool is_reached() const;
};

struct queue : std::enable_shared_from_this<queue> {
    struct task {
        work what;
        std::vector<mark> after;
    };

    queue(int its_device, unsigned its_flags) : device(its_device), flags(its_flags)
    {
    }

    /* Whether it keeps in order with its device's default stream. */
    [[nodiscard]] bool is_blocking() const
    {
        return (flags & hipStreamNonBlocking) == 0;
    }

    int device;
    unsigned flags;
    std::deque<task> tasks;
    u64 done = 0;
    std::shared_ptr<capture> capturing;
};

queue &default_queue(int device);

/* Queues work, or records it if the queue is capturing. */
mark submit(queue &to, work what, const mark &after = {});

/* Both run the work that must come first, and no other. */
void reach(const mark &point);
void finish(queue &waited_for);

/* Runs the queue that was used last first, which is the order least likely to be right by luck. */
void finish_device(int device);

/* Refuses with "not ready" unless the mark is reached. It then is, so that a loop of polls ends. */
void poll(const mark &point);

} // namespace emulator

#endif
