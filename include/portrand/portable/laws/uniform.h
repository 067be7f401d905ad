/** @file
 * Uniform values on [a, b), (a, b] or (a, b). An excluded bound never appears.
 *
 * The bounds are finite, with at least one number of the type in the interval. An interval (a, b]
 * is [-b, -a) mirrored.
 */
#ifndef PORTRAND_PORTABLE_LAWS_UNIFORM_H
#define PORTRAND_PORTABLE_LAWS_UNIFORM_H

#include "../../portrand_key_types.h"
#include "../math/narrow.h"
#include "../math/unit.h"

/** Step k gives `start + (k * step) * width`, kept from `least` to `most`. */
typedef struct portrand_interval_f32 {
    float start; /**< The bound that step 0 gives. */
    float step;  /**< A power of two. */
    float width; /**< Towards the other bound; halved, and `step` doubled, if it would overflow. */
    float least; /**< The least value. */
    float most;  /**< The greatest value. */
} portrand_interval_f32;

/** As portrand_interval_f32. */
typedef struct portrand_interval_f64 {
    double start; /**< The bound that step 0 gives. */
    double step;  /**< A power of two. */
    double width; /**< Towards the other bound. */
    double least; /**< The least value. */
    double most;  /**< The greatest value. */
} portrand_interval_f64;

/** An interval of 16-bit floats. */
typedef struct portrand_interval_16 {
    portrand_interval_f32 rising; /**< The interval, or its mirror image, as [a, b). */
    portrand_u32 sign;            /**< 0x8000 if it is mirrored, else 0. */
} portrand_interval_16;

/** The least float above `x`. */
PORTRAND_INLINE float portrand_above_f32(float x)
{
    const portrand_u32 bits = portrand_bits_of_f32(x);
    return portrand_f32_from_bits(bits == 0x80000000u ? 1 : bits >> 31 ? bits - 1 : bits + 1);
}

/** The least double above `x`. */
PORTRAND_INLINE double portrand_above_f64(double x)
{
    const portrand_u64 bits = portrand_bits_of_f64(x);
    return portrand_f64_from_bits(bits == 1ull << 63 ? 1 : bits >> 63 ? bits - 1 : bits + 1);
}

/** -x. nvcc's fast math would flush a subnormal, such as the number next to a bound of 0. */
PORTRAND_INLINE float portrand_negate_f32(float x)
{
#if defined(PORTRAND_ON_CUDA)
    asm("neg.f32 %0, %0;" : "+f"(x));
    return x;
#else
    return portrand_f32_from_bits(portrand_bits_of_f32(x) ^ 0x80000000u);
#endif
}

/** The lesser of two numbers. */
PORTRAND_INLINE float portrand_min_f32(float a, float b)
{
#if defined(PORTRAND_ON_CUDA)
    asm("min.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
#else
    return b < a ? b : a;
#endif
}

/** The plan for floats. (a, b) is [a, b) with step 0 moved half a step in, so that the logarithm of
 * a value in (0, 1) is never wild. */
PORTRAND_INLINE portrand_interval_f32 portrand_plan_interval_f32(float low, float high,
                                                                 portrandInterval_t interval)
{
    const float half_width = portrand_fma_f32(0.5f, high, portrand_mul_f32(-0.5f, low));
    const int wide = half_width > 1e38f;
    portrand_interval_f32 plan = {
        low, wide ? 1.19209290e-7f : 5.96046448e-8f /* 2^-24 */,
        wide ? half_width : portrand_add_f32(high, portrand_negate_f32(low)), low,
        portrand_negate_f32(portrand_above_f32(portrand_negate_f32(high)))};
    if (interval == PORTRAND_INTERVAL_OPEN_CLOSED) {
        plan.start = plan.most = high;
        plan.width = -plan.width;
        plan.least = portrand_above_f32(low);
    } else if (interval == PORTRAND_INTERVAL_OPEN) {
        const float inside = portrand_fma_f32(portrand_mul_f32(0.5f, plan.step), plan.width, low);
        plan.least = inside > low ? inside : portrand_above_f32(low);
    }
    return plan;
}

/** As portrand_plan_interval_f32(). */
PORTRAND_INLINE portrand_interval_f64 portrand_plan_interval_f64(double low, double high,
                                                                 portrandInterval_t interval)
{
    const double half_width = portrand_fma_f64(0.5, high, portrand_mul_f64(-0.5, low));
    const int wide = half_width > 5e307;
    portrand_interval_f64 plan = {
        low, wide ? 2 * PORTRAND_TWO_TO_MINUS_53 : PORTRAND_TWO_TO_MINUS_53,
        wide ? half_width : portrand_add_f64(high, -low), low, -portrand_above_f64(-high)};
    if (interval == PORTRAND_INTERVAL_OPEN_CLOSED) {
        plan.start = plan.most = high;
        plan.width = -plan.width;
        plan.least = portrand_above_f64(low);
    } else if (interval == PORTRAND_INTERVAL_OPEN) {
        const double inside = portrand_fma_f64(portrand_mul_f64(0.5, plan.step), plan.width, low);
        plan.least = inside > low ? inside : portrand_above_f64(low);
    }
    return plan;
}

/** The least 16-bit float that is not below `x`, as a float. */
PORTRAND_INLINE float portrand_narrow_ceiling(portrand_narrow format, float x)
{
    const portrand_u16 mirrored = portrand_narrow_floor(format, portrand_negate_f32(x));
    return portrand_f32_from_narrow(format, (portrand_u16)(mirrored ^ 0x8000u));
}

/** The plan for 16-bit floats. It runs from the first number inside the interval to its far bound,
 * which the format need not hold. */
PORTRAND_INLINE portrand_interval_16 portrand_plan_interval_16(portrand_narrow format, float low,
                                                               float high,
                                                               portrandInterval_t interval)
{
    const int mirrored = interval == PORTRAND_INTERVAL_OPEN_CLOSED;
    const float a = portrand_narrow_ceiling(format, mirrored ? portrand_negate_f32(high)
                                                    : interval == PORTRAND_INTERVAL_OPEN
                                                        ? portrand_above_f32(low)
                                                        : low);
    const float b = mirrored ? portrand_negate_f32(low) : high;
    /* A number just inside the far bound gets at least one of the 2^16 steps. */
    const float last = portrand_f32_from_narrow(format, portrand_narrow_floor(format, b));
    const float step = 1.52587891e-5f; /* 2^-16 */
    const float reach = portrand_fma_f32(step, last, portrand_fma_f32(-step, a, last));
    const int stretched = portrand_bits_of_f32(last) != portrand_bits_of_f32(b) && reach > b;
    portrand_interval_16 plan = {
        portrand_plan_interval_f32(a, stretched ? reach : b, PORTRAND_INTERVAL_CLOSED_OPEN),
        mirrored ? 0x8000u : 0};
    plan.rising.most = stretched ? last : plan.rising.most;
    return plan;
}

/** The value that the top 24 bits of a word give. */
PORTRAND_INLINE float portrand_in_interval_f32(const portrand_interval_f32 *plan, portrand_u32 word)
{
    const float part = portrand_mul_f32((float)(int)(word >> 8), plan->step);
    const float x = portrand_min_f32(portrand_fma_f32(part, plan->width, plan->start), plan->most);
    return x < plan->least ? plan->least : x;
}

/** The value that the top 53 of 64 bits give. */
PORTRAND_INLINE double portrand_in_interval_f64(const portrand_interval_f64 *plan,
                                                portrand_u64 bits)
{
    const double part = portrand_mul_f64(portrand_f64_from_53(bits >> 11), plan->step);
    const double x = portrand_fma_f64(part, plan->width, plan->start);
    const double capped = x > plan->most ? plan->most : x;
    return capped < plan->least ? plan->least : capped;
}

/** The bits of the value that a `digit` below 2^16 gives. It is rounded towards the included bound,
 * so that each number is as likely as the gap beside it is wide. */
PORTRAND_INLINE portrand_u16 portrand_in_interval_16(portrand_narrow format,
                                                     const portrand_interval_16 *plan,
                                                     portrand_u32 digit)
{
    const portrand_interval_f32 *rising = &plan->rising;
    /* (digit + 1/2) steps, from the float 2^23 + digit. */
    const float step = portrand_mul_f32(256.0f, rising->step);
    const float part = portrand_fma_f32(portrand_f32_from_bits(0x4B000000u | digit), step,
                                        portrand_mul_f32(-8388607.5f, step));
    const float x = portrand_fma_f32(part, rising->width, rising->start);
    return (portrand_u16)(portrand_narrow_floor(format, portrand_min_f32(x, rising->most)) ^
                          plan->sign);
}

#endif
