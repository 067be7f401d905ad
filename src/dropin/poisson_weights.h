/* The Poisson law as a list of weights, for the drop-ins' alias tables. */
#ifndef PORTRAND_DROPIN_POISSON_WEIGHTS_H
#define PORTRAND_DROPIN_POISSON_WEIGHTS_H

#include <math.h>

/* Gives the count of values from `first` on. Less than 2^-32 of the law lies further out. */
static inline unsigned poisson_range(double rate, unsigned *first)
{
    const double reach = 7 * sqrt(rate) + 10;
    *first = (unsigned)fmax(0, rate - reach);
    return (unsigned)(rate + reach) - *first + 1;
}

/* Each value's probability, times their count. */
static inline void weigh(double rate, unsigned first, unsigned count, double *weights)
{
    const unsigned mode = (unsigned)rate - first;
    double sum = weights[mode] = 1;
    for (unsigned j = mode + 1; j < count; ++j) {
        sum += weights[j] = weights[j - 1] * rate / (first + j);
    }
    for (unsigned j = mode; j > 0; --j) {
        sum += weights[j - 1] = weights[j] * (first + j) / rate;
    }
    for (unsigned j = 0; j < count; ++j) {
        weights[j] *= count / sum;
    }
}

#endif
