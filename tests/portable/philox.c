/* Philox against published values and Random123, and in a caller's odd circumstances. */
#include "check.h"
#include "draw.h"

#include <portrand/portable/engines/philox.h>

#include <fenv.h>
#include <stdlib.h>

#ifdef HAVE_RANDOM123
#include <Random123/philox.h>
#endif

static void generate(uint64_t seed, uint64_t offset, const portrandLaw_t *what, void *output,
                     size_t n)
{
    portrandGenerator_t generator = NULL;
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_PHILOX4_32_10));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, seed));
    CHECK_OK(portrandSetGeneratorOffset(generator, offset));
    CHECK_OK(draw_from(generator, what, output, n));
    CHECK_OK(portrandDestroyGenerator(generator));
}

static const portrandLaw_t raw_words = {.distribution = PORTRAND_DISTRIBUTION_BITS,
                                        .type = PORTRAND_TYPE_U32};

static void known_values_come_out(void)
{
    /* The 10000th of C++26's std::philox4x32. */
    CHECK_EQUAL(portrand_philox_block(20111115, 2499, 0, 10).word[3], 1955073260);
    /* The first of cuRAND's. */
    static const uint32_t expected[2][2] = {{1713891541, 3781805453}, {3823634032, 3842641596}};
    for (uint64_t seed = 0; seed < 2; ++seed) {
        uint32_t words[2];
        generate(seed, 0, &raw_words, words, 2);
        CHECK_SAME(words, expected[seed], 2, sizeof *words);
    }
}

static void the_stream_is_random123s(void)
{
#ifdef HAVE_RANDOM123
    const size_t n = 700001;
    const uint64_t offset = (1ull << 50) - 300003;
    const philox4x32_key_t key = {{0x89ABCDEF, 0x01234567}};
    uint32_t *words = check_allocate(n, sizeof *words);
    generate(0x0123456789ABCDEF, offset, &raw_words, words, n);
    for (uint64_t i = offset; i < offset + n; ++i) {
        const uint64_t row = i / 262144;
        const philox4x32_ctr_t counter = {
            {(uint32_t)row, (uint32_t)(row >> 32), (uint32_t)(i / 4 % 65536), 0}};
        CHECK_EQUAL(words[i - offset], philox4x32(counter, key).v[i % 4]);
    }
    free(words);
#else
    check_skip("Random123 is not installed");
#endif
}

static void the_callers_rounding_mode_changes_nothing(void)
{
    const size_t n = 300000;
    double *expected = check_allocate(n, sizeof *expected);
    double *actual = check_allocate(n, sizeof *actual);
    for (size_t i = 0; i < GENERATOR_DRAW_COUNT; ++i) {
        const portrandLaw_t *what = &generator_draws[i];
        generate(1, 0, what, expected, n);
        CHECK(fesetround(FE_UPWARD) == 0);
        generate(1, 0, what, actual, n);
        CHECK(fegetround() == FE_UPWARD && fesetround(FE_TONEAREST) == 0);
        CHECK_SAME(actual, expected, n, dtypes[what->type].size);
    }
    free(actual);
    free(expected);
}

int main(void)
{
    RUN(known_values_come_out);
    RUN(the_stream_is_random123s);
    RUN(the_callers_rounding_mode_changes_nothing);
    return check_finish();
}
