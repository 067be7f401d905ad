/* Excluded bounds never appear, and the rarest digits are handled. */
#include "support.h"

#include <portrand/portable/laws/integer.h>
#include <portrand/portable/laws/uniform.h>

#include <float.h>
#include <math.h>

static uint64_t seed = 3;

static double narrow_value(portrand_narrow format, unsigned bits)
{
    const uint16_t element = (uint16_t)bits;
    return element_value(format == PORTRAND_NARROW_F16 ? PORTRAND_TYPE_F16 : PORTRAND_TYPE_BF16,
                         &element, 0);
}

static void conversions_of_every_narrow_float(void)
{
    size_t wrong = 0;
    for (unsigned i = 0; i < 1u << 17; ++i) {
        const portrand_narrow format = (portrand_narrow)(i >> 16);
        const unsigned bits = i & 0xFFFF;
        const float x = (float)narrow_value(format, bits);
        if (!isfinite(x) || !isfinite(narrow_value(format, bits + 1))) {
            continue;
        }
        const float outer = (float)narrow_value(format, bits + 1);
        const float middle = (float)((x + (double)outer) / 2);
        const float between[] = {nextafterf(x, outer), middle, nextafterf(outer, x)};
        wrong += portrand_f32_from_narrow(format, (uint16_t)bits) != x;
        wrong += portrand_narrow_floor(format, x) != bits;
        for (size_t j = 0; j < COUNT_OF(between); ++j) {
            wrong += portrand_narrow_floor(format, between[j]) != bits + (bits >> 15);
        }
        if (format == PORTRAND_NARROW_BF16) {
            wrong += portrand_bf16_from_f32(nextafterf(middle, x)) != bits;
            wrong += portrand_bf16_from_f32(middle) != bits + bits % 2;
            wrong += portrand_bf16_from_f32(nextafterf(middle, outer)) != bits + 1;
        }
    }
    CHECK_EQUAL(wrong, 0);
}

static bool is_inside(double x, double low, double high, portrandInterval_t interval)
{
    return (interval == PORTRAND_INTERVAL_CLOSED_OPEN ? x >= low : x > low) &&
           (interval == PORTRAND_INTERVAL_OPEN_CLOSED ? x <= high : x < high);
}

/* The finite number of a type at a place in their order; 0 is at 0. */
static double number_at(portrandDataType_t type, int64_t place)
{
    const uint64_t wide = (uint64_t)llabs(place);
    const double size = type == PORTRAND_TYPE_F64 ? portrand_f64_from_bits(wide)
                        : type == PORTRAND_TYPE_F32
                            ? portrand_f32_from_bits((uint32_t)wide)
                            : element_value(type, &(uint16_t){(uint16_t)wide}, 0);
    return place < 0 ? -size : size;
}

static double converted(portrandDataType_t type, double low, double high,
                        portrandInterval_t interval, uint64_t bits)
{
    if (type == PORTRAND_TYPE_F64) {
        const portrand_interval_f64 plan = portrand_plan_interval_f64(low, high, interval);
        return portrand_in_interval_f64(&plan, bits);
    }
    if (type == PORTRAND_TYPE_F32) {
        const portrand_interval_f32 plan =
            portrand_plan_interval_f32((float)low, (float)high, interval);
        return portrand_in_interval_f32(&plan, (uint32_t)(bits >> 32));
    }
    const portrand_narrow format = (portrand_narrow)(type - PORTRAND_TYPE_F16);
    const portrand_interval_16 plan =
        portrand_plan_interval_16(format, (float)low, (float)high, interval);
    return narrow_value(format, portrand_in_interval_16(format, &plan, (uint32_t)(bits >> 48)));
}

/* The intervals run from two steps wide to the whole type, and often end at 0 or its limits. */
static void extreme_words_stay_inside(void)
{
    const int64_t lasts[] = {0x7BFF, 0x7F7F, 0x7F7FFFFF, 0x7FEFFFFFFFFFFFFF};
    for (unsigned i = 0; i < 120000; ++i) {
        const portrandDataType_t type = (portrandDataType_t)(PORTRAND_TYPE_F16 + i % 4);
        const portrandInterval_t interval = (portrandInterval_t)(i % 3);
        const int64_t last = lasts[i % 4];
        const int64_t random = (int64_t)(check_random(&seed) % (uint64_t)(last - 1));
        const int64_t starts[] = {0, -2, -last, random, -random - 2};
        const int64_t start = starts[check_random(&seed) % COUNT_OF(starts)];
        const uint64_t room = (uint64_t)last - (uint64_t)start;
        const uint64_t steps = 2 + (check_random(&seed) >> check_random(&seed) % 64);
        const double low = number_at(type, start);
        const double high =
            number_at(type, (int64_t)((uint64_t)start + (steps < room ? steps : room)));
        const uint64_t words[] = {0, UINT64_MAX, check_random(&seed)};
        for (size_t w = 0; w < COUNT_OF(words); ++w) {
            const double x = converted(type, low, high, interval, words[w]);
            if (!is_inside(x, low, high, interval)) {
                check_context("%s, %s from %a to %a gives %a", portrandGetDataTypeName(type),
                              portrandGetIntervalName(interval), low, high, x);
            }
            if (!CHECK(is_inside(x, low, high, interval))) {
                return;
            }
        }
    }
}

static void the_unit_intervals_are_exact(void)
{
    for (portrandDataType_t type = PORTRAND_TYPE_F32; type <= PORTRAND_TYPE_F64; ++type) {
        const int digits = type == PORTRAND_TYPE_F32 ? FLT_MANT_DIG : DBL_MANT_DIG;
        for (int i = 0; i < 1000; ++i) {
            const uint64_t bits = i == 0 ? 0 : i == 1 ? UINT64_MAX : check_random(&seed);
            const double u = ldexp((double)(bits >> (64 - digits)), -digits);
            CHECK(converted(type, 0, 1, PORTRAND_INTERVAL_CLOSED_OPEN, bits) == u);
            CHECK(converted(type, 0, 1, PORTRAND_INTERVAL_OPEN_CLOSED, bits) == 1 - u);
            CHECK(converted(type, 0, 1, PORTRAND_INTERVAL_OPEN, bits) ==
                  fmax(u, ldexp(0.5, -digits)));
        }
    }
}

/* A fill also keeps within bounds that its type cannot hold. */
static void fills_keep_within_their_bounds(void)
{
    enum {
        N = 2000
    };
    const double widths[] = {0x1p-8, 0x1p-5, 0x1p-21, 0x1p-50};
    for (unsigned i = 0; i < 240; ++i) {
        const portrandDataType_t type = (portrandDataType_t)(PORTRAND_TYPE_F16 + i % 4);
        const portrandInterval_t interval = (portrandInterval_t)(i % 3);
        const double low = 0.1 * ((int)(i / 12) - 10);
        const double high = low + widths[i % 4];
        double *values = sample(portrandUniformLaw(type, low, high, interval), N);
        size_t outside = 0;
        for (size_t j = 0; j < N; ++j) {
            outside += !is_inside(values[j], low, high, interval);
        }
        check_context("case %u", i);
        CHECK_EQUAL(outside, 0);
        free(values);
    }
}

/* Each number inside has the chance of its gap, up to the far bound. */
static void numbers_beside_bounds_that_the_type_lacks_appear(void)
{
    enum {
        N = 1 << 20
    };
    const portrandDataType_t f16 = PORTRAND_TYPE_F16;
    const portrandDataType_t bf16 = PORTRAND_TYPE_BF16;
    const portrandDataType_t f32 = PORTRAND_TYPE_F32;
    const portrandInterval_t usual = PORTRAND_INTERVAL_CLOSED_OPEN;
    const struct {
        portrandLaw_t law;
        double number;
        double chance;
    } cases[] = {
        {portrandUniformLaw(bf16, 0, 257, usual), 256, 1 / 257.0},
        {portrandUniformLaw(bf16, -257, 0, PORTRAND_INTERVAL_OPEN_CLOSED), -256, 1 / 257.0},
        {portrandUniformLaw(bf16, 255.5, 259, PORTRAND_INTERVAL_OPEN), 256, 2 / 3.0},
        {portrandUniformLaw(bf16, 0, 256 + 1e-9, usual), 256, 0x1p-16},
        {portrandUniformLaw(f16, 2048, 2049, usual), 2048, 1},
        {portrandUniformLaw(f16, 2047.5, 2049, PORTRAND_INTERVAL_OPEN), 2048, 1},
        {portrandUniformLaw(bf16, 0.999, 1.001, usual), 1, 1},
        {portrandUniformLaw(bf16, 1 - 1e-12, 1, PORTRAND_INTERVAL_OPEN_CLOSED), 1, 1},
        {portrandUniformLaw(f32, 1, 1 + 1e-12, usual), 1, 1},
        {portrandUniformLaw(f32, 1 - 1e-12, 1 + 0x1.8p-23, PORTRAND_INTERVAL_OPEN), 1, 0.5},
    };
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        const portrandLaw_t *what = &cases[i].law;
        check_context("case %zu", i);
        double *values = sample(*what, N);
        double hits = 0;
        size_t outside = 0;
        for (size_t j = 0; j < N; ++j) {
            hits += values[j] == cases[i].number;
            outside += !is_inside(values[j], what->low, what->high, what->interval);
        }
        const double expected = N * cases[i].chance;
        CHECK_NEAR(hits, expected, 3.9 * sqrt(expected * (1 - cases[i].chance)));
        CHECK_EQUAL(outside, 0);
        free(values);
    }
}

static void weights_whose_sum_overflows_keep_their_proportions(void)
{
    const double weights[] = {1e308, 1e308, 0, 1.6e308};
    portrandDiscreteDistribution_t table = NULL;
    if (CHECK_OK(portrandCreateDiscreteDistributionHost(weights, COUNT_OF(weights), &table))) {
        double *values = sample(portrandDiscreteLaw(table), 10000);
        uint64_t counts[4] = {0};
        for (size_t i = 0; i < 10000; ++i) {
            ++counts[(size_t)values[i]];
        }
        CHECK_EQUAL(counts[2], 0);
        counts[2] = counts[3];
        CHECK_FITS(fit_counts(counts, (const double[]){1 / 3.6, 1 / 3.6, 1.6 / 3.6}, 3));
        free(values);
        CHECK_OK(portrandDestroyDistributionHost(table));
    }
}

/* With three values, the digits 0x55... leave U too near 1/3 to tell, however many there are. */
static void a_late_digit_settles_an_integer(void)
{
    for (int bits = 32; bits <= 64; bits += 32) {
        const uint64_t third = 0x5555555555555555 >> (64 - bits);
        portrand_scaled scaled = portrand_scale_digit(third, 2, bits);
        for (int digit = 0; digit < 5; ++digit) {
            CHECK(portrand_is_unsettled(scaled, 2, bits));
            const portrand_scaled over = portrand_add_digit(scaled, third + 1, 2, bits);
            const portrand_scaled under = portrand_add_digit(scaled, third - 1, 2, bits);
            CHECK(over.whole == 1 && !portrand_is_unsettled(over, 2, bits));
            CHECK(under.whole == 0 && !portrand_is_unsettled(under, 2, bits));
            scaled = portrand_add_digit(scaled, third, 2, bits);
        }
    }
}

int main(void)
{
    RUN(conversions_of_every_narrow_float);
    RUN(extreme_words_stay_inside);
    RUN(the_unit_intervals_are_exact);
    RUN(fills_keep_within_their_bounds);
    RUN(numbers_beside_bounds_that_the_type_lacks_appear);
    RUN(weights_whose_sum_overflows_keep_their_proportions);
    RUN(a_late_digit_settles_an_integer);
    return check_finish();
}
