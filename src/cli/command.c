#include "command.h"

#include <portrand/portrand_runtime.h>

#include <ctype.h>
#include <fenv.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail(int exit_code, const char *format, ...)
{
    fflush(stdout);
    va_list arguments;
    va_start(arguments, format);
    fputs("portrand: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    quick_exit(exit_code);
}

void must(portrandStatus_t status, const char *cause)
{
    const bool users_fault = status == PORTRAND_STATUS_OUT_OF_RANGE ||
                             status == PORTRAND_STATUS_TYPE_ERROR ||
                             status == PORTRAND_STATUS_LENGTH_NOT_MULTIPLE;
    if (cause && users_fault) {
        fail(EXIT_USAGE, "%s: %s", cause, portrandGetLastErrorMessage());
    }
    if (status != PORTRAND_STATUS_SUCCESS) {
        fail(EXIT_FAILURE, "%s", portrandGetLastErrorMessage());
    }
}

void *allocate(size_t bytes)
{
    void *memory = malloc(bytes);
    if (!memory) {
        fail(EXIT_FAILURE, "no memory for %zu bytes", bytes);
    }
    return memory;
}

int next_option(const command *self, int argc, char **argv, const char *letters,
                const struct option *options)
{
    const int option = getopt_long(argc, argv, letters, options, NULL);
    if (option == 'h') {
        self->print_help();
        exit(EXIT_SUCCESS);
    }
    if (option == '?') { /* getopt_long() has said what is wrong */
        fail(EXIT_USAGE, "see portrand %s --help", self->name);
    }
    if (option == -1 && optind < argc) {
        fail(EXIT_USAGE, "%s takes no argument \"%s\"", self->name, argv[optind]);
    }
    return option;
}

/* NaN unless the text is a whole number. Both roundings agree only if it was read exactly, as all
 * those of 64 bits are. */
static long double read_integer(const char *text)
{
    _Static_assert(LDBL_MANT_DIG >= 64, "a long double must hold every 64-bit integer");
    char *end = NULL;
    fesetround(FE_DOWNWARD);
    const long double below = strtold(text, &end);
    fesetround(FE_UPWARD);
    const long double above = strtold(text, &end);
    fesetround(FE_TONEAREST);
    const bool whole = (below == above && below == floorl(below)) || fabsl(below) > 0x1p64L;
    return end != text && !*end && whole ? below : NAN;
}

uint64_t parse_whole(const char *option, const char *text)
{
    const long double value = read_integer(text);
    if (!(value >= 0 && value < 0x1p64L)) {
        fail(EXIT_USAGE, "%s is \"%s\"; it must be a whole number from 0 to 2^64 - 1", option,
             text);
    }
    return (uint64_t)value;
}

long double parse_integer(const char *option, const char *text)
{
    const long double value = read_integer(text);
    if (!isfinite(value)) {
        fail(EXIT_USAGE, "%s is \"%s\"; it must be a whole number", option, text);
    }
    return value;
}

double parse_real(const char *option, const char *text)
{
    char *end = NULL;
    const double value = strtod(text, &end);
    if (end == text || *end || isnan(value)) {
        fail(EXIT_USAGE, "%s is \"%s\"; it must be a number", option, text);
    }
    return value;
}

choices choices_of(const void *rows, size_t count, size_t row_size)
{
    choices all = {.count = count};
    for (size_t row = 0; row < count; ++row) {
        all.names[row] = *(const char *const *)((const char *)rows + row * row_size);
    }
    return all;
}

const char *list_choices(const choices *among)
{
    static char list[512];
    list[0] = '\0';
    for (size_t row = 0; row < among->count; ++row) {
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", row > 0 ? ", " : "", among->names[row]);
    }
    return list;
}

static bool is_spelling_of(const char *text, const char *name)
{
    while (*name && (tolower((unsigned char)*text) == *name || (*text == '-' && *name == '_'))) {
        ++text;
        ++name;
    }
    return !*text && !*name;
}

size_t find_choice(const char *text, const choices *among)
{
    size_t row = 0;
    while (row < among->count && !is_spelling_of(text, among->names[row])) {
        ++row;
    }
    return row;
}

size_t parse_choice(const char *option, const char *text, choices among)
{
    const size_t row = find_choice(text, &among);
    if (row == among.count) {
        fail(EXIT_USAGE, "%s is \"%s\"; it must be one of %s", option, text, list_choices(&among));
    }
    return row;
}

static bool is_cpu_backend(void)
{
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    must(portrandGetBackend(&backend), NULL);
    return backend == PORTRAND_BACKEND_CPU;
}

int gpu_count(void)
{
    int count = 0;
    must(portrandGetDeviceCount(&count), NULL);
    return is_cpu_backend() ? 0 : count;
}

bool parse_on_gpu(const char *text)
{
    static const char *const places[] = {"cpu", "gpu"};
    const bool on_gpu = parse_choice("--on", text, CHOICES(places)) == 1;
    if (on_gpu && gpu_count() == 0) {
        fail(EXIT_FAILURE, "--on gpu: %s",
             is_cpu_backend() ? "the backend is cpu; portrand info says why"
                              : "there is no usable GPU");
    }
    return on_gpu;
}
