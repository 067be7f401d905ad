#include "sources.h"

#include "check.h"

#include <portrand/portable/kernel.h>
#include <portrand/portrand_key.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The layouts of docs/streams.md. */
enum {
    MTGP32_STEP = 256,
    MTGP32_ROW = 512 * MTGP32_STEP,
    MT19937_TURN = 8,
    MT19937_ROW = 8192 * MT19937_TURN,
    MT19937_ROUND = 78,
};

enum {
    WORDS = MTGP32_ROW,
    KEYS = 4096
};

typedef struct {
    const char *name;
    size_t (*refill)(source *from); /* Gives how many words it has made. */
    portrandRngType_t type;
    portrandOrdering_t ordering;
    unsigned rounds;
} source_kind;

struct source {
    const source_kind *kind;
    portrandGenerator_t generator;
    portrandPortableStateXORWOW_t xorwow;
    portrandKey_t key;
    uint64_t made;
    size_t next, count;
    uint32_t words[WORDS];
    uint32_t row[WORDS];
    portrandKey_t keys[KEYS];
};

static void require(portrandStatus_t status)
{
    if (!CHECK_OK(status)) {
        exit(EXIT_FAILURE);
    }
}

static size_t generator_stream(source *from)
{
    require(portrandGenerate(from->generator, from->words, WORDS));
    return WORDS;
}

static size_t xorwow_lane(source *from)
{
    for (size_t i = 0; i < WORDS; ++i) {
        from->words[i] = portrand_draw_word(portrand_xorwow_source(&from->xorwow));
    }
    return WORDS;
}

static size_t mtgp32_lane(source *from)
{
    require(portrandGenerate(from->generator, from->words, MTGP32_ROW));
    return MTGP32_STEP;
}

/* Undoes the order in which a round gives the lane's outputs. */
static size_t mt19937_lane(source *from)
{
    static const size_t first_row[] = {0, 113, 170, 283, 340, 397, 510, 567};
    static const size_t starts[] = {1, 57, 114, 171, 227, 284, 341, 398, 454, 511, 568};
    for (size_t r = 0; r < MT19937_ROUND; ++r) {
        require(portrandGenerate(from->generator, from->row, MT19937_ROW));
        for (size_t c = 0; c < MT19937_TURN; ++c) {
            const size_t place = r == 0 ? first_row[c] : starts[(r - 1) / 7] + (r - 1) % 7 + 7 * c;
            from->words[place] = from->row[c];
        }
    }
    return (size_t)MT19937_ROUND * MT19937_TURN;
}

static size_t keyed_stream(source *from)
{
    const portrandKeyOptions_t options = {.host = 1, .rounds = from->kind->rounds};
    require(portrandKeyFill(portrandFromKey(from->key), portrandBitsLaw(PORTRAND_TYPE_U32),
                            from->words, from->made, WORDS, &options));
    return WORDS;
}

/* A fill refuses so few rounds. */
static size_t weakened_stream(source *from)
{
    for (size_t i = 0; i < WORDS; i += 4) {
        const portrand_block block = portrand_key_block(
            from->key, PORTRAND_KEY_USE_DRAW, (from->made + i) / 4, (int)from->kind->rounds);
        memcpy(&from->words[i], block.word, sizeof block.word);
    }
    return WORDS;
}

/* The sources below take one word a key, so that every test compares keys with each other. */
static uint32_t first_word(portrandKey_t key)
{
    return portrand_key_block(key, PORTRAND_KEY_USE_DRAW, 0, PORTRAND_PHILOX_ROUNDS).word[0];
}

static size_t siblings(source *from)
{
    const portrandKeyOptions_t options = {.host = 1};
    require(portrandKeySplit(portrandFromKey(from->key), from->keys, from->made, KEYS, &options));
    for (size_t i = 0; i < KEYS; ++i) {
        from->words[i] = first_word(from->keys[i]);
    }
    return KEYS;
}

/* Always folding in 0 is the hard case: no counter helps to tell one step from the next. */
static size_t chain(source *from)
{
    portrandKey_t key = from->key;
    for (size_t i = 0; i < WORDS; ++i) {
        key = portrand_key_fold_in(key, 0);
        from->words[i] = first_word(key);
    }
    from->key = key;
    return WORDS;
}

static size_t counters(source *from)
{
    for (size_t i = 0; i < WORDS; ++i) {
        from->words[i] = first_word(portrand_key_at_counter(from->key, from->made + i));
    }
    return WORDS;
}

static size_t consecutive_seeds(source *from)
{
    for (size_t i = 0; i < WORDS; ++i) {
        from->words[i] = first_word(portrandKey((from->key.seed << 40) + from->made + i));
    }
    return WORDS;
}

#define GENERATOR(type_, ordering_)                                                                \
    .type = PORTRAND_RNG_PSEUDO_##type_, .ordering = PORTRAND_ORDERING_PSEUDO_##ordering_

static const source_kind kinds[] = {
    {"philox", generator_stream, GENERATOR(PHILOX4_32_10, DEFAULT)},
    {"xorwow", generator_stream, GENERATOR(XORWOW, DEFAULT)},
    {"xorwow-seeded", generator_stream, GENERATOR(XORWOW, SEEDED)},
    {"mrg32k3a", generator_stream, GENERATOR(MRG32K3A, DEFAULT)},
    {"mrg32k3a-legacy", generator_stream, GENERATOR(MRG32K3A, LEGACY)},
    {"mtgp32", generator_stream, GENERATOR(MTGP32, DEFAULT)},
    {"mt19937", generator_stream, GENERATOR(MT19937, DEFAULT)},
    {"mrg31k3p", generator_stream, GENERATOR(MRG31K3P, DEFAULT)},
    {"lfsr113", generator_stream, GENERATOR(LFSR113, DEFAULT)},
    {"threefry2x32", generator_stream, GENERATOR(THREEFRY2_32_20, DEFAULT)},
    {"threefry2x64", generator_stream, GENERATOR(THREEFRY2_64_20, DEFAULT)},
    {"threefry4x32", generator_stream, GENERATOR(THREEFRY4_32_20, DEFAULT)},
    {"threefry4x64", generator_stream, GENERATOR(THREEFRY4_64_20, DEFAULT)},
    {"xorwow-lane", .refill = xorwow_lane},
    {"mtgp32-lane", mtgp32_lane, GENERATOR(MTGP32, DEFAULT)},
    {"mt19937-lane", mt19937_lane, GENERATOR(MT19937, DEFAULT)},
    {"keyed", .refill = keyed_stream},
    {"keyed-7-rounds", keyed_stream, .rounds = 7},
    {"keyed-4-rounds", weakened_stream, .rounds = 4},
    {"siblings", .refill = siblings},
    {"chain", .refill = chain},
    {"counters", .refill = counters},
    {"seeds", .refill = consecutive_seeds},
};

static source *open_kind(const source_kind *kind, uint64_t seed)
{
    source *from = check_allocate(1, sizeof *from);
    from->kind = kind;
    from->key = portrandKey(seed);
    portrand_xorwow_state_init(seed, 0, 0, &from->xorwow);
    if (kind->type != PORTRAND_RNG_TEST) {
        require(portrandCreatePortableGeneratorHost(&from->generator, kind->type));
        require(portrandSetGeneratorOrdering(from->generator, kind->ordering));
        require(portrandSetPseudoRandomGeneratorSeed(from->generator, seed));
    }
    return from;
}

source *source_open(const char *name, uint64_t seed)
{
    const size_t count = sizeof kinds / sizeof *kinds;
    for (size_t i = 0; i < count; ++i) {
        if (strcmp(kinds[i].name, name) == 0) {
            return open_kind(&kinds[i], seed);
        }
    }
    fprintf(stderr, "There is no source \"%s\"; there are:", name);
    for (size_t i = 0; i < count; ++i) {
        fprintf(stderr, " %s", kinds[i].name);
    }
    fputc('\n', stderr);
    return NULL;
}

uint32_t source_next(source *from)
{
    if (from->next == from->count) {
        from->count = from->kind->refill(from);
        from->made += from->count;
        from->next = 0;
    }
    return from->words[from->next++];
}

void source_close(source *from)
{
    if (from->generator) {
        require(portrandDestroyGenerator(from->generator));
    }
    free(from);
}
