/* The square roots made of fma, which AMD GPUs and users' CPU code take, against the processor's.
 */
#include "check.h"
#include "hard_roots.h"

#include <portrand/portable/math/sqrt.h>

#include <math.h>

static void try_float(uint32_t bits)
{
    const float x = portrand_f32_from_bits(bits);
    if (portrand_bits_of_f32(portrand_sqrt_by_fma_f32(x)) != portrand_bits_of_f32(sqrtf(x))) {
        CHECK_NEAR(portrand_sqrt_by_fma_f32(x), sqrtf(x), -1);
    }
}

static void floats_are_correctly_rounded(void)
{
    /* Every float from 1 to 4; a factor of 4 changes only the exponents. */
    for (uint32_t bits = 0x3F800000; bits <= 0x40800000; ++bits) {
        try_float(bits);
    }
    for (uint32_t bits = 0x1F800000; bits <= 0x7E800000; bits += 4099) {
        try_float(bits);
    }
    CHECK_EQUAL(portrand_bits_of_f32(portrand_sqrt_by_fma_f32(0)), 0);
}

static void try_double(double x)
{
    CHECK_EQUAL(portrand_bits_of_f64(portrand_sqrt_by_fma_f64(x)), portrand_bits_of_f64(sqrt(x)));
}

static void doubles_are_correctly_rounded(void)
{
    uint64_t inputs = 1;
    for (uint32_t i = 0; i < 500000; ++i) {
        const double fraction = ldexp((double)(check_random(&inputs) >> 12), -52);
        try_double(ldexp(1 + fraction, (int)(i % 1922) - 900));
        try_double(hard_square(i));
        try_double(portrand_f64_from_bits(portrand_bits_of_f64(1 + i % 4) - 62500 + i / 4));
    }
    try_double(0);
}

static void the_hard_cases_are_hard(void)
{
    unsigned hard = 0;
    for (uint32_t i = 0; i < 1000; ++i) {
        /* The residual is root * ulp exactly when the true root is halfway to a neighbour. */
        const double x = hard_square(i);
        const double root = sqrt(x);
        const double ulp = ldexp(1, ilogb(root) - 52);
        hard += fabs(fabs(fma(-root, root, x)) / (root * ulp) - 1) < 1e-9;
    }
    CHECK(hard > 250);
}

int main(void)
{
    RUN(floats_are_correctly_rounded);
    RUN(doubles_are_correctly_rounded);
    RUN(the_hard_cases_are_hard);
    return check_finish();
}
