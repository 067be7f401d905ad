/* Gives a target the inputs of libFuzzer, which keeps the first that fails. */
#include "input.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

/* run.sh limits the processor time. At SIGUSR1 libFuzzer prints its totals and ends well. */
static void stop(int signal_number)
{
    (void)signal_number;
    raise(SIGUSR1); /* NOLINT(bugprone-signal-handler,cert-sig30-c): POSIX allows it */
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    signal(SIGXCPU, stop);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    input from = input_of(bytes, size);
    fuzz(&from);
    if (check_has_failed()) {
        fflush(stdout);
        abort();
    }
    return 0;
}
