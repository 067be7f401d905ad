/* The public functions, and the laws of inversion out to their last digits, against MPFR. Each
 * input of a sweep is the seed of one sample. */
#include "sweep.h"

#include <portrand/portable/kernel.h>

#include <float.h>
#include <math.h>
#include <mpfr.h>

#define PRECISE(name) MPFR_DECL_INIT(name, 160)
#define NEAREST MPFR_RNDN

typedef int precise_function(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding);

/* Any bits, or else a number of moderate size. Odd inputs test floats. */
static double any_number(uint32_t i)
{
    uint64_t seed = i;
    const uint64_t bits = check_random(&seed) >> (i % 32 < 2 ? i / 32 % 64 : 0);
    const double moderate = ldexp((double)(int64_t)bits, -57 - (int)(i / 4 % 16));
    if (i % 2) {
        return i & 2 ? (float)moderate : portrand_f32_from_bits((uint32_t)(bits >> 32));
    }
    return i & 2 ? moderate : portrand_f64_from_bits(bits);
}

/* A result that is not a normal number must be of the right kind. */
static double ulps(uint32_t i, double result, mpfr_srcptr exact)
{
    const double rounded = i % 2 ? mpfr_get_flt(exact, NEAREST) : mpfr_get_d(exact, NEAREST);
    if (!isfinite(rounded) || !isfinite(result)) {
        return error_unless(isnan(rounded) ? isnan(result) : result == rounded);
    }
    if (fabs(rounded) < (i % 2 ? FLT_MIN : DBL_MIN)) {
        return error_unless(fabs(result) <= (i % 2 ? FLT_MIN : DBL_MIN));
    }
    PRECISE(error);
    mpfr_d_sub(error, result, exact, NEAREST);
    mpfr_mul_2si(error, error, (i % 2 ? FLT_MANT_DIG : DBL_MANT_DIG) - mpfr_get_exp(exact),
                 NEAREST);
    return fabs(mpfr_get_d(error, NEAREST));
}

static double ulps_from(uint32_t i, double result, precise_function *function)
{
    PRECISE(exact);
    mpfr_set_d(exact, any_number(i), NEAREST);
    function(exact, exact, NEAREST);
    return ulps(i, result, exact);
}

#define OF(i, function, part)                                                                      \
    ((i) % 2 ? function##_f32((float)any_number(i)) part : function##_f64(any_number(i)) part)

static double exp_error(uint32_t i)
{
    return ulps_from(i, OF(i, portrand_exact_exp, ), mpfr_exp);
}

static double log_error(uint32_t i)
{
    return ulps_from(i, OF(i, portrand_exact_log, ), mpfr_log);
}

static double expm1_error(uint32_t i)
{
    return any_number(i) >= 0 ? ulps_from(i, OF(i, portrand_expm1, ), mpfr_expm1) : OUTSIDE_DOMAIN;
}

static double sincospi_error(uint32_t i)
{
    return fmax(ulps_from(i, OF(i, portrand_exact_sincospi, .x), mpfr_sinpi),
                ulps_from(i, OF(i, portrand_exact_sincospi, .y), mpfr_cospi));
}

/* One of Newton's steps from the result gives the true quantile to twice the digits. */
static double quantile_error(uint32_t i)
{
    const double p = any_number(i);
    const double z = OF(i, portrand_exact_normal_quantile, );
    if (!(p > 0 && p < 1)) {
        return error_unless(p == 0 ? z == -INFINITY : p == 1 ? z == INFINITY : isnan(z));
    }
    PRECISE(exact);
    mpfr_set_ui(exact, 2, NEAREST);
    mpfr_sqrt(exact, exact, NEAREST);
    mpfr_d_div(exact, -z, exact, NEAREST);
    mpfr_erfc(exact, exact, NEAREST);
    mpfr_sub_d(exact, exact, 2 * p, NEAREST);
    const long double step =
        mpfr_get_ld(exact, NEAREST) * 1.2533141373155002512L * expl((long double)z * z / 2);
    mpfr_set_ld(exact, z - step, NEAREST);
    return ulps(i, z, exact);
}

/* Gives how far the law's CDF at a value is from its digit's middle, as a part of the way to the
 * nearer end, in units of the type's precision. A digit's own width is allowed for. */
static double inversion_error(uint32_t i)
{
    uint64_t seed = i;
    const int bits = i % 2 ? 32 : 52;
    const uint64_t from_end = check_random(&seed) >> (65 - bits) >> (i / 32 % (unsigned)bits);
    const bool upper = i & 2;
    const uint64_t digit = (upper ? ~from_end : from_end) << (64 - bits);
#define INVERT(name, ...)                                                                          \
    (i % 2 ? portrand_invert_##name##_f32((uint32_t)(digit >> 32), __VA_ARGS__)                    \
           : portrand_invert_##name##_f64(digit, __VA_ARGS__))
    const long double cauchy = INVERT(cauchy, 0, 1);
    const long double logistic = INVERT(logistic, 0, 1);
    const long double gumbel = expl(-(long double)INVERT(gumbel, 0, 1));
    const long double exponentials[] = {sqrtl(INVERT(weibull, 0.5f)), 2 * log1pl(INVERT(pareto, 2)),
                                        powl(INVERT(rayleigh, 1), 2) / 2};
    const long double tails[] = {
        atan2l(1, upper ? cauchy : -cauchy) / acosl(-1),
        1 / (1 + expl(upper ? logistic : -logistic)), upper ? -expm1l(-gumbel) : expl(-gumbel),
        upper ? expl(-exponentials[i % 3]) : -expm1l(-exponentials[i % 3])};
    const long double wanted = ldexpl((long double)from_end + 0.5L, -bits);
    const long double error = fmaxl(0, fabsl(tails[i / 4 % 4] - wanted) - ldexpl(0.5L, -bits));
    return (double)(error / wanted) / (i % 2 ? FLT_EPSILON : DBL_EPSILON);
}

static void the_functions_keep_their_bounds(void)
{
    check_sweep("exp", exp_error, 1.5);
    check_sweep("log", log_error, 2);
    check_sweep("expm1", expm1_error, 6);
    check_sweep("sincospi", sincospi_error, 2);
    check_sweep("normal quantile", quantile_error, 4);
    CHECK(portrand_exact_log_f64(-0.0) == -INFINITY &&
          portrand_exact_log_f32(INFINITY) == INFINITY);
    CHECK(portrand_exact_exp_f64(-INFINITY) == 0 && isnan(portrand_exact_sincospi_f32(INFINITY).y));
    CHECK(portrand_exact_normal_quantile_f64(0.5) == 0 &&
          portrand_exact_normal_quantile_f32(1) == INFINITY);
}

/* A tail of e^-36 moves by 36 times the relative error of its value. */
static void inversions_are_right_to_their_ends(void)
{
    check_sweep("inversions", inversion_error, 100);
}

int main(int argc, char **argv)
{
    choose_stride(argc, argv, 200003);
    RUN(the_functions_keep_their_bounds);
    RUN(inversions_are_right_to_their_ends);
    return check_finish();
}
