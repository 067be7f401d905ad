/** @file
 * Normal and log-normal values, from the standard ones of math/box_muller.h or math/quantile.h.
 */
#ifndef PORTRAND_PORTABLE_LAWS_NORMAL_H
#define PORTRAND_PORTABLE_LAWS_NORMAL_H

#include "../math/box_muller.h"
#include "../math/exp.h"
#include "../math/quantile.h"
#include "rejection.h"

/** exp(mean + stddev * z), for finite arguments. */
PORTRAND_INLINE float portrand_log_normal_of_f32(float z, float mean, float stddev)
{
    return portrand_exp_f32(portrand_fma_f32(z, stddev, mean));
}

/** The same in doubles. */
PORTRAND_INLINE double portrand_log_normal_of_f64(double z, double mean, double stddev)
{
    return portrand_exp_f64(portrand_fma_f64(z, stddev, mean));
}

/** The mean's size plus three standard deviations. */
PORTRAND_INLINE double portrand_normal_reach(double mean, double stddev)
{
    return portrand_reach_from(mean, stddev, 3);
}

/** The value three standard deviations up. */
PORTRAND_INLINE double portrand_log_normal_reach(double mean, double stddev)
{
    return portrand_exp_f64(portrand_fma_f64(3, stddev, mean));
}

#endif
