/* The double functions against MPFR. The argument is the number of inputs for each. */
#include "worst_error.h"

#include <portrand/portable/exp.h>
#include <portrand/portable/quantile.h>
#include <portrand/portable/sincos.h>

#include <float.h>
#include <mpfr.h>
#include <stdlib.h>

static uint64_t samples = 60000;
static uint64_t inputs = 1;
static mpfr_t exact, scratch;

static double unit(void)
{
    return ldexp((double)(check_random(&inputs) >> 11), -53);
}

/* Compares with `exact`. */
static void note(worst_error *worst, double input, double result)
{
    mpfr_d_sub(scratch, result, exact, MPFR_RNDN);
    /* Scaled to near 1, so that the error of a tiny result does not underflow. */
    const long exponent = mpfr_zero_p(exact) ? 0 : mpfr_get_exp(exact);
    mpfr_mul_2si(scratch, scratch, -exponent, MPFR_RNDN);
    note_error(worst, input, mpfr_get_d(scratch, MPFR_RNDN), 0.5, DBL_MANT_DIG);
}

static void log_is_within_its_bound(void)
{
    worst_error worst = {0};
    for (uint64_t i = 0; i < samples; ++i) {
        const double x = i % 4 == 0 ? ldexp(1 + unit(), (int)(check_random(&inputs) % 2046) - 1022)
                         : i % 4 == 1 ? 1 + ldexp(unit() - 0.5, -(int)(i / 4 % 52))
                                      : 0.25 + 2 * unit();
        mpfr_set_d(exact, x, MPFR_RNDN);
        mpfr_log(exact, exact, MPFR_RNDN);
        note(&worst, x, portrand_log_f64(x));
    }
    check_bound("log", worst, 1.5);
    CHECK_EQUAL(portrand_bits_of_f64(portrand_minus_two_log_f64(1)), 0);
}

static void try_exp(worst_error *worst, double x)
{
    mpfr_set_d(exact, x, MPFR_RNDN);
    mpfr_exp(exact, exact, MPFR_RNDN);
    if (mpfr_cmp_d(exact, DBL_MIN) < 0) {
        CHECK(portrand_exp_f64(x) == 0);
    } else if (mpfr_cmp_d(exact, DBL_MAX) > 0) {
        CHECK(portrand_exp_f64(x) == INFINITY);
    } else {
        note(worst, x, portrand_exp_f64(x));
    }
}

static void exp_is_within_its_bound(void)
{
    worst_error worst = {0};
    for (uint64_t i = 0; i < samples; ++i) {
        try_exp(&worst, (unit() - 0.5) * (i % 2 ? 1500 : 4));
    }
    for (uint64_t step = 0; step < 64; ++step) {
        try_exp(&worst, portrand_f64_from_bits(portrand_bits_of_f64(log(DBL_MIN)) - 32 + step));
        try_exp(&worst, portrand_f64_from_bits(portrand_bits_of_f64(log(DBL_MAX)) - 32 + step));
    }
    try_exp(&worst, INFINITY);
    try_exp(&worst, -INFINITY);
    check_bound("exp", worst, 1.5);
    CHECK(portrand_exp_f64(0) == 1);
}

static void sine_and_cosine_are_within_their_bound(void)
{
    worst_error worst = {0};
    mpfr_t angle;
    mpfr_init(angle);
    for (uint64_t i = 0; i < samples; ++i) {
        /* Half of the angles crowd round the multiples of an eighth of a turn. */
        const uint64_t bits = check_random(&inputs);
        const uint64_t near = (bits << 61) + (uint64_t)((int64_t)bits >> (3 + i / 2 % 50));
        const uint64_t turn = (i % 2 ? bits : near) >> 11 << 11 | 1 << 10;
        const portrand_pair_f64 result = portrand_polar_f64(1, turn);
        mpfr_const_pi(angle, MPFR_RNDN);
        mpfr_mul_ui(angle, angle, turn, MPFR_RNDN);
        mpfr_div_2ui(angle, angle, 63, MPFR_RNDN);
        mpfr_sin(exact, angle, MPFR_RNDN);
        note(&worst, (double)turn, result.x);
        mpfr_cos(exact, angle, MPFR_RNDN);
        note(&worst, (double)turn, result.y);
    }
    mpfr_clear(angle);
    check_bound("sin and cos", worst, 2);
}

/* One Newton step from `z` is the exact quantile of (index + 1/2) / 2^bits. */
static void note_quantile(worst_error *worst, uint64_t index, unsigned bits, double z)
{
    mpfr_sqrt_ui(exact, 2, MPFR_RNDN);
    mpfr_d_div(exact, z, exact, MPFR_RNDN);
    mpfr_erf(exact, exact, MPFR_RNDN);
    mpfr_set_ui_2exp(scratch, 2 * index + 1, -(long)bits, MPFR_RNDN);
    mpfr_sub(exact, exact, scratch, MPFR_RNDN);
    mpfr_add_ui(exact, exact, 1, MPFR_RNDN);
    mpfr_mul_d(exact, exact, sqrt(acos(0)) * exp(z * z / 2), MPFR_RNDN);
    mpfr_d_sub(exact, z, exact, MPFR_RNDN);
    note(worst, (double)index, z);
}

static void quantile_is_within_its_bound(void)
{
    worst_error worst = {0};
    for (uint64_t i = 0; i < samples / 2; ++i) {
        /* Evenly in the logarithm of the distance from an end or from the middle. */
        const uint64_t distance = check_random(&inputs) >> (i % 2 ? i / 8 % 64 : i / 8 % 12);
        const uint64_t bits = (i & 2 ? ~distance : distance) ^ (i % 16 < 4 ? 1ull << 63 : 0);
        note_quantile(&worst, bits >> 11, 53, portrand_quantile_53_f64(bits >> 11));
        note_quantile(&worst, bits >> 32, 32, portrand_quantile_f64((uint32_t)(bits >> 32)));
    }
    check_bound("quantile", worst, 4);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        samples = strtoull(argv[1], NULL, 10);
    }
    mpfr_set_default_prec(160);
    mpfr_init(exact);
    mpfr_init(scratch);
    RUN(log_is_within_its_bound);
    RUN(exp_is_within_its_bound);
    RUN(sine_and_cosine_are_within_their_bound);
    RUN(quantile_is_within_its_bound);
    mpfr_clear(exact);
    mpfr_clear(scratch);
    mpfr_free_cache();
    return check_finish();
}
