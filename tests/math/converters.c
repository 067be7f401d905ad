/* The converters to uniforms and halves, against exact arithmetic, extreme words included. */
#include "check.h"
#include "draw.h"

#include <portrand/portable/box_muller.h>

#include <math.h>

enum {
    SAMPLES = 400000
};

/* The ends first, then words of every length, and their complements. */
static uint64_t sample_bits(uint64_t i, unsigned bits)
{
    uint64_t inputs = i;
    const uint64_t some = i < 2000 ? i / 2 : check_random(&inputs) >> (64 - bits + i / 2 % bits);
    return (i % 2 ? ~some : some) << (64 - bits) >> (64 - bits);
}

static void words_follow_their_formulas(void)
{
    for (uint64_t i = 0; i < SAMPLES; ++i) {
        const uint32_t word = (uint32_t)sample_bits(i, 32);
        const float uniform = portrand_unit_f32(word);
        CHECK(uniform == (float)ldexp((double)(float)word + 0.5, -32));
        CHECK(uniform > 0 && uniform <= 1);
        CHECK(portrand_midpoint_f32(word) == (float)ldexp(word + 0.5, -32));
        CHECK(portrand_midpoint_f64(word) == ldexp(word + 0.5, -32));
        CHECK(portrand_endpoint_f64(word) == ldexp(word + 1.0, -32));
        CHECK(portrand_unit_f16(uniform) >= 1 && portrand_unit_f16(uniform) <= 0x3C00);
    }
}

static void doubles_take_53_bits(void)
{
    for (uint64_t i = 0; i < SAMPLES; ++i) {
        const uint64_t bits = sample_bits(i, 53);
        CHECK(portrand_unit_f64(bits) == ldexp((double)(2 * bits + 1), -54));
        CHECK(portrand_unit_f64(bits) > 0 && portrand_unit_f64(bits) <= 1);
    }
}

static void extreme_words_give_finite_normals(void)
{
    const portrand_pair_f32 least_f32 = portrand_normal_pair_f32(UINT32_MAX, 0);
    const portrand_pair_f64 least_f64 = portrand_normal_pair_f64(0x1FFFFF, UINT32_MAX, 0, 0);
    CHECK(least_f32.x == 0 && least_f32.y == 0 && least_f64.x == 0 && least_f64.y == 0);
    CHECK_NEAR(portrand_normal_pair_f32(0, 0).y, sqrt(66 * log(2)), 1e-6);
    CHECK_NEAR(portrand_normal_pair_f64(0, 0, 0, 0).y, sqrt(108 * log(2)), 1e-14);
}

static void halves_round_to_nearest_even(void)
{
    for (uint16_t half = 0; half < 0x7C00; ++half) {
        const uint16_t pair[2] = {half, (uint16_t)(half + 1)};
        const double low = element_value(DTYPE_F16, pair, 0);
        const double high = half < 0x7BFF ? element_value(DTYPE_F16, pair, 1) : 65536;
        const float middle = (float)((low + high) / 2);
        CHECK_EQUAL(portrand_f16_from_f32((float)low), half);
        CHECK_EQUAL(portrand_f16_from_f32(nextafterf(middle, 0)), half);
        CHECK_EQUAL(portrand_f16_from_f32(middle), half + half % 2);
        CHECK_EQUAL(portrand_f16_from_f32(-nextafterf(middle, INFINITY)), 0x8001 + half);
    }
    CHECK_EQUAL(portrand_f16_from_f32(1e30f), 0x7C00);
    CHECK_EQUAL(portrand_f16_from_f32(-INFINITY), 0xFC00);
}

int main(void)
{
    RUN(words_follow_their_formulas);
    RUN(doubles_take_53_bits);
    RUN(extreme_words_give_finite_normals);
    RUN(halves_round_to_nearest_even);
    return check_finish();
}
