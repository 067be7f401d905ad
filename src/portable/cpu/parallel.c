#include "portable/cpu/parallel.h"
#include "common/arithmetic.h"
#include "portable/cpu/float_mode.h"
#include "portable/cpu/threads.h"

enum {
    VALUES_WORTH_A_THREAD = 1 << 16
};

typedef struct loop {
    range_work *work;
    const void *context;
    size_t count;
    size_t parts;
} loop;

static void run_part(const void *context, size_t part)
{
    const loop *whole = context;
    const size_t share = whole->count / whole->parts;
    const float_mode callers = enter_ieee_mode();
    whole->work(whole->context, part * share,
                part + 1 < whole->parts ? (part + 1) * share : whole->count);
    leave_ieee_mode(callers);
}

void parallel_for(size_t count, size_t values, range_work *work, const void *context)
{
#ifdef PORTRAND_THREADS
    const size_t worthwhile = least(values / VALUES_WORTH_A_THREAD, count);
    const size_t parts = worthwhile > 1 ? least(worthwhile, most_threads()) : 1;
    if (parts > 1) {
        share_parts(parts, run_part, &(loop){work, context, count, parts});
        return;
    }
#endif
    (void)values;
    run_part(&(loop){work, context, count, 1}, 0);
}
