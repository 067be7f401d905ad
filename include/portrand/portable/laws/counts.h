/** @file
 * Poisson and binomial values without a table. Poisson is treated as the binomial's limit.
 *
 * Small means invert the CDF. The others use W. Hormann's transformed rejection with squeeze ("The
 * generation of binomial random variates", 1993), with the hat scaled to Stirling's estimate of the
 * peak and given a margin. Neither approximates the law beyond rounding.
 */
#ifndef PORTRAND_PORTABLE_LAWS_COUNTS_H
#define PORTRAND_PORTABLE_LAWS_COUNTS_H

#include "../../portrand_types.h"
#include "../math/exp.h"
#include "../math/log1p.h"
#include "../math/reciprocal.h"
#include "../math/sincos.h"
#include "../math/sqrt.h"
#include "rejection.h"

#define PORTRAND_LEAST_REJECTED_MEAN 16.0 /**< Where inversion gives way to rejection. */

/** ln k! - ((k + 1/2) ln n - n + ln sqrt(2 pi)) for a whole n = k + 1, within 4e-15. */
PORTRAND_INLINE_WITH_TABLE double portrand_stirling_error(double n)
{
    const double series[] = {0.083333333333333333,   -0.0027777777777777778,
                             7.9365079365079365e-04, -5.9523809523809524e-04,
                             8.4175084175084175e-04, -0.0019175269175269175};
    static const double first[] = {0.08106146679532726,  0.0413406959554093,   0.02767792568499834,
                                   0.020790672103765093, 0.016644691189821193, 0.013876128823070748,
                                   0.01189670994589177,  0.010411265261972096};
    if (n <= PORTRAND_COUNT(first)) {
        return first[((int)n - 1) & 7];
    }
    const double x = portrand_reciprocal_f64(n);
    return portrand_mul_f64(
        x, portrand_polynomial_f64(portrand_mul_f64(x, x), series, PORTRAND_COUNT(series)));
}

/** -ln(sqrt(2 pi mean) P(k)) for a Poisson law, within 1e-14 + 2e-15 |k - mean| + 1e-15 of itself.
 * The terms of size k ln k cancel on paper, not in the arithmetic. */
PORTRAND_INLINE double portrand_poisson_surprise(double k, double mean, double inverse_mean)
{
    const double n = portrand_add_f64(k, 1.0);
    const double excess = portrand_add_f64(n, -mean);
    const double log_ratio = portrand_log1p_f64(portrand_mul_f64(excess, inverse_mean));
    return portrand_add_f64(portrand_fma_f64(portrand_add_f64(k, 0.5), log_ratio, -excess),
                            portrand_stirling_error(n));
}

/** Adds portrand_poisson_surprise() to `sum->x`, in floats, and a bound on its error to `sum->y`.
 */
PORTRAND_INLINE void portrand_add_rough_surprise(portrand_pair_f32 *sum, portrand_u32 k,
                                                 double mean, double inverse_mean)
{
    const float excess = (float)portrand_add_f64(portrand_add_f64((double)k, 1.0), -mean);
    const float log_ratio = portrand_log1p_f32(portrand_mul_f32(excess, (float)inverse_mean));
    const float x = portrand_reciprocal_f32(portrand_add_f32((float)k, 1.0f));
    const float surprise = portrand_fma_f32(
        x, 0.0833333333f, portrand_fma_f32(portrand_add_f32((float)k, 0.5f), log_ratio, -excess));
    const float size = portrand_add_f32(excess < 0.0f ? -excess : excess, surprise);
    sum->x = portrand_add_f32(sum->x, surprise);
    sum->y =
        portrand_fma_f32(portrand_mul_f32(x, x), 0.003f, portrand_fma_f32(size, 1e-6f, sum->y));
}

/** For inversion: P(k + 1) (k + 1) = P(k) (rise - k fall). */
typedef struct portrand_count_steps {
    double inverse_first; /**< 1 / P(0). */
    double rise;          /**< See above. */
    double fall;          /**< See above. */
} portrand_count_steps;

/** For rejection: u from -1/2 to 1/2 proposes (2a / (1/2 - |u|) + b) u + mean + 1/2. */
typedef struct portrand_count_hat {
    double a;              /**< The weight of the tails. */
    double b;              /**< The width of the centre. */
    double height;         /**< What scales the hat over the law. */
    double squeeze;        /**< Below this, |u| up to 0.43 is accepted at once. */
    double inverse_mean;   /**< 1 / mean. */
    double inverse_others; /**< 1 / (trials - mean), or 0 for Poisson. */
} portrand_count_hat;

/** A Poisson or binomial law, ready for portrand_try_count(). */
typedef struct portrand_count_plan {
    double mean;                /**< Of the rarer outcome's count. */
    portrand_u32 trials;        /**< For Poisson, the most that the type holds. */
    int counts_failures;        /**< Whether failure is the rarer outcome. */
    portrand_count_steps steps; /**< Below PORTRAND_LEAST_REJECTED_MEAN. */
    portrand_count_hat hat;     /**< From there on. */
} portrand_count_plan;

/** The hat for a mean and a chance of success up to 1/2, which is 0 for Poisson. */
PORTRAND_INLINE portrand_count_hat portrand_hat_over(double mean, double p)
{
    const double deviation = portrand_sqrt_f64(portrand_fma_f64(-mean, p, mean));
    const double b = portrand_fma_f64(2.53, deviation, 1.15);
    const double inverse_b = portrand_reciprocal_f64(b);
    const portrand_count_hat hat = {
        portrand_fma_f64(0.0248, b, portrand_fma_f64(0.01, p, -0.0873)),
        b,
        portrand_mul_f64(deviation, portrand_fma_f64(5.1, inverse_b, 2.84)),
        portrand_fma_f64(-4.2, inverse_b, 0.915),
        portrand_reciprocal_f64(mean),
        0.0};
    return hat;
}

/** Finds the least count whose CDF reaches `u`. It fails only where rounding has left the whole sum
 * below `u`. Both sides are scaled by k! / P(0), which saves dividing. */
PORTRAND_INLINE int portrand_invert_count(const portrand_count_plan *plan, double u,
                                          portrand_u32 *count)
{
    const portrand_u32 last = plan->trials < 96 ? plan->trials : 96;
    double rest = portrand_fma_f64(u, plan->steps.inverse_first, -1.0);
    double term = 1.0;
    double k = 0.0;
    for (*count = 0; rest > 0.0 && *count < last; ++*count) {
        term = portrand_mul_f64(term, portrand_fma_f64(-k, plan->steps.fall, plan->steps.rise));
        k = portrand_add_f64(k, 1.0);
        rest = portrand_fma_f64(rest, k, -term);
    }
    return rest <= 0.0;
}

/** P(count) over Stirling's estimate of the peak. */
PORTRAND_INLINE double portrand_count_mass(const portrand_count_plan *plan, portrand_u32 count)
{
    const double others = portrand_add_f64((double)plan->trials, -plan->mean);
    double surprise = 0.0;
    PORTRAND_NO_UNROLL
    for (int side = 0; side < (plan->hat.inverse_others > 0.0 ? 2 : 1); ++side) {
        surprise = portrand_add_f64(
            surprise, portrand_poisson_surprise(
                          (double)(side ? plan->trials - count : count), side ? others : plan->mean,
                          side ? plan->hat.inverse_others : plan->hat.inverse_mean));
    }
    return portrand_exp_f64(-surprise);
}

/** Bounds on portrand_count_mass() where that is 1e-37 or more, the lower first. They are much
 * quicker, and settle nearly every try. */
PORTRAND_INLINE portrand_pair_f32 portrand_count_mass_bounds(const portrand_count_plan *plan,
                                                             portrand_u32 count)
{
    portrand_pair_f32 surprise = {0.0f, 2e-6f};
    portrand_add_rough_surprise(&surprise, count, plan->mean, plan->hat.inverse_mean);
    if (plan->hat.inverse_others > 0.0) {
        portrand_add_rough_surprise(&surprise, plan->trials - count,
                                    portrand_add_f64((double)plan->trials, -plan->mean),
                                    plan->hat.inverse_others);
    }
    const float upper = portrand_exp_f32(portrand_add_f32(surprise.y, -surprise.x));
    const portrand_pair_f32 bounds = {
        portrand_mul_f32(upper, portrand_fma_f32(-2.0f, surprise.y, 1.0f)), upper};
    return bounds;
}

/** Proposes a count with `u` from -1/2 to 1/2, and judges it with `v` from 0 to 1. */
PORTRAND_INLINE int portrand_propose_count(const portrand_count_plan *plan, double u, double v,
                                           portrand_u32 *count)
{
    const portrand_count_hat *hat = &plan->hat;
    const double margin = portrand_add_f64(0.5, u < 0.0 ? u : -u);
    const double steepness = portrand_reciprocal_f64(margin);
    const double width = portrand_fma_f64(portrand_add_f64(hat->a, hat->a), steepness, hat->b);
    const double x = portrand_fma_f64(width, u, portrand_add_f64(plan->mean, 0.5));
    const int possible = x >= 0.0 && x < portrand_add_f64((double)plan->trials, 1.0);
    *count = (portrand_u32)(possible ? x : 0.0);
    if (!possible || (margin >= 0.07 && v <= hat->squeeze)) {
        return possible;
    }
    const double level = portrand_mul_f64(v, hat->height);
    const double slope = portrand_fma_f64(portrand_mul_f64(hat->a, steepness), steepness, hat->b);
    const portrand_pair_f32 bounds = portrand_count_mass_bounds(plan, *count);
    return level < portrand_mul_f64(slope, (double)bounds.y) &&
           (level < portrand_mul_f64(slope, (double)bounds.x) ||
            level < portrand_mul_f64(slope, portrand_count_mass(plan, *count)));
}

/** One try at a Poisson or binomial value. At least 72% are accepted. */
PORTRAND_INLINE int portrand_try_count(const portrand_count_plan *plan, portrand_block words,
                                       portrand_u32 *value)
{
    const double u = portrand_open_unit_f64(words.word[0], words.word[1]);
    portrand_u32 count;
    const int accepted =
        plan->mean < PORTRAND_LEAST_REJECTED_MEAN
            ? portrand_invert_count(plan, u, &count)
            : portrand_propose_count(plan, portrand_add_f64(u, -0.5),
                                     portrand_open_unit_f64(words.word[2], words.word[3]), &count);
    *value = plan->counts_failures ? plan->trials - count : count;
    return accepted;
}

#endif
