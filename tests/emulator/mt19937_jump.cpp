/* Emulating MT19937's whole set-up would take minutes. So the CPU's code makes all the lanes of a
 * jump but the last, and the kernel makes that one, from which later jumps go on. */
#include "common/error.h"
extern "C" {
#include "portable/cpu/loops.h"
}
#include "portable/gpu/kernels.h"

extern "C" portrandStatus_t launch_mt19937_jump_sparingly(const mt19937_jump_job *job,
                                                          portrandStream_t stream)
{
    mt19937_jump_job most = *job;
    most.lanes -= 1;
    if (most.lanes > 0) {
        TRY(mt19937_jump_on_cpu(&most));
    }
    mt19937_jump_job last = *job;
    last.words += most.lanes;
    last.lanes = 1;
    return launch_mt19937_jump(&last, stream);
}
