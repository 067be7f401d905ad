/* In C any law takes a Sobol source, whose consecutive points are far from independent. */
#include "support.h"

#include <portrand/portable/kernel.h>
#include <portrand/portrand.h>

enum {
    N = 1 << 15,
    DIMENSIONS = 2
};

typedef double sampler(portrand_source source);

static double gamma_f32(portrand_source source)
{
    return portrand_draw_gamma_f32(source, 0.7f, 2);
}

static double gamma_f64(portrand_source source)
{
    return portrand_draw_gamma_f64(source, 3, 1);
}

static double binomial(portrand_source source)
{
    return portrand_draw_binomial(source, 1000, 0.3);
}

static double normal_pair(portrand_source source)
{
    const portrand_pair_f32 pair = portrand_draw_normal_pair_f32(source);
    return 0.6 * pair.x + 0.8 * pair.y;
}

/* Three words in four leave it unsettled. */
static double integer(portrand_source source)
{
    return portrand_draw_up_to_u32(source, 3u << 30) / (double)(3u << 30);
}

static double low_bits(portrand_source source)
{
    return (double)(portrand_draw_up_to_u64(source, UINT64_MAX) & UINT32_MAX) * 0x1p-32;
}

static double values[DIMENSIONS][N];

/* Each value takes one point, so that the dimensions stay in step. */
static void draw_points(sampler *next, bool wide)
{
    portrandDirectionVectors32_t narrow_vectors[DIMENSIONS];
    portrandDirectionVectors64_t wide_vectors[DIMENSIONS];
    CHECK_OK(portrandMakePortableDirectionVectors32(narrow_vectors, 0, DIMENSIONS));
    CHECK_OK(portrandMakePortableDirectionVectors64(wide_vectors, 0, DIMENSIONS));
    for (size_t d = 0; d < DIMENSIONS; ++d) {
        portrandPortableStateSobol32_t narrow_state;
        portrandPortableStateSobol64_t wide_state;
        portrand_sobol32_state_init(narrow_vectors[d], 0, 0, &narrow_state);
        portrand_sobol64_state_init(wide_vectors[d], 0, 0, &wide_state);
        for (size_t i = 0; i < N; ++i) {
            values[d][i] = next(wide ? portrand_sobol64_source(&wide_state)
                                     : portrand_sobol32_source(&narrow_state));
        }
        CHECK_EQUAL(wide ? wide_state.i : narrow_state.i, N);
    }
    CHECK_FITS(fit_uncorrelated(values[0], values[1], N));
}

static void check_law(sampler *next, bool wide, law expected)
{
    draw_points(next, wide);
    CHECK_FITS(fit_kolmogorov_smirnov(values[1], N, expected));
}

static void the_laws_are_right(void)
{
    for (int wide = 0; wide < 2; ++wide) {
        check_law(gamma_f32, wide, gamma_law(0.7, 2));
        check_law(gamma_f64, wide, gamma_law(3, 1));
        check_law(normal_pair, wide, normal_law(0, 1));
        check_law(integer, wide, uniform_law(0, 1));
        draw_points(binomial, wide);
        CHECK_FITS(fit_binomial(values[1], N, 1000, 0.3));
    }
    check_law(low_bits, false, uniform_law(0, 1));
}

int main(void)
{
    RUN(the_laws_are_right);
    return check_finish();
}
