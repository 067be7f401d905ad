/* The double functions against MPFR. Each input of a sweep is the seed of one sample. */
#include "sweep.h"

#include <portrand/portable/laws/gamma.h>
#include <portrand/portable/math/box_muller.h>

#include <float.h>
#include <math.h>
#include <mpfr.h>

#define PRECISE(name) MPFR_DECL_INIT(name, 160)

typedef int precise_function(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding);

static double unit(uint64_t *seed)
{
    return (double)(check_random(seed) >> 11) * 0x1p-53;
}

/* From 2^least to 2^most, evenly in the exponent. */
static double any_size(uint64_t *seed, int least, int most)
{
    const int exponent = least + (int)(check_random(seed) % (unsigned)(most - least));
    return ldexp(1 + (double)(check_random(seed) >> 12) * 0x1p-52, exponent);
}

/* Evenly in the logarithm of the distance from an end or from the middle. */
static uint64_t crowded_bits(uint32_t i)
{
    uint64_t seed = i;
    const uint64_t distance = check_random(&seed) >> (i % 2 ? i / 8 % 64 : i / 8 % 12);
    return (i & 2 ? ~distance : distance) ^ (i % 16 < 4 ? UINT64_C(1) << 63 : 0);
}

static double ulps(double result, mpfr_srcptr exact)
{
    if (mpfr_zero_p(exact)) {
        return error_unless(result == 0);
    }
    PRECISE(error);
    mpfr_d_sub(error, result, exact, MPFR_RNDN);
    mpfr_mul_2si(error, error, DBL_MANT_DIG - mpfr_get_exp(exact), MPFR_RNDN);
    return fabs(mpfr_get_d(error, MPFR_RNDN));
}

static double ulps_from(double result, precise_function *function, double x)
{
    PRECISE(exact);
    mpfr_set_d(exact, x, MPFR_RNDN);
    function(exact, exact, MPFR_RNDN);
    return ulps(result, exact);
}

static double log_error(uint32_t i)
{
    uint64_t seed = i;
    const double x = i % 4 == 0   ? any_size(&seed, -1022, 1024)
                     : i % 4 == 1 ? 1 + ldexp(unit(&seed) - 0.5, -(int)(i / 4 % 52))
                                  : 0.25 + 2 * unit(&seed);
    return ulps_from(portrand_log_f64(x), mpfr_log, x);
}

static double log1p_error(uint32_t i)
{
    uint64_t seed = i;
    const double x = i % 4 == 0   ? any_size(&seed, -60, 60)
                     : i % 4 == 1 ? -any_size(&seed, -60, 0)
                     : i % 4 == 2 ? any_size(&seed, -52, -1) - 1
                                  : 3 * unit(&seed) - 0.75;
    return ulps_from(portrand_log1p_f64(x), mpfr_log1p, x);
}

static double exp_error_at(double x)
{
    PRECISE(exact);
    mpfr_set_d(exact, x, MPFR_RNDN);
    mpfr_exp(exact, exact, MPFR_RNDN);
    const double result = portrand_exp_f64(x);
    return mpfr_cmp_d(exact, DBL_MIN) < 0   ? error_unless(result == 0)
           : mpfr_cmp_d(exact, DBL_MAX) > 0 ? error_unless(result == INFINITY)
                                            : ulps(result, exact);
}

static double exp_error(uint32_t i)
{
    uint64_t seed = i;
    return exp_error_at((unit(&seed) - 0.5) * (i % 2 ? 1500 : 4));
}

static int invert(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return mpfr_ui_div(result, 1, x, rounding);
}

static double reciprocal_error(uint32_t i)
{
    uint64_t seed = i;
    const double x = any_size(&seed, -1000, 1000);
    return ulps_from(portrand_reciprocal_f64(x), invert, x);
}

static double polar_error(uint32_t i)
{
    /* Half of the angles crowd round the multiples of an eighth of a turn. */
    uint64_t seed = i;
    const uint64_t bits = check_random(&seed);
    const uint64_t near = (bits << 61) + (uint64_t)((int64_t)bits >> (3 + i / 4 % 50));
    const uint64_t turn = (i % 2 ? bits : near) >> 11 << 11 | 1 << 10;
    const portrand_pair_f64 result = portrand_polar_f64(1, turn);
    PRECISE(exact);
    mpfr_const_pi(exact, MPFR_RNDN);
    mpfr_mul_ui(exact, exact, turn, MPFR_RNDN);
    mpfr_div_2ui(exact, exact, 63, MPFR_RNDN);
    (i & 2 ? mpfr_sin : mpfr_cos)(exact, exact, MPFR_RNDN);
    return ulps(i & 2 ? result.x : result.y, exact);
}

static int radius(mpfr_ptr result, mpfr_srcptr uniform, mpfr_rnd_t rounding)
{
    mpfr_log(result, uniform, rounding);
    mpfr_mul_si(result, result, -2, rounding);
    return mpfr_sqrt(result, result, rounding);
}

static double radius_error(uint32_t i)
{
    const double uniform = portrand_unit_f64(crowded_bits(i) >> 11);
    return ulps_from(portrand_box_muller_f64(uniform, 0).y, radius, uniform);
}

static double exponential_error(uint32_t i)
{
    const uint64_t bits = crowded_bits(i);
    return ulps_from(-portrand_exponential_of_f64(bits), mpfr_log1p,
                     -((double)(bits >> 12) + 0.5) * 0x1p-52);
}

/* One Newton step from `z` is the exact quantile of (index + 1/2) / 2^bits. */
static double quantile_ulps(double z, uint64_t index, int bits)
{
    PRECISE(exact);
    mpfr_sqrt_ui(exact, 2, MPFR_RNDN);
    mpfr_d_div(exact, z, exact, MPFR_RNDN);
    mpfr_erf(exact, exact, MPFR_RNDN);
    const int64_t centred = (int64_t)(2 * index + 1) - (INT64_C(1) << bits);
    mpfr_sub_d(exact, exact, ldexp((double)centred, -bits), MPFR_RNDN);
    mpfr_mul_d(exact, exact, sqrt(acos(0)) * exp(z * z / 2), MPFR_RNDN);
    mpfr_d_sub(exact, z, exact, MPFR_RNDN);
    return ulps(z, exact);
}

static double quantile_32_error(uint32_t i)
{
    const uint32_t word = (uint32_t)(crowded_bits(i) >> 32);
    return quantile_ulps(portrand_quantile_f64(word), word, 32);
}

static double quantile_53_error(uint32_t i)
{
    const uint64_t bits = crowded_bits(i) >> 11;
    return quantile_ulps(portrand_quantile_53_f64(bits), bits, 53);
}

static void functions_are_within_their_bounds(void)
{
    check_sweep("log", log_error, 1.5);
    check_sweep("log1p", log1p_error, 3);
    check_sweep("exp", exp_error, 1.5);
    check_sweep("reciprocal", reciprocal_error, 1);
    check_sweep("sin, cos", polar_error, 2);
    check_sweep("Box-Muller's radius", radius_error, 2);
    check_sweep("exponential value", exponential_error, 1.5);
    check_sweep("inverse normal CDF, 32 bits", quantile_32_error, 4);
    check_sweep("inverse normal CDF, 53 bits", quantile_53_error, 4);
}

static void special_inputs_are_right(void)
{
    const double limits[] = {log(DBL_MIN), log(DBL_MAX)};
    for (uint64_t i = 0; i < 128; ++i) {
        const uint64_t near_limit = portrand_bits_of_f64(limits[i % 2]) - 32 + i / 2;
        CHECK(exp_error_at(portrand_f64_from_bits(near_limit)) <= 1.5);
    }
    CHECK(portrand_exp_f64(INFINITY) == INFINITY && portrand_exp_f64(-INFINITY) == 0);
    CHECK(portrand_exp_f64(0) == 1);
    CHECK_EQUAL(portrand_bits_of_f64(portrand_minus_two_log_f64(1)), 0);
}

int main(int argc, char **argv)
{
    choose_stride(argc, argv, 429497);
    RUN(functions_are_within_their_bounds);
    RUN(special_inputs_are_right);
    return check_finish();
}
