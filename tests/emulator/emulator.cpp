/* Runs a kernel's threads one after another on the CPU. This checks the kernels' arithmetic, bounds
 * and barriers without a GPU; it says nothing of streams or speed. */
#include "common/error.h"
#include "portable/gpu/launch.cuh"

#include <ucontext.h>

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <vector>

emulated_index threadIdx;
emulated_index blockIdx;
emulated_index blockDim;
emulated_index gridDim;

namespace
{

constexpr unsigned most_threads = 1024;
constexpr unsigned most_blocks_y = 65535;
constexpr size_t stack_bytes = size_t{64} << 10;

/* A fiber is started once and runs one thread after another. Switching is by the compiler's own
 * jumps: swapcontext() makes a system call each time, and sanitisers take longjmp() for unwinding.
 */
using place = void *[5];

struct fiber {
    place stopped;
    std::vector<char> stack;
    bool finished;
};

fiber fibers[most_threads];
place scheduler;
fiber *running;
const std::function<void()> *kernel;
bool backwards; /* alternates, so that a missing barrier shows whichever way the race goes */

__attribute__((noinline, no_sanitize("address", "undefined"))) void jump(place to)
{
    __builtin_longjmp(to, 1);
}

__attribute__((noinline, no_sanitize("address", "undefined"))) void switch_stacks(place from,
                                                                                  place to)
{
    if (!__builtin_setjmp(from)) {
        jump(to);
    }
}

void fiber_main()
{
    for (;;) {
        running->finished = true;
        switch_stacks(running->stopped, scheduler);
        (*kernel)();
    }
}

void start(fiber &thread)
{
    if (thread.stack.empty()) {
        thread.stack.resize(stack_bytes);
        ucontext_t context;
        getcontext(&context);
        context.uc_stack.ss_sp = thread.stack.data();
        context.uc_stack.ss_size = stack_bytes;
        makecontext(&context, fiber_main, 0);
        running = &thread;
        if (!__builtin_setjmp(scheduler)) {
            setcontext(&context);
        }
    }
    thread.finished = false;
}

/* Runs a thread to its next barrier, and gives whether it reached one. */
bool resume(unsigned thread)
{
    if (!fibers[thread].finished) {
        threadIdx = {thread, 0};
        running = &fibers[thread];
        switch_stacks(scheduler, running->stopped);
        running = nullptr;
    }
    return !fibers[thread].finished;
}

unsigned in_order(unsigned i, unsigned count)
{
    return backwards ? count - 1 - i : i;
}

void run_block(unsigned threads)
{
    /* Fibers are slow, and are needed only if the first thread comes to a barrier. */
    start(fibers[in_order(0, threads)]);
    bool waiting = resume(in_order(0, threads));
    for (unsigned i = 1; i < threads; ++i) {
        const unsigned thread = in_order(i, threads);
        if (waiting) {
            start(fibers[thread]);
            resume(thread);
        } else {
            threadIdx = {thread, 0};
            (*kernel)();
        }
    }
    while (waiting) {
        waiting = false;
        for (unsigned i = 0; i < threads; ++i) {
            waiting = resume(in_order(i, threads)) || waiting;
        }
    }
}

} // namespace

void __syncthreads()
{
    if (!running) {
        std::fputs("a thread came to a barrier that another had left the kernel before\n", stderr);
        std::abort();
    }
    switch_stacks(running->stopped, scheduler);
}

portrandStatus_t emulate(launch_shape shape, const std::function<void()> &thread)
{
    if (shape.threads == 0 || shape.threads > most_threads || shape.blocks_x == 0 ||
        shape.blocks_y == 0 || shape.blocks_y > most_blocks_y ||
        size_t{shape.blocks_x} * shape.threads >> 32 != 0) {
        return FAIL(PORTRAND_STATUS_LAUNCH_FAILURE, "no GPU launches %u x %u blocks of %u threads",
                    shape.blocks_x, shape.blocks_y, shape.threads);
    }
    static std::mutex one_at_a_time;
    const std::lock_guard<std::mutex> lock(one_at_a_time);
    kernel = &thread;
    blockDim = {shape.threads, 1};
    gridDim = {shape.blocks_x, shape.blocks_y};
    backwards = !backwards;
    for (unsigned y = 0; y < shape.blocks_y; ++y) {
        for (unsigned x = 0; x < shape.blocks_x; ++x) {
            blockIdx = {in_order(x, shape.blocks_x), in_order(y, shape.blocks_y)};
            run_block(shape.threads);
        }
    }
    return PORTRAND_STATUS_SUCCESS;
}
