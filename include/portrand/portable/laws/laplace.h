/** @file
 * Laplace values, by inversion. The top bit gives the side of the mean. The others give an
 * exponential distance, and are inverted below the mean, so that values rise with their words.
 */
#ifndef PORTRAND_PORTABLE_LAWS_LAPLACE_H
#define PORTRAND_PORTABLE_LAWS_LAPLACE_H

#include "exponential.h"

/** The value that a word gives, up to 21.8 scales from the mean. */
PORTRAND_INLINE float portrand_invert_laplace_f32(portrand_u32 word, float mean, float scale)
{
    const int above = word >> 31 != 0;
    const float distance = portrand_exponential_of_f32((above ? word : ~word) << 1);
    return portrand_fma_f32(above ? distance : -distance, scale, mean);
}

/** The same from the top 53 of 64 bits, up to 36.7 scales. */
PORTRAND_INLINE double portrand_invert_laplace_f64(portrand_u64 bits, double mean, double scale)
{
    const int above = bits >> 63 != 0;
    const double distance = portrand_exponential_of_f64((above ? bits : ~bits) << 1);
    return portrand_fma_f64(above ? distance : -distance, scale, mean);
}

/** The mean's size plus three standard deviations, each of which is sqrt(2) scales. */
PORTRAND_INLINE double portrand_laplace_reach(double mean, double scale)
{
    return portrand_reach_from(mean, scale, 4.242640687119285);
}

#endif
