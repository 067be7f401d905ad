/* From the bounds of a uniform law to its plan, on the host for a scalar and in kernels for arrays.
 */
#ifndef PORTRAND_PORTABLE_KEYED_INTERVALS_H
#define PORTRAND_PORTABLE_KEYED_INTERVALS_H

#include "common/variants.h"

PORTRAND_INLINE portrand_narrow narrow_format(variant kind)
{
    return HAS_TYPE(kind, F16) ? PORTRAND_NARROW_F16 : PORTRAND_NARROW_BF16;
}

PORTRAND_INLINE float float_floor(double x)
{
    const float nearest = (float)x;
    return nearest > x ? -portrand_above_f32(-nearest) : nearest;
}

/* The least number of the type that is at least `bound`, or above it if it is excluded. */
PORTRAND_INLINE double first_inside(variant kind, double bound, bool excluded)
{
    const double x = excluded ? portrand_above_f64(bound) : bound;
    if (HAS_TYPE(kind, F64)) {
        return x;
    }
    const float ceiling = -float_floor(-x);
    return HAS_TYPE(kind, F32) ? ceiling : portrand_narrow_ceiling(narrow_format(kind), ceiling);
}

typedef struct bounds {
    double low, high;
    portrandInterval_t interval;
} bounds;

/* The first and the last number of the type. They are the wrong way round if there is none. */
PORTRAND_INLINE portrand_pair_f64 numbers_inside(variant kind, bounds of)
{
    const bool has_width = of.low < of.high;
    const portrand_pair_f64 ends = {
        has_width ? first_inside(kind, of.low, of.interval != PORTRAND_INTERVAL_CLOSED_OPEN) : 1,
        has_width ? -first_inside(kind, -of.high, of.interval != PORTRAND_INTERVAL_OPEN_CLOSED)
                  : 0};
    return ends;
}

/* The bounds move inward to floats, unless that would leave none of those that lie inside. */
PORTRAND_INLINE portrand_interval_f32 plan_floats(bounds of, portrand_pair_f64 inside)
{
    const float low = -float_floor(-of.low);
    const float high = float_floor(of.high);
    if ((of.interval == PORTRAND_INTERVAL_OPEN ? portrand_above_f32(low) : low) < high) {
        return portrand_plan_interval_f32(low, high, of.interval);
    }
    const float first = (float)inside.x;
    const float last = (float)inside.y;
    const portrand_interval_f32 plan = {first, 0x1p-24f, portrand_add_f32(last, -first), first,
                                        last};
    return plan;
}

/* These floats bound the same 16-bit numbers. */
PORTRAND_INLINE portrand_interval_16 plan_halves(variant kind, bounds of)
{
    const bool open_low = of.interval != PORTRAND_INTERVAL_CLOSED_OPEN;
    const bool open_high = of.interval != PORTRAND_INTERVAL_OPEN_CLOSED;
    return portrand_plan_interval_16(
        narrow_format(kind), open_low ? float_floor(of.low) : -float_floor(-of.low),
        open_high ? -float_floor(-of.high) : float_floor(of.high), of.interval);
}

#endif
