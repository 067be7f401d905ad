/* The library's own threads. OpenMP's would not survive a fork or an unloading of the library, and
 * its runtime ends the process when it cannot start one. */
#ifndef PORTRAND_PORTABLE_CPU_THREADS_H
#define PORTRAND_PORTABLE_CPU_THREADS_H

#include <stddef.h>

typedef void part_work(const void *context, size_t part);

/* What OMP_NUM_THREADS says, or else the number of CPUs that the process may use. */
size_t most_threads(void);

/* Does each of at most most_threads() parts, on the caller's thread and whichever others it gets.
 */
void share_parts(size_t parts, part_work *work, const void *context);

#endif
