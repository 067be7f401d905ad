/* rocRAND's first words, Threefry against Random123, and the seeding of MRG31k3p and LFSR113.
 * tests/statistics/authors.c has those two against L'Ecuyer's own code. */
#include "generators.h"
#include "reference.h"

#include <stdlib.h>

#ifdef HAVE_RANDOM123
#include <Random123/threefry.h>
#endif

static portrandGenerator_t create(portrandRngType_t type, portrandDialect_t dialect, uint64_t seed,
                                  uint64_t offset)
{
    const bool quasi = type > PORTRAND_RNG_QUASI_DEFAULT;
    return create_portable(
        type, false,
        &(setup){seed, offset,
                 quasi ? PORTRAND_ORDERING_QUASI_DEFAULT : PORTRAND_ORDERING_PSEUDO_DEFAULT, 1,
                 dialect});
}

static void take_last_words(portrandGenerator_t generator, unsigned *words, size_t n)
{
    CHECK_OK(portrandGenerate(generator, words, n));
    CHECK_OK(portrandDestroyGenerator(generator));
}

/* From the host generators of rocRAND 3.3 and 4.2: words 0, 1, 2 and 1,000,000 of seed 12345. */
static void rocrands_words_come_out(void)
{
    static const struct {
        const char *name;
        uint32_t words[4];
    } answers[] = {
        {"xorwow", {0x4e47026b, 0xe8158b93, 0xf5af55ce, 0x001e12e6}},
        {"mrg32k3a", {0xb776a57c, 0x21e73d49, 0x11630f0a, 0xe77405e7}},
        {"mrg31k3p", {0xbfad64c6, 0xcf8e4f90, 0x4c60185c, 0x23ae04a4}},
        {"lfsr113", {0xc0e00041, 0xe9e98cd4, 0x304aec0e, 0xbe9c578c}},
        {"philox", {0xd1fa3e81, 0x2f7fea51, 0xd2ca9611, 0xe39bfe5b}},
        {"threefry2x32", {0xf5ecdc34, 0x5622937d, 0x49fa06a6, 0xd219fa1a}},
        {"threefry2x64", {0x6e425feb, 0x6e35f99d, 0xa8747bb7, 0x35e0de00}},
        {"threefry4x32", {0x7a621bfd, 0x6dcf9e1f, 0x27ffaa8b, 0x969807a3}},
        {"threefry4x64", {0xac130f11, 0xd78ba7a7, 0x9ee1d73b, 0xb57c966b}},
        {"mtgp32", {0x38484a1f, 0xb138dbe7, 0x243616f9, 0xdc156efa}},
        {"mt19937", {0xedfb51e2, 0xbce97525, 0x7fa76ca7, 0x5a8ae4e9}},
        {"sobol32", {0x00000000, 0x80000000, 0xc0000000, 0x06c71000}},
        {"scrambled-sobol32", {0x8009c400, 0x00000000, 0x4009c400, 0x86ccd400}},
    };
    const size_t last = 1000000;
    unsigned *words = check_allocate(last + 1, sizeof *words);
    for (size_t i = 0; i < COUNT_OF(answers); ++i) {
        check_context("%s", answers[i].name);
        take_last_words(
            create(generator_named(answers[i].name), PORTRAND_DIALECT_ROCRAND, 12345, 0), words,
            last + 1);
        words[3] = words[last];
        CHECK_SAME(words, answers[i].words, 4, sizeof *words);
    }
    free(words);
}

#ifdef HAVE_RANDOM123
#define CHECK_THREEFRY(n, bits)                                                                    \
    for (uint64_t trial = 0, random = 1; trial < 20; ++trial) {                                    \
        const uint64_t seed = trial ? check_random(&random) : 0;                                   \
        const uint64_t number = trial ? check_random(&random) >> 4 : 0;                            \
        threefry##n##x##bits##_key_t key;                                                          \
        threefry##n##x##bits##_ctr_t counter = {{0}};                                              \
        for (int i = 0; i < (n); ++i) {                                                            \
            key.v[i] = (uint##bits##_t)(seed >> 64 / (n)*i);                                       \
        }                                                                                          \
        memcpy(counter.v, &number, sizeof number);                                                 \
        counter = threefry##n##x##bits##_R(20, counter, key);                                      \
        unsigned words[(n) * (bits) / 32];                                                         \
        take_last_words(create(PORTRAND_RNG_PSEUDO_THREEFRY##n##_##bits##_20,                      \
                               PORTRAND_DIALECT_OWN, seed, number *COUNT_OF(words)),               \
                        words, COUNT_OF(words));                                                   \
        CHECK_SAME(words, counter.v, COUNT_OF(words), sizeof *words);                              \
    }
#endif

static void threefry_is_random123s(void)
{
#ifdef HAVE_RANDOM123
    CHECK_THREEFRY(2, 32)
    CHECK_THREEFRY(2, 64)
    CHECK_THREEFRY(4, 32)
    CHECK_THREEFRY(4, 64)
#else
    check_skip("Random123 is not installed");
#endif
}

/* The first two outputs of SplitMix64 for the seed 1234567, as its authors' code gives them. */
static void a_seed_reaches_every_component_of_lfsr113(void)
{
    const uint64_t published[] = {6457827717110365317u, 3203168211198807973u};
    unsigned state[4];
    memcpy(state, published, sizeof state);
    unsigned words[2][9];
    take_last_words(create(PORTRAND_RNG_PSEUDO_LFSR113, PORTRAND_DIALECT_OWN, 1234567, 0), words[0],
                    9);
    portrandGenerator_t generator = create(PORTRAND_RNG_PSEUDO_LFSR113, PORTRAND_DIALECT_OWN, 1, 0);
    CHECK_OK(portrandSetPseudoRandomGeneratorSeedWords(generator, state));
    CHECK_STATUS(portrandSetPseudoRandomGeneratorSeedWords(generator, NULL),
                 PORTRAND_STATUS_OUT_OF_RANGE);
    take_last_words(generator, words[1], 9);
    CHECK_SAME(words[0], words[1], 9, sizeof(unsigned));

    generator = create(PORTRAND_RNG_PSEUDO_XORWOW, PORTRAND_DIALECT_OWN, 1, 0);
    CHECK_STATUS(portrandSetPseudoRandomGeneratorSeedWords(generator, state),
                 PORTRAND_STATUS_TYPE_ERROR);
    CHECK_OK(portrandDestroyGenerator(generator));
}

/* Each component is the seed times 0x55555555 xor its low half, or 0xAAAAAAAA xor its high one. */
static void a_seed_that_leaves_an_mrg_at_zero_is_refused(void)
{
    for (int i = 0; i < 4; ++i) {
        portrandGenerator_t generator =
            create(i / 2 ? PORTRAND_RNG_PSEUDO_MRG31K3P : PORTRAND_RNG_PSEUDO_MRG32K3A,
                   i % 2 ? PORTRAND_DIALECT_ROCRAND : PORTRAND_DIALECT_OWN, 1, 0);
        CHECK_STATUS(portrandSetPseudoRandomGeneratorSeed(generator, 0xAAAAAAAA55555555),
                     PORTRAND_STATUS_OUT_OF_RANGE);
        CHECK(strstr(portrandGetLastErrorMessage(), "all zero"));
        CHECK_OK(portrandDestroyGenerator(generator));
    }
}

int main(void)
{
    RUN(rocrands_words_come_out);
    RUN(threefry_is_random123s);
    RUN(a_seed_reaches_every_component_of_lfsr113);
    RUN(a_seed_that_leaves_an_mrg_at_zero_is_refused);
    return check_finish();
}
