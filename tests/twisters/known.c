/* The twisters on the CPU, against published values and a plain MT19937. */
#include "twisters.h"

#include <stdlib.h>

static void mtgp32_gives_rocrands_values(void)
{
    portrandGenerator_t generator = seeded(PORTRAND_RNG_PSEUDO_MTGP32, false, 42);
    uint32_t *words = next_words(generator, 300000);
    CHECK_EQUAL(words[0], 0x9a00887d);
    CHECK_EQUAL(words[1], 0x91d41965);
    CHECK_EQUAL(words[256], 0x3ae5192a);
    CHECK_EQUAL(words[131072], 0xaf3f9b7d);
    CHECK_EQUAL(words[299999], 0x382b10a1);
    free(words);
    CHECK_OK(portrandDestroyGenerator(generator));
}

/* Which of a lane's outputs is value `slot` of its run in a row. */
static size_t mt19937_position(size_t row, size_t slot)
{
    const size_t first_row[] = {0, 113, 170, 283, 340, 397, 510, 567};
    const size_t groups[] = {1, 57, 114, 171, 227, 284, 341, 398, 454, 511, 568};
    return row == 0 ? first_row[slot] : groups[(row - 1) / 7] + (row - 1) % 7 + 7 * slot;
}

enum {
    ROUNDS = 17,
    OUTPUTS = 624 * ROUNDS
};

static void standard_mt19937(uint32_t seed, uint32_t *outputs)
{
    static uint32_t x[624 + OUTPUTS];
    x[0] = seed;
    for (uint32_t n = 1; n < 624; ++n) {
        x[n] = 1812433253 * (x[n - 1] ^ (x[n - 1] >> 30)) + n;
    }
    for (size_t n = 0; n < OUTPUTS; ++n) {
        uint32_t y = (x[n] & 0x80000000) | (x[n + 1] & 0x7fffffff);
        y = x[n + 624] = x[n + 397] ^ (y >> 1) ^ (y % 2 ? 0x9908b0df : 0);
        y ^= y >> 11;
        y ^= (y << 7) & 0x9d2c5680;
        y ^= (y << 15) & 0xefc60000;
        outputs[n] = y ^ (y >> 18);
    }
}

static void mt19937_lane_0_is_the_standard_generator(void)
{
    static uint32_t expected[OUTPUTS];
    static uint32_t lane[OUTPUTS];
    standard_mt19937(5489, expected);
    portrandGenerator_t generator = seeded(PORTRAND_RNG_PSEUDO_MT19937, false, 5489);
    uint32_t *words = check_allocate(MT_ROUND, sizeof *words);
    for (size_t round = 0; round < ROUNDS; ++round) {
        CHECK_OK(portrandGenerate(generator, words, MT_ROUND));
        for (size_t i = 0; i < 624; ++i) {
            lane[624 * round + mt19937_position(i / 8, i % 8)] = words[i / 8 * MT_ROW + i % 8];
        }
    }
    CHECK_SAME(lane, expected, OUTPUTS, sizeof *lane);
    /* The C++ standard fixes std::mt19937's 10000th value. */
    CHECK_EQUAL(lane[9999], 4123659995);
    free(words);
    CHECK_OK(portrandDestroyGenerator(generator));
}

/* CPython seeds its MT19937 from the same two words: random.seed(0xFEDCBA9876543210), and then
 * outputs 0, 113 and 567 of random.getrandbits(32). */
static void a_wide_seed_is_the_authors_array(void)
{
    portrandGenerator_t generator = seeded(PORTRAND_RNG_PSEUDO_MT19937, false, 0xFEDCBA9876543210);
    uint32_t *words = next_words(generator, 8);
    CHECK_EQUAL(words[0], 1226261848);
    CHECK_EQUAL(words[1], 2765814405);
    CHECK_EQUAL(words[7], 3854402077);
    free(words);
    CHECK_OK(portrandDestroyGenerator(generator));
}

/* The last lane comes from all 13 jumps. These are from cuRAND 10.4's host generator. */
static void mt19937_gives_curands_values(void)
{
    portrandGenerator_t generator = seeded(PORTRAND_RNG_PSEUDO_MT19937, false, 1);
    uint32_t *words = next_words(generator, MT_ROUND + MT_ROW);
    CHECK_EQUAL(words[0], 1791095845);
    CHECK_EQUAL(words[1], 2636844999);
    CHECK_EQUAL(words[2], 3847801996);
    CHECK_EQUAL(words[8], 260612454);
    CHECK_EQUAL(words[MT_ROW - 8], 3465434236);
    CHECK_EQUAL(words[MT_ROUND - 1], 4233868545);
    CHECK_EQUAL(words[MT_ROUND + MT_ROW - 1], 1407635080);
    free(words);
    CHECK_OK(portrandDestroyGenerator(generator));
}

int main(void)
{
    RUN(mtgp32_gives_rocrands_values);
    RUN(mt19937_lane_0_is_the_standard_generator);
    RUN(a_wide_seed_is_the_authors_array);
    RUN(mt19937_gives_curands_values);
    return check_finish();
}
