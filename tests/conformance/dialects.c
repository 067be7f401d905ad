/* Which dialects a generator takes, and their habits. The differential test has their numbers.
 */
#include "subject.h"

#include <stdlib.h>

static bool has_dialect(portrandDialect_t dialect)
{
    return dialect == PORTRAND_DIALECT_CURAND ? !subject.rocrand && is_in_curand(subject.type)
                                              : dialect == PORTRAND_DIALECT_OWN || !subject.curand;
}

static portrandDialect_t dialect_of(portrandGenerator_t generator)
{
    portrandDialect_t dialect = (portrandDialect_t)-1;
    CHECK_OK(portrandGetGeneratorDialect(generator, &dialect));
    return dialect;
}

static void a_dialect_restarts_or_is_refused(void)
{
    portrandGenerator_t generator = create();
    CHECK_EQUAL(dialect_of(generator), PORTRAND_DIALECT_OWN);
    float *first = fetch(generator, &uniform_f32, 12);
    for (int number = PORTRAND_DIALECT_ROCRAND; number >= PORTRAND_DIALECT_OWN; --number) {
        const portrandDialect_t dialect = (portrandDialect_t)number;
        const portrandDialect_t before = dialect_of(generator);
        if (has_dialect(dialect)) {
            CHECK_OK(portrandSetGeneratorDialect(generator, dialect));
        } else {
            CHECK_REFUSED(portrandSetGeneratorDialect(generator, dialect),
                          PORTRAND_STATUS_NOT_IMPLEMENTED, portrandGetDialectName(dialect));
        }
        CHECK_EQUAL(dialect_of(generator), has_dialect(dialect) ? dialect : before);
        float *next = fetch(generator, &uniform_f32, 12);
        if (has_dialect(dialect)) {
            portrandGenerator_t fresh = create();
            CHECK_OK(portrandSetGeneratorDialect(fresh, dialect));
            free(first);
            first = fetch(fresh, &uniform_f32, 12);
            destroy(fresh);
        }
        CHECK_EQUAL(next[10] == first[10] && next[11] == first[11], has_dialect(dialect));
        free(next);
    }
    CHECK_REFUSED(portrandSetGeneratorDialect(generator, (portrandDialect_t)3),
                  PORTRAND_STATUS_OUT_OF_RANGE, "dialect 3");
    CHECK_STATUS(portrandGetGeneratorDialect(generator, NULL), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_STATUS(portrandSetGeneratorDialect(NULL, PORTRAND_DIALECT_OWN),
                 PORTRAND_STATUS_NOT_INITIALIZED);
    free(first);
    destroy(generator);
}

static void the_environment_names_the_first_dialect(void)
{
    const char *const names[] = {"own", "cuRAND", "ROCRAND"};
    portrandGenerator_t generator = NULL;
    for (size_t i = 0; i < COUNT_OF(names); ++i) {
        setenv("PORTRAND_DIALECT", names[i], 1);
        const portrandStatus_t status = subject.construct(&generator, subject.type);
        if (!has_dialect((portrandDialect_t)i)) {
            CHECK_STATUS(status, PORTRAND_STATUS_NOT_IMPLEMENTED);
        } else if (CHECK_OK(status)) {
            CHECK_EQUAL(dialect_of(generator), i);
            destroy(generator);
        }
    }
    setenv("PORTRAND_DIALECT", "curnd", 1);
    CHECK_REFUSED(subject.construct(&generator, subject.type), PORTRAND_STATUS_OUT_OF_RANGE,
                  "PORTRAND_DIALECT is \"curnd\"");
    unsetenv("PORTRAND_DIALECT");
}

static void in_curands_dialect_the_same_setting_does_nothing(void)
{
    uint64_t after[2];
    portrandGenerator_t generator = create();
    for (int sets = 0; sets < 2; ++sets) {
        CHECK_OK(portrandSetGeneratorDialect(generator, PORTRAND_DIALECT_CURAND));
        (void)sample(generator);
        if (sets && subject.takes_seed) {
            CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, SEED));
        }
        if (sets) {
            CHECK_OK(subject.quasi ? portrandSetQuasiRandomGeneratorDimensions(generator, 1)
                                   : portrandSetGeneratorOrdering(
                                         generator, PORTRAND_ORDERING_PSEUDO_DEFAULT));
        }
        after[sets] = sample(generator);
    }
    CHECK_EQUAL(after[1], after[0]);
    destroy(generator);
}

/* Each would be the one before it if the high half were dropped, or folded into the low one. */
static void the_high_half_of_a_twisters_seed_counts(void)
{
    const uint64_t seeds[] = {0, 1ULL << 32, 1};
    portrandGenerator_t generator = create();
    uint64_t last = 0;
    for (size_t i = 0; i < COUNT_OF(seeds); ++i) {
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, seeds[i]));
        const uint64_t hash = sample(generator);
        CHECK(hash != last);
        last = hash;
    }
    destroy(generator);
}

void test_dialects(void)
{
    RUN(a_dialect_restarts_or_is_refused);
    RUN(the_environment_names_the_first_dialect);
    if (has_dialect(PORTRAND_DIALECT_CURAND)) {
        RUN(in_curands_dialect_the_same_setting_does_nothing);
    }
    if (!subject.takes_offset) {
        RUN(the_high_half_of_a_twisters_seed_counts);
    }
}
