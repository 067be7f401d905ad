/* The emulator as a backend: the CPU's memory, and the GPU's kernels. */
#include "portable/kernels.h"

#include <stdlib.h>

/* Tests vary this, because no value may depend on the launch shapes that follow from it. */
static portrandStatus_t multiprocessor_count(unsigned *count)
{
    const char *text = getenv("PORTRAND_EMULATED_MULTIPROCESSORS");
    *count = text ? (unsigned)strtoul(text, NULL, 10) : 132;
    return PORTRAND_STATUS_SUCCESS;
}

/* Emulating MT19937's whole set-up would take minutes. So the CPU's code makes all the lanes of a
 * jump but the last, and the kernel makes that one, from which later jumps go on. */
static portrandStatus_t jump_sparingly(const mt19937_jump_job *job, portrandStream_t stream)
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

backend_opener portrand_open_emulator;
const backend *portrand_open_emulator(void (*set_message)(const char *format, ...),
                                      void (*hold_message)(int change))
{
    (void)set_message;
    (void)hold_message;
    static kernels launchers = {KERNEL_LIST(LAUNCHER_ADDRESS) launch_replay};
    static backend table;
    launchers.mt19937_jump = jump_sparingly;
    table = cpu_backend;
    table.id = PORTRAND_BACKEND_NVIDIA;
    table.multiprocessor_count = multiprocessor_count;
    table.kernels = &launchers;
    return &table;
}
