/* Goodness of fit. Each test gives a p-value: the chance of a fit this bad if the law is right. */
#ifndef PORTRAND_TESTS_STATISTICS_H
#define PORTRAND_TESTS_STATISTICS_H

#include "check.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The suites make thousands of these tests, and a wrong law gives far less than this. */
#define LEAST_P_VALUE 1e-6

#define CHECK_FITS(p_value) check_fits((p_value), #p_value, __FILE__, __LINE__)
bool check_fits(double p_value, const char *text, const char *file, int line);

/* A distribution: its CDF if it is continuous, the mass at a value if it is discrete. */
typedef struct law {
    double (*at)(const struct law *self, double x);
    double a, b; /* its parameters */
} law;

law uniform_law(double low, double high);
law normal_law(double mean, double stddev);
law log_normal_law(double mean, double stddev);
law poisson_law(double rate);

/* Kolmogorov-Smirnov against a continuous law. */
double fit_kolmogorov_smirnov(const double *values, size_t n, law expected);

/* Chi-square against a continuous law, in bins that halve towards both ends. It sees the faults in
 * the tails that Kolmogorov-Smirnov misses. */
double fit_tails(const double *values, size_t n, law expected);

/* Chi-square against a discrete law. A value outside `first` to `last` gives 0. */
double fit_discrete(const double *values, size_t n, law expected, int64_t first, int64_t last);

/* fit_discrete() over all that a Poisson law can plausibly give. */
double fit_poisson(const double *values, size_t n, double rate);

/* Chi-square of counts against the bins' probabilities, or against equal ones for NULL. */
double fit_counts(const uint64_t *counts, const double *probabilities, size_t bins);

/* Pearson's correlation of x and y against 0. */
double fit_uncorrelated(const double *x, const double *y, size_t n);

/* The regularised upper incomplete gamma function Q(a, x). */
double upper_gamma(double a, double x);

#ifdef __cplusplus
}
#endif

#endif
