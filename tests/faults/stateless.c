/* Faults in the calls that need no generator. usage: host|device */
#include "trials.h"

#include <portrand/portrand_mtgp32_host.h>
#include <portrand/portrand_runtime.h>

#ifdef HAVE_CURAND
#include <curand_mtgp32dc_p_11213.h>
#endif

#include <stdio.h>

enum {
    KEYS = 3,
    COUNT = 200,
    OUTPUT_BYTES = 1 << 16
};

static buffer output, keys;
static portrandKeyOptions_t options;
static portrandDiscreteDistribution_t table;
static void *memory;

static portrandStatus_t create_table(const step *self)
{
    static const double weights[] = {1, 0, 2.5};
    if (self->n > 0) {
        return portrandCreatePoissonDistribution((double)self->n, &table);
    }
    return (options.host ? portrandCreateDiscreteDistributionHost
                         : portrandCreateDiscreteDistribution)(weights, COUNT_OF(weights), &table);
}

/* A distribution outlives only a failure to read it. */
static portrandStatus_t destroy_table(const step *self)
{
    (void)self;
    const portrandStatus_t status =
        options.host ? portrandDestroyDistributionHost(table) : portrandDestroyDistribution(table);
    table = watch.struck.call && watch.struck.kind != RELEASE ? table : NULL;
    return status;
}

static portrandStatus_t split(const step *self)
{
    (void)self;
    return portrandKeySplit(portrandFromKey(portrandKey(7)), (void *)keys.data, 0, KEYS + 1,
                            &options);
}

static unsigned long long *counter(void)
{
    return (void *)(keys.data + KEYS * sizeof(portrandKey_t));
}

static portrandStatus_t advance(const step *self)
{
    (void)self;
    return portrandKeyAdvance(counter(), 1, &options);
}

/* A fill that crosses element 2^31 takes two launches. */
static portrandStatus_t fill(const step *self)
{
    const portrandKeySource_t sources[] = {portrandFromKey(portrandKey(9)),
                                           portrandFromKeys((void *)keys.data, KEYS),
                                           portrandFromCounter((void *)keys.data, counter())};
    return portrandKeyFill(sources[self->n], portrandDiscreteLaw(table), output.data,
                           (1u << 31) - COUNT / 2, COUNT, &options);
}

static void nothing_is_left(void)
{
    CHECK(!table && !memory);
}

static script blank_script(void)
{
    return (script){.output = &output, .clean_up = nothing_is_left};
}

static void keyed_calls_can_be_tried_again(void)
{
    /* Weights, a rate that the vendor has a table for, and one that it has none for. */
    const size_t rates[] = {0, 30, 500000};
    for (size_t i = 0; i < (options.host ? 1 : COUNT_OF(rates)); ++i) {
        script steps = blank_script();
        add_step(&steps, (step){"create a distribution", create_table, .n = rates[i]});
        add_step(&steps, (step){.name = "split", .call = split});
        add_step(&steps, (step){.name = "advance", .call = advance});
        for (size_t origin = 0; origin < 3; ++origin) {
            add_step(&steps, (step){"fill", fill, .n = origin, .bytes = KEYS * COUNT * 4});
        }
        add_step(&steps, (step){.name = "destroy the distribution", .call = destroy_table});
        try_again_after_each_fault(&steps);
    }
}

static portrandStatus_t use_runtime(const step *self)
{
    static const char text[COUNT] = "portrand";
    void *const made = memory;
    switch (self->n) {
    case 0:
        return portrandMalloc(&memory, COUNT);
    case 1:
        return portrandMemcpy(memory, text, COUNT);
    case 2:
        return portrandMemcpyAsync(output.data, memory, COUNT, NULL);
    case 3:
        return portrandDeviceSynchronize();
    case 5:
        return portrandStreamCreate(&memory);
    case 6:
        return portrandStreamSynchronize(memory);
    default:
        memory = NULL;
        return self->n == 4 ? portrandFree(made) : portrandStreamDestroy(made);
    }
}

static void runtime_calls_can_be_tried_again(void)
{
    script steps = blank_script();
    for (size_t i = 0; i < 8; ++i) {
        add_step(&steps,
                 (step){"a runtime call", use_runtime, .n = i, .bytes = i == 2 ? COUNT : 0});
    }
    try_again_after_each_fault(&steps);
}

#define GETTER(name) (portable ? portrandGetPortable##name : portrandGet##name)

static portrandStatus_t get_table(size_t which, bool portable, const void **got)
{
    const portrandDirectionVectorSet_t set =
        (portrandDirectionVectorSet_t)(PORTRAND_DIRECTION_VECTORS_32_JOEKUO6 + which);
    void *result = got;
    return which < 2    ? GETTER(DirectionVectors32)(result, set)
           : which < 4  ? GETTER(DirectionVectors64)(result, set)
           : which == 4 ? GETTER(ScrambleConstants32)(result)
                        : GETTER(ScrambleConstants64)(result);
}

/* A table is built once and kept, so all the failures come first. */
static void tables_can_be_asked_for_again(void)
{
    for (size_t i = 0; i < 12; ++i) {
        const void *got = NULL;
        check_context("table %zu", i);
        watch_begin(1, false);
        const portrandStatus_t status = get_table(i / 2, i % 2, &got);
        watch_end();
        if (CHECK(watch.struck.call != NULL)) {
            check_reported(status);
        }
        CHECK(got == NULL && watch.held.things == 0);
    }
    const void *got = NULL;
    portrandDirectionVectors32_t expected[4];
    CHECK_OK(portrandMakePortableDirectionVectors32(expected, 0, COUNT_OF(expected)));
    if (CHECK_OK(get_table(0, true, &got))) {
        CHECK_SAME(got, expected, COUNT_OF(expected), sizeof *expected);
    }
}

#ifdef HAVE_CURAND
static portrandStatus_t make_mtgp32(const step *self)
{
    const void *sets = mtgp32dc_params_fast_11213;
    void *constants = output.data;
    return self->n == 0 ? portrandMakeMTGP32Constants(sets, constants)
                        : portrandMakeMTGP32KernelState(constants, sets, constants, 2, 42);
}

static void mtgp32_helpers_can_be_tried_again(void)
{
    script steps = blank_script();
    steps.vendor_reports = true;
    add_step(&steps, (step){"constants", make_mtgp32, .bytes = sizeof(mtgp32_kernel_params_t)});
    add_step(&steps, (step){"states", make_mtgp32, .n = 1, .bytes = MTGPDC_N * sizeof(uint32_t)});
    try_again_after_each_fault(&steps);
}
#endif

int main(int argc, char **argv)
{
    options.host = argc != 2 || strcmp(argv[1], "device") != 0;
    if (!options.host && !check_have_device()) {
        return check_finish();
    }
    output = buffer_create(OUTPUT_BYTES, 0, !options.host);
    keys = buffer_create((KEYS + 1) * sizeof(portrandKey_t), 0, !options.host);
    RUN(keyed_calls_can_be_tried_again);
    if (options.host) {
        RUN(tables_can_be_asked_for_again);
    } else {
        RUN(runtime_calls_can_be_tried_again);
#ifdef HAVE_CURAND
        RUN(mtgp32_helpers_can_be_tried_again);
#endif
    }
    printf("%u faults\n", faults_checked);
    CHECK(faults_checked > 0);
    buffer_destroy(&keys);
    buffer_destroy(&output);
    return check_finish();
}
