/* Timing for the benchmarks. Work is anything that queues on the default stream, or computes. */
#ifndef PORTRAND_BENCH_TIMING_H
#define PORTRAND_BENCH_TIMING_H

#include <portrand/portrand_types.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void work(void *context);

enum {
    SAMPLES = 9
};

/* It sorts them. */
double median(double seconds[SAMPLES]);

/* Seconds on the GPU for one call, by events: the median of 9, after 2 to warm up. */
double gpu_seconds(work *call, void *context);

/* Seconds a call by the wall clock, for `calls` of them back to back and a wait for the GPU: the
 * median of 9 such batches, after one to warm up. */
double call_seconds(work *call, void *context, unsigned calls);

/* Seconds of this thread's processor time for one call: the least of `repeats`. */
double cpu_seconds(work *call, void *context, unsigned repeats);

/* The GB/s of a kernel that does nothing but store: the ceiling for filling `bytes`. */
double store_only_speed(void *output, size_t bytes);

/* Ends the program, with the library's message, unless the call succeeded. */
void must(portrandStatus_t status);

#ifdef __cplusplus
}
#endif

#endif
