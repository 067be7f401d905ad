/* MT19937's jump on the CPU: the lanes are dealt out in shares, each with scratch memory. */
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"

#include <stdlib.h>

enum {
    MOST_SHARES = 32
};

typedef struct shared_jump {
    const mt19937_jump_job *job;
    size_t groups;
    size_t shares;
    char *scratch;
} shared_jump;

static void jump_shares(const void *context, size_t begin, size_t end)
{
    const shared_jump *work = context;
    const size_t first_group = begin * work->groups / work->shares;
    const size_t end_group = end * work->groups / work->shares;
    char *scratch = work->scratch + begin * MT19937_FILTER_SCRATCH;
    SIMD_CALL(mt19937_filter)(work->job, first_group, end_group, scratch);
}

portrandStatus_t mt19937_jump_on_cpu(const mt19937_jump_job *job)
{
    const size_t groups = divide_up(job->lanes, MT19937_FILTER_LANES);
    const size_t shares = least(groups, MOST_SHARES);
    const size_t bytes = shares * MT19937_FILTER_SCRATCH;
    const shared_jump work = {job, groups, shares, aligned_alloc(MT19937_FILTER_ALIGNMENT, bytes)};
    TRY(require_memory(work.scratch, bytes));
    /* Any group is worth a thread. */
    parallel_for(shares, SIZE_MAX, jump_shares, &work);
    free(work.scratch);
    return PORTRAND_STATUS_SUCCESS;
}
