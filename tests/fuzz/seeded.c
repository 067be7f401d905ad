/* Gives a target random inputs, the same in every run. The argument is how many. */
#include "input.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned long inputs;

static void random_inputs_break_no_promise(void)
{
    for (uint64_t number = 0; number < inputs && !check_has_failed(); ++number) {
        uint64_t state = number;
        uint8_t bytes[200];
        for (size_t i = 0; i < sizeof bytes; ++i) {
            bytes[i] = (uint8_t)check_random(&state);
        }
        input from = input_of(bytes, sizeof bytes);
        check_context("input %lu", (unsigned long)number);
        fuzz(&from);
    }
}

int main(int argc, char **argv)
{
    inputs = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
    RUN(random_inputs_break_no_promise);
    return check_finish();
}
