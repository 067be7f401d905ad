/* Calls that a generator refuses, or that ask for nothing. None may write or move the position. */
#include "subject.h"

#include <float.h>
#include <math.h>

static const portrandStatus_t out_of_range = PORTRAND_STATUS_OUT_OF_RANGE;
static const portrandStatus_t type_error = PORTRAND_STATUS_TYPE_ERROR;

static void refuse_outputs(portrandGenerator_t generator, const portrandLaw_t *what, char *output)
{
    const size_t size = dtypes[what->type].size;
    CHECK_OK(draw_from(generator, what, output, 0));
    CHECK_OK(draw_from(generator, what, output + 1, 0));
    CHECK_OK(draw_from(generator, what, NULL, 0));
    CHECK_REFUSED(draw_from(generator, what, NULL, 2), out_of_range, "null");
    CHECK_STATUS(draw_from(generator, what, output, (size_t)-2), out_of_range);
    if (size > 1) {
        CHECK_REFUSED(draw_from(generator, what, output + size / 2, 2), out_of_range, "aligned");
        /* The bytes of this count wrap round to those of two elements. */
        CHECK_STATUS(draw_from(generator, what, output, SIZE_MAX / size + 3), out_of_range);
    }
}

static void refuse_parameters(portrandGenerator_t generator, const portrandLaw_t *what,
                              char *output)
{
    const double bad[] = {NAN, INFINITY, -INFINITY, -0.25};
    const char *const spelled[] = {"nan", "inf", "-inf", "-0.25"};
    const bool normal = what->distribution == PORTRAND_DISTRIBUTION_NORMAL ||
                        what->distribution == PORTRAND_DISTRIBUTION_LOG_NORMAL;
    for (size_t i = 0;
         i < COUNT_OF(bad) && (normal || what->distribution == PORTRAND_DISTRIBUTION_POISSON);
         ++i) {
        portrandLaw_t wrong = *what;
        wrong.stddev = wrong.rate = bad[i];
        CHECK_REFUSED(draw_from(generator, &wrong, output, 2), out_of_range, spelled[i]);
        wrong = *what;
        wrong.mean = bad[i];
        if (normal && !isfinite(bad[i])) {
            CHECK_REFUSED(draw_from(generator, &wrong, output, 2), out_of_range, "mean");
        }
    }
    if (normal) {
        const double most = what->type == PORTRAND_TYPE_F16   ? 65504
                            : what->type == PORTRAND_TYPE_F32 ? FLT_MAX
                                                              : DBL_MAX;
        const double limit = what->distribution == PORTRAND_DISTRIBUTION_NORMAL ? most : log(most);
        const portrandLaw_t wide = {what->distribution, what->type, .mean = limit / 2,
                                    .stddev = limit / 5};
        CHECK_REFUSED(draw_from(generator, &wide, output, 2), out_of_range, "cannot hold");
    }
}

static void refuse_poisson(portrandGenerator_t generator, unsigned *output)
{
    CHECK_REFUSED(portrandGeneratePoisson(generator, output, 2, subject.rate_limit + 1),
                  out_of_range, subject.portable ? "2000000001" : "400001");
    CHECK_REFUSED(portrandGeneratePoissonMethod(generator, output, 2, 5, (portrandMethod_t)14),
                  out_of_range, "14");
    CHECK_STATUS(portrandGeneratePoissonMethod(generator, output, 2, 5, (portrandMethod_t)-1),
                 out_of_range);
    CHECK_STATUS(portrandGeneratePoissonMethod(generator, output, 2, 5, PORTRAND_METHOD_KNUTH),
                 PORTRAND_STATUS_NOT_IMPLEMENTED);
}

static void refuse_orderings(portrandGenerator_t generator)
{
    CHECK_REFUSED(portrandSetGeneratorOrdering(generator, (portrandOrdering_t)105), out_of_range,
                  "105");
    if (subject.type != PORTRAND_RNG_PSEUDO_XORWOW) {
        CHECK_REFUSED(portrandSetGeneratorOrdering(generator, PORTRAND_ORDERING_PSEUDO_SEEDED),
                      out_of_range, "SEEDED");
    }
    const portrandOrdering_t other_kind =
        subject.quasi ? PORTRAND_ORDERING_PSEUDO_DEFAULT : PORTRAND_ORDERING_QUASI_DEFAULT;
    CHECK_STATUS(portrandSetGeneratorOrdering(generator, other_kind), out_of_range);
}

static void refuse_settings(portrandGenerator_t generator)
{
    if (subject.quasi) {
        CHECK_STATUS(portrandSetQuasiRandomGeneratorDimensions(generator, 0), out_of_range);
        CHECK_REFUSED(portrandSetQuasiRandomGeneratorDimensions(generator, 20001), out_of_range,
                      "20001");
    } else {
        CHECK_STATUS(portrandSetQuasiRandomGeneratorDimensions(generator, 1), type_error);
    }
    if (!subject.takes_seed) {
        CHECK_REFUSED(portrandSetPseudoRandomGeneratorSeed(generator, 1), type_error, "seed");
    }
    if (!subject.takes_offset) {
        CHECK_REFUSED(portrandSetGeneratorOffset(generator, 77), type_error, "77");
    }
    if (subject.quasi && !subject.wide) {
        CHECK_REFUSED(portrandSetGeneratorOffset(generator, 1ULL << 32), out_of_range,
                      "4294967296");
    }
    if (subject.type == PORTRAND_RNG_PSEUDO_MRG32K3A) {
        /* Each half is 0 or a modulus, once the seeding's masks are taken off. */
        const uint64_t m1 = 4294967087;
        const uint64_t m2 = 4294944443;
        const uint64_t stuck[] = {0, m1, m1 << 32, m1 << 32 | m1, m2, m2 << 32, m2 << 32 | m2};
        for (size_t i = 0; i < COUNT_OF(stuck); ++i) {
            CHECK_STATUS(
                portrandSetPseudoRandomGeneratorSeed(generator, stuck[i] ^ 0xAAAAAAAA55555555),
                out_of_range);
        }
        /* rocRAND also multiplies by the seed. */
        if (subject.rocrand) {
            CHECK_STATUS(portrandSetPseudoRandomGeneratorSeed(generator, m1), out_of_range);
            CHECK_STATUS(portrandSetPseudoRandomGeneratorSeed(generator, 3 * m2), out_of_range);
        }
    }
    CHECK_STATUS(portrandGetGeneratorType(generator, NULL), out_of_range);
    CHECK_STATUS(portrandGetGeneratorProvider(generator, NULL), out_of_range);
}

void make_idle_calls(portrandGenerator_t generator)
{
    buffer output = buffer_create(64, 0, subject.on_device);
    refuse_settings(generator);
    refuse_orderings(generator);
    refuse_poisson(generator, (unsigned *)output.data);
    for (size_t i = 0; i < GENERATOR_DRAW_COUNT; ++i) {
        const portrandLaw_t *what = &generator_draws[i];
        check_context("%s %s", law_name(what->distribution), dtypes[what->type].name);
        if (draw_fits(what, subject.type)) {
            refuse_outputs(generator, what, output.data);
            refuse_parameters(generator, what, output.data);
        } else {
            CHECK_REFUSED(draw_from(generator, what, output.data, 2), type_error, "SOBOL");
        }
    }
    check_context("after idle calls");
    CHECK(buffer_is_untouched(&output));
    buffer_destroy(&output);
}

static void bad_and_empty_calls_write_nothing(void)
{
    make_idle_calls(subject.running);
}

void test_refusals(void)
{
    RUN(bad_and_empty_calls_write_nothing);
}
