#include "job.h"
#include "parameters.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const providers[] = {"portable", "vendor"};
static const char *const dialects[] = {[PORTRAND_DIALECT_OWN] = "own",
                                       [PORTRAND_DIALECT_CURAND] = "curand",
                                       [PORTRAND_DIALECT_ROCRAND] = "rocrand"};

static const struct {
    const char *name;
    portrandOrdering_t ordering;
} orderings[] = {{"default", 0},
                 {"legacy", PORTRAND_ORDERING_PSEUDO_LEGACY},
                 {"seeded", PORTRAND_ORDERING_PSEUDO_SEEDED},
                 {"best", PORTRAND_ORDERING_PSEUDO_BEST},
                 {"dynamic", PORTRAND_ORDERING_PSEUDO_DYNAMIC}};

/* Each option's `val`, and the place of its text in what was given. */
enum {
    COUNT = 'n',
    OUTPUT = 'o',
    RNG = 128,
    DIST,
    DTYPE,
    SEED,
    PROVIDER,
    DIALECT,
    ON,
    OFFSET,
    ORDERING,
    ROUNDS,
    DIMENSIONS,
    FORMAT,
    FIRST_PARAMETER,
    OPTION_LIMIT = FIRST_PARAMETER + MOST_CHOICES
};

static const struct option fixed_options[] = {
    {"count", required_argument, NULL, COUNT},
    {"output", required_argument, NULL, OUTPUT},
    {"rng", required_argument, NULL, RNG},
    {"dist", required_argument, NULL, DIST},
    {"dtype", required_argument, NULL, DTYPE},
    {"seed", required_argument, NULL, SEED},
    {"provider", required_argument, NULL, PROVIDER},
    {"dialect", required_argument, NULL, DIALECT},
    {"on", required_argument, NULL, ON},
    {"offset", required_argument, NULL, OFFSET},
    {"ordering", required_argument, NULL, ORDERING},
    {"rounds", required_argument, NULL, ROUNDS},
    {"dimensions", required_argument, NULL, DIMENSIONS},
    {"format", required_argument, NULL, FORMAT},
    HELP_OPTION,
};

/* These leave out the first row, which makes keys. */
static choices law_choices(void)
{
    choices all = {0};
    for (; portrandGetLawInfo(all.count + 1); ++all.count) {
        all.names[all.count] = portrandGetLawInfo(all.count + 1)->name;
    }
    return all;
}

static choices type_choices(void)
{
    return choices_of(&dtypes[PORTRAND_TYPE_U8], COUNT_OF(dtypes) - PORTRAND_TYPE_U8,
                      sizeof *dtypes);
}

/* One option of the help, wrapped at 80 columns. Its choices, if any, follow the text. */
static void describe(const char *option, const char *text, choices among)
{
    enum {
        INDENT = 20,
        WIDTH = 80
    };
    char words[512];
    snprintf(words, sizeof words, "%s %s", text, list_choices(&among));
    int column = printf("  %-*s", INDENT - 2, option);
    for (const char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        if (column + 1 + (int)strlen(word) > WIDTH) {
            column = printf("\n%*s", INDENT, "") - 1;
        }
        column += printf(" %s", word);
    }
    putchar('\n');
}

void print_job_help(void)
{
    const choices none = {0};
    puts("usage: portrand generate [OPTION...]\n\n"
         "Writes random numbers. Whole numbers may be written as 1000000, 1e6 or 0xF4240.\n"
         "Defaults are in brackets.\n");
    describe("-n, --count N",
             "how many values; for points or vectors, their number times their length [10 values, "
             "points or vectors, or a whole permutation]",
             none);
    describe("--rng NAME", "the generator [philox]:", rng_choices());
    describe("--dist NAME", "the distribution [uniform]:", law_choices());
    describe("--dtype NAME", "the type [the distribution's usual one]:", type_choices());
    const choices parameters = parameter_options();
    for (size_t i = 0; i < parameters.count; ++i) {
        char option[32];
        char text[256];
        explain_parameter(parameters.names[i], option, text);
        describe(option, text, none);
    }
    describe("--seed N", "up to 64 bits [0]", none);
    describe("--offset N", "values or Sobol points to skip [0]", none);
    describe("--rounds N", "of keyed Philox, 7 to 16 [10]", none);
    describe("--dimensions D", "of a Sobol point [1]", none);
    describe("--ordering NAME", "how the lanes are laid out [default]:", CHOICES(orderings));
    describe("--provider NAME",
             "portable for the same bits everywhere, vendor for cuRAND's or rocRAND's [portable]",
             none);
    describe("--dialect NAME",
             "whose numbers and offsets [PORTRAND_DIALECT, else own]:", CHOICES(dialects));
    describe("--on cpu|gpu", "where to compute [the GPU if there is one]", none);
    describe("--format NAME", "[as FILE.npy or FILE.raw says, else text]:", CHOICES(formats));
    describe("-o, --output FILE", "appears only when it is whole [standard output]", none);
}

static const char *or_else(const char *given, const char *otherwise)
{
    return given ? given : otherwise;
}

static void parse_points(producer_settings *settings, const char *const *given)
{
    settings->dimensions = parse_whole("--dimensions", or_else(given[DIMENSIONS], "1"));
    if (given[DIMENSIONS] && !settings->rng->makes_points) {
        fail(EXIT_USAGE, "--dimensions does not apply to %s, only to Sobol", settings->rng->name);
    }
    if (settings->dimensions < 1 || settings->dimensions > PORTRAND_MAX_DIMENSIONS) {
        fail(EXIT_USAGE, "--dimensions is %s; it must be from 1 to %d", given[DIMENSIONS],
             PORTRAND_MAX_DIMENSIONS);
    }
    settings->count = given[COUNT] ? parse_whole("-n", given[COUNT]) : 10 * settings->dimensions;
    if (settings->count % settings->dimensions != 0) {
        fail(EXIT_USAGE, "-n counts values, and %s is not a multiple of the %s dimensions",
             given[COUNT], given[DIMENSIONS]);
    }
}

static void parse_rounds(producer_settings *settings, const char *text)
{
    if (!is_keyed(settings->rng)) {
        fail(EXIT_USAGE, "--rounds does not apply to %s, only to keyed", settings->rng->name);
    }
    const uint64_t rounds = parse_whole("--rounds", text);
    if (rounds < PORTRAND_MIN_ROUNDS || rounds > PORTRAND_MAX_ROUNDS) {
        fail(EXIT_USAGE, "--rounds is %s; it must be from %d, as fewer are too weak, to %d", text,
             PORTRAND_MIN_ROUNDS, PORTRAND_MAX_ROUNDS);
    }
    settings->rounds = (unsigned)rounds;
}

static portrandDialect_t parse_dialect(const portrandRngInfo_t *rng, const char *given)
{
    if (given && is_keyed(rng)) {
        fail(EXIT_USAGE, "--dialect does not apply to %s, only to generators", rng->name);
    }
    const char *cause = given ? "--dialect" : "PORTRAND_DIALECT";
    const char *text = or_else(given, or_else(getenv("PORTRAND_DIALECT"), ""));
    return given || *text ? (portrandDialect_t)parse_choice(cause, text, CHOICES(dialects))
                          : PORTRAND_DIALECT_OWN;
}

static producer_settings parse_settings(const char *const *given)
{
    producer_settings settings = {.has_seed = given[SEED] != NULL};
    settings.rng = rng_at(parse_choice("--rng", or_else(given[RNG], "philox"), rng_choices()));
    settings.vendor =
        parse_choice("--provider", or_else(given[PROVIDER], "portable"), CHOICES(providers)) == 1;
    settings.dialect = parse_dialect(settings.rng, given[DIALECT]);
    settings.seed = parse_whole("--seed", or_else(given[SEED], "0"));
    settings.offset = parse_whole("--offset", or_else(given[OFFSET], "0"));
    settings.ordering = orderings[parse_choice("--ordering", or_else(given[ORDERING], "default"),
                                               CHOICES(orderings))]
                            .ordering;
    parse_points(&settings, given);
    if (given[ROUNDS]) {
        parse_rounds(&settings, given[ROUNDS]);
    }
    settings.on_gpu = given[ON] ? parse_on_gpu(given[ON]) : gpu_count() > 0;
    return settings;
}

static portrandDataType_t parse_type(const portrandRngInfo_t *rng, const portrandLawInfo_t *row,
                                     const char *given)
{
    const size_t wanted =
        given ? PORTRAND_TYPE_U8 + parse_choice("--dtype", given, type_choices()) : 0;
    choices offered = {0};
    for (const portrandDataType_t *type = row->types; *type; ++type) {
        if (offers(rng, row->distribution, *type)) {
            if (!given || *type == wanted) {
                return *type;
            }
            offered.names[offered.count++] = dtypes[*type].name;
        }
    }
    if (offered.count == 0) {
        fail(EXIT_USAGE, "--dist %s does not apply to %s; use --rng keyed", row->name, rng->name);
    }
    fail(EXIT_USAGE, "--dtype %s does not apply to %s from %s, which comes as %s",
         dtypes[wanted].name, row->name, rng->name, list_choices(&offered));
}

/* A vector is a row of the output, and a permutation is whole unless -n says otherwise. */
static void fit_count_to_length(job *asked, bool has_count)
{
    producer_settings *settings = &asked->settings;
    const portrandDistribution_t law = asked->what.distribution;
    const unsigned long long length = asked->what.length;
    if (law == PORTRAND_DISTRIBUTION_PERMUTATION ||
        law == PORTRAND_DISTRIBUTION_INVERSE_PERMUTATION) {
        settings->count = has_count ? settings->count : length - settings->offset;
        if (settings->offset > length || settings->count > length - settings->offset) {
            fail(EXIT_USAGE, "-n and --offset reach past the permutation's --length, %llu", length);
        }
    } else if (law == PORTRAND_DISTRIBUTION_DIRICHLET || law == PORTRAND_DISTRIBUTION_MULTINOMIAL) {
        if (length < 1 || length > CHUNK / 2) {
            fail(EXIT_USAGE, "--length is %llu; it must be from 1 to %d", length, CHUNK / 2);
        }
        asked->makes_vectors = true;
        settings->dimensions = length;
        settings->count = has_count ? settings->count : 10 * length;
        if (settings->count % length != 0 || settings->offset % length != 0) {
            fail(EXIT_USAGE,
                 "-n and --offset count values, and must be multiples of the length, %llu", length);
        }
    }
}

job parse_job(int argc, char **argv)
{
    const choices parameters = parameter_options();
    struct option options[COUNT_OF(fixed_options) + MOST_CHOICES + 1] = {{0}};
    memcpy(options, fixed_options, sizeof fixed_options);
    for (size_t i = 0; i < parameters.count; ++i) {
        options[COUNT_OF(fixed_options) + i] =
            (struct option){parameters.names[i], required_argument, NULL, FIRST_PARAMETER + (int)i};
    }
    const char *given[OPTION_LIMIT] = {NULL};
    for (int option = 0;
         (option = next_option(&generate_command, argc, argv, "hn:o:", options)) != -1;) {
        given[option] = optarg;
    }

    job asked = {.settings = parse_settings(given), .path = given[OUTPUT]};
    const portrandLawInfo_t *row = portrandGetLawInfo(
        1 + parse_choice("--dist", or_else(given[DIST], "uniform"), law_choices()));
    asked.what =
        portrandBlankLaw(row->distribution, parse_type(asked.settings.rng, row, given[DTYPE]));
    parse_parameters(row, given + FIRST_PARAMETER, &asked.what, &asked.settings);
    fit_count_to_length(&asked, given[COUNT] != NULL);
    const char *suffix = or_else(strrchr(or_else(asked.path, ""), '.'), "");
    const char *usual =
        strcasecmp(suffix, ".npy") == 0 || strcasecmp(suffix, ".raw") == 0 ? suffix + 1 : "text";
    asked.format =
        &formats[parse_choice("--format", or_else(given[FORMAT], usual), CHOICES(formats))];
    if (asked.what.type == PORTRAND_TYPE_BF16 && strcmp(asked.format->name, "npy") == 0) {
        fail(EXIT_USAGE, "NumPy's files have no bf16; use --format raw or text");
    }
    return asked;
}
