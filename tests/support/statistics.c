#include "statistics.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LEAST_EXPECTED = 32, /* in a bin, so that chi-square holds down to LEAST_P_VALUE */
    CENTRAL_BINS = 64,
    MOST_BINS = 256
};

bool check_fits(double p_value, const char *text, const char *file, int line)
{
    char claim[256];
    (void)snprintf(claim, sizeof claim, "%.200s = %.3g >= %g", text, p_value, LEAST_P_VALUE);
    return check_true(p_value >= LEAST_P_VALUE, claim, file, line);
}

static double uniform_cdf(const law *self, double x)
{
    return (x - self->a) / (self->b - self->a);
}

static double normal_cdf(const law *self, double x)
{
    return erfc((self->a - x) / (self->b * sqrt(2))) / 2;
}

static double log_normal_cdf(const law *self, double x)
{
    return normal_cdf(self, log(x));
}

static double poisson_mass(const law *self, double k)
{
    return exp(k * log(self->a) - self->a - lgamma(k + 1));
}

law uniform_law(double low, double high)
{
    return (law){uniform_cdf, low, high};
}

law normal_law(double mean, double stddev)
{
    return (law){normal_cdf, mean, stddev};
}

law log_normal_law(double mean, double stddev)
{
    return (law){log_normal_cdf, mean, stddev};
}

law poisson_law(double rate)
{
    return (law){poisson_mass, rate, 0};
}

double upper_gamma(double a, double x)
{
    if (!isfinite(x)) {
        return 0;
    }
    const double scale = exp(a * log(x) - x - lgamma(a));
    const int terms = 200 + (int)(10 * sqrt(a));
    double tail = 0;
    if (x < a + 1) { /* the power series of 1 - Q */
        for (int k = terms; k > 0; --k) {
            tail = x / (a + k) * (1 + tail);
        }
        return 1 - scale * (1 + tail) / a;
    }
    for (int k = terms; k > 0; --k) { /* Legendre's continued fraction */
        tail = k * (a - k) / (x - a + 2 * k + 1 + tail);
    }
    return scale / (x - a + 1 + tail);
}

double fit_counts(const uint64_t *counts, const double *probabilities, size_t bins)
{
    double total = 0;
    for (size_t bin = 0; bin < bins; ++bin) {
        total += (double)counts[bin];
    }
    double statistic = 0;
    for (size_t bin = 0; bin < bins; ++bin) {
        const double expected = total * (probabilities ? probabilities[bin] : 1 / (double)bins);
        statistic += pow((double)counts[bin] - expected, 2) / expected;
    }
    /* One bin tests nothing, so it does not pass. */
    return bins > 1 ? upper_gamma((double)(bins - 1) / 2, statistic / 2) : 0;
}

static bool is_probability(double p)
{
    return p >= 0 && p <= 1;
}

/* The largest gap between the empirical CDF and the law's. Both extremes lie at the least or the
 * greatest value of one of n equal cells, so nothing need be sorted (Gonzalez, Sahni and Franta).
 */
static double largest_gap(const double *values, size_t n, law expected)
{
    struct cell {
        size_t count;
        double least, greatest;
    } *cells = check_allocate(n + 1, sizeof *cells);
    double gap = 0;
    for (size_t i = 0; i < n; ++i) {
        const double p = expected.at(&expected, values[i]);
        if (!is_probability(p)) {
            gap = 1;
            break;
        }
        struct cell *cell = &cells[(size_t)ceil(p * (double)n)];
        cell->least = cell->count++ == 0 ? p : fmin(cell->least, p);
        cell->greatest = fmax(cell->greatest, p);
    }
    size_t below = 0;
    for (size_t i = 0; i <= n; ++i) {
        if (cells[i].count > 0) {
            gap = fmax(gap, cells[i].least - (double)below / (double)n);
            below += cells[i].count;
            gap = fmax(gap, (double)below / (double)n - cells[i].greatest);
        }
    }
    free(cells);
    return gap;
}

double fit_kolmogorov_smirnov(const double *values, size_t n, law expected)
{
    const double t = largest_gap(values, n, expected) * sqrt((double)n);
    if (t < 0.2) {
        return 1; /* to 12 digits, and the series is slow here */
    }
    double p_value = 0;
    for (int k = 100; k > 0; --k) {
        p_value = 2 * exp(-2 * k * k * t * t) - p_value;
    }
    return p_value;
}

double fit_tails(const double *values, size_t n, law expected)
{
    /* Bins 2d and 2d + 1 lie from 2^-(d + 2) to 2^-(d + 1) from either end; the last reach it. */
    const int deepest = ilogb((double)n / LEAST_EXPECTED) - 1;
    if (deepest < 0) {
        return 0;
    }
    uint64_t counts[MOST_BINS] = {0};
    double probabilities[MOST_BINS] = {0};
    const int bins = 2 * (deepest + 1);
    for (int bin = 0; bin < bins; ++bin) {
        probabilities[bin] = ldexp(bin / 2 == deepest ? 0.5 : 0.25, -(bin / 2));
    }
    for (size_t i = 0; i < n; ++i) {
        const double p = expected.at(&expected, values[i]);
        if (!is_probability(p) || isinf(values[i])) {
            return 0;
        }
        const int depth = (int)fmin(fmax(-2 - logb(fmin(p, 1 - p)), 0), deepest);
        ++counts[2 * depth + (p > 0.5)];
    }
    return fit_counts(counts, probabilities, (size_t)bins);
}

double fit_discrete(const double *values, size_t n, law expected, int64_t first, int64_t last)
{
    uint8_t *bin_of = check_allocate((size_t)(last - first + 1), 1);
    double probabilities[MOST_BINS] = {0};
    const double least = LEAST_EXPECTED / (double)n;
    double below = 0;
    uint8_t bin = 0;
    for (int64_t k = first; k <= last; ++k) {
        /* A bin is as large as the tail beyond it, within limits. */
        const double tail = fmin(below - probabilities[bin], 1 - below);
        if (probabilities[bin] >= fmax(least, fmin(tail, 1.0 / CENTRAL_BINS)) &&
            1 - below >= least) {
            ++bin;
        }
        const double mass = expected.at(&expected, (double)k);
        bin_of[k - first] = bin;
        probabilities[bin] += mass;
        below += mass;
    }
    uint64_t counts[MOST_BINS] = {0};
    size_t i = 0;
    for (; i < n && values[i] >= (double)first && values[i] <= (double)last; ++i) {
        ++counts[bin_of[(int64_t)values[i] - first]];
    }
    free(bin_of);
    return i == n ? fit_counts(counts, probabilities, bin + (size_t)1) : 0;
}

double fit_poisson(const double *values, size_t n, double rate)
{
    const double reach = 7 * sqrt(rate) + 12;
    return fit_discrete(values, n, poisson_law(rate), (int64_t)fmax(0, rate - reach),
                        (int64_t)(rate + reach));
}

double fit_uncorrelated(const double *x, const double *y, size_t n)
{
    double mean_x = 0;
    double mean_y = 0;
    for (size_t i = 0; i < n; ++i) {
        mean_x += x[i] / (double)n;
        mean_y += y[i] / (double)n;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (size_t i = 0; i < n; ++i) {
        xx += (x[i] - mean_x) * (x[i] - mean_x);
        xy += (x[i] - mean_x) * (y[i] - mean_y);
        yy += (y[i] - mean_y) * (y[i] - mean_y);
    }
    return erfc(fabs(xy) * sqrt((double)n / (2 * xx * yy)));
}
