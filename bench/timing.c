#include "timing.h"

#include <portrand/portrand.h>
#include <portrand/portrand_runtime.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void must(portrandStatus_t status)
{
    if (status != PORTRAND_STATUS_SUCCESS) {
        fprintf(stderr, "%s: %s\n", portrandGetStatusName(status), portrandGetLastErrorMessage());
        exit(EXIT_FAILURE);
    }
}

static double now(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static int ascending(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double median(double seconds[SAMPLES])
{
    qsort(seconds, SAMPLES, sizeof *seconds, ascending);
    return seconds[SAMPLES / 2];
}

double call_seconds(work *call, void *context, unsigned calls)
{
    double seconds[1 + SAMPLES];
    for (size_t sample = 0; sample <= SAMPLES; ++sample) {
        const double start = now(CLOCK_MONOTONIC);
        for (unsigned i = 0; i < calls; ++i) {
            call(context);
        }
        must(portrandDeviceSynchronize());
        seconds[sample] = (now(CLOCK_MONOTONIC) - start) / calls;
    }
    return median(seconds + 1);
}

double cpu_seconds(work *call, void *context, unsigned repeats)
{
    double least = INFINITY;
    for (unsigned i = 0; i < repeats; ++i) {
        const double start = now(CLOCK_THREAD_CPUTIME_ID);
        call(context);
        least = fmin(least, now(CLOCK_THREAD_CPUTIME_ID) - start);
    }
    return least;
}
