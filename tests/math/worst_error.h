/* The worst error of a function over many inputs. */
#ifndef PORTRAND_TESTS_WORST_ERROR_H
#define PORTRAND_TESTS_WORST_ERROR_H

#include "check.h"

#include <math.h>
#include <stdio.h>

typedef struct worst_error {
    double ulps;
    double input;
} worst_error;

/* `error` is the result less `exact`, in a format with `digits` bits. */
static inline void note_error(worst_error *worst, double input, double error, double exact,
                              int digits)
{
    const double ulps = error == 0 ? 0 : ldexp(fabs(error), digits - 1 - ilogb(exact));
    if (!(ulps <= worst->ulps) && !isnan(worst->ulps)) {
        worst->ulps = ulps;
        worst->input = input;
    }
}

static inline void check_bound(const char *name, worst_error worst, double bound)
{
    printf("        %s: %.3f ulp, at %.17g\n", name, worst.ulps, worst.input);
    /* No function is exact, so an error of 0 means that nothing was compared. */
    CHECK(worst.ulps > 0 && worst.ulps <= bound);
}

#endif
