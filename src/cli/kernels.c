/* portrand kernels: lists the keyed kernels, or decodes a name. */
#include "command.h"

#include <stdio.h>
#include <stdlib.h>

static void print_help(void)
{
    puts("usage: portrand kernels [NAME]\n\n"
         "Lists the default keyed kernels, one a line: the target, entry and encoded names.\n"
         "With a NAME in any of those forms, says what that kernel is.");
}

/* It lasts until the next call with that form. */
static const char *name_in(portrandNameForm_t form, const portrandKernel_t *kernel)
{
    static char names[3][256];
    if (portrandFormatKernelName(names[form], sizeof names[form], kernel, form) < 0) {
        fail(EXIT_FAILURE, "%s", portrandGetLastErrorMessage());
    }
    return names[form];
}

static void list(void)
{
    for (size_t i = 0; i < portrandGetKernelCount(); ++i) {
        portrandKernel_t kernel;
        must(portrandGetKernel(i, &kernel), NULL);
        printf("%s %s %s\n", name_in(PORTRAND_NAME_TARGET, &kernel),
               name_in(PORTRAND_NAME_ENTRY, &kernel), name_in(PORTRAND_NAME_ENCODED, &kernel));
    }
}

static void print_field(const char *title, const char *text)
{
    if (text[0]) {
        printf("%-13s %s\n", title, text);
    }
}

static void decode(const char *name)
{
    portrandKernel_t kernel;
    must(portrandParseKernelName(name, &kernel), "kernels");
    print_field("distribution", law_name(kernel.distribution));
    print_field("type", dtypes[kernel.type].name);
    print_field("counter", kernel.counter ? "yes" : "no");
    printf("%-13s %u\n%-13s %u\n", "rounds", kernel.rounds, "block size", kernel.block_size);
    print_field("arch", kernel.arch);
    print_field("label", kernel.label);
    print_field("target", name_in(PORTRAND_NAME_TARGET, &kernel));
    print_field("entry", name_in(PORTRAND_NAME_ENTRY, &kernel));
    print_field("encoded", name_in(PORTRAND_NAME_ENCODED, &kernel));
}

static int run(int argc, char **argv)
{
    static const struct option options[] = {HELP_OPTION, {0}};
    const bool named = argc > 1 && argv[argc - 1][0] != '-';
    next_option(&kernels_command, argc - named, argv, "h", options);
    if (named) {
        decode(argv[argc - 1]);
    } else {
        list();
    }
    return EXIT_SUCCESS;
}

const command kernels_command = {"kernels", "list the keyed kernels, or decode a kernel's name",
                                 print_help, run};
