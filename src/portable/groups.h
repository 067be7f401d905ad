/* rocRAND's order, for the CPU and the GPU alike. A call is whole groups, each of a few words that
 * give a few values; what it does not want of the last is lost. A stepped engine's lanes make the
 * groups in turn. A block engine has one sequence of words. */
#ifndef PORTRAND_PORTABLE_GROUPS_H
#define PORTRAND_PORTABLE_GROUPS_H

#include "common/arithmetic.h"
#include "portable/group_values.h"
#include "portable/lanes.h"

#include <portrand/portable/engines/philox.h>
#include <portrand/portable/engines/threefry.h>

enum {
    GROUP_LANES = 131072,
    MOST_BLOCK_WORDS = 8,
    /* The most words that are staged at once: a round of MT19937, or 39 rows of MTGP32. */
    MOST_STAGED_WORDS = 39 * GROUP_LANES
};

/* Where a generator stands between calls. */
typedef struct groups_place {
    uint64_t seed;
    uint64_t block;
    uint32_t cursor; /* the next word of that block, or the next lane */
} groups_place;

/* What a graph's calls read on the device, since it changes between replays. */
typedef struct groups_moving {
    groups_place place;
    lane_array lanes;
} groups_moving;

/* Words in memory, in rows of 2^row_bits. A group takes a column of some consecutive rows. */
typedef struct staged {
    const uint32_t *words;
    uint32_t row_bits;
    uint32_t first_column;
    bool ends_backwards; /* a last group that is not all wanted gives its values in reverse */
} staged;

typedef struct groups_job {
    struct fill fill;
    portrandRngType_t type;
    bool as_rocrand;
    size_t groups;
    uint32_t word_bits; /* a group has 2^word_bits words */
    double norm;        /* of an MRG */
    double stretch;     /* which makes its outputs raw words; 0 where they are wanted as they are */
    bool fair_end;      /* and then their lowest bit is made fair */
    /* The words come from one of these two, or else from blocks. */
    lane_array lanes;
    struct staged staged;
    groups_place place;
    const groups_moving *moving; /* in a graph, it overrides `lanes` and `place` */
} groups_job;

/* Makes room for any of the staged generators' pieces of a call. */
static inline size_t staged_words(const fill *job)
{
    const size_t groups = divide_up(job->count, group_values(job->recipe));
    return least((least(groups, MOST_STAGED_WORDS) + (size_t)2 * GROUP_LANES) *
                     group_words(job->recipe),
                 MOST_STAGED_WORDS);
}

PORTRAND_INLINE uint32_t staged_word(const groups_job *job, size_t group, unsigned i)
{
    const uint32_t place = (uint32_t)group + job->staged.first_column;
    const uint32_t row = (place >> job->staged.row_bits << job->word_bits) + i;
    return job->staged
        .words[row << job->staged.row_bits | (place & ((1u << job->staged.row_bits) - 1))];
}

PORTRAND_INLINE uint32_t word_of_output(uint32_t z, double stretch, bool fair_end)
{
    const uint32_t word = portrand_stretched(z, stretch);
    return fair_end ? portrand_with_fair_end(word) : word;
}

/* Which of its values is number `k` of a last group that is not all wanted. */
PORTRAND_INLINE unsigned last_groups_value(const groups_job *job, unsigned values, unsigned k)
{
    return job->staged.ends_backwards ? values - 1 - k : k;
}

/* A block has 2^this words of 32 bits. */
CONSTANT_FUNCTION unsigned block_word_bits(portrandRngType_t type)
{
    return (has_trait(type, TWO_WORDS) ? 1u : 2u) + has_trait(type, WIDE);
}

PORTRAND_INLINE portrand_long_block philox_long_block(uint64_t seed, portrand_long_block counter)
{
    const portrand_block block =
        portrand_philox_block(seed, wide_word(counter.word), 0, PORTRAND_PHILOX_ROUNDS);
    const portrand_long_block result = {
        {block.word[0], block.word[1], block.word[2], block.word[3]}};
    return result;
}

#define PHILOX_IF(TYPE, name, engine, ...)                                                         \
    type == PORTRAND_RNG_##TYPE ? engine##_long_block(seed, counter):
#define THREEFRY_IF(TYPE, name, engine, ...)                                                       \
    type == PORTRAND_RNG_##TYPE ? portrand_##engine##_block(seed, counter, as_rocrand):
PORTRAND_INLINE portrand_long_block numbered_block(portrandRngType_t type, bool as_rocrand,
                                                   uint64_t seed, uint64_t number)
{
    const portrand_long_block counter = {{(uint32_t)number, (uint32_t)(number >> 32)}};
    return ENGINE_TABLE(PHILOX_IF, NO_ROW, NO_ROW, NO_ROW, THREEFRY_IF) counter;
}

/* Only the blocks of four words differ between the dialects, and Philox's do not. */
CONSTANT_FUNCTION bool has_rocrand_blocks(portrandRngType_t type)
{
    return has_trait(type, NOT_IN_CURAND) && !has_trait(type, TWO_WORDS);
}

PORTRAND_INLINE void pass_groups(groups_place *place, const groups_job *job)
{
    if (job->lanes.words) {
        place->cursor = (uint32_t)((place->cursor + job->groups) % GROUP_LANES);
        return;
    }
    /* rocRAND does not keep half of a 64-bit word. */
    uint64_t words = place->cursor + ((uint64_t)job->groups << job->word_bits);
    words += job->as_rocrand && has_trait(job->type, WIDE) ? words % 2 : 0;
    place->block += words >> block_word_bits(job->type);
    place->cursor = (uint32_t)words & ((1u << block_word_bits(job->type)) - 1);
}

#endif
