/* What the subcommands share: how they are described, how they read options and how they fail. */
#ifndef PORTRAND_CLI_COMMAND_H
#define PORTRAND_CLI_COMMAND_H

#include "elements.h"

#include <getopt.h>
#include <stdint.h>

typedef struct command {
    const char *name;
    const char *summary;
    void (*print_help)(void);
    int (*run)(int argc, char **argv); /* its options begin at argv[1] */
} command;

extern const command generate_command, info_command, kernels_command, verify_command;

enum {
    EXIT_USAGE = 2
};

/* Prints a message and ends the program, by quick_exit(). */
_Noreturn void fail(int exit_code, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Fails with the library's message unless the call succeeded. `cause` is what the user gave that
 * the call depends on, or NULL. */
void must(portrandStatus_t status, const char *cause);

void *allocate(size_t bytes);

/* The next option's `val`, or -1 after the last. `options` must list HELP_OPTION, which is answered
 * here. An option with a one-letter form has that letter as its `val`. */
int next_option(const command *self, int argc, char **argv, const char *letters,
                const struct option *options);
#define HELP_OPTION                                                                                \
    {                                                                                              \
        "help", no_argument, NULL, 'h'                                                             \
    }

/* A whole number of up to 64 bits: 1000000, 1e6 or 0xF4240. */
uint64_t parse_whole(const char *option, const char *text);
/* The same, of either sign. */
long double parse_integer(const char *option, const char *text);
double parse_real(const char *option, const char *text);

enum {
    MOST_CHOICES = 63
};

typedef struct choices {
    size_t count;
    const char *names[MOST_CHOICES];
} choices;

/* The names in a table whose rows are names, or begin with one. */
choices choices_of(const void *rows, size_t count, size_t row_size);
#define CHOICES(table) choices_of((table), COUNT_OF(table), sizeof *(table))

/* The place of a name, in any letter case and with - for _. If it is not there, the first gives the
 * count. */
size_t find_choice(const char *text, const choices *among);
size_t parse_choice(const char *option, const char *text, choices among);

/* The names with commas between, until the next call. */
const char *list_choices(const choices *among);

/* The number of GPUs: 0 on the cpu backend, whose one device is the CPU. */
int gpu_count(void);

/* Whether --on asks for a GPU. It fails if there is none. */
bool parse_on_gpu(const char *text);

#endif
