/* Which checkpoints the twisters refuse, and the restart that reuses MT19937's set-up. */
#include "portable/checkpoint_format.h"
#include "twisters.h"

#include <stdlib.h>
#include <string.h>

typedef struct lanes {
    portrandRngType_t type;
    uint32_t last_index;
    size_t last_lane; /* the place of its first word, after the index */
    size_t words;
    size_t stride;
    uint32_t unread_bits; /* of a lane's first word */
} lanes;

static portrandStatus_t load(portrandGenerator_t generator, const checkpoint *saved)
{
    const size_t size = checkpoint_size(saved->word_count);
    unsigned char *bytes = check_allocate(size, 1);
    checkpoint_encode(saved, bytes);
    const portrandStatus_t status = portrandLoadGenerator(generator, bytes, size);
    free(bytes);
    return status;
}

static void check_refusals(lanes of)
{
    portrandGenerator_t generator = seeded(of.type, false, 7);
    size_t size = 0;
    unsigned char *bytes = checkpoint_of(generator, &size);
    checkpoint saved;
    if (CHECK_OK(checkpoint_decode(bytes, size, &saved))) {
        saved.words[0] = of.last_index + 1;
        CHECK_STATUS(load(generator, &saved), PORTRAND_STATUS_OUT_OF_RANGE);
        CHECK(strstr(portrandGetLastErrorMessage(), "position"));
        saved.words[0] = of.last_index;
        CHECK_OK(load(generator, &saved));

        uint32_t *lane = saved.words + 1 + of.last_lane;
        for (size_t n = 0; n < of.words; ++n) {
            lane[n * of.stride] = 0;
        }
        lane[0] = of.unread_bits;
        CHECK_STATUS(load(generator, &saved), PORTRAND_STATUS_OUT_OF_RANGE);
        CHECK(strstr(portrandGetLastErrorMessage(), "all zero"));
        lane[0] += 1;
        CHECK_OK(load(generator, &saved));
        free(saved.words);
    }
    free(bytes);
    CHECK_OK(portrandDestroyGenerator(generator));
}

static void mtgp32_refuses_impossible_words(void)
{
    check_refusals((lanes){PORTRAND_RNG_PSEUDO_MTGP32, MTGP_ROW - 1, 511 * 351, 351, 1, 0x7FFFF});
}

static void mt19937_refuses_impossible_words(void)
{
    check_refusals((lanes){PORTRAND_RNG_PSEUDO_MT19937, MT_ROUND, 8191, 624, 8192, 0x7FFFFFFF});
}

static void check_restart(portrandGenerator_t generator, uint64_t seed, const uint32_t *expected,
                          size_t count)
{
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, seed));
    uint32_t *words = next_words(generator, count);
    CHECK_SAME(words, expected, count, sizeof *words);
    free(words);
}

static void mt19937_restarts_whatever_its_lanes_hold(void)
{
    portrandGenerator_t generator = seeded(PORTRAND_RNG_PSEUDO_MT19937, false, 0);
    uint32_t *expected = next_words(generator, MT_ROUND + 1);
    size_t size = 0;
    unsigned char *twisted = checkpoint_of(generator, &size);
    check_restart(generator, 0, expected, MT_ROUND);
    check_restart(generator, 0, expected, 100);

    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, 1));
    uint32_t *other = next_words(generator, 1);
    CHECK_EQUAL(other[0], 1791095845);

    CHECK_OK(portrandLoadGenerator(generator, twisted, size));
    check_restart(generator, 0, expected, 100);
    free(other);
    free(twisted);
    free(expected);
    CHECK_OK(portrandDestroyGenerator(generator));
}

int main(void)
{
    RUN(mtgp32_refuses_impossible_words);
    RUN(mt19937_refuses_impossible_words);
    RUN(mt19937_restarts_whatever_its_lanes_hold);
    return check_finish();
}
