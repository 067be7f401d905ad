/* The float functions against the C library's double ones. The argument is the distance between
 * the inputs tried; 1 tries them all. */
#include "worst_error.h"

#include <portrand/portable/exp.h>
#include <portrand/portable/quantile.h>
#include <portrand/portable/sincos.h>

#include <float.h>
#include <stdlib.h>

static const double pi = 3.14159265358979323846;
static uint64_t stride = 1021;

static void note(worst_error *worst, double input, float result, double exact)
{
    note_error(worst, input, result - exact, exact, FLT_MANT_DIG);
}

static float from_bits(uint64_t bits)
{
    return portrand_f32_from_bits((uint32_t)bits);
}

static void log_is_within_its_bound(void)
{
    worst_error worst = {0};
    for (uint64_t bits = 0x00800000; bits < 0x7F800000; bits += stride) {
        const double x = from_bits(bits);
        note(&worst, x, portrand_log_f32((float)x), log(x));
    }
    check_bound("log", worst, 1.5);
    CHECK_EQUAL(portrand_bits_of_f32(portrand_minus_two_log_f32(1)), 0);
}

static void exp_is_within_its_bound(void)
{
    worst_error worst = {0};
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits += stride) {
        const double x = from_bits(bits);
        if (fabs(x) > 200) {
            CHECK(portrand_exp_f32((float)x) == (x > 0 ? INFINITY : 0));
        } else if (!isnan(x) && exp(x) >= FLT_MIN && exp(x) <= FLT_MAX) {
            note(&worst, x, portrand_exp_f32((float)x), exp(x));
        }
    }
    check_bound("exp", worst, 1.5);
}

static void exp_is_right_at_its_limits(void)
{
    const float limits[] = {logf(FLT_MIN), logf(FLT_MAX)};
    for (size_t i = 0; i < 2; ++i) {
        for (uint32_t step = 0; step < 64; ++step) {
            const float x = from_bits(portrand_bits_of_f32(limits[i]) - 32 + step);
            const double exact = exp((double)x);
            const float result = portrand_exp_f32(x);
            CHECK(exact < FLT_MIN   ? result == 0
                  : exact > FLT_MAX ? isinf(result)
                                    : isnormal(result) && fabs(result / exact - 1) < 2e-7);
        }
    }
    CHECK(portrand_exp_f32(0) == 1);
}

static void sine_and_cosine_are_within_their_bound(void)
{
    worst_error sine = {0};
    worst_error cosine = {0};
    /* From 2^-31, the least that an angle gives. The negative half is the mirror image. */
    for (uint64_t bits = 0x30000000; bits <= 0x3F800000; bits += stride / 8 + 1) {
        const double x = from_bits(bits);
        const portrand_pair_f32 result = portrand_sincos_eighth_f32((float)x);
        note(&sine, x, result.x, sin(x * pi / 4));
        note(&cosine, x, result.y, cos(x * pi / 4));
    }
    check_bound("sin", sine, 2);
    check_bound("cos", cosine, 2);
}

static void every_quadrant_is_right(void)
{
    worst_error worst = {0};
    for (uint64_t turn = 0; turn <= UINT32_MAX; turn += stride) {
        const double angle = ldexp((double)turn + 0.5, -31) * pi;
        const portrand_pair_f32 result = portrand_polar_f32(1, (uint32_t)turn);
        /* Right at an axis the reference's own angle is too coarse. */
        if (fabs(sin(2 * angle)) > 1e-6) {
            note(&worst, (double)turn, result.x, sin(angle));
            note(&worst, (double)turn, result.y, cos(angle));
        }
    }
    check_bound("with the angle's rounding", worst, 3);
}

/* One Newton step from the result is the exact quantile, to far better than an ulp. */
static void note_quantile(worst_error *worst, uint32_t word)
{
    const double p = ldexp(word + 0.5, -32);
    const double z = portrand_quantile_f32(word);
    const double excess = p < 0.25 ? erfc(-z / sqrt(2)) / 2 - p : erf(z / sqrt(2)) / 2 - (p - 0.5);
    note(worst, word, (float)z, z - excess * sqrt(2 * pi) * exp(z * z / 2));
    if (portrand_quantile_f32(~word) != -z) {
        worst->ulps = NAN;
    }
}

static void quantile_is_within_its_bound(void)
{
    worst_error worst = {0};
    for (uint64_t word = 0; word < 0x80000000; word += stride) {
        note_quantile(&worst, (uint32_t)word);
    }
    for (uint32_t word = 0; word < 100000; ++word) {
        note_quantile(&worst, word);
        note_quantile(&worst, 0x7FFFFFFF - word);
    }
    check_bound("quantile", worst, 4);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        stride = strtoull(argv[1], NULL, 10);
    }
    RUN(log_is_within_its_bound);
    RUN(exp_is_within_its_bound);
    RUN(exp_is_right_at_its_limits);
    RUN(sine_and_cosine_are_within_their_bound);
    RUN(every_quadrant_is_right);
    RUN(quantile_is_within_its_bound);
    return check_finish();
}
