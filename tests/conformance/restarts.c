/* What moves a generator's position, what restarts it, and what does neither. */
#include "subject.h"

#include <stdlib.h>

/* The first two samples of create()'s generator. */
static uint64_t first, second;

static void two_generators_agree(void)
{
    portrandGenerator_t generator = create();
    portrandGenerator_t twin = create();
    first = sample(generator);
    CHECK_EQUAL(sample(twin), first);
    second = sample(generator);
    CHECK_EQUAL(sample(twin), second);
    CHECK(second != first);
    destroy(twin);
    destroy(generator);
}

static void every_setting_restarts(void)
{
    portrandGenerator_t generator = create();
    discard(generator, &uniform_f32, 100003);
    discard(generator, &normal_f32, 3);
    if (subject.takes_seed) {
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, SEED));
        CHECK_EQUAL(sample(generator), first);
    }
    if (subject.quasi) {
        CHECK_OK(portrandSetQuasiRandomGeneratorDimensions(generator, 1));
        CHECK_EQUAL(sample(generator), first);
    }
    CHECK_OK(portrandSetGeneratorOffset(generator, 0));
    CHECK_EQUAL(sample(generator), first);
    CHECK_OK(portrandSetGeneratorOrdering(generator, subject.quasi
                                                         ? PORTRAND_ORDERING_QUASI_DEFAULT
                                                         : PORTRAND_ORDERING_PSEUDO_DEFAULT));
    CHECK_EQUAL(sample(generator), first);
    CHECK_EQUAL(sample(generator), second);
    destroy(generator);
}

static void the_seed_starts_as_0_and_decides_the_numbers(void)
{
    portrandGenerator_t generator = NULL;
    CHECK_OK(subject.construct(&generator, subject.type));
    const uint64_t unseeded = sample(generator);
    CHECK(unseeded != first);
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, SEED));
    CHECK_EQUAL(sample(generator), first);
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, 0));
    CHECK_EQUAL(sample(generator), unseeded);
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, SEED + (1ULL << 63)));
    CHECK(sample(generator) != first);
    destroy(generator);
}

static void an_offset_outlasts_other_settings(void)
{
    portrandGenerator_t generator = create();
    CHECK_OK(portrandSetGeneratorOffset(generator, 4099));
    const uint64_t from_offset = sample(generator);
    CHECK(from_offset != first);
    CHECK_OK(subject.quasi ? portrandSetQuasiRandomGeneratorDimensions(generator, 1)
                           : portrandSetPseudoRandomGeneratorSeed(generator, SEED));
    make_idle_calls(generator);
    CHECK_EQUAL(sample(generator), from_offset);
    destroy(generator);
}

static void settings_read_back(void)
{
    const portrandStatus_t if_seeded =
        subject.takes_seed ? PORTRAND_STATUS_SUCCESS : PORTRAND_STATUS_TYPE_ERROR;
    const portrandStatus_t if_quasi =
        subject.quasi ? PORTRAND_STATUS_SUCCESS : PORTRAND_STATUS_TYPE_ERROR;
    const portrandOrdering_t wanted =
        subject.quasi ? PORTRAND_ORDERING_QUASI_DEFAULT : PORTRAND_ORDERING_PSEUDO_BEST;
    portrandGenerator_t generator = create();
    CHECK_OK(portrandSetGeneratorOrdering(generator, wanted));
    CHECK_OK(portrandSetGeneratorOffset(generator, subject.takes_offset ? 5 : 0));
    CHECK_STATUS(portrandSetQuasiRandomGeneratorDimensions(generator, 3), if_quasi);
    if (subject.quasi) {
        discard(generator, &uniform_f32, 12);
    }
    unsigned long long seed = 0;
    unsigned long long offset = 1;
    unsigned long long point = 0;
    unsigned dimensions = 0;
    portrandOrdering_t ordering = PORTRAND_ORDERING_PSEUDO_DEFAULT;
    CHECK_STATUS(portrandGetPseudoRandomGeneratorSeed(generator, &seed), if_seeded);
    CHECK_OK(portrandGetGeneratorOffset(generator, &offset));
    CHECK_OK(portrandGetGeneratorOrdering(generator, &ordering));
    CHECK_STATUS(portrandGetQuasiRandomGeneratorDimensions(generator, &dimensions), if_quasi);
    CHECK_STATUS(portrandGetQuasiRandomGeneratorNextPoint(generator, &point), if_quasi);
    CHECK_EQUAL(seed, subject.takes_seed ? SEED : 0);
    CHECK_EQUAL(offset, subject.takes_offset ? 5 : 0);
    CHECK_EQUAL(ordering, wanted);
    CHECK_EQUAL(dimensions, subject.quasi ? 3 : 0);
    CHECK_EQUAL(point, subject.quasi ? 5 + 12 / 3 : 0);
    CHECK_STATUS(portrandGetGeneratorOffset(generator, NULL), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_STATUS(portrandGetGeneratorOffset(NULL, &offset), PORTRAND_STATUS_NOT_INITIALIZED);
    destroy(generator);
}

static void idle_calls_leave_the_position(void)
{
    portrandGenerator_t generator = create();
    make_idle_calls(generator);
    CHECK_EQUAL(sample(generator), first);
    make_idle_calls(generator);
    CHECK_EQUAL(sample(generator), second);
    destroy(generator);
}

static void generating_seeds_leaves_the_position(void)
{
    uint64_t after[2];
    for (int early = 0; early < 2; ++early) {
        portrandGenerator_t generator = create();
        const portrandLaw_t *const calls[] = {&uniform_f32, &normal_f32, &normal_f32};
        for (size_t i = 0; i < COUNT_OF(calls); ++i) {
            if (early) {
                CHECK_OK(portrandGenerateSeeds(generator));
            }
            discard(generator, calls[i], i == 0 ? 100000 : 3);
        }
        after[early] = sample(generator);
        destroy(generator);
    }
    CHECK_EQUAL(after[1], after[0]);
}

static void orderings_are_accepted(void)
{
    const portrandOrdering_t orderings[] = {
        PORTRAND_ORDERING_PSEUDO_BEST, PORTRAND_ORDERING_PSEUDO_DYNAMIC,
        PORTRAND_ORDERING_PSEUDO_LEGACY, PORTRAND_ORDERING_PSEUDO_SEEDED};
    const size_t count = subject.type == PORTRAND_RNG_PSEUDO_XORWOW ? 4 : 3;
    portrandGenerator_t generator = create();
    for (size_t i = 0; i < count; ++i) {
        check_context("%s", portrandGetOrderingName(orderings[i]));
        const portrandStatus_t setting = portrandSetGeneratorOrdering(generator, orderings[i]);
        const bool may_mean_default = i < 2;
        if ((may_mean_default || !lacks(setting)) && CHECK_OK(setting)) {
            const uint64_t ordered = sample(generator);
            CHECK(!(subject.portable && may_mean_default) || ordered == first);
            CHECK(subject.rocrand || orderings[i] != PORTRAND_ORDERING_PSEUDO_SEEDED ||
                  ordered != first);
        }
    }
    CHECK_OK(portrandSetGeneratorOrdering(generator, PORTRAND_ORDERING_PSEUDO_DEFAULT));
    CHECK_EQUAL(sample(generator), first);
    destroy(generator);
}

static void a_long_long_is_two_words_low_first(void)
{
    const size_t n = 1001;
    const portrandLaw_t bits = raw_bits();
    portrandGenerator_t generator = create();
    uint32_t *words = fetch(generator, &bits, 2 * n);
    CHECK_OK(portrandSetGeneratorOffset(generator, 0));
    uint64_t *pairs = fetch(
        generator,
        &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS, .type = PORTRAND_TYPE_U64}, n);
    for (size_t i = 0; i < n; ++i) {
        CHECK_EQUAL(pairs[i], (uint64_t)words[2 * i + 1] << 32 | words[2 * i]);
    }
    free(pairs);
    free(words);
    destroy(generator);
}

static void the_default_type_is_this_one(void)
{
    portrandGenerator_t generator = NULL;
    portrandRngType_t type =
        subject.quasi ? PORTRAND_RNG_QUASI_DEFAULT : PORTRAND_RNG_PSEUDO_DEFAULT;
    CHECK_OK(subject.construct(&generator, type));
    CHECK_OK(portrandGetGeneratorType(generator, &type));
    CHECK_EQUAL(type, subject.type);
    if (subject.takes_seed) {
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, SEED));
    }
    CHECK_EQUAL(sample(generator), first);
    destroy(generator);
}

/* Under a leak checker this also shows that reseeding loses no memory. */
static void reseeding_in_a_loop_goes_on_working(void)
{
    portrandGenerator_t generator = create();
    const uint64_t fresh = sample(generator);
    buffer output = buffer_create(sizeof(float), 0, subject.on_device);
    for (unsigned seed = 10000; seed >= SEED; --seed) {
        CHECK_OK(portrandGenerateNormal(generator, (float *)output.data, 1, 0, 1));
        CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, seed));
    }
    CHECK_EQUAL(sample(generator), fresh);
    buffer_destroy(&output);
    destroy(generator);
}

void test_restarts(void)
{
    RUN(two_generators_agree);
    RUN(every_setting_restarts);
    RUN(settings_read_back);
    RUN(idle_calls_leave_the_position);
    RUN(generating_seeds_leaves_the_position);
    if (subject.takes_seed) {
        RUN(the_seed_starts_as_0_and_decides_the_numbers);
    }
    if (subject.takes_offset) {
        RUN(an_offset_outlasts_other_settings);
    }
    if (!subject.quasi) {
        RUN(orderings_are_accepted);
        RUN(a_long_long_is_two_words_low_first);
    }
    if (subject.type == PORTRAND_RNG_PSEUDO_XORWOW || subject.type == PORTRAND_RNG_QUASI_SOBOL32) {
        RUN(the_default_type_is_this_one);
    }
}

void test_many_seeds(void)
{
    if (subject.portable && subject.type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10) {
        RUN(reseeding_in_a_loop_goes_on_working);
    }
}
