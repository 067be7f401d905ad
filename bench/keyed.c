/* The speed of the keyed fills: on the GPU, or on one core if the first argument is `cpu` and
 * OMP_NUM_THREADS is 1. Other arguments keep only the rows that contain one of them. */
#include "timing.h"

#include <portrand/portrand_key.h>
#include <portrand/portrand_runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WEIGHTS = 1000,
    MOST_KEYS = 1 << 26
};

typedef struct row {
    const char *detail;
    portrandLaw_t law;
    portrandKeySource_t source;
    portrandKeyOptions_t options;
    unsigned long long first;
    size_t n; /* for each key; 0 fills the whole output */
} row;

static char **filters;
static bool on_host;
static void *output;
static size_t output_bytes = (size_t)1 << 30;
static double ceiling;

static size_t size_of(portrandDataType_t type)
{
    static const size_t sizes[] = {
        [PORTRAND_TYPE_KEY] = 16, [PORTRAND_TYPE_U8] = 1,  [PORTRAND_TYPE_U16] = 2,
        [PORTRAND_TYPE_U32] = 4,  [PORTRAND_TYPE_U64] = 8, [PORTRAND_TYPE_I32] = 4,
        [PORTRAND_TYPE_I64] = 8,  [PORTRAND_TYPE_F16] = 2, [PORTRAND_TYPE_BF16] = 2,
        [PORTRAND_TYPE_F32] = 4,  [PORTRAND_TYPE_F64] = 8};
    return sizes[type];
}

static void fill(void *context)
{
    const row *it = context;
    must(portrandKeyFill(it->source, it->law, output, it->first, it->n, &it->options));
}

static bool is_wanted(const char *title)
{
    bool wanted = !*filters;
    for (char **filter = filters; *filter; ++filter) {
        wanted = wanted || strstr(title, *filter);
    }
    return wanted;
}

static void measure(row it)
{
    const portrandKernel_t kernel = {.distribution = it.law.distribution,
                                     .type = it.law.type,
                                     .counter = it.source.origin == PORTRAND_FROM_COUNTER,
                                     .rounds = it.options.rounds,
                                     .block_size = it.options.block_size};
    char title[256];
    const int length = portrandFormatKernelName(title, sizeof title, &kernel, PORTRAND_NAME_TARGET);
    snprintf(title + length, sizeof title - (size_t)length, " | %s", it.detail);
    if (!is_wanted(title)) {
        return;
    }
    const size_t size = size_of(it.law.type);
    const size_t keys = it.source.origin == PORTRAND_FROM_KEY ? 1 : it.source.key_count;
    it.n = it.n ? it.n : output_bytes / size;
    it.options.host = on_host;
    const double values = (double)(keys * it.n);
    if (on_host) {
        printf("| %s | %.0f |\n", title, values / cpu_seconds(fill, &it, 5) / 1e6);
    } else {
        const double speed = values * (double)size / gpu_seconds(fill, &it) / 1e9;
        printf("| %s | %.0f | %.1f%% |\n", title, speed, 100 * speed / ceiling);
    }
}

static void measure_law(const char *detail, portrandLaw_t law)
{
    measure((row){.detail = detail, .law = law, .source = portrandFromKey(portrandKey(42))});
}

static portrandLaw_t unit_law(portrandDataType_t type)
{
    return portrandUniformLaw(type, 0, 1, PORTRAND_INTERVAL_CLOSED_OPEN);
}

static void measure_laws(portrandDiscreteDistribution_t table)
{
    measure_law("", portrandBlankLaw(PORTRAND_DISTRIBUTION_SPLIT, PORTRAND_TYPE_KEY));
    measure_law("", portrandBitsLaw(PORTRAND_TYPE_U8));
    measure_law("", portrandBitsLaw(PORTRAND_TYPE_U32));
    measure_law("", portrandBitsLaw(PORTRAND_TYPE_U64));
    for (portrandDataType_t type = PORTRAND_TYPE_F16; type <= PORTRAND_TYPE_F64; ++type) {
        measure_law("[0, 1)", unit_law(type));
        measure_law("0, 1", portrandNormalLaw(type, 0, 1));
        measure_law("0, 1", portrandLogNormalLaw(type, 0, 1));
    }
    for (portrandDataType_t type = PORTRAND_TYPE_I32; type <= PORTRAND_TYPE_I64; ++type) {
        measure_law("1000 values", portrandIntegerLaw(type, 0, 999));
        measure_law("1e9 values", portrandIntegerLaw(type, 0, 999999999));
    }
    for (portrandDataType_t type = PORTRAND_TYPE_F32; type <= PORTRAND_TYPE_F64; ++type) {
        measure_law("scale 1", portrandExponentialLaw(type, 1));
        measure_law("shape 0.5", portrandGammaLaw(type, 0.5, 1));
        measure_law("shape 2.5", portrandGammaLaw(type, 2.5, 1));
    }
    measure_law("0.3", portrandBernoulliLaw(0.3));
    measure_law("20 trials, 0.3", portrandBinomialLaw(20, 0.3));
    measure_law("1000 trials, 0.3", portrandBinomialLaw(1000, 0.3));
    measure_law("rate 1", portrandPoissonLaw(1));
    measure_law("rate 10", portrandPoissonLaw(10));
    measure_law("rate 1000", portrandPoissonLaw(1000));
    measure_law("rate 100000", portrandPoissonLaw(1e5));
    measure_law("1000 weights", portrandDiscreteLaw(table));
    for (portrandDataType_t type = PORTRAND_TYPE_F32; type <= PORTRAND_TYPE_F64; ++type) {
        measure_law("0, 1", portrandCauchyLaw(type, 0, 1));
        measure_law("0, 1", portrandGumbelLaw(type, 0, 1));
        measure_law("df 5", portrandStudentTLaw(type, 5));
        measure_law("length 4", portrandDirichletLaw(type, 0.5, 4));
    }
}

static void measure_forms(void)
{
    const portrandKeySource_t one = portrandFromKey(portrandKey(42));
    const portrandLaw_t unit = unit_law(PORTRAND_TYPE_F32);
    portrandKey_t *keys = NULL;
    must(portrandMalloc((void **)&keys, MOST_KEYS * sizeof *keys));
    must(portrandKeySplit(one, keys, 0, MOST_KEYS, NULL));
    unsigned long long *counter = NULL;
    must(portrandMalloc((void **)&counter, sizeof *counter));
    must(portrandMemcpy(counter, &(unsigned long long){7}, sizeof *counter));

    const portrandKeySource_t counted = portrandFromCounter(keys, counter);
    measure((row){.detail = "[0, 1)", .law = unit, .source = counted});
    measure((row){
        .detail = "0, 1", .law = portrandNormalLaw(PORTRAND_TYPE_F32, 0, 1), .source = counted});
    measure((row){.detail = "from index 1", .law = unit, .source = one, .first = 1});
    measure((row){.detail = "[0, 1)", .law = unit, .source = one, .options = {.rounds = 7}});
    measure((row){.detail = "[0, 1)", .law = unit, .source = one, .options = {.block_size = 128}});
    static const size_t lengths[] = {1, 4, 10, 100, 1024, 10000};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; ++i) {
        const size_t n = lengths[i];
        const size_t count = output_bytes / sizeof(float) / (n < 4 ? 4 : n);
        char detail[64];
        snprintf(detail, sizeof detail, "%zu keys with m = %zu", count, n);
        measure(
            (row){.detail = detail, .law = unit, .source = portrandFromKeys(keys, count), .n = n});
    }
    row small = {.law = unit, .source = one, .n = 1024};
    printf("\nA call for 1024 floats takes %.1f us.\n", 1e6 * call_seconds(fill, &small, 1000));
    must(portrandFree(counter));
    must(portrandFree(keys));
}

int main(int argc, char **argv)
{
    on_host = argc > 1 && strcmp(argv[1], "cpu") == 0;
    filters = argv + 1 + on_host;
    double weights[WEIGHTS];
    for (int i = 0; i < WEIGHTS; ++i) {
        weights[i] = i + 1;
    }
    portrandDiscreteDistribution_t table = NULL;
    if (on_host) {
        static unsigned long long cached[1 << 15];
        output = cached;
        output_bytes = sizeof cached;
        must(portrandCreateDiscreteDistributionHost(weights, WEIGHTS, &table));
        puts("| Kernel | Parameters | Million values a second |\n|---|---|---|");
        measure_laws(table);
        must(portrandDestroyDistributionHost(table));
        return EXIT_SUCCESS;
    }
    must(portrandMalloc(&output, output_bytes));
    must(portrandCreateDiscreteDistribution(weights, WEIGHTS, &table));
    ceiling = store_only_speed(output, output_bytes);
    printf("| Kernel | Parameters | GB/s written | Of store only (%.0f) |\n|---|---|---|---|\n",
           ceiling);
    measure_laws(table);
    measure_forms();
    must(portrandDestroyDistribution(table));
    must(portrandFree(output));
    return EXIT_SUCCESS;
}
