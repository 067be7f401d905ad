/* Philox's kernel against the CPU, on calls long enough that a thread makes its rows in laps. With
 * the argument `long` every output has several laps; else one output has two. */
#include "reference.h"

#include <string.h>

static const size_t row = 262144;
static const portrandLaw_t raw_words = {.distribution = PORTRAND_DISTRIBUTION_BITS,
                                        .type = PORTRAND_TYPE_U32};
static const portrandLaw_t uniform_f64 = {.distribution = PORTRAND_DISTRIBUTION_UNIFORM,
                                          .type = PORTRAND_TYPE_F64};
static const portrandLaw_t normal_f32 = {
    .distribution = PORTRAND_DISTRIBUTION_NORMAL, .type = PORTRAND_TYPE_F32, .stddev = 1};

static void compare(const portrandLaw_t *what, uint64_t offset, size_t count)
{
    check_context("%zu of %s %s from %llu", count, law_name(what->distribution),
                  dtypes[what->type].name, (unsigned long long)offset);
    const portrandRngType_t type = PORTRAND_RNG_PSEUDO_PHILOX4_32_10;
    const setup with = {.seed = 0x0123456789ABCDEF,
                        .offset = offset,
                        .ordering = PORTRAND_ORDERING_PSEUDO_DEFAULT,
                        .dimensions = 1};
    portrandGenerator_t generator = create_portable(type, true, &with);
    cpu_reference.start(type, false, &with);
    buffer output = buffer_create(count * dtypes[what->type].size, 0, true);
    CHECK_OK(draw_from(generator, what, output.data, count));
    cpu_reference.follow(what, count, &output);
    buffer_destroy(&output);
    cpu_reference.stop();
    CHECK_OK(portrandDestroyGenerator(generator));
}

/* Lane 1001 is inside a block of threads. So one block meets the row's end and, as doubles leave
 * the offset's lanes one behind, another meets that seam. */
static uint64_t inside_row(uint64_t number)
{
    return number * row + 4 * (uint64_t)1001;
}

static void one_lap(void)
{
    compare(&uniform_f64, inside_row(((uint64_t)5 << 32) + 1), 4 * row + 1001);
    compare(&normal_f32, inside_row(0), 8 * row);
}

static void the_counter_carries_into_its_second_word(void)
{
    compare(&raw_words, inside_row(UINT32_MAX - 3), 4 * row);
    compare(&uniform_f64, inside_row((uint64_t)1 << 32), 4 * row);
}

static void two_laps(void)
{
    compare(&raw_words, inside_row(7), 64 * row);
}

static void most_laps_of_every_output(void)
{
    for (const portrandLaw_t *what = generator_draws; what < generator_draws + GENERATOR_DRAW_COUNT;
         ++what) {
        const bool in_pairs = what->distribution == PORTRAND_DISTRIBUTION_NORMAL ||
                              what->distribution == PORTRAND_DISTRIBUTION_LOG_NORMAL;
        compare(what, inside_row(7), (in_pairs ? 256 : 128) * row - 1001);
    }
}

int main(int argc, char **argv)
{
    if (check_have_device()) {
        RUN(one_lap);
        RUN(the_counter_carries_into_its_second_word);
        RUN(two_laps);
        if (argc > 1 && strcmp(argv[1], "long") == 0) {
            RUN(most_laps_of_every_output);
        }
    }
    return check_finish();
}
