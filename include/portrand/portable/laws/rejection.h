/** @file
 * What the rejection samplers share.
 *
 * A sampler is a plan, made from the parameters, and a function that tries one block of four
 * words. A try gives whether it accepted, and leaves a value in the support either way. A value
 * with several stages keeps its progress in the plan, which is ready for the next once it accepts.
 */
#ifndef PORTRAND_PORTABLE_LAWS_REJECTION_H
#define PORTRAND_PORTABLE_LAWS_REJECTION_H

#include "../engines/philox.h"
#include "../math/unit.h"

/** The last try stands, so that no parameter can hang a kernel. With valid parameters it is
 * reached less than once in 2^60 values. */
#define PORTRAND_MOST_TRIES 64

/** An odd multiple of 2^-53 between 0 and 1, from two consecutive words. */
PORTRAND_INLINE double portrand_open_unit_f64(portrand_u32 earlier, portrand_u32 later)
{
    const portrand_u64 fraction = ((portrand_u64)later << 32 | earlier) >> 12;
    return portrand_add_f64(portrand_f64_from_bits(0x3FF0000000000000ull | fraction),
                            -0.99999999999999989 /* 1 - 2^-53 */);
}

/** A law's reach is the size that its type must hold: that of the mean plus three standard
 * deviations, or with heavy tails the size that 1 value in e^this exceeds. */
#define PORTRAND_REACH_ODDS 6.6

/** The reach of a law that is `scales` wide round `loc`. */
PORTRAND_INLINE double portrand_reach_from(double loc, double scale, double scales)
{
    return portrand_fma_f64(scales, scale, loc < 0 ? -loc : loc);
}

#endif
