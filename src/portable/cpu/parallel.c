#include "portable/cpu/parallel.h"
#include "portable/cpu/float_mode.h"

#ifdef _OPENMP
#include <omp.h>
#include <stdbool.h>

#ifdef __unix__
#include <sys/types.h>
#include <unistd.h>

static pid_t first_process;

__attribute__((constructor)) static void note_first_process(void)
{
    first_process = getpid();
}
#endif

/* OpenMP's threads do not survive fork(), and a child would wait for them for ever. The program
 * itself may have started them, so every child goes without. */
static bool threads_are_usable(void)
{
#ifdef __unix__
    return getpid() == first_process;
#else
    return true;
#endif
}
#endif

static void run(range_work *work, const void *context, size_t begin, size_t end)
{
    const float_mode callers = enter_ieee_mode();
    work(context, begin, end);
    leave_ieee_mode(callers);
}

void parallel_for(size_t count, size_t values, range_work *work, const void *context)
{
#ifdef _OPENMP
    const size_t values_worth_a_thread = (size_t)1 << 16;
    size_t parts = values / values_worth_a_thread;
    parts = parts < count ? parts : count;
    if (parts > 1 && omp_get_max_threads() > 1 && threads_are_usable()) {
        const size_t threads = (size_t)omp_get_max_threads();
        parts = parts < threads ? parts : threads;
        const size_t share = count / parts;
#pragma omp parallel for num_threads((int)parts) schedule(static)
        for (size_t part = 0; part < parts; ++part) {
            run(work, context, part * share, part + 1 < parts ? (part + 1) * share : count);
        }
        return;
    }
#endif
    (void)values;
    run(work, context, 0, count);
}
