/* The options of portrand generate. Any arguments must end in a message and a failing exit code, or
 * in a job that makes sense and holds the numbers that were given. Nothing is run or written. */
#include "draw.h"
#include "input.h"
#include "job.h"
#include "parameters.h"

#include <errno.h>
#include <math.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 16,
    ROOM = 64,
    PARSING = -2,
    PARSED
};

static jmp_buf escape;
static int exit_code;
static void *allocated;

/* The linker sends the command's calls here. */
_Noreturn void __wrap_quick_exit(int code)
{
    exit_code = code;
    longjmp(escape, 1);
}

_Noreturn void __real_exit(int code);
_Noreturn void __wrap_exit(int code)
{
    if (exit_code == PARSING) {
        __wrap_quick_exit(code);
    }
    __real_exit(code);
}

void *__wrap_allocate(size_t bytes)
{
    CHECK(allocated == NULL);
    allocated = check_allocate(bytes, 1);
    return allocated;
}

static const char *take_value(input *from, const char *option)
{
    /* clang-format off */
    static const char *const others[] = {
        "0", "1", "2", "10", "16", "0.5", "-1", "1e6", "0x10", "20000", "4294967296", "1e39", "nan",
        "18446744073709551615", "9007199254740993", "-9223372036854775808", "1,2.5,0", "open",
        "legacy", "vendor", "cpu", "gpu", "npy", "raw", "x.npy", ""};
    /* clang-format on */
    size_t laws = 0;
    while (portrandGetLawInfo(laws)) {
        ++laws;
    }
    return strcmp(option, "--rng") == 0    ? rng_at(take_below(from, rng_choices().count))->name
           : strcmp(option, "--dist") == 0 ? portrandGetLawInfo(take_below(from, laws))->name
           : strcmp(option, "--dtype") == 0
               ? dtypes[1 + take_below(from, COUNT_OF(dtypes) - 1)].name
               : TAKE_ONE_OF(from, others);
}

static char *take_argument(input *from, const char *start)
{
    char text[ROOM];
    snprintf(text, sizeof text, "%s", start);
    if (take_chance(from, 32)) {
        take_text(from, text, sizeof text);
    } else if (take_chance(from, 4)) {
        take_edits(from, text, sizeof text);
    }
    return strdup(text);
}

static int take_arguments(input *from, char **argv)
{
    static const char *const options[] = {
        "--seed", "--rng",        "--dist",     "--dtype",  "-n",         "-o",      "--offset",
        "--on",   "--dimensions", "--provider", "--rounds", "--ordering", "--format"};
    int argc = 0;
    argv[argc++] = strdup("portrand");
    do {
        const choices parameters = parameter_options();
        char parameter[ROOM];
        snprintf(parameter, sizeof parameter, "--%s",
                 parameters.names[take_below(from, parameters.count)]);
        const char *option = take_chance(from, 3) ? parameter : TAKE_ONE_OF(from, options);
        argv[argc++] = take_argument(from, option);
        argv[argc++] = take_argument(from, take_value(from, option));
    } while (argc + 2 < MOST_ARGUMENTS && take_below(from, 3) > 0);
    return argc;
}

/* Gives PARSED or the exit code, and whether the command said anything. */
static int parse(int argc, char **argv, job *asked, bool *spoke)
{
    static char said[8192];
    FILE *const streams[] = {stdout, stderr};
    stdout = stderr = fmemopen(said, sizeof said, "w");
    optind = 0;
    exit_code = PARSING;
    if (!setjmp(escape)) {
        *asked = parse_job(argc, argv);
        exit_code = PARSED;
    }
    *spoke = ftell(stderr) > 0;
    fclose(stderr);
    stdout = streams[0];
    stderr = streams[1];
    return exit_code;
}

static void check_job(const job *asked)
{
    const producer_settings *with = &asked->settings;
    CHECK(with->dimensions >= 1 && with->dimensions <= PORTRAND_MAX_DIMENSIONS &&
          with->count % with->dimensions == 0);
    CHECK(with->dimensions == 1 || with->rng->makes_points);
    CHECK(with->rounds == 0 || (is_keyed(with->rng) && with->rounds >= PORTRAND_MIN_ROUNDS &&
                                with->rounds <= PORTRAND_MAX_ROUNDS));
    CHECK(draw_fits(&asked->what, with->rng->type));
    CHECK(isfinite(asked->what.mean) && isfinite(asked->what.stddev));
    CHECK((with->weight_count > 0) == (asked->what.distribution == PORTRAND_DISTRIBUTION_DISCRETE));
}

/* The last option counts, so its plain digits must be the number in the job. */
static void check_number(const job *asked, const char *option, const char *text)
{
    if (strspn(text, "0123456789") < strlen(text)) {
        return;
    }
    errno = 0;
    const unsigned long long number = strtoull(text, NULL, 10);
    const uint64_t *member = strcmp(option, "--seed") == 0     ? &asked->settings.seed
                             : strcmp(option, "--offset") == 0 ? &asked->settings.offset
                             : strcmp(option, "-n") == 0       ? &asked->settings.count
                                                               : NULL;
    CHECK(!member || (*text && errno == 0 && *member == number));
}

void fuzz(input *from)
{
    char *argv[MOST_ARGUMENTS] = {NULL};
    const int argc = take_arguments(from, argv);
    job asked;
    bool spoke = false;
    const int code = parse(argc, argv, &asked, &spoke);
    CHECK(code >= PARSED && code <= EXIT_USAGE && spoke == (code != PARSED));
    if (code == PARSED) {
        check_job(&asked);
        check_number(&asked, argv[argc - 2], argv[argc - 1]);
    }
    for (int i = 0; i < argc; ++i) {
        free(argv[i]);
    }
    free(allocated);
    allocated = NULL;
}
