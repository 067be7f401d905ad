/** @file
 * Gamma values, by G. Marsaglia and W. W. Tsang, "A simple method for generating gamma variables"
 * (2000): with y = c z for a normal z, d (1 + y)^3 is accepted when an exponential value exceeds
 * 3d (y - y^2/2 + y^3/3 - ln(1 + y)). For small y, as at all large shapes, that difference would
 * cancel, so its series stands in. A shape below 1 is raised by 1, and the value multiplied by
 * exp(-E / shape) for another exponential E.
 */
#ifndef PORTRAND_PORTABLE_LAWS_GAMMA_H
#define PORTRAND_PORTABLE_LAWS_GAMMA_H

#include "../math/exp.h"
#include "../math/log1p.h"
#include "../math/quantile.h"
#include "../math/reciprocal.h"
#include "../math/sqrt.h"
#include "exponential.h"

/** A gamma law, ready for portrand_try_gamma_f32(). */
typedef struct portrand_gamma_plan_f32 {
    float d;     /**< The shape, raised if need be, less 1/3. */
    float c;     /**< 1 / sqrt(9d). */
    float power; /**< 1 / shape if the shape was raised, else 0. */
    float scale; /**< The scale. */
} portrand_gamma_plan_f32;

/** A gamma law, ready for portrand_try_gamma_f64(). */
typedef struct portrand_gamma_plan_f64 {
    double d;     /**< The shape, raised if need be, less 1/3. */
    double c;     /**< 1 / sqrt(9d). */
    double power; /**< 1 / shape if the shape was raised, else 0. */
    double scale; /**< The scale. */
} portrand_gamma_plan_f64;

/* Below a shape of 1e-30 every value underflows, so the power need grow no further. */

/** The plan for a positive `shape` up to PORTRAND_MAX_GAMMA_SHAPE and a positive `scale`. */
PORTRAND_INLINE portrand_gamma_plan_f32 portrand_plan_gamma_f32(float shape, float scale)
{
    const int raised = shape < 1.0f;
    const float d = portrand_add_f32(shape, raised ? 0.666666667f : -0.333333333f);
    const portrand_gamma_plan_f32 plan = {
        d, portrand_reciprocal_f32(portrand_sqrt_f32(portrand_mul_f32(9.0f, d))),
        raised ? portrand_reciprocal_f32(shape < 1e-30f ? 1e-30f : shape) : 0.0f, scale};
    return plan;
}

/** As portrand_plan_gamma_f32(). */
PORTRAND_INLINE portrand_gamma_plan_f64 portrand_plan_gamma_f64(double shape, double scale)
{
    const int raised = shape < 1.0;
    const double d = portrand_add_f64(shape, raised ? 0.66666666666666667 : -0.33333333333333333);
    const portrand_gamma_plan_f64 plan = {
        d, portrand_reciprocal_f64(portrand_sqrt_f64(portrand_mul_f64(9.0, d))),
        raised ? portrand_reciprocal_f64(shape < 1e-30 ? 1e-30 : shape) : 0.0, scale};
    return plan;
}

/** The mean plus three standard deviations. */
PORTRAND_INLINE double portrand_gamma_reach(double shape, double scale)
{
    /* The root matters only where the answer is large, and would slow a kernel. */
    const double root = scale < 1e7 ? 0 : portrand_sqrt_f64(shape < 1e-30 ? 1e-30 : shape);
    return portrand_mul_f64(portrand_fma_f64(3, root, shape), scale);
}

/** a * b, but at least the least normal float, so that flushing subnormals changes nothing. */
PORTRAND_INLINE float portrand_positive_product_f32(float a, float b)
{
    const portrand_u32 bits = portrand_bits_of_f32(portrand_mul_f32(a, b));
    return portrand_f32_from_bits((int)bits < 1 << 23 ? 1u << 23 : bits);
}

/** As portrand_positive_product_f32(). */
PORTRAND_INLINE double portrand_positive_product_f64(double a, double b)
{
    const portrand_u64 bits = portrand_bits_of_f64(portrand_mul_f64(a, b));
    return portrand_f64_from_bits((long long)bits < 1ll << 52 ? 1ull << 52 : bits);
}

/** @cond */
#if defined(PORTRAND_ON_CUDA)
PORTRAND_INLINE float portrand_rough_log2(float x)
{
    asm("lg2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}
#endif
/** @endcond */

/** One try at a gamma value of scale 1, from the first three words. At least 95% are accepted. The
 * value is `*base_value * exp(-*power)`, in which form it cannot underflow. */
PORTRAND_INLINE int portrand_propose_gamma_f32(const portrand_gamma_plan_f32 *plan,
                                               portrand_block words, float *base_value,
                                               float *power)
{
    const float series[] = {0.75f, -0.6f, 0.5f, -0.428571429f};
    const float cubic[] = {0.0f, 3.0f, -1.5f, 1.0f};
    const float y = portrand_mul_f32(plan->c, portrand_quantile_f32(words.word[0]));
    const float square = portrand_mul_f32(y, y);
    const float base = portrand_add_f32(1.0f, y);
    const int small = square < 0.00390625f;
    const float start = portrand_polynomial_f32(y, cubic, PORTRAND_COUNT(cubic));
    float hurdle = portrand_mul_f32(portrand_mul_f32(portrand_mul_f32(plan->d, square), square),
                                    portrand_polynomial_f32(y, series, PORTRAND_COUNT(series)));
    *base_value =
        small ? portrand_fma_f32(portrand_mul_f32(plan->d, y), portrand_fma_f32(3.0f, base, square),
                                 plan->d)
              : portrand_mul_f32(portrand_mul_f32(plan->d, base), portrand_mul_f32(base, base));
    *power = plan->power > 0.0f
                 ? portrand_mul_f32(portrand_exponential_of_f32(words.word[2]), plan->power)
                 : 0.0f;
#if defined(PORTRAND_ON_CUDA)
    /* The hardware's logarithm, which is within 2^-22 or 2 ulp, settles all but 1 try in 1000. Near
     * a tie the two ways differ by less than half of this margin. */
    const float rough =
        small ? hurdle
              : portrand_mul_f32(plan->d,
                                 portrand_fma_f32(-2.07944154f, portrand_rough_log2(base), start));
    const float excess = portrand_fma_f32(
        -0.693147181f, portrand_rough_log2(portrand_unit_f32(~words.word[1])), -rough);
    if (base <= 0.0f || fabsf(excess) > portrand_fma_f32(small ? 0.0f : plan->d, 5e-6f, 5e-4f)) {
        return base > 0.0f && excess > 0.0f;
    }
#endif
    if (!small) {
        hurdle = portrand_mul_f32(plan->d, portrand_fma_f32(-3.0f, portrand_log1p_f32(y), start));
    }
    return base > 0.0f && portrand_exponential_of_f32(words.word[1]) > hurdle;
}

/** As portrand_propose_gamma_f32(). The exponential's excess over the hurdle is itself exponential,
 * so it serves as E and four words are enough. */
PORTRAND_INLINE int portrand_propose_gamma_f64(const portrand_gamma_plan_f64 *plan,
                                               portrand_block words, double *base_value,
                                               double *power)
{
    const double series[] = {0.75, -0.6, 0.5, -0.42857142857142857};
    const double cubic[] = {0.0, 3.0, -1.5, 1.0};
    const double y = portrand_mul_f64(
        plan->c, portrand_quantile_53_f64(portrand_join_53(words.word[0], words.word[1])));
    const double square = portrand_mul_f64(y, y);
    const double base = portrand_add_f64(1.0, y);
    double hurdle;
    double x;
    if (square < 1e-6) {
        hurdle = portrand_mul_f64(portrand_mul_f64(portrand_mul_f64(plan->d, square), square),
                                  portrand_polynomial_f64(y, series, PORTRAND_COUNT(series)));
        x = portrand_fma_f64(portrand_mul_f64(plan->d, y), portrand_fma_f64(3.0, base, square),
                             plan->d);
    } else {
        const double start = portrand_polynomial_f64(y, cubic, PORTRAND_COUNT(cubic));
        hurdle = portrand_mul_f64(plan->d, portrand_fma_f64(-3.0, portrand_log1p_f64(y), start));
        x = portrand_mul_f64(portrand_mul_f64(plan->d, base), portrand_mul_f64(base, base));
    }
    const double excess = portrand_add_f64(
        portrand_exponential_of_f64((portrand_u64)words.word[3] << 32 | words.word[2]), -hurdle);
    const int accepted = base > 0.0 && excess > 0.0;
    *base_value = x;
    *power = accepted ? portrand_mul_f64(excess, plan->power) : 0.0;
    return accepted;
}

/* A large scale goes in first, where the value would underflow without it. */
/** @cond */
#define PORTRAND_GAMMA(T, real, digit_t)                                                           \
    PORTRAND_INLINE int portrand_try_gamma_##T(const portrand_gamma_plan_##T *plan,                \
                                               portrand_block words, real *value)                  \
    {                                                                                              \
        real x;                                                                                    \
        real power;                                                                                \
        const int accepted = portrand_propose_gamma_##T(plan, words, &x, &power);                  \
        real scale = plan->scale;                                                                  \
        if (plan->power > 0) {                                                                     \
            if (power > (sizeof(real) == 4 ? 40 : 600) && scale > 1) {                             \
                power = portrand_add_##T(power, -portrand_log_##T(scale));                         \
                scale = 1;                                                                         \
            }                                                                                      \
            x = portrand_positive_product_##T(x, portrand_exp_##T(-power));                        \
        }                                                                                          \
        *value = portrand_positive_product_##T(x, scale);                                          \
        return accepted;                                                                           \
    }
PORTRAND_FOR_REALS(PORTRAND_GAMMA)
/** @endcond */

#endif
