/** @file
 * Bernoulli values. Random words are the digits of a real number U from 0 to 1.
 */
#ifndef PORTRAND_PORTABLE_LAWS_BERNOULLI_H
#define PORTRAND_PORTABLE_LAWS_BERNOULLI_H

#include "../math/exact.h"

/** floor(probability * 2^63), for a probability from 0 to 1. A Bernoulli value is 1 when the first
 * 63 bits of U are less. */
PORTRAND_INLINE portrand_u64 portrand_plan_bernoulli(double probability)
{
    return (portrand_u64)portrand_mul_f64(probability, 9223372036854775808.0);
}

#endif
