#include "sweep.h"

#include <portrand/portable/math/exact.h>

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PARTS = 1024
};

typedef struct finding {
    uint64_t compared;
    double worst;
    uint32_t input;
} finding;

static uint32_t stride;

double error_unless(bool right)
{
    return right ? 0 : INFINITY;
}

double ulps_f32(double result, double exact)
{
    const double power = portrand_f64_from_bits(portrand_bits_of_f64(exact) & 0x7FF0000000000000);
    return fabs(result - exact) / ((power < FLT_MIN ? FLT_MIN : power) * FLT_EPSILON);
}

void choose_stride(int argc, char **argv, uint32_t usual)
{
    stride = argc > 1 ? (uint32_t)strtoul(argv[1], NULL, 10) : usual;
    if (stride == 0) {
        fprintf(stderr, "usage: %s [DISTANCE_BETWEEN_INPUTS]\n", argv[0]);
        exit(2);
    }
}

static void merge(finding *into, finding more)
{
    into->compared += more.compared;
    if (more.worst > into->worst) {
        into->worst = more.worst;
        into->input = more.input;
    }
}

static finding try_inputs(error_at *error, uint32_t first, uint32_t step, uint64_t count)
{
    finding parts[PARTS];
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic)
#endif
    for (uint64_t part = 0; part < PARTS; ++part) {
        finding found = {0};
        for (uint64_t i = count * part / PARTS; i < count * (part + 1) / PARTS; ++i) {
            const uint32_t input = first + (uint32_t)i * step;
            const double ulps = error(input);
            merge(&found, (finding){ulps != OUTSIDE_DOMAIN, isnan(ulps) ? INFINITY : ulps, input});
        }
        parts[part] = found;
    }
    for (size_t part = 1; part < PARTS; ++part) {
        merge(&parts[0], parts[part]);
    }
    return parts[0];
}

void check_sweep(const char *name, error_at *error, double bound)
{
    const uint64_t count = UINT32_MAX / stride + UINT64_C(1);
    finding found = try_inputs(error, 0, stride, count);
    if (stride > 1) {
        const uint32_t reach = (uint32_t)(count / 32);
        merge(&found, try_inputs(error, 0 - reach, 1, 2 * reach));
        merge(&found, try_inputs(error, 0x80000000 - reach, 1, 2 * reach));
    }
    printf("        %-28s %10" PRIu64 " inputs, ", name, found.compared);
    if (found.worst == 0) {
        puts("exact");
    } else {
        printf("%.3f ulp at 0x%08" PRIX32 "\n", found.worst, found.input);
    }
    fflush(stdout);
    check_context("%s", name);
    CHECK(found.compared > 0);
    CHECK(found.worst <= bound);
    /* An approximation without error has been compared with itself. */
    CHECK(found.worst > 0 || bound == 0);
}
