/* portrand generate writes what one call of the library gives, however many chunks it takes.
 * usage: portrand_cli_values COMMAND portable|vendor cpu|gpu */
#include "buffer.h"
#include "draw.h"
#include "generators.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAST_A_CHUNK = 2700003 /* a multiple of 3 */
};

static const char *command, *provider, *place;

typedef struct request {
    const char *options; /* those that say what the next four members do */
    portrandRngType_t type;
    uint64_t seed, offset;
    unsigned dimensions; /* 0 for a pseudo-random generator */
    portrandLaw_t what;
    size_t count;
} request;

static const request philox = {.options = "--seed 0xFEDCBA9876543211 --offset 5",
                               .type = PORTRAND_RNG_PSEUDO_PHILOX4_32_10,
                               .seed = 0xFEDCBA9876543211,
                               .offset = 5};

/* NULL if the provider lacks the generator or the call. */
static char *call_library(const request *asked)
{
    const bool on_gpu = strcmp(place, "gpu") == 0;
    portrandGenerator_t generator = NULL;
    portrandStatus_t status =
        constructor_of(strcmp(provider, "vendor") != 0, on_gpu)(&generator, asked->type);
    if (status == PORTRAND_STATUS_NOT_IMPLEMENTED && strcmp(provider, "vendor") == 0) {
        check_skip("the provider lacks the generator");
        return NULL;
    }
    CHECK_OK(asked->dimensions
                 ? portrandSetQuasiRandomGeneratorDimensions(generator, asked->dimensions)
                 : portrandSetPseudoRandomGeneratorSeed(generator, asked->seed));
    CHECK_OK(portrandSetGeneratorOffset(generator, asked->offset));
    buffer output = buffer_create(asked->count * dtypes[asked->what.type].size, 0, on_gpu);
    char *values = check_allocate(output.bytes, 1);
    CHECK_OK(draw_from(generator, &asked->what, output.data, asked->count));
    buffer_read(&output, 0, output.bytes, values);
    buffer_destroy(&output);
    CHECK_OK(portrandDestroyGenerator(generator));
    return values;
}

static FILE *call_command(const request *asked, const char *format)
{
    const portrandLaw_t *what = &asked->what;
    char parameters[128] = "";
    if (what->distribution == PORTRAND_DISTRIBUTION_POISSON) {
        snprintf(parameters, sizeof parameters, "--rate %.17g", what->rate);
    } else if (what->stddev > 0) {
        snprintf(parameters, sizeof parameters, "--mean %.17g --stddev %.17g", what->mean,
                 what->stddev);
    }
    char line[4096];
    snprintf(line, sizeof line,
             "'%s' generate --provider %s --on %s %s --dist %s --dtype %s %s -n %zu --format %s",
             command, provider, place, asked->options, law_name(what->distribution),
             dtypes[what->type].name, parameters, asked->count, format);
    check_context("%s", strstr(line, "' generate"));
    return popen(line, "r"); /* NOLINT(cert-env33-c): running the command is the test */
}

/* Whether the text reads back to the element's bits. */
static bool spells(const char *text, portrandDataType_t type, const void *element)
{
    const double value = element_value(type, element, 0);
    switch (type) {
    case PORTRAND_TYPE_F16: /* it rounds to the same half if it is nearer than half the smaller gap
                             */
        return fabs(strtod(text, NULL) - value) < fmax(fabs(value) * 0x1p-12, 0x1p-25);
    case PORTRAND_TYPE_F32:
        return strtof(text, NULL) == value;
    case PORTRAND_TYPE_F64:
        return strtod(text, NULL) == value;
    default:
        return strtoull(text, NULL, 10) == element_bits(type, element, 0);
    }
}

static bool reads_as_text(FILE *output, portrandDataType_t type, const void *element,
                          bool ends_line)
{
    char text[64];
    return fscanf(output, "%63s", text) == 1 && spells(text, type, element) &&
           fgetc(output) == (ends_line ? '\n' : ' ');
}

static void check_output(const request *asked, const char *format)
{
    char *expected = call_library(asked);
    FILE *output = expected ? call_command(asked, format) : NULL;
    if (output) {
        const portrandDataType_t type = asked->what.type;
        const size_t size = dtypes[type].size;
        const size_t columns = asked->dimensions ? asked->dimensions : 1;
        const bool raw = strcmp(format, "raw") == 0;
        char *bytes = check_allocate(asked->count, size);
        CHECK(!raw || fread(bytes, size, asked->count, output) == asked->count);
        size_t agreeing = 0;
        for (size_t i = 0; i < asked->count && agreeing == i; ++i) {
            const size_t column = i % columns;
            const char *element =
                expected + (column * (asked->count / columns) + i / columns) * size;
            agreeing += raw ? memcmp(bytes + i * size, element, size) == 0
                            : reads_as_text(output, type, element, column == columns - 1);
        }
        CHECK_EQUAL(agreeing, asked->count);
        CHECK(fgetc(output) == EOF);
        CHECK_EQUAL(pclose(output), 0);
        free(bytes);
    }
    CHECK(!expected || output);
    free(expected);
}

static void every_draw_reads_back_from_text(void)
{
    request asked = philox;
    asked.count = 5001;
    for (size_t i = 0; i < GENERATOR_DRAW_COUNT; ++i) {
        asked.what = generator_draws[i];
        check_output(&asked, "text");
    }
}

static void chunks_join_into_one_call(void)
{
    request asked = philox;
    asked.count = PAST_A_CHUNK;
    asked.what = (portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_NORMAL,
                                 .type = PORTRAND_TYPE_F32,
                                 .mean = 0.1,
                                 .stddev = 2};
    check_output(&asked, "raw");
    asked.what =
        (portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U64};
    check_output(&asked, "raw");
}

static void sobol_points_come_in_order(void)
{
    request asked = {
        .options = "--rng sobol32 --dimensions 3 --offset 7",
        .type = PORTRAND_RNG_QUASI_SOBOL32,
        .offset = 7,
        .dimensions = 3,
        .what = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F32},
        .count = PAST_A_CHUNK};
    check_output(&asked, "raw");
    asked.count = 300;
    check_output(&asked, "text");
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        return EXIT_FAILURE;
    }
    command = argv[1];
    provider = argv[2];
    place = argv[3];
    unsetenv("PORTRAND_PROVIDER");
    if (strcmp(place, "cpu") == 0 || check_have_device()) {
        RUN(every_draw_reads_back_from_text);
        RUN(chunks_join_into_one_call);
        RUN(sobol_points_come_in_order);
    }
    return check_finish();
}
