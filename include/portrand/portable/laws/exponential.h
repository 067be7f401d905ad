/** @file
 * Exponential values, by inversion.
 */
#ifndef PORTRAND_PORTABLE_LAWS_EXPONENTIAL_H
#define PORTRAND_PORTABLE_LAWS_EXPONENTIAL_H

#include "../math/log.h"
#include "rejection.h"

/** -ln(1 - (word + 1/2) / 2^32), within 4 ulp: from 1.2e-10 to 22.9. */
PORTRAND_INLINE float portrand_exponential_of_f32(portrand_u32 word)
{
    /* Near 1 the rest is coarse, so what its rounding lost is added back. */
    const float rest = portrand_unit_f32(~word);
    const float lost = portrand_add_f32(portrand_unit_f32(word), portrand_add_f32(rest, -1.0f));
    return portrand_fma_f32(0.5f, portrand_minus_two_log_f32(rest), lost);
}

/** -ln(1 - (k + 1/2) / 2^52) for the top 52 of 64 bits, within 1.5 ulp: from 1.1e-16 to 36.7. */
PORTRAND_INLINE double portrand_exponential_of_f64(portrand_u64 bits)
{
    const double rest = portrand_open_unit_f64((portrand_u32)~bits, (portrand_u32)(~bits >> 32));
    return portrand_mul_f64(0.5, portrand_minus_two_log_f64(rest));
}

/** The value with the mean `scale` that a word gives. */
PORTRAND_INLINE float portrand_invert_exponential_f32(portrand_u32 word, float scale)
{
    return portrand_mul_f32(portrand_exponential_of_f32(word), scale);
}

/** The same, from 64 bits. */
PORTRAND_INLINE double portrand_invert_exponential_f64(portrand_u64 bits, double scale)
{
    return portrand_mul_f64(portrand_exponential_of_f64(bits), scale);
}

/** The mean plus three standard deviations. */
PORTRAND_INLINE double portrand_exponential_reach(double scale)
{
    return 4 * scale;
}

#endif
