/** @file
 * Unbiased integers in a range.
 *
 * Random words are the digits of a real number U from 0 to 1, and only as many are taken as settle
 * the answer. An integer is floor(U * (span + 1)); nothing is rejected or divided.
 */
#ifndef PORTRAND_PORTABLE_LAWS_INTEGER_H
#define PORTRAND_PORTABLE_LAWS_INTEGER_H

#include "../math/exact.h"

/** What the digits of U so far make of U * (span + 1). */
typedef struct portrand_scaled {
    portrand_u64 whole;    /**< The integer part; later digits can add 1. */
    portrand_u64 fraction; /**< The last digit's worth of the rest. */
} portrand_scaled;

/** digit * (span + 1), for a digit and a span of `bits`, which is 32 or 64. */
PORTRAND_INLINE portrand_scaled portrand_scale_digit(portrand_u64 digit, portrand_u64 span,
                                                     int bits)
{
    const portrand_u32 d0 = (portrand_u32)digit;
    const portrand_u32 s0 = (portrand_u32)span;
    const portrand_u64 low = portrand_multiply_wide(d0, s0) + d0;
    portrand_scaled scaled = {low >> 32, (portrand_u32)low};
    if (bits == 64) {
        const portrand_u32 d1 = (portrand_u32)(digit >> 32);
        const portrand_u32 s1 = (portrand_u32)(span >> 32);
        const portrand_u64 middle = portrand_multiply_wide(d1, s0) + d1 + scaled.whole;
        const portrand_u64 other = (portrand_u64)d0 * s1 + (portrand_u32)middle;
        scaled.whole = (portrand_u64)d1 * s1 + (middle >> 32) + (other >> 32);
        scaled.fraction |= other << 32;
    }
    return scaled;
}

/** 1 if the sum of two digits overflows, else 0. */
PORTRAND_INLINE portrand_u32 portrand_carries(portrand_u64 a, portrand_u64 b, int bits)
{
    return bits == 32 ? (portrand_u32)a > (portrand_u32)~b : a > ~b;
}

/** Whether another digit could still change the whole. After the first, the chance is at most
 * span / 2^bits; each further digit multiplies it by 2^-bits. */
PORTRAND_INLINE int portrand_is_unsettled(portrand_scaled scaled, portrand_u64 span, int bits)
{
    return (int)portrand_carries(scaled.fraction, span, bits);
}

/** An unsettled product after one more digit. */
PORTRAND_INLINE portrand_scaled portrand_add_digit(portrand_scaled scaled, portrand_u64 digit,
                                                   portrand_u64 span, int bits)
{
    const portrand_scaled next = portrand_scale_digit(digit, span, bits);
    scaled.whole += portrand_carries(scaled.fraction, next.whole, bits);
    const portrand_u64 short_of_ones = ~(scaled.fraction + next.whole);
    scaled.fraction =
        (bits == 32 ? (portrand_u32)short_of_ones : short_of_ones) ? 0 : next.fraction;
    return scaled;
}

#endif
