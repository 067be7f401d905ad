/* The bit layout of docs/keys.md, against a model built on Random123. */
#include "support.h"

#include <portrand/portable/states/source.h>

static const portrandKey_t key = {0x0123456789ABCDEF, 0xFEDCBA9876543210};

static void fill(portrandKeySource_t source, portrandLaw_t what, void *output, uint64_t first,
                 size_t n, unsigned rounds)
{
    const portrandKeyOptions_t options = {.host = 1, .rounds = rounds};
    CHECK_OK(portrandKeyFill(source, what, output, first, n, &options));
}

static void the_value_that_cpp26_publishes(void)
{
    uint32_t word = 0;
    fill(portrandFromKey(portrandKey(20111115)), portrandBitsLaw(PORTRAND_TYPE_U32), &word, 9999, 1,
         0);
    CHECK_EQUAL(word, 1955073260);
}

static void bits_are_the_words_of_the_state(void)
{
    const uint64_t first = 0x123456789ABCD;
    uint32_t words[100];
    fill(portrandFromKey(key), portrandBitsLaw(PORTRAND_TYPE_U32), words, first, 100, 0);
    portrandPortableStatePhilox4_32_10_t state;
    portrand_philox_state_init(key.seed, key.stream, first, &state);
    for (size_t i = 0; i < COUNT_OF(words); ++i) {
        CHECK_EQUAL(words[i], portrand_draw_word(portrand_philox_source(&state)));
    }
}

#ifdef HAVE_RANDOM123
#include <Random123/philox.h>
#include <portrand/portable/laws/table.h>

#include <math.h>

__extension__ typedef unsigned __int128 u128;

typedef union block {
    philox4x32_ctr_t raw;
    portrand_block words;
    uint16_t u16[8];
    uint32_t u32[4];
    uint64_t u64[2];
    portrandKey_t key;
} block;

static block block_of(portrandKey_t from, unsigned top_byte, uint64_t number, unsigned rounds)
{
    const block counter = {.u64 = {(uint64_t)top_byte << 56 | number, from.stream}};
    const philox4x32_key_t words = {{(uint32_t)from.seed, (uint32_t)(from.seed >> 32)}};
    return (block){.raw = philox4x32_R(rounds, counter.raw, words)};
}

static block try_of(uint64_t number, unsigned attempt)
{
    return block_of(key, attempt ? 0x40 + attempt : 0, number, 10);
}

static portrandKey_t derived(unsigned top_byte, uint64_t number, unsigned rounds)
{
    const portrandKey_t parent =
        number >> 56 ? block_of(key, top_byte + 1, number >> 56, rounds).key : key;
    return block_of(parent, top_byte, number << 8 >> 8, rounds).key;
}

static void blocks_at_every_round_count(void)
{
    enum {
        BLOCKS = 300
    };
    const uint64_t firsts[] = {0, 0xFFFFFF80, (PORTRAND_KEY_ELEMENTS >> 4) - BLOCKS};
    for (unsigned rounds = PORTRAND_MIN_ROUNDS; rounds <= PORTRAND_MAX_ROUNDS; ++rounds) {
        for (size_t f = 0; f < COUNT_OF(firsts); ++f) {
            check_context("%u rounds, block %zu", rounds, (size_t)firsts[f]);
            block expected[BLOCKS];
            block actual[BLOCKS];
            for (size_t i = 0; i < BLOCKS; ++i) {
                expected[i] = block_of(key, 0, firsts[f] + i, rounds);
            }
            for (portrandDataType_t type = PORTRAND_TYPE_U8; type <= PORTRAND_TYPE_U64; ++type) {
                const size_t each = sizeof(block) / dtypes[type].size;
                memset(actual, 0, sizeof actual);
                fill(portrandFromKey(key), portrandBitsLaw(type), actual, firsts[f] * each,
                     BLOCKS * each, rounds);
                CHECK_SAME(actual, expected, 4 * BLOCKS, 4);
            }
        }
    }
}

static void children(void)
{
    portrandKey_t made[20];
    for (unsigned rounds = PORTRAND_MIN_ROUNDS; rounds <= PORTRAND_MAX_ROUNDS; ++rounds) {
        const uint64_t first = PORTRAND_KEY_ELEMENTS - COUNT_OF(made);
        CHECK_OK(portrandKeySplit(portrandFromKey(key), made, first, COUNT_OF(made),
                                  &(portrandKeyOptions_t){.host = 1, .rounds = rounds}));
        for (size_t i = 0; i < COUNT_OF(made); ++i) {
            const portrandKey_t expected = derived(0x80, first + i, rounds);
            CHECK_SAME(&made[i], &expected, 2, 8);
        }
    }
    portrand_key_split(key, made, COUNT_OF(made));
    for (size_t i = 0; i < COUNT_OF(made); ++i) {
        const uint64_t far = UINT64_MAX >> i;
        const portrandKey_t expected[] = {derived(0x80, i, 10), derived(0x80, far, 10)};
        const portrandKey_t actual[] = {made[i], portrand_key_fold_in(key, far)};
        CHECK_SAME(actual, expected, 4, 8);
    }
}

static void counters(void)
{
    unsigned long long counter = 0;
    for (unsigned step = 0; step < 20; ++step) {
        const unsigned rounds = PORTRAND_MIN_ROUNDS + step % 10;
        block actual;
        fill(portrandFromCounter(&key, &counter), portrandBitsLaw(PORTRAND_TYPE_U32), &actual, 8, 4,
             rounds);
        const block expected = block_of(derived(0xC0, counter, rounds), 0, 2, rounds);
        CHECK_SAME(&actual, &expected, 4, 4);
        const portrandKey_t keys[] = {portrand_key_at_counter(key, counter),
                                      derived(0xC0, counter, 10)};
        CHECK_SAME(&keys[0], &keys[1], 2, 8);

        const unsigned long long next = counter * 17 + 1;
        CHECK_OK(portrandKeyAdvance(&counter, next - counter, &on_host));
        CHECK_EQUAL(counter, next);
    }
}

/* Three digits of 32 bits, or two of 64, decide all but one value in 2^64. */
static void integers_are_the_floor_of_a_product(void)
{
    enum {
        N = 4000
    };
    const uint64_t spans[] = {0,         5, 0x3FFFFFFFFFFFFFFF, 0xBFFFFFFFFFFFFFFF, UINT64_MAX - 1,
                              UINT64_MAX};
    for (size_t s = 0; s < COUNT_OF(spans); ++s) {
        static uint32_t narrow[N];
        static uint64_t wide[N];
        const u128 range_32 = (u128)(spans[s] >> 32 ? spans[s] >> 32 : spans[s]) + 1;
        const u128 range_64 = (u128)spans[s] + 1;
        fill(portrandFromKey(key),
             portrandUnsignedLaw(PORTRAND_TYPE_U32, 0, (uint64_t)range_32 - 1), narrow, 0, N, 0);
        fill(portrandFromKey(key), portrandUnsignedLaw(PORTRAND_TYPE_U64, 0, spans[s]), wide, 0, N,
             0);
        for (size_t i = 0; i < N; ++i) {
            u128 digits = 0;
            for (unsigned attempt = 0; attempt < 3; ++attempt) {
                digits = digits << 32 | try_of(i / 4, attempt).u32[i % 4];
            }
            CHECK_EQUAL(narrow[i], digits * range_32 >> 96);
            const u128 carry = try_of(i / 2, 1).u64[i % 2] * range_64 >> 64;
            CHECK_EQUAL(wide[i], (try_of(i / 2, 0).u64[i % 2] * range_64 + carry) >> 64);
        }
    }
}

/* Probabilities on either side of each element's own U make every digit count. */
static void bernoulli_compares_four_digits(void)
{
    for (size_t i = 0; i < 2000; ++i) {
        uint64_t digits = 0;
        for (unsigned attempt = 0; attempt < 4; ++attempt) {
            digits = digits << 16 | try_of(i / 8, attempt).u16[i % 8];
        }
        const unsigned dropped = 11 + (unsigned)(i % 53);
        for (uint64_t above = 0; above < 2; ++above) {
            const double p = ldexp((double)((digits >> dropped) + above), (int)dropped - 64);
            uint8_t value = 2;
            fill(portrandFromKey(key), portrandBernoulliLaw(p), &value, i, 1, 0);
            CHECK_EQUAL(value, above);
        }
    }
}

static void rejections_take_their_own_blocks(void)
{
    uint32_t values[2000];
    fill(portrandFromKey(key), portrandPoissonLaw(20), values, 0, COUNT_OF(values), 0);
    const portrand_count_plan plan = portrand_plan_poisson(20);
    unsigned deepest = 0;
    for (size_t i = 0; i < COUNT_OF(values); ++i) {
        uint32_t expected = 0;
        unsigned attempt = 0;
        while (!portrand_try_count(&plan, try_of(i, attempt).words, &expected)) {
            ++attempt;
        }
        deepest = attempt > deepest ? attempt : deepest;
        CHECK_EQUAL(values[i], expected);
    }
    CHECK(deepest >= 3);
}

#else

static void against_random123(void)
{
    check_skip("it needs Random123's headers");
}

#endif

int main(void)
{
    RUN(the_value_that_cpp26_publishes);
    RUN(bits_are_the_words_of_the_state);
#ifdef HAVE_RANDOM123
    RUN(blocks_at_every_round_count);
    RUN(children);
    RUN(counters);
    RUN(integers_are_the_floor_of_a_product);
    RUN(bernoulli_compares_four_digits);
    RUN(rejections_take_their_own_blocks);
#else
    RUN(against_random123);
#endif
    return check_finish();
}
