/* The float functions against the C library's double ones. */
#include "sweep.h"

#include <portrand/portable/laws/gamma.h>
#include <portrand/portable/math/box_muller.h>

#include <float.h>
#include <math.h>

static const double pi = 3.14159265358979323846;

static double greater(double a, double b)
{
    return a > b || isnan(a) ? a : b;
}

static double log_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    return isnormal(x) && x > 0 ? ulps_f32(portrand_log_f32(x), log((double)x)) : OUTSIDE_DOMAIN;
}

static double log1p_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    return isfinite(x) && x > -1 ? ulps_f32(portrand_log1p_f32(x), log1p((double)x))
                                 : OUTSIDE_DOMAIN;
}

static double exp_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    if (isnan(x)) {
        return OUTSIDE_DOMAIN;
    }
    const float result = portrand_exp_f32(x);
    const double exact = exp(x > 200 ? 200 : x < -200 ? -200 : (double)x);
    return exact < FLT_MIN    ? error_unless(portrand_bits_of_f32(result) == 0)
           : exact > FLT_MAX  ? error_unless(result == INFINITY)
           : isnormal(result) ? ulps_f32(result, exact)
                              : INFINITY;
}

static double reciprocal_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    return x >= 0x1p-120f && x <= 0x1p120f ? ulps_f32(portrand_reciprocal_f32(x), 1.0 / x)
                                           : OUTSIDE_DOMAIN;
}

/* The root made of fma, which AMD GPUs and users' CPU code take, against the processor's. */
static double root_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    if (bits != 0 && !(x >= 0x1p-64f && x <= 0x1p126f)) {
        return OUTSIDE_DOMAIN;
    }
    return error_unless(portrand_bits_of_f32(portrand_sqrt_by_fma_f32(x)) ==
                        portrand_bits_of_f32(sqrtf(x)));
}

static double eighth_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    if (!(fabsf(x) <= 1)) {
        return OUTSIDE_DOMAIN;
    }
    const portrand_pair_f32 result = portrand_sincos_eighth_f32(x);
    return greater(ulps_f32(result.x, sin(x * pi / 4)), ulps_f32(result.y, cos(x * pi / 4)));
}

/* The reference measures from the nearest axis too, or its own angle would be too coarse there. */
static double polar_error(uint32_t turn)
{
    const double quarters = (turn + 0.5) * 0x1p-30;
    const int axis = (int)(quarters + 0.5);
    const double angle = (quarters - axis) * pi / 2;
    const double sines[] = {sin(angle), cos(angle), -sin(angle), -cos(angle)};
    const portrand_pair_f32 result = portrand_polar_f32(1, turn);
    return greater(ulps_f32(result.x, sines[axis % 4]), ulps_f32(result.y, sines[(axis + 1) % 4]));
}

/* At the least angle the cosine is 1, which leaves the radius. */
static double radius_error(uint32_t word)
{
    return ulps_f32(portrand_normal_pair_f32(word, 0).y,
                    sqrt(-2 * log((double)portrand_unit_f32(word))));
}

static double exponential_error(uint32_t word)
{
    return ulps_f32(portrand_exponential_of_f32(word), -log1p(-(word + 0.5) * 0x1p-32));
}

/* One Newton step from the result is the exact quantile, to far better than an ulp. */
static double quantile_error(uint32_t word)
{
    const double z = portrand_quantile_f32(word);
    if (word >= 0x80000000) {
        return error_unless(z == -portrand_quantile_f32(~word));
    }
    const double p = (word + 0.5) * 0x1p-32;
    const double excess = p < 0.25 ? erfc(-z / sqrt(2)) / 2 - p : erf(z / sqrt(2)) / 2 - (p - 0.5);
    return ulps_f32(z, z - excess * sqrt(2 * pi) * exp(z * z / 2));
}

static void functions_of_floats_are_within_their_bounds(void)
{
    check_sweep("log", log_error, 1.5);
    check_sweep("log1p", log1p_error, 3);
    check_sweep("exp", exp_error, 1.5);
    check_sweep("reciprocal", reciprocal_error, 1);
    check_sweep("square root", root_error, 0);
    check_sweep("sin, cos", eighth_error, 2);
}

static void functions_of_words_are_within_their_bounds(void)
{
    check_sweep("sin, cos of a word", polar_error, 3);
    check_sweep("Box-Muller's radius", radius_error, 2);
    check_sweep("exponential value", exponential_error, 4);
    check_sweep("inverse normal CDF", quantile_error, 4);
}

static void special_inputs_are_right(void)
{
    for (uint32_t step = 0; step < 64; ++step) {
        CHECK(exp_error(portrand_bits_of_f32(logf(FLT_MIN)) - 32 + step) <= 1.5);
        CHECK(exp_error(portrand_bits_of_f32(logf(FLT_MAX)) - 32 + step) <= 1.5);
    }
    CHECK(portrand_exp_f32(0) == 1);
    CHECK_EQUAL(portrand_bits_of_f32(portrand_minus_two_log_f32(1)), 0);
}

int main(int argc, char **argv)
{
    choose_stride(argc, argv, 4093);
    RUN(functions_of_floats_are_within_their_bounds);
    RUN(functions_of_words_are_within_their_bounds);
    RUN(special_inputs_are_right);
    return check_finish();
}
