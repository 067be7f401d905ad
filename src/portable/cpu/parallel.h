/* The one place where the CPU's threads are used. */
#ifndef PORTRAND_PORTABLE_CPU_PARALLEL_H
#define PORTRAND_PORTABLE_CPU_PARALLEL_H

#include <stddef.h>

typedef void range_work(const void *context, size_t begin, size_t end);

/* Calls `work` on ranges that together cover 0 to `count`, in IEEE 754's default mode. `values` is
 * about how many values the whole makes; small jobs stay on the caller's thread. */
void parallel_for(size_t count, size_t values, range_work *work, const void *context);

#endif
