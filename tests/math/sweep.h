/* Tries a function on 32-bit inputs, on all cores. */
#ifndef PORTRAND_TESTS_SWEEP_H
#define PORTRAND_TESTS_SWEEP_H

#include "check.h"

/* The error at an input, in ulp. It runs on many threads, so it must not CHECK. */
typedef double error_at(uint32_t input);

#define OUTSIDE_DOMAIN (-1.0)

/* For a result that must be exactly right. */
double error_unless(bool right);

/* The error of a float result. */
double ulps_f32(double result, double exact);

/* Takes the distance between the inputs from the program's argument, if it has one. At 1 all are
 * tried; otherwise those nearest to 0, 2^31 and 2^32 are added. */
void choose_stride(int argc, char **argv, uint32_t usual);

/* Prints the worst error. A bound of 0 asks for exact results. */
void check_sweep(const char *name, error_at *error, double bound);

#endif
