/* Short calls of two kinds in turn. A word that served both would correlate their values. */
#include "statistics.h"
#include "subject.h"

#include <math.h>
#include <stdlib.h>

enum {
    ROUNDS = 1000
};

typedef struct call {
    const portrandLaw_t *what;
    size_t count;
} call;

/* One place in each round's values, or its distance from the mean: a reused word shows in a
 * normal's radius. */
static void take_column(double *column, call of, const void *rounds, size_t place, bool distance)
{
    const double mean = of.what->distribution == PORTRAND_DISTRIBUTION_POISSON ? of.what->rate : 0;
    for (size_t round = 0; round < ROUNDS; ++round) {
        const double value = element_value(of.what->type, rounds, round * of.count + place);
        column[round] = distance ? fabs(value - mean) : value;
    }
}

static void check_uncorrelated(portrandGenerator_t generator, call earlier, call later)
{
    const size_t earlier_bytes = earlier.count * dtypes[earlier.what->type].size;
    const size_t later_bytes = later.count * dtypes[later.what->type].size;
    const size_t split = ROUNDS * earlier_bytes;
    buffer output = buffer_create(split + ROUNDS * later_bytes, 0, subject.on_device);
    for (size_t round = 0; round < ROUNDS; ++round) {
        CHECK_OK(
            draw_from(generator, earlier.what, output.data + round * earlier_bytes, earlier.count));
        CHECK_OK(draw_from(generator, later.what, output.data + split + round * later_bytes,
                           later.count));
    }
    char *values = check_allocate(output.bytes, 1);
    buffer_read(&output, 0, output.bytes, values);
    buffer_destroy(&output);

    double x[ROUNDS];
    double y[ROUNDS];
    for (size_t pair = 0; pair < 2 * earlier.count * later.count; ++pair) {
        check_context("%zu of %s %s, then %s %s: pair %zu", earlier.count,
                      law_name(earlier.what->distribution), dtypes[earlier.what->type].name,
                      law_name(later.what->distribution), dtypes[later.what->type].name, pair);
        take_column(x, earlier, values, pair / 2 / later.count, pair % 2);
        take_column(y, later, values + split, pair / 2 % later.count, pair % 2);
        CHECK_FITS(fit_uncorrelated(x, y, ROUNDS));
        CHECK_FITS(fit_uncorrelated(y, x + 1, ROUNDS - 1));
    }
    free(values);
}

static void calls_of_two_kinds_are_uncorrelated(void)
{
    check_uncorrelated(subject.running, (call){&uniform_f32, 5}, (call){&normal_f32, 7});
    check_uncorrelated(subject.running, (call){&uniform_f64, 5}, (call){&normal_f64, 7});
    check_uncorrelated(subject.running, (call){&uniform_f32, 5}, (call){&uniform_f64, 7});
    check_uncorrelated(subject.running, (call){&normal_f32, 5}, (call){&normal_f64, 7});
}

/* cuRAND's Philox makes a lane's four values afresh for each call. */
static void every_change_inside_a_philox_lane_is_uncorrelated(void)
{
    static const portrandLaw_t few = {
        .distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 30};
    static const portrandLaw_t many = {
        .distribution = PORTRAND_DISTRIBUTION_POISSON, .type = PORTRAND_TYPE_U32, .rate = 1e5};
    const portrandLaw_t *const kinds[] = {&uniform_f32, &uniform_f64, &normal_f32,
                                          &normal_f64,  &few,         &many};
    portrandGenerator_t generator = create();
    CHECK_OK(portrandSetGeneratorDialect(generator, PORTRAND_DIALECT_CURAND));
    const size_t count = COUNT_OF(kinds);
    for (size_t i = 0; i < count * count * 3; ++i) {
        const call earlier = {kinds[i / 3 / count], 1 + i % 3};
        const call later = {kinds[i / 3 % count], 4 - earlier.count};
        if (earlier.what != later.what &&
            !(earlier.what->distribution == PORTRAND_DISTRIBUTION_POISSON &&
              later.what->distribution == PORTRAND_DISTRIBUTION_POISSON)) {
            check_uncorrelated(generator, earlier, later);
        }
    }
    destroy(generator);
}

void test_many_mixed_calls(void)
{
    if (!subject.quasi) {
        RUN(calls_of_two_kinds_are_uncorrelated);
    }
    if (subject.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 && !subject.rocrand &&
        !check_is_emulated()) {
        RUN(every_change_inside_a_philox_lane_is_uncorrelated);
    }
}
