/* Bad arguments are refused by name, and nothing is written. */
#include "buffer.h"
#include "support.h"

#include <portrand/portrand_runtime.h>

#include <fenv.h>
#include <math.h>

#define CHECK_REFUSED(call, words)                                                                 \
    (CHECK_STATUS(call, PORTRAND_STATUS_OUT_OF_RANGE),                                             \
     CHECK(strstr(portrandGetLastErrorMessage(), words) != NULL))

static const portrandKeySource_t one = {.key = {1, 2}};
static const portrandLaw_t words = {.distribution = PORTRAND_DISTRIBUTION_BITS,
                                    .type = PORTRAND_TYPE_U32};
static buffer output;

static void bad_laws(void)
{
    const portrandDataType_t f32 = PORTRAND_TYPE_F32;
    const portrandDataType_t f64 = PORTRAND_TYPE_F64;
    const portrandInterval_t usual = PORTRAND_INTERVAL_CLOSED_OPEN;
    const struct {
        portrandLaw_t law;
        const char *cause;
    } cases[] = {
        {portrandBlankLaw((portrandDistribution_t)0, f32), "no distribution 0"},
        {portrandBitsLaw((portrandDataType_t)99), "no type 99"},
        {portrandUniformLaw(f32, 0, 1, (portrandInterval_t)3), "interval 3"},
        {portrandUniformLaw(f32, 1, 1, usual), "empty"},
        {portrandUniformLaw(f64, 2, 1, usual), "empty"},
        {portrandUniformLaw(f32, 0.1, 0.1 + 1e-10, usual), "empty"},
        {portrandUniformLaw(f64, 0, 5e-324, PORTRAND_INTERVAL_OPEN), "empty"},
        {portrandUniformLaw(PORTRAND_TYPE_BF16, 128, 129, PORTRAND_INTERVAL_OPEN), "empty"},
        {portrandUniformLaw(PORTRAND_TYPE_F16, 0, 65505, usual), "65504"},
        {portrandUniformLaw(f32, -1e39, 0, usual), "bound is"},
        {portrandUniformLaw(f64, 0, INFINITY, usual), "bound is"},
        {portrandUniformLaw(f64, NAN, 1, usual), "bound is"},
        {portrandIntegerLaw(PORTRAND_TYPE_I32, 1, 0), "empty"},
        {portrandIntegerLaw(PORTRAND_TYPE_I64, 0, -1), "0 to -1 is empty"},
        {portrandUnsignedLaw(PORTRAND_TYPE_U64, UINT64_MAX, 0), "empty"},
        {portrandIntegerLaw(PORTRAND_TYPE_U64, 0, -1), "negative"},
        {portrandIntegerLaw(PORTRAND_TYPE_U64, -5, -1), "negative"},
        {portrandUnsignedLaw(PORTRAND_TYPE_I32, UINT64_MAX - 3, UINT64_MAX), "2^63"},
        {portrandUnsignedLaw(PORTRAND_TYPE_I64, UINT64_MAX, 5), "2^63"},
        {portrandIntegerLaw(PORTRAND_TYPE_I32, 0, 2147483648), "32 bits"},
        {portrandIntegerLaw(PORTRAND_TYPE_I32, -2147483649, 0), "32 bits"},
        {portrandUnsignedLaw(PORTRAND_TYPE_U32, 0, 4294967296), "32 bits"},
        {portrandNormalLaw(f64, NAN, 1), "mean"},
        {portrandNormalLaw(f32, 1e39, 1), "mean"},
        {portrandLogNormalLaw(f32, 0, -1), "deviation is -1"},
        {portrandNormalLaw(PORTRAND_TYPE_F16, 1e5, 1), "cannot hold"},
        {portrandNormalLaw(PORTRAND_TYPE_F16, -6e4, 2e3), "cannot hold"},
        {portrandNormalLaw(PORTRAND_TYPE_BF16, 3.4e38, 0), "cannot hold"},
        {portrandNormalLaw(f64, 0, 1e308), "cannot hold"},
        {portrandLogNormalLaw(PORTRAND_TYPE_F16, 12, 0), "cannot hold"},
        {portrandLogNormalLaw(f32, 0, 30), "cannot hold"},
        {portrandExponentialLaw(f32, 3e38), "cannot hold"},
        {portrandGammaLaw(f32, 1e20, 1e20), "cannot hold"},
        {portrandExponentialLaw(f32, 0), "scale"},
        {portrandExponentialLaw(f64, INFINITY), "scale"},
        {portrandGammaLaw(f64, 0, 1), "shape"},
        {portrandGammaLaw(f64, 2e30, 1), "shape"},
        {portrandGammaLaw(f32, 1, NAN), "scale"},
        {portrandBernoulliLaw(1.5), "probability is 1.5"},
        {portrandBernoulliLaw(1 + 0x1p-52), "1.0000000000000002"},
        {portrandBinomialLaw(3, NAN), "probability"},
        {portrandPoissonLaw(-1), "rate"},
        {portrandPoissonLaw(2e9 + 1), "2000000001"},
        {portrandDiscreteLaw(NULL), "table"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        check_context("case %zu", i);
        CHECK_REFUSED(portrandKeyFill(one, cases[i].law, output.data, 0, i % 2, &on_host),
                      cases[i].cause);
    }
    CHECK_STATUS(portrandKeyFill(one, portrandGammaLaw(PORTRAND_TYPE_F16, 1, 1), output.data, 0, 1,
                                 &on_host),
                 PORTRAND_STATUS_TYPE_ERROR);
    CHECK(buffer_is_untouched(&output));
}

static void bad_options(void)
{
    char long_label[PORTRAND_MAX_LABEL_LENGTH + 2] = "";
    memset(long_label, 'a', sizeof long_label - 1);
    const struct {
        portrandKeyOptions_t options;
        const char *cause;
    } cases[] = {{{.rounds = 6}, "weak"},         {{.rounds = 17}, "17 rounds"},
                 {{.block_size = 1025}, "1025"},  {{.label = "two words"}, "identifier"},
                 {{.label = "9a"}, "identifier"}, {{.label = long_label}, "identifier"},
                 {{.reserved[3] = 1}, "reserved"}};
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        check_context("case %zu", i);
        CHECK_REFUSED(portrandKeyFill(one, words, output.data, 0, 1, &cases[i].options),
                      cases[i].cause);
    }
    portrandLaw_t later = words;
    later.reserved[0] = 1;
    CHECK_REFUSED(portrandKeyFill(one, later, output.data, 0, 1, NULL), "law");
    CHECK(buffer_is_untouched(&output));
}

static void bad_sources(void)
{
    static const portrandKey_t keys[2];
    static const unsigned long long counter;
    const portrandKey_t *inside = (const portrandKey_t *)(output.data + 16);
    const struct {
        portrandKeySource_t source;
        const char *cause;
    } cases[] = {{{.origin = (portrandKeyOrigin_t)3}, "origin"},
                 {{.reserved[1] = 1}, "reserved"},
                 {portrandFromKeys(NULL, 1), "keys"},
                 {portrandFromKeys((const portrandKey_t *)((uintptr_t)keys + 4), 1), "aligned"},
                 {portrandFromKeys(keys, SIZE_MAX), "memory"},
                 {portrandFromKeys(inside, 1), "overlaps the keys"},
                 {portrandFromCounter(NULL, &counter), "keys"},
                 {portrandFromCounter(keys, NULL), "counter"},
                 {portrandFromCounter(keys, &inside->seed), "overlaps the counter"}};
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        check_context("case %zu", i);
        CHECK_REFUSED(portrandKeyFill(cases[i].source, words, output.data, 0, 5, NULL),
                      cases[i].cause);
    }
    CHECK_REFUSED(portrandKeyAdvance(NULL, 1, NULL), "counter");
    CHECK(buffer_is_untouched(&output));
}

static void bad_ranges(void)
{
    CHECK_REFUSED(portrandKeyFill(one, words, NULL, 0, 1, NULL), "output");
    CHECK_REFUSED(portrandKeyFill(one, words, output.data + 2, 0, 1, NULL), "aligned");
    CHECK_REFUSED(portrandKeyFill(one, words, output.data, 0, (size_t)-1, NULL), "2^56");
    CHECK_REFUSED(portrandKeyFill(one, words, output.data, UINT64_MAX, 2, NULL), "2^56");
    CHECK_REFUSED(
        portrandKeySplit(one, (portrandKey_t *)output.data, PORTRAND_KEY_ELEMENTS - 1, 2, NULL),
        "2^56");
    CHECK_OK(portrandKeyFill(one, words, NULL, 0, 0, NULL));
    CHECK_OK(portrandKeyFill(portrandFromKeys(NULL, 0), words, output.data, 0, 5, NULL));
    CHECK(buffer_is_untouched(&output));
}

static void bad_weights(void)
{
    portrandDiscreteDistribution_t table = NULL;
    const double weights[] = {0, 0, 1, 1, -1, NAN};
    CHECK_REFUSED(portrandCreateDiscreteDistribution(weights, 0, &table), "0 weights");
    CHECK_REFUSED(portrandCreateDiscreteDistribution(weights, 2, &table), "add up to 0");
    CHECK_REFUSED(portrandCreateDiscreteDistribution(weights, 5, &table), "weight 4");
    CHECK_REFUSED(portrandCreateDiscreteDistributionHost(weights + 5, 1, &table), "weight 0");
    CHECK_REFUSED(portrandCreateDiscreteDistributionHost(NULL, 1, &table), "weights");
    CHECK_REFUSED(portrandCreateDiscreteDistributionHost(weights, 3, NULL), "distribution");
    CHECK_REFUSED(portrandCreateDiscreteDistribution(weights, PORTRAND_MAX_WEIGHTS + 1, &table),
                  "16777217");
    CHECK(table == NULL);
    CHECK_OK(portrandDestroyDistributionHost(NULL));
}

static void without_a_gpu(void)
{
    int devices = 0;
    CHECK_OK(portrandGetDeviceCount(&devices));
    if (devices > 0) {
        check_skip("there is a device");
        return;
    }
    CHECK_STATUS(portrandKeyFill(one, words, output.data, 0, 1, NULL),
                 PORTRAND_STATUS_INITIALIZATION_FAILED);
    CHECK_STATUS(portrandKeyAdvance((unsigned long long *)output.data, 1, NULL),
                 PORTRAND_STATUS_INITIALIZATION_FAILED);
}

static void the_callers_rounding_mode_changes_nothing(void)
{
    const portrandLaw_t what = portrandGammaLaw(PORTRAND_TYPE_F32, 0.7, 1.1);
    float values[2][500];
    CHECK_OK(portrandKeyFill(one, what, values[0], 0, 500, &on_host));
    CHECK(fesetround(FE_UPWARD) == 0);
    CHECK_OK(portrandKeyFill(one, what, values[1], 0, 500, &on_host));
    CHECK(fesetround(FE_TONEAREST) == 0);
    CHECK_SAME(values[1], values[0], 500, sizeof(float));
}

int main(void)
{
    output = buffer_create(64, 0, false);
    RUN(bad_laws);
    RUN(bad_options);
    RUN(bad_sources);
    RUN(bad_ranges);
    RUN(bad_weights);
    RUN(without_a_gpu);
    RUN(the_callers_rounding_mode_changes_nothing);
    buffer_destroy(&output);
    return check_finish();
}
