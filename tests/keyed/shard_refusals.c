/* What shards, arrays of parameters and the later laws refuse. A refused call writes nothing. */
#include "support.h"

#include <math.h>

static const portrandDataType_t f32 = PORTRAND_TYPE_F32;
static const unsigned long long shape[] = {4, 6};
static buffer output;
static float parameters[24];

static void check_cause(portrandStatus_t status, const char *cause)
{
    check_context("%s, not: %s", cause, portrandGetLastErrorMessage());
    CHECK(status != PORTRAND_STATUS_SUCCESS && strstr(portrandGetLastErrorMessage(), cause));
    CHECK(buffer_is_untouched(&output));
}

static portrandStatus_t fill(portrandLaw_t what, portrandShard_t box, portrandLawArrays_t arrays)
{
    return portrandKeyFillShard(portrandFromKey(portrandKey(1)), what, output.data, &box, &arrays,
                                &on_host);
}

static void bad_laws(void)
{
    const portrandDataType_t u32 = PORTRAND_TYPE_U32;
    const struct {
        portrandLaw_t law;
        const char *cause;
    } cases[] = {
        {portrandBetaLaw(f32, 1, 0), "second shape is 0"},
        {portrandStudentTLaw(f32, -1), "degrees of freedom is -1"},
        {portrandStudentTLaw(f32, 0.01), "cannot hold"},
        {portrandParetoLaw(f32, 0.01), "cannot hold"},
        {portrandCauchyLaw(f32, NAN, 1), "location is nan"},
        {portrandTruncatedNormalLaw(f32, 1, 1), "empty"},
        {portrandTruncatedNormalLaw(f32, NAN, 1), "lower bound is nan"},
        {portrandTruncatedNormalLaw(f32, 1e39, INFINITY), "cannot hold"},
        {portrandGeometricLaw(u32, 0), "probability is 0"},
        {portrandGeometricLaw(u32, 1e-9), "cannot hold"},
        {portrandNegativeBinomialLaw(u32, 1, 1e-9), "cannot hold"},
        {portrandDirichletLaw(f32, 1, 0), "length is 0"},
        {portrandDirichletLaw(f32, 1, 5), "last axis"},
        {portrandMultinomialLaw(u32, 9, 0.25, 6), "more than 1"},
        {portrandPermutationLaw(u32, 23), "has 23 elements"},
        {portrandPermutationLaw(u32, (1ull << 32) + 1), "cannot hold"},
        {portrandPermutationLaw(PORTRAND_TYPE_I64, PORTRAND_KEY_ELEMENTS + 1), "length is"},
        {portrandChoiceLaw(u32, NULL), "`weights` is null"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        check_cause(
            fill(cases[i].law, portrandShard(2, shape, NULL, NULL), (portrandLawArrays_t){0}),
            cases[i].cause);
    }
    check_cause(portrandKeyFill(portrandFromKey(portrandKey(1)), portrandDirichletLaw(f32, 1, 3),
                                output.data, 1, 3, &on_host),
                "whole vectors");
}

static void bad_boxes(void)
{
    const struct {
        portrandShard_t box;
        const char *cause;
    } cases[] = {
        {{.rank = 9}, "9 dimensions"},
        {{1, {4}, {5}, {0}, {1}, {0}}, "pass the 4 of axis 0"},
        {{1, {4}, {2}, {~0ull}, {1}, {0}}, "pass the 4 of axis 0"},
        {{2, {1ull << 32, 1ull << 32}, {0}, {1, 1}, {1, 1}, {0}}, "2^56"},
        {{1, {4}, {0}, {4}, {0}, {0}}, "overlap"},
        {{2, {4, 6}, {0}, {4, 6}, {5, 1}, {0}}, "overlap"},
        {{2, {4, 6}, {0}, {2, 2}, {1, -1}, {0}}, "overlap"},
        {{1, {4}, {0}, {4}, {INT64_MIN}, {0}}, "more than memory"},
        {{1, {4}, {0}, {4}, {1}, {1}}, "reserved"},
    };
    const portrandLaw_t normal = portrandNormalLaw(f32, 0, 1);
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        check_cause(fill(normal, cases[i].box, (portrandLawArrays_t){0}), cases[i].cause);
    }
    const portrandKey_t keys[2] = {{0, 0}};
    check_cause(portrandKeyFillShard(portrandFromKeys(keys, 2), normal, output.data, &cases[0].box,
                                     NULL, &on_host),
                "one key");
    check_cause(
        portrandKeyFillShard(portrandFromKey(keys[0]), normal, output.data, NULL, NULL, &on_host),
        "`shard` is null");
    CHECK_OK(fill(normal, (portrandShard_t){2, {4, 0}, {0}, {4, 0}, {0}, {0}},
                  (portrandLawArrays_t){0}));
    CHECK(buffer_is_untouched(&output));
}

static void bad_arrays(void)
{
    const portrandArray_t good = {parameters, f32, {6, 1}};
    const struct {
        portrandLawArrays_t arrays;
        const char *cause;
    } cases[] = {
        {{.parameters[2] = good}, "no parameter 2"},
        {{.parameters[0] = {parameters, PORTRAND_TYPE_F16, {0}}}, "F32, F64 or I64"},
        {{.parameters[1] = {(char *)parameters + 2, f32, {0}}}, "not aligned"},
        {{.parameters[0] = {output.data, f32, {1, 4}}}, "overlaps the array"},
        {{.parameters[0] = {output.data + 92, f32, {0}}}, "overlaps the array"},
        {{.parameters[0] = good, .bad = (unsigned *)output.data}, "overlaps the flag"},
        {{.reserved[3] = 1}, "reserved"},
    };
    const portrandShard_t all = portrandShard(2, shape, NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        check_cause(fill(portrandNormalLaw(f32, 0, 1), all, cases[i].arrays), cases[i].cause);
    }
    check_cause(
        fill(portrandNormalLaw(f32, 0, -1), all, (portrandLawArrays_t){.parameters[0] = good}),
        "deviation is -1");

    portrandWeightTable_t *table = (portrandWeightTable_t *)output.data;
    check_cause(portrandTabulateWeights(&good, 0, table, NULL, &on_host), "0 weights");
    check_cause(portrandTabulateWeights(&good, PORTRAND_MAX_CHOICES + 1, table, NULL, &on_host),
                "2^32");
    check_cause(portrandTabulateWeights(&good, 2, NULL, NULL, &on_host), "`table` is null");
    check_cause(portrandTabulateWeights(&cases[4].arrays.parameters[0], 2, table, NULL, &on_host),
                "overlaps the weights");
}

static void an_array_may_be_the_output_itself(void)
{
    const portrandShard_t all = portrandShard(2, shape, NULL, NULL);
    const portrandLaw_t gamma = portrandGammaLaw(f32, 2.5, 1);
    CHECK_OK(portrandKeyFill(portrandFromKey(portrandKey(1)), gamma, parameters, 0, 24, &on_host));
    for (size_t i = 0; i < 24; ++i) {
        ((float *)output.data)[i] = 2.5f;
    }
    CHECK_OK(fill(gamma, all, (portrandLawArrays_t){.parameters[0] = {output.data, f32, {6, 1}}}));
    CHECK_SAME(output.data, parameters, 24, sizeof(float));
}

int main(void)
{
    output = buffer_create(portrandWeightTableSize(2), 0, false);
    RUN(bad_laws);
    RUN(bad_boxes);
    RUN(bad_arrays);
    RUN(an_array_may_be_the_output_itself);
    buffer_destroy(&output);
    return check_finish();
}
