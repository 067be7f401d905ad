/* The stated errors of the count sampler's functions, and its exactness, against long
 * double arithmetic. */
#include "support.h"

#include <portrand/portable/laws/table.h>

#include <float.h>
#include <math.h>

static uint64_t seed = 7;

/* From 2^least to 2^(most + 1). */
static double random_size(int least, int most)
{
    const double fraction = 1 + ldexp((double)(check_random(&seed) >> 12), -52);
    return ldexp(fraction, least + (int)(check_random(&seed) % (unsigned)(most - least + 1)));
}

static const long double log_root_two_pi = 0.91893853320467274178L;

static void stirling_error(void)
{
    for (int n = 1; n <= 100; ++n) {
        const long double exact = lgammal(n) - ((n - 0.5L) * logl(n) - n + log_root_two_pi);
        CHECK_NEAR(portrand_stirling_error(n), (double)exact, 4e-15);
    }
}

/* The reference walks out from the mode by the ratios of neighbours, which cannot cancel. */
static void surprise_does_not_cancel(void)
{
    const double means[] = {16, 100, 1e4, 1e6, 2e9};
    for (size_t i = 0; i < COUNT_OF(means); ++i) {
        const double mean = means[i];
        const long double at_mode =
            mean < 1e3 ? lgammal(mean + 1) - (mean + 0.5L) * logl(mean) + mean - log_root_two_pi
                       : (1 - 1 / (30.0L * mean * mean)) / (12 * mean);
        double worst = 0;
        for (int way = -1; way <= 1; way += 2) {
            long double exact = at_mode;
            for (int64_t step = 0; exact < 40 && (way > 0 || (double)step < mean); step += 1) {
                const double k = mean + (double)(way * step);
                const double bound = 1e-14 + 2e-15 * (double)step + 1e-15 * fabs((double)exact);
                const double actual = portrand_poisson_surprise(k, mean, 1 / mean);
                worst = fmax(worst, fabs((double)(actual - exact)) / bound);
                exact +=
                    way > 0 ? log1pl((step + 1.0L) / mean) : -log1pl(-step / (long double)mean);
            }
        }
        check_context("mean %g", mean);
        CHECK_NEAR(worst, 0, 1);
    }
}

/* The u at which the hat proposes `x`. */
static double proposing(const portrand_count_plan *plan, double x)
{
    const double distance = fabs(x - plan->mean - 0.5);
    const double half = (2 * plan->hat.a + plan->hat.b / 2 + distance) / 2;
    const double u = distance / 2 / (half + sqrt(half * half - plan->hat.b * distance / 2));
    return x < plan->mean + 0.5 ? -u : u;
}

static bool is_bounded(const portrand_count_plan *plan, uint32_t k)
{
    const portrand_pair_f32 bounds = portrand_count_mass_bounds(plan, k);
    const double mass = portrand_count_mass(plan, k);
    return bounds.x <= fmax(mass, 1e-37) && mass <= fmax(bounds.y, 1e-37);
}

/* Rejection is exact if the hat is nowhere below the law, and the squeeze nowhere above it. The
 * chance of accepting a count is greatest at its outer edge and least at its inner one. */
static void check_hat(const portrand_count_plan *plan)
{
    const double reach = 9 * sqrt(plan->mean);
    const uint32_t last = (uint32_t)fmin(plan->trials, plan->mean + reach);
    const uint32_t step = 1 + (uint32_t)(reach / 80);
    double highest = 0;
    double lowest = 1;
    double accepted = 0;
    size_t unbounded = 0;
    for (uint32_t k = (uint32_t)fmax(0, plan->mean - reach); k <= last; k += step) {
        const double from = proposing(plan, k);
        const double to = proposing(plan, k + 1.0);
        const double outer = fmax(-from, to);
        const double inner = fmax(0, fmax(from, -to));
        const double mass = portrand_count_mass(plan, k) / plan->hat.height;
        highest = fmax(highest, mass * (plan->hat.a / pow(0.5 - outer, 2) + plan->hat.b));
        if (inner <= 0.43) {
            lowest = fmin(lowest, mass * (plan->hat.a / pow(0.5 - inner, 2) + plan->hat.b));
        }
        accepted += step * mass;
        unbounded += !is_bounded(plan, k);
        unbounded +=
            !is_bounded(plan, (uint32_t)(check_random(&seed) >> (32 + k % 32)) % plan->trials);
    }
    check_context("mean %g of %u trials", plan->mean, plan->trials);
    CHECK(highest < 1);
    CHECK(lowest > plan->hat.squeeze);
    CHECK(accepted > 0.72);
    CHECK_EQUAL(unbounded, 0);
}

static void the_hat_covers_the_law(void)
{
    for (int i = 0; i < 2000; ++i) {
        const double mean = PORTRAND_LEAST_REJECTED_MEAN * pow(i % 2 ? 1.001 : 1.0093, i);
        const portrand_count_plan poisson = portrand_plan_poisson(mean);
        check_hat(&poisson);
        const double trials = fmin(ceil(mean * (i % 5 ? random_size(1, 6) : 2)), UINT32_MAX);
        const portrand_count_plan binomial =
            portrand_plan_binomial((uint32_t)trials, fmin(0.5, 1.000001 * mean / trials));
        check_hat(&binomial);
    }
}

/* Just under and just over each step of the CDF, far into the tail. */
static void inversion_steps_where_the_cdf_does(void)
{
    const double cases[][2] = {{0, 1e-9}, {0, 1}, {0, 15.999}, {31, 0.5}, {4e9, 3.9e-9}, {3, 0.01}};
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        const double n = cases[i][0];
        const long double p = cases[i][1];
        const portrand_count_plan plan = n > 0 ? portrand_plan_binomial((uint32_t)n, (double)p)
                                               : portrand_plan_poisson((double)p);
        long double mass = expl(n > 0 ? n * log1pl(-p) : -p);
        long double cdf = mass;
        for (uint32_t k = 0; cdf < 1 - 1e-12; ++k) {
            check_context("case %zu, count %u", i, k);
            for (uint32_t over = 0; over < 2; ++over) {
                uint32_t count = 0;
                const long double u = cdf * (over ? 1 + 2e-14L : 1 - 2e-14L);
                CHECK(portrand_invert_count(&plan, (double)u, &count));
                CHECK_EQUAL(count, k + over);
            }
            mass *= (n > 0 ? (n - k) * p / (1 - p) : p) / (k + 1);
            cdf += mass;
        }
    }
}

int main(void)
{
    if (LDBL_MANT_DIG < 64) {
        check_skip("long double is no wider than double here");
        return check_finish();
    }
    RUN(stirling_error);
    RUN(surprise_does_not_cancel);
    RUN(the_hat_covers_the_law);
    RUN(inversion_steps_where_the_cdf_does);
    return check_finish();
}
