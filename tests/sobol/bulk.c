/* The generators in every shape of call: raw values against the model over the public tables, and
 * the other outputs against the host's. Usage: portrand_sobol_bulk host|device */
#include "buffer.h"
#include "draw.h"
#include "generators.h"
#include "model.h"

#include <stdlib.h>
#include <string.h>

typedef struct shape {
    unsigned dimensions;
    size_t points;
    uint64_t
        offset; /* cut to the sequence's width, and moved back if the call would pass its end */
    uint64_t seed;
    size_t shift; /* of the output, in elements */
} shape;

static bool on_device;
static portrandRngType_t type;
static bool wide;
static bool scrambled;
/* Kept from shape to shape, so that their tables grow, shrink and change seed. */
static portrandGenerator_t subject;
static portrandGenerator_t host;

static void *values_of(portrandGenerator_t generator, const portrandLaw_t *what, const shape *call)
{
    const size_t size = dtypes[what->type].size;
    const size_t count = call->dimensions * call->points;
    CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(generator, call->dimensions));
    CHECK_OK(portrandSetGeneratorOffset(generator, call->offset));
    if (scrambled) {
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, call->seed));
    }
    buffer output =
        buffer_create(count * size, call->shift * size, on_device && generator == subject);
    CHECK_OK(draw_from(generator, what, output.data, count));
    void *values = check_allocate(count, size);
    buffer_read(&output, 0, count * size, values);
    buffer_destroy(&output);
    return values;
}

static void check_bits(const shape *call)
{
    const portrandLaw_t bits = {.distribution = PORTRAND_DISTRIBUTION_BITS,
                                .type = wide ? PORTRAND_TYPE_U64 : PORTRAND_TYPE_U32};
    void *values = values_of(subject, &bits, call);
    size_t wrong = 0;
    for (unsigned d = 0; d < call->dimensions; ++d) {
        model expected = plain_model(d);
        if (scrambled) {
            CHECK_OK(portrandMakePortableScrambledVectors64(&expected.vectors, &expected.shift, d,
                                                            1, call->seed));
        }
        for (size_t j = 0; j < call->points; ++j) {
            wrong += element_bits(bits.type, values, d * call->points + j) !=
                     model_point(&expected, call->offset + j) >> (wide ? 0 : 32);
        }
    }
    CHECK_EQUAL(wrong, 0);
    free(values);
}

/* The host's output is not shifted, so this tests something there too. */
static void check_draw(const portrandLaw_t *what, const shape *call)
{
    shape aligned = *call;
    aligned.shift = 0;
    void *actual = values_of(subject, what, call);
    void *expected = values_of(host, what, &aligned);
    CHECK_SAME(actual, expected, call->dimensions * call->points, dtypes[what->type].size);
    free(expected);
    free(actual);
}

/* Checks the raw values, and every `stride`th draw from number `first` on. */
static void check_shape(shape call, size_t first, size_t stride)
{
    const uint64_t last = wide ? UINT64_MAX : UINT32_MAX;
    const uint64_t latest = last - (call.points - 1);
    call.offset = (call.offset & last) < latest ? call.offset & last : latest;
    check_context("%u dimensions, %zu points from %#llx, shifted by %zu", call.dimensions,
                  call.points, (unsigned long long)call.offset, call.shift);
    check_bits(&call);
    for (size_t i = first; i < GENERATOR_DRAW_COUNT; i += stride) {
        if (draw_fits(&generator_draws[i], type)) {
            check_draw(&generator_draws[i], &call);
        }
    }
}

static void calls_at_the_sequences_ends_and_carries(void)
{
    const uint64_t offsets[] = {
        0, 1, (1ULL << 31) - 1001, (1ULL << 32) - 1502, (1ULL << 63) - 7, UINT64_MAX};
    for (size_t i = 0; i < COUNT_OF(offsets); ++i) {
        check_shape((shape){2, 3001, offsets[i], 5, 1 + i}, 0, 1);
    }
}

static void random_calls(void)
{
    uint64_t inputs = (uint64_t)type;
    for (size_t i = 0; i < 6 * GENERATOR_DRAW_COUNT; ++i) {
        const unsigned point_bits = (unsigned)(check_random(&inputs) % 15);
        shape call = {.seed = i / 3};
        call.points = 1 + check_random(&inputs) % (1U << point_bits);
        call.dimensions = 1 + (unsigned)(check_random(&inputs) % (256U >> point_bits / 2));
        call.offset = check_random(&inputs) >> i % 64;
        call.shift = check_random(&inputs) % 131;
        check_shape(call, i % GENERATOR_DRAW_COUNT, GENERATOR_DRAW_COUNT);
    }
}

static void many_dimensions_with_few_points(void)
{
    /* The emulator is slow to scramble. */
    const unsigned many = scrambled ? 1500 : PORTRAND_MAX_DIMENSIONS;
    check_shape((shape){many, 1, 0xAAAAAAAAAAAAAAAA, 7, 1}, 7, 100);
    check_shape((shape){many, 37, 12345, 7, 0}, 4, 100);
    check_shape((shape){3, 37, 12345, 7, 0}, 4, 100);
}

/* Only in these does a GPU's thread make many rows. */
static void long_calls(void)
{
    check_shape((shape){3, 333335, (1ULL << 32) - 99999, 9, 3}, scrambled ? 1 : 2, 2);
    check_shape((shape){700, 1501, 77, 9, 0}, scrambled ? 7 : 8, 100);
}

static void test_type(portrandRngType_t chosen)
{
    type = chosen;
    wide = type >= PORTRAND_RNG_QUASI_SOBOL64;
    scrambled = type == PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32 ||
                type == PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64;
    CHECK_OK(portable_constructor(on_device)(&subject, type));
    CHECK_OK(portrandCreatePortableGeneratorHost(&host, type));
    RUN(calls_at_the_sequences_ends_and_carries);
    RUN(random_calls);
    RUN(many_dimensions_with_few_points);
    RUN(long_calls);
    CHECK_OK(portrandDestroyGenerator(host));
    CHECK_OK(portrandDestroyGenerator(subject));
}

int main(int argc, char **argv)
{
    on_device = argc == 2 && strcmp(argv[1], "device") == 0;
    if (!on_device || check_have_device()) {
        test_type(PORTRAND_RNG_QUASI_SOBOL32);
        test_type(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32);
        test_type(PORTRAND_RNG_QUASI_SOBOL64);
        test_type(PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64);
    }
    return check_finish();
}
