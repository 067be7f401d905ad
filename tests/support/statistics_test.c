/* The statistics give SciPy's values, accept the right law and reject one that is slightly wrong.
 */
#include "statistics.h"

#include <math.h>

enum {
    N = 1 << 17
};

static double values[N];
static uint64_t state = 1;

static double uniform(void)
{
    return ((double)(check_random(&state) >> 12) + 0.5) * 0x1p-52;
}

static double normal(void)
{
    const double radius = sqrt(-2 * log(uniform()));
    return radius * cos(acos(-1) * uniform());
}

static void p_values_are_scipys(void)
{
    CHECK_NEAR(upper_gamma(0.5, 0.3), 0.4385780260809997, 1e-12);
    CHECK_NEAR(upper_gamma(0.5, 12), 9.63357008643095e-07, 1e-17);
    CHECK_NEAR(upper_gamma(127.5, 120), 0.741516447930423, 1e-11);
    CHECK_NEAR(upper_gamma(127.5, 190), 6.072546092478303e-07, 1e-17);
    CHECK_NEAR(fit_counts((uint64_t[]){30, 50, 20}, (double[]){0.25, 0.5, 0.25}, 3), exp(-1),
               1e-12);
    const double few[] = {0.91, 0.13, 0.62, 0.64, 0.97, 0.55, 0.8, 0.72, 0.66};
    CHECK_NEAR(fit_kolmogorov_smirnov(few, 9, uniform_law(0, 1)), 0.0624052779951965, 1e-12);
}

static void continuous_fits_tell_right_from_wrong(void)
{
    for (size_t i = 0; i < N; ++i) {
        values[i] = normal();
    }
    CHECK_FITS(fit_kolmogorov_smirnov(values, N, normal_law(0, 1)));
    CHECK_FITS(fit_tails(values, N, normal_law(0, 1)));
    CHECK(fit_kolmogorov_smirnov(values, N, normal_law(0.03, 1)) < LEAST_P_VALUE);
    CHECK(fit_tails(values, N, normal_law(0, 1.03)) < LEAST_P_VALUE);

    for (size_t i = 0; i < N; ++i) {
        values[i] = exp(fmin(values[i], 3.2));
    }
    CHECK_FITS(fit_kolmogorov_smirnov(values, N, log_normal_law(0, 1)));
    CHECK(fit_tails(values, N, log_normal_law(0, 1)) < LEAST_P_VALUE);
    values[7] = NAN;
    CHECK(fit_kolmogorov_smirnov(values, N, log_normal_law(0, 1)) < LEAST_P_VALUE);
}

static void discrete_fits_tell_right_from_wrong(void)
{
    for (size_t i = 0; i < N; ++i) {
        int arrivals = -1;
        double time = 0;
        while (time < 4) {
            time -= log(uniform());
            ++arrivals;
        }
        values[i] = arrivals;
    }
    CHECK_FITS(fit_poisson(values, N, 4));
    CHECK(fit_poisson(values, N, 4.06) < LEAST_P_VALUE);
    values[7] = 1000;
    CHECK(fit_poisson(values, N, 4) < LEAST_P_VALUE);

    /* A rounded normal has a Poisson law's mean and variance, but not its skew. */
    for (size_t i = 0; i < N; ++i) {
        values[i] = round(100 + 10 * normal());
    }
    CHECK(fit_poisson(values, N, 100) < LEAST_P_VALUE);
}

static void correlation_is_seen(void)
{
    for (size_t i = 0; i < N; ++i) {
        values[i] = uniform();
    }
    CHECK_FITS(fit_uncorrelated(values, values + 1, N - 1));
    for (size_t i = 1; i < N; ++i) {
        values[i] -= 0.03 * values[i - 1];
    }
    CHECK(fit_uncorrelated(values, values + 1, N - 1) < LEAST_P_VALUE);
}

int main(void)
{
    RUN(p_values_are_scipys);
    RUN(continuous_fits_tell_right_from_wrong);
    RUN(discrete_fits_tell_right_from_wrong);
    RUN(correlation_is_seen);
    return check_finish();
}
