/* The converters from words to uniform values, against their formulas in wider arithmetic. */
#include "sweep.h"

#include <portrand/portable/engines/mrg32k3a.h>
#include <portrand/portable/laws/rejection.h>
#include <portrand/portable/laws/uniform.h>

#include <float.h>
#include <math.h>

static bool is_unit(double x)
{
    return x > 0 && x <= 1;
}

static double word_error(uint32_t word)
{
    const float uniform = portrand_unit_f32(word);
    const portrand_u16 nearest_half = portrand_f16_from_f32(uniform);
    return error_unless(uniform == (float)(((double)(float)word + 0.5) * 0x1p-32) &&
                        is_unit(uniform) &&
                        portrand_unit_f16(uniform) == (uniform > 0x1p-25f ? nearest_half : 1) &&
                        portrand_midpoint_f32(word) == (float)((word + 0.5) * 0x1p-32) &&
                        portrand_midpoint_f64(word) == (word + 0.5) * 0x1p-32 &&
                        portrand_endpoint_f64(word) == (word + 1.0) * 0x1p-32);
}

static double mrg32k3a_error(uint32_t z)
{
    if (z == 0 || z > PORTRAND_MRG32K3A_M1) {
        return OUTSIDE_DOMAIN;
    }
    const uint64_t stretched = (uint64_t)(z * 1.000000048662);
    const double uniform = z * 2.3283065498378288e-10;
    return error_unless(portrand_mrg32k3a_word(z) ==
                            (stretched > UINT32_MAX ? UINT32_MAX : stretched) &&
                        portrand_mrg32k3a_unit_f64(z) == uniform && is_unit(uniform) &&
                        portrand_mrg32k3a_unit_f32(z) == (float)uniform);
}

/* The later word takes every value, and the earlier one is at an end or anywhere. */
static double two_words_error(uint32_t later)
{
    const uint32_t earlier = later % 4 == 0 ? 0 : later % 4 == 3 ? UINT32_MAX : later * 0x9E3779B9u;
    const int64_t joined = earlier ^ (int64_t)later << 21;
    const int64_t top = (int64_t)later << 20 | earlier >> 12;
    const double uniform = portrand_unit_f64(portrand_join_53(earlier, later));
    return error_unless(uniform == (double)(2 * joined + 1) * 0x1p-54 && is_unit(uniform) &&
                        portrand_open_unit_f64(earlier, later) == (double)(2 * top + 1) * 0x1p-53);
}

static double above_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    return isfinite(x) ? error_unless(portrand_above_f32(x) == nextafterf(x, INFINITY))
                       : OUTSIDE_DOMAIN;
}

/* A value takes 24 bits of its word, so the other 8 choose the interval. The error is in ulp of the
 * larger bound, since a value near 0 inherits the rounding of the width. */
static double interval_error(uint32_t word)
{
    static const float bounds[] = {-FLT_MAX, -1e30f, -3.3f, -1, -1e-40f,    0,    0x1p-148f,
                                   1e-30f,   0.1f,   0.7f,  1,  1.0000003f, 1e7f, FLT_MAX};
    const uint32_t count = sizeof bounds / sizeof *bounds;
    const uint32_t pair = word % 256 / 3;
    const float one = bounds[pair % count];
    const float other = bounds[(pair + pair / count + 1) % count];
    const float low = one < other ? one : other;
    const float high = one < other ? other : one;
    const portrandInterval_t kind = (portrandInterval_t)(word % 256 % 3);
    const portrand_interval_f32 plan = portrand_plan_interval_f32(low, high, kind);
    const float x = portrand_in_interval_f32(&plan, word);

    const bool falling = kind == PORTRAND_INTERVAL_OPEN_CLOSED;
    if (!(kind == PORTRAND_INTERVAL_CLOSED_OPEN ? x >= low : x > low) ||
        !(falling ? x <= high : x < high)) {
        return INFINITY;
    }
    const double step = kind == PORTRAND_INTERVAL_OPEN && word < 256 ? 0.5 : word >> 8;
    const double part = step * 0x1p-24 * ((double)high - low);
    const double larger = -low > high ? -low : high;
    return ulps_f32(larger + (x - (falling ? high - part : low + part)), larger);
}

static void words_follow_their_formulas(void)
{
    check_sweep("uniforms of a word", word_error, 0);
    check_sweep("MRG32k3a's word and uniforms", mrg32k3a_error, 0);
    check_sweep("uniforms of two words", two_words_error, 0);
}

static void intervals_hold_their_values(void)
{
    check_sweep("the next float", above_error, 0);
    check_sweep("floats in 256 intervals", interval_error, 1.5);
}

static void extreme_words_give_finite_normals(void)
{
    const portrand_pair_f32 least_f32 = portrand_normal_pair_f32(UINT32_MAX, 0);
    const portrand_pair_f64 least_f64 = portrand_normal_pair_f64(0x1FFFFF, UINT32_MAX, 0, 0);
    CHECK(least_f32.x == 0 && least_f32.y == 0 && least_f64.x == 0 && least_f64.y == 0);
    CHECK_NEAR(portrand_normal_pair_f32(0, 0).y, sqrt(66 * log(2)), 1e-6);
    CHECK_NEAR(portrand_normal_pair_f64(0, 0, 0, 0).y, sqrt(108 * log(2)), 1e-14);
}

int main(int argc, char **argv)
{
    choose_stride(argc, argv, 4093);
    RUN(words_follow_their_formulas);
    RUN(intervals_hold_their_values);
    RUN(extreme_words_give_finite_normals);
    return check_finish();
}
