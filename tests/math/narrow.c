/* The conversions to halves and bfloat16, against a table of all their values. */
#include "sweep.h"

#include <portrand/portable/laws/uniform.h>

#include <math.h>

enum {
    SIGN = 0x8000
};

static portrand_narrow format;
static uint32_t infinity;
/* Infinity stands where the next power of two would, which is how rounding treats it. */
static double sizes[SIGN];

static void choose_format(portrand_narrow chosen, int fraction_bits, int bias)
{
    format = chosen;
    infinity = (uint32_t)(2 * bias + 1) << fraction_bits;
    for (uint32_t bits = 0; bits <= infinity; ++bits) {
        const int exponent = (int)(bits >> fraction_bits);
        const double fraction = ldexp(bits % (1u << fraction_bits), -fraction_bits);
        sizes[bits] = exponent ? ldexp(1 + fraction, exponent - bias) : ldexp(fraction, 1 - bias);
    }
}

static double value_of(uint32_t bits)
{
    return bits < SIGN ? sizes[bits] : -sizes[bits - SIGN];
}

static double next_above(uint32_t bits)
{
    return value_of(bits == SIGN ? 1 : bits < SIGN ? bits + 1 : bits - 1);
}

static double nearest_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    if (isnan(x)) {
        return OUTSIDE_DOMAIN;
    }
    const uint32_t result =
        format == PORTRAND_NARROW_F16 ? portrand_f16_from_f32(x) : portrand_bf16_from_f32(x);
    const uint32_t size = result % SIGN;
    const double from = size > 0 ? (sizes[size - 1] + sizes[size]) / 2 : 0;
    const double to = size < infinity ? (sizes[size] + sizes[size + 1]) / 2 : INFINITY;
    const double given = fabsf(x);
    return error_unless(result / SIGN == bits >> 31 && size <= infinity &&
                        (size % 2 ? from < given && given < to : from <= given && given <= to));
}

static double floor_error(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    if (!(fabsf(x) <= sizes[infinity - 1])) {
        return OUTSIDE_DOMAIN;
    }
    const portrand_u16 result = portrand_narrow_floor(format, x);
    return error_unless(result / SIGN == bits >> 31 && value_of(result) <= x &&
                        x < next_above(result) &&
                        portrand_f32_from_narrow(format, result) == value_of(result) &&
                        portrand_narrow_ceiling(format, -x) == -value_of(result));
}

/* A value takes 16 bits, so the other 16 choose the interval. The error is how far the exact point
 * lies outside the value's gap, in float ulp of the larger bound. */
static double interval_error(uint32_t input)
{
    uint64_t seed = input >> 16;
    const uint64_t choice = check_random(&seed);
    const uint32_t one = input >> 16;
    const uint32_t other = (uint16_t)(choice % 2 ? choice >> 48 : one + (choice >> 55));
    if (one % SIGN >= infinity || other % SIGN >= infinity || value_of(one) == value_of(other)) {
        return OUTSIDE_DOMAIN;
    }
    const bool rising = value_of(one) < value_of(other);
    const uint32_t low_bits = rising ? one : other;
    const double low = value_of(low_bits);
    const double high = value_of(rising ? other : one);
    const portrandInterval_t kind = (portrandInterval_t)(choice % 3);
    const bool mirrored = kind == PORTRAND_INTERVAL_OPEN_CLOSED;
    const double a = mirrored ? -high : kind == PORTRAND_INTERVAL_OPEN ? next_above(low_bits) : low;
    const double b = mirrored ? -low : high;
    if (a == b) {
        return OUTSIDE_DOMAIN;
    }

    const uint32_t digit = input % 65536;
    const portrand_interval_16 plan =
        portrand_plan_interval_16(format, (float)low, (float)high, kind);
    const uint32_t result = portrand_in_interval_16(format, &plan, digit) ^ (mirrored ? SIGN : 0);
    const double x = value_of(result);
    if (result % SIGN >= infinity || x < a || x >= b) {
        return INFINITY;
    }
    const double exact = a + (digit + 0.5) * 0x1p-16 * (b - a);
    const double past = exact - next_above(result);
    const double larger = -a > b ? -a : b;
    return ulps_f32(larger + (exact < x ? x - exact : past > 0 ? past : 0), larger);
}

/* Few inputs of a quick sweep are ties, or next to one. */
static void check_ties(void)
{
    for (uint32_t size = 0; size < infinity; ++size) {
        const uint32_t tie = portrand_bits_of_f32((float)((sizes[size] + sizes[size + 1]) / 2));
        const uint32_t signed_tie = tie | (size & 2) << 30;
        CHECK(nearest_error(signed_tie - 1) + nearest_error(signed_tie) +
                  nearest_error(signed_tie + 1) ==
              0);
        CHECK(floor_error(portrand_bits_of_f32((float)-sizes[size])) == 0);
    }
}

static void check_format(void)
{
    check_sweep("to nearest", nearest_error, 0);
    check_sweep("down, up and back", floor_error, 0);
    check_sweep("in intervals", interval_error, 1.5);
    check_ties();
}

static void halves(void)
{
    choose_format(PORTRAND_NARROW_F16, 10, 15);
    check_format();
}

static void bfloats(void)
{
    choose_format(PORTRAND_NARROW_BF16, 7, 127);
    check_format();
}

int main(int argc, char **argv)
{
    choose_stride(argc, argv, 4093);
    RUN(halves);
    RUN(bfloats);
    return check_finish();
}
