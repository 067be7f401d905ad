/* The portrand command. */
#include "command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const command *const commands[] = {&info_command, &generate_command, &verify_command,
                                          &kernels_command};

static void print_usage(FILE *to)
{
    fputs("usage: portrand COMMAND [OPTION...]\n\n"
          "Random numbers that are the same on any GPU and CPU.\n\n",
          to);
    for (size_t i = 0; i < COUNT_OF(commands); ++i) {
        fprintf(to, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
    }
    fputs("\nportrand COMMAND --help lists a command's options; portrand --version gives the "
          "version.\n",
          to);
}

static const command *command_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); ++i) {
        if (strcasecmp(name, commands[i]->name) == 0) {
            return commands[i];
        }
    }
    fail(EXIT_USAGE, "there is no command \"%s\"; see portrand --help", name);
}

static int run(int argc, char **argv)
{
    const char *name = argv[0];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcasecmp(name, "help") == 0) {
        if (argc > 1) {
            command_named(argv[1])->print_help();
        } else {
            print_usage(stdout);
        }
        return EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        printf("portrand %d.%d.%d\n", PORTRAND_VERSION_MAJOR, PORTRAND_VERSION_MINOR,
               PORTRAND_VERSION_PATCH);
        return EXIT_SUCCESS;
    }
    argv[0] = "portrand"; /* for getopt_long()'s messages */
    return command_named(name)->run(argc, argv);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    const int exit_code = run(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail(EXIT_FAILURE, "cannot write to standard output: %s", strerror(errno));
    }
    return exit_code;
}
