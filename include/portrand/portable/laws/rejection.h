/** @file
 * What the rejection samplers share.
 *
 * A sampler is a plan, made from the parameters, and a function that tries one block of four
 * words. A try gives whether it accepted, and leaves a value in the support either way.
 */
#ifndef PORTRAND_PORTABLE_LAWS_REJECTION_H
#define PORTRAND_PORTABLE_LAWS_REJECTION_H

#include "../engines/philox.h"
#include "../math/unit.h"

/** The last try stands, so that no parameter can hang a kernel. With valid parameters it is
 * reached less than once in 2^110 values. */
#define PORTRAND_MOST_TRIES 64

/** An odd multiple of 2^-53 between 0 and 1, from two consecutive words. */
PORTRAND_INLINE double portrand_open_unit_f64(portrand_u32 earlier, portrand_u32 later)
{
    const portrand_u64 fraction = ((portrand_u64)later << 32 | earlier) >> 12;
    return portrand_add_f64(portrand_f64_from_bits(0x3FF0000000000000ull | fraction),
                            -0.99999999999999989 /* 1 - 2^-53 */);
}

#endif
