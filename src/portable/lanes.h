/* Lane engines in bulk, for the CPU and the GPU alike. A generator is some thousands of small
 * states, the lanes, which a cursor visits in turn. */
#ifndef PORTRAND_PORTABLE_LANES_H
#define PORTRAND_PORTABLE_LANES_H

#include "portable/engines/mrg32k3a.h"
#include "portable/engines/xorwow.h"

#include <portrand/portable/engines/lfsr113.h>
#include <portrand/portable/engines/mrg31k3p.h>

#define LANE_MEMBER(TYPE, name, engine, ...) portrand_##engine engine;
typedef union lane {
    uint32_t word[LANE_WORDS];
    STEPPED_ENGINES(LANE_MEMBER)
} lane;

#define TRAITS_IF(TYPE, name, engine, ...) type == PORTRAND_RNG_##TYPE ? engine##_traits():
CONSTANT_FUNCTION lane_traits traits_of(portrandRngType_t type)
{
    const lane_traits none = {{1, 1}, 1, 0, 0, 1, 0, {0, 0}};
    return LANE_ENGINES(TRAITS_IF) none;
}

/* Word w of lane s is words[w * count + s], so that neighbours load together. */
typedef struct lane_array {
    uint32_t *words;
    uint32_t count;
} lane_array;

PORTRAND_INLINE lane load_lane(lane_array lanes, size_t index)
{
    lane loaded;
    PORTRAND_UNROLL
    for (size_t i = 0; i < LANE_WORDS; ++i) {
        loaded.word[i] = lanes.words[i * lanes.count + index];
    }
    return loaded;
}

PORTRAND_INLINE void store_lane(lane_array lanes, size_t index, const lane *stored)
{
    PORTRAND_UNROLL
    for (size_t i = 0; i < LANE_WORDS; ++i) {
        lanes.words[i * lanes.count + index] = stored->word[i];
    }
}

#define STEP_IF(TYPE, name, engine, ...)                                                           \
    type == PORTRAND_RNG_##TYPE ? portrand_##engine##_step(&state->engine):
PORTRAND_INLINE uint32_t step_lane(portrandRngType_t type, lane *state)
{
    return STEPPED_ENGINES(STEP_IF) 0;
}

PORTRAND_INLINE void take_words(portrandRngType_t type, lane *state, unsigned count,
                                uint32_t *words)
{
    for (unsigned i = 0; i < count; ++i) {
        words[i] = step_lane(type, state);
    }
}

PORTRAND_INLINE void pass_words(portrandRngType_t type, lane *state, unsigned count)
{
    PORTRAND_NO_UNROLL
    for (; count != 0; --count) {
        (void)step_lane(type, state);
    }
}

#define JUMP_IF(TYPE, name, engine, ...)                                                           \
    type == PORTRAND_RNG_##TYPE ? engine##_jump(&state->engine, jump):
PORTRAND_INLINE void jump_lane(portrandRngType_t type, lane *state, const lane_jump *jump)
{
    LANE_ENGINES(JUMP_IF)(void) 0;
}

/* Puts the lanes where a generator's settings start them. */
typedef struct lanes_seeding {
    lane_array lanes;
    portrandRngType_t type;
    lane first;     /* lane 0, after `steps` */
    bool seed_each; /* the SEEDED ordering, in which each lane comes from `seed` instead */
    uint64_t seed;
    /* The offset: every lane takes `steps`, and those below the cursor `visit_words` more. */
    uint64_t steps;
    uint32_t cursor;
    uint32_t visit_words;
} lanes_seeding;

#define SEED_IF(TYPE, name, engine, ...)                                                           \
    if (type == PORTRAND_RNG_##TYPE) {                                                             \
        state.engine =                                                                             \
            as_rocrand ? portrand_##engine##_rocrand_seed(seed) : portrand_##engine##_seed(seed);  \
    }
PORTRAND_INLINE lane seeded_lane(portrandRngType_t type, uint64_t seed, bool as_rocrand)
{
    lane state = {{0}};
    STEPPED_ENGINES(SEED_IF)
    return state;
}

#define SKIP_IF(TYPE, name, engine, ...)                                                           \
    if (type == PORTRAND_RNG_##TYPE) {                                                             \
        portrand_##engine##_skip(&state.engine, steps);                                            \
    }
PORTRAND_INLINE lane lane_after(portrandRngType_t type, lane state, uint64_t steps)
{
    STEPPED_ENGINES(SKIP_IF)
    return state;
}

#define NEXT_IF(TYPE, name, engine, ...)                                                           \
    if (job->type == PORTRAND_RNG_##TYPE) {                                                        \
        portrand_##engine##_skip_subsequences(&state.engine, index == begin ? index : 1);          \
    }

/* Seeds the lanes from `begin` to `end`. Each after the first is a short jump from the last. */
PORTRAND_INLINE void seed_lanes(const lanes_seeding *job, uint32_t begin, uint32_t end)
{
    const portrandRngType_t xorwow = PORTRAND_RNG_PSEUDO_XORWOW;
    lane state = job->first;
    for (uint32_t index = begin; index < end; ++index) {
        if (job->seed_each) {
            state = lane_after(xorwow, seeded_lane(xorwow, job->seed + 3133713ull * index, false),
                               job->steps);
        } else {
            STEPPED_ENGINES(NEXT_IF)
        }
        lane start = state;
        pass_words(job->type, &start, index < job->cursor ? job->visit_words : 0);
        store_lane(job->lanes, index, &start);
    }
}

/* A call's visits fill rows, with a column for each lane; column 0 is the cursor's.
 *
 * A call that ends in the middle of a pair leaves that lane and the cursor before the visit. The
 * next call either makes the pair again and skips its first value, or drops it. */
typedef struct lanes_job {
    struct fill fill;
    portrandRngType_t type;
    lane_array lanes;
    uint32_t cursor;
    uint32_t skipped; /* values of the first visit: 0 or 1 */
    uint32_t dropped; /* words that the last column's lane passes over first */
    size_t visits;    /* those that are finished, and so advance their lanes */
} lanes_job;

PORTRAND_INLINE uint32_t lane_of_column(const lanes_job *job, uint32_t column)
{
    const uint32_t index = job->cursor + column;
    return index < job->lanes.count ? index : index - job->lanes.count;
}

/* The precision of the pair that the last call used half of. Checkpoints hold these numbers. */
typedef enum spare {
    NO_SPARE,
    SPARE_F32,
    SPARE_F64
} spare;

PORTRAND_INLINE spare spare_of(recipe how)
{
    return values_per_visit(how) == 1 ? NO_SPARE : HAS_TYPE(how.kind, F64) ? SPARE_F64 : SPARE_F32;
}

/* Where a generator stands between calls. A GPU has room for the lanes twice. */
typedef struct lanes_place {
    uint32_t cursor;
    enum spare spare;
    bool in_second_half;
} lanes_place;

PORTRAND_INLINE uint32_t last_rows_visits(const lanes_job *job)
{
#if defined(PORTRAND_ON_GPU)
    /* A GPU's compiler divides in floats, except a 32-bit number by a constant. */
    const lane_traits traits = traits_of(job->type);
    uint32_t rests[] = {0, 0};
    PORTRAND_UNROLL
    for (int shift = 52; shift >= 0; shift -= 13) {
        const uint32_t digit = (uint32_t)(job->visits >> shift) % (1u << 13);
        rests[0] = portrand_opaque((rests[0] << 13 | digit) % traits.lanes[0]);
        rests[1] = portrand_opaque((rests[1] << 13 | digit) % traits.lanes[1]);
    }
    return job->lanes.count == traits.lanes[0] ? rests[0] : rests[1];
#else
    return (uint32_t)(job->visits % job->lanes.count);
#endif
}

/* Completes a job that has its fill, type and lanes, and moves the cursor past it. */
PORTRAND_INLINE void take_lanes_call(lanes_place *place, lanes_job *job)
{
    const recipe how = job->fill.recipe;
    const recipe last = {how.format,
                         place->spare == SPARE_F64 ? VARIANT(NORMAL, F64) : VARIANT(NORMAL, F32)};
    const bool goes_on = place->spare == spare_of(how);
    job->cursor = place->cursor;
    job->skipped = place->spare != NO_SPARE && goes_on;
    job->dropped = place->spare != NO_SPARE && !goes_on ? words_per_visit(last) : 0;
    job->cursor = lane_of_column(job, job->dropped > 0);
    const size_t values = job->fill.count + job->skipped;
    const bool in_pairs = values_per_visit(how) == 2;
    job->visits = in_pairs ? values / 2 : values;
    place->cursor = lane_of_column(job, last_rows_visits(job));
    place->spare = in_pairs && values % 2 != 0 ? spare_of(how) : NO_SPARE;
}

/* The lanes are too few to fill a GPU, so there a long call's rows are cut into chunks, and a
 * thread jumps to the start of its own. */
typedef struct chunked_job {
    lanes_job job;
    uint32_t head;     /* visits before the first row, so that the rows start on a cache line */
    size_t whole_rows; /* after the head; 0 if they are too few to unroll */
    uint32_t chunks;
    uint32_t chunk_rows;
    const lane_jump *jumps; /* from the first row to each chunk but the first */
    /* Where the last chunk leaves the lanes: not in place if other chunks have yet to read them. */
    lane_array next_lanes;
} chunked_job;

enum {
    BLOCK_COLUMNS = 128 /* one for each thread of a block */
};

#endif
