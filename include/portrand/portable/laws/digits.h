/** @file
 * A digit is the random bits of one real: a word for a float, and two for a double. These calls
 * have one form for both, so that a law can be written once.
 */
#ifndef PORTRAND_PORTABLE_LAWS_DIGITS_H
#define PORTRAND_PORTABLE_LAWS_DIGITS_H

#include "../math/quantile.h"
#include "rejection.h"

/** Digit `i` of a block. */
PORTRAND_INLINE portrand_u32 portrand_digit_f32(portrand_block words, int i)
{
    return words.word[i];
}

/** Digit `i` of a block, which has two. */
PORTRAND_INLINE portrand_u64 portrand_digit_f64(portrand_block words, int i)
{
    return (portrand_u64)words.word[2 * i + 1] << 32 | words.word[2 * i];
}

/** A uniform value above 0, and at most 1. */
PORTRAND_INLINE float portrand_uniform_of_f32(portrand_u32 digit)
{
    return portrand_unit_f32(digit);
}

/** A uniform value between 0 and 1. */
PORTRAND_INLINE double portrand_uniform_of_f64(portrand_u64 digit)
{
    return portrand_open_unit_f64((portrand_u32)digit, (portrand_u32)(digit >> 32));
}

/** A standard normal value. */
PORTRAND_INLINE float portrand_normal_of_f32(portrand_u32 digit)
{
    return portrand_quantile_f32(digit);
}

/** A standard normal value. */
PORTRAND_INLINE double portrand_normal_of_f64(portrand_u64 digit)
{
    return portrand_quantile_53_f64(digit >> 11);
}

#endif
