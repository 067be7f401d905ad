/* The XORWOW and MRG32k3a generators against docs/streams.md, followed one value at a time. This
 * covers what cuRAND cannot show: odd counts of normals, and each way of cutting a call in chunks.
 * The argument is `host` or `device`. */
#include "buffer.h"
#include "draw.h"
#include "generators.h"

#include <portrand/portable/engines/mrg32k3a_jump.h>
#include <portrand/portable/engines/xorwow_jump.h>
#include <portrand/portable/math/exp.h>

#include <stdlib.h>
#include <string.h>

typedef struct stream {
    portrandRngType_t type;
    portrandOrdering_t ordering;
    size_t lanes;
} stream;

static const stream streams[] = {
    {PORTRAND_RNG_PSEUDO_XORWOW, PORTRAND_ORDERING_PSEUDO_DEFAULT, 4096},
    {PORTRAND_RNG_PSEUDO_XORWOW, PORTRAND_ORDERING_PSEUDO_SEEDED, 4096},
    {PORTRAND_RNG_PSEUDO_MRG32K3A, PORTRAND_ORDERING_PSEUDO_LEGACY, 4096},
    {PORTRAND_RNG_PSEUDO_MRG32K3A, PORTRAND_ORDERING_PSEUDO_DEFAULT, 81920},
};

static const portrandLaw_t draws[] = {
    {.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U32},
    {.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U8},
    {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F32},
    {.distribution = PORTRAND_DISTRIBUTION_UNIFORM, .type = PORTRAND_TYPE_F64},
    {.distribution = PORTRAND_DISTRIBUTION_NORMAL,
     .type = PORTRAND_TYPE_F16,
     .mean = 1,
     .stddev = 2},
    {.distribution = PORTRAND_DISTRIBUTION_NORMAL,
     .type = PORTRAND_TYPE_F32,
     .mean = -3,
     .stddev = 5},
    {.distribution = PORTRAND_DISTRIBUTION_NORMAL,
     .type = PORTRAND_TYPE_F64,
     .mean = 7,
     .stddev = 3},
    {.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL,
     .type = PORTRAND_TYPE_F32,
     .mean = 2,
     .stddev = 0.5},
    {.distribution = PORTRAND_DISTRIBUTION_LOG_NORMAL,
     .type = PORTRAND_TYPE_F64,
     .mean = -1,
     .stddev = 0.25},
};

static bool on_device;

static struct {
    portrandGenerator_t generator;
    bool is_mrg;
    portrand_xorwow xorwow[4096];
    portrand_mrg32k3a mrg[81920];
    size_t lanes;
    size_t cursor;
    size_t spare_size; /* of its precision, or 0 */
    double spare;
} model;

static void start(const stream *which, uint64_t seed, uint64_t offset)
{
    CHECK_OK(portable_constructor(on_device)(&model.generator, which->type));
    CHECK_OK(portrandSetGeneratorOrdering(model.generator, which->ordering));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(model.generator, seed));
    /* The model's offset counts words. */
    CHECK_OK(portrandSetGeneratorDialect(model.generator, PORTRAND_DIALECT_CURAND));
    CHECK_OK(portrandSetGeneratorOffset(model.generator, offset));

    const bool seeded = which->ordering == PORTRAND_ORDERING_PSEUDO_SEEDED;
    model.is_mrg = which->type == PORTRAND_RNG_PSEUDO_MRG32K3A;
    model.lanes = which->lanes;
    model.cursor = offset % model.lanes;
    model.spare_size = 0;
    for (size_t lane = 0; lane < model.lanes; ++lane) {
        const uint64_t depth = offset / model.lanes + (lane < model.cursor);
        if (model.is_mrg) {
            model.mrg[lane] = portrand_mrg32k3a_seed(seed);
            portrand_mrg32k3a_skip_subsequences(&model.mrg[lane], lane);
            portrand_mrg32k3a_skip(&model.mrg[lane], depth);
        } else {
            model.xorwow[lane] = portrand_xorwow_seed(seeded ? seed + 3133713 * lane : seed);
            portrand_xorwow_skip_subsequences(&model.xorwow[lane], seeded ? 0 : lane);
            portrand_xorwow_skip(&model.xorwow[lane], depth);
        }
    }
}

static const uint32_t *visit(int steps)
{
    static uint32_t words[4];
    for (int i = 0; i < steps; ++i) {
        words[i] = model.is_mrg ? portrand_mrg32k3a_step(&model.mrg[model.cursor])
                                : portrand_xorwow_step(&model.xorwow[model.cursor]);
    }
    model.cursor = model.cursor + 1 < model.lanes ? model.cursor + 1 : 0;
    model.spare_size = 0;
    return words;
}

static double standard_normal(size_t size)
{
    if (model.spare_size == size) {
        model.spare_size = 0;
        return model.spare;
    }
    const uint32_t *w = visit(size == sizeof(double) && !model.is_mrg ? 4 : 2);
    portrand_pair_f64 pair;
    if (size == sizeof(double)) {
        pair = model.is_mrg ? portrand_mrg32k3a_normal_pair_f64(w[0], w[1])
                            : portrand_normal_pair_f64(w[0], w[1], w[2], w[3]);
    } else {
        const portrand_pair_f32 narrow = model.is_mrg
                                             ? portrand_mrg32k3a_normal_pair_f32(w[0], w[1])
                                             : portrand_normal_pair_f32(w[0], w[1]);
        pair = (portrand_pair_f64){narrow.x, narrow.y};
    }
    model.spare_size = size;
    model.spare = pair.y;
    return pair.x;
}

static uint64_t next_uniform_bits(portrandDataType_t type)
{
    const uint32_t *w = visit(type == PORTRAND_TYPE_F64 && !model.is_mrg ? 2 : 1);
    if (type == PORTRAND_TYPE_F32) {
        return portrand_bits_of_f32(model.is_mrg ? portrand_mrg32k3a_unit_f32(w[0])
                                                 : portrand_unit_f32(w[0]));
    }
    return portrand_bits_of_f64(model.is_mrg ? portrand_mrg32k3a_unit_f64(w[0])
                                             : portrand_unit_f64(portrand_join_53(w[0], w[1])));
}

static uint64_t next_bits(const portrandLaw_t *what)
{
    if (what->distribution == PORTRAND_DISTRIBUTION_BITS) {
        const uint32_t word = model.is_mrg ? portrand_mrg32k3a_word(*visit(1)) : *visit(1);
        return what->type == PORTRAND_TYPE_U8 ? word >> 24 : word;
    }
    if (what->distribution == PORTRAND_DISTRIBUTION_UNIFORM) {
        return next_uniform_bits(what->type);
    }
    if (what->type == PORTRAND_TYPE_F64) {
        const double x =
            portrand_fma_f64(standard_normal(sizeof(double)), what->stddev, what->mean);
        return portrand_bits_of_f64(
            what->distribution == PORTRAND_DISTRIBUTION_NORMAL ? x : portrand_exp_f64(x));
    }
    const float x = portrand_fma_f32((float)standard_normal(sizeof(float)), (float)what->stddev,
                                     (float)what->mean);
    const float value =
        what->distribution == PORTRAND_DISTRIBUTION_NORMAL ? x : portrand_exp_f32(x);
    return what->type == PORTRAND_TYPE_F16 ? portrand_f16_from_f32(value)
                                           : portrand_bits_of_f32(value);
}

static void check_call(const portrandLaw_t *what, size_t n, size_t shift)
{
    check_context("%s of %zu lanes, cursor %zu: %zu of %s %s, shifted by %zu",
                  model.is_mrg ? "MRG32k3a" : "XORWOW", model.lanes, model.cursor, n,
                  law_name(what->distribution), dtypes[what->type].name, shift);
    const size_t size = dtypes[what->type].size;
    buffer output = buffer_create(n * size, shift * size, on_device);
    void *values = check_allocate(n, size);
    CHECK_OK(draw_from(model.generator, what, output.data, n));
    buffer_read(&output, 0, output.bytes, values);
    size_t wrong = 0;
    for (size_t i = 0; i < n; ++i) {
        wrong += element_bits(what->type, values, i) != next_bits(what);
    }
    CHECK_EQUAL(wrong, 0);
    free(values);
    buffer_destroy(&output);
}

/* Reads a word of every lane, to show where the calls have left them. */
static void finish(void)
{
    check_call(&draws[0], model.lanes, 0);
    CHECK_OK(portrandDestroyGenerator(model.generator));
}

static void each_draw_after_half_a_pair_of_each(void)
{
    for (size_t i = 0; i < COUNT_OF(streams); ++i) {
        /* The cursor soon passes the last lane. */
        start(&streams[i], 5, streams[i].lanes - 100);
        for (size_t pair = 0; pair < COUNT_OF(draws) * COUNT_OF(draws); ++pair) {
            for (size_t n = 1; n <= 3; ++n) {
                check_call(&draws[pair / COUNT_OF(draws)], 1, 0);
                check_call(&draws[pair % COUNT_OF(draws)], n, 0);
            }
        }
        finish();
    }
}

static void calls_that_end_near_the_end_of_a_row(void)
{
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT_OF(streams); ++i) {
        const size_t lanes = streams[i].lanes;
        start(&streams[i], check_random(&random), check_random(&random) >> 20 * i);
        for (size_t done = 0; done < 4000000;) {
            const size_t rows = 1 + check_random(&random) % 14;
            const size_t n = rows * lanes + check_random(&random) % 7 - 3;
            check_call(&draws[check_random(&random) % COUNT_OF(draws)], n, done % 3);
            done += n;
        }
        finish();
    }
}

/* Aligned or not, and after a whole pair, half a pair that is used, and half that is dropped. */
static void calls_of_many_chunks(void)
{
    const struct {
        size_t draw;
        size_t rows;
        size_t more;
        size_t shift;
    } calls[] = {{2, 16, 0, 0}, {5, 16, 1, 0}, {5, 17, 2, 1}, {5, 15, 2, 0}, {0, 19, 777, 1},
                 {6, 12, 1, 1}, {3, 16, 5, 0}, {4, 16, 1, 0}, {1, 18, 3, 1}};
    for (size_t i = 0; i < COUNT_OF(streams); i += i == 0 ? 2 : 1) {
        start(&streams[i], 6, 12345);
        for (size_t call = 0; call < COUNT_OF(calls); ++call) {
            check_call(&draws[calls[call].draw], calls[call].rows * 81920 + calls[call].more,
                       calls[call].shift);
        }
        finish();
    }
}

int main(int argc, char **argv)
{
    on_device = argc > 1 && strcmp(argv[1], "device") == 0;
    if (!on_device || check_have_device()) {
        RUN(each_draw_after_half_a_pair_of_each);
        RUN(calls_that_end_near_the_end_of_a_row);
        RUN(calls_of_many_chunks);
    }
    return check_finish();
}
