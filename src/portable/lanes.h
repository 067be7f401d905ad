/* XORWOW and MRG32k3a in bulk, for the CPU and the GPU alike. Each is some thousands of small
 * engines, the lanes, which a cursor visits in turn. The word source tells the two apart. */
#ifndef PORTRAND_PORTABLE_LANES_H
#define PORTRAND_PORTABLE_LANES_H

#include "portable/values.h"

#include <portrand/portable/mrg32k3a_jump.h>
#include <portrand/portable/xorwow_jump.h>

enum {
    LANE_WORDS = 6,
    FEW_LANES = 4096,
    MANY_LANES = 81920 /* MRG32k3a, except in the LEGACY ordering */
};

typedef union lane {
    portrand_xorwow xorwow;
    portrand_mrg32k3a mrg32k3a;
    uint32_t word[LANE_WORDS];
} lane;

/* What takes a lane some fixed number of steps: its polynomials, then what XORWOW adds to `d`. */
typedef struct lane_jump {
    uint32_t word[LANE_WORDS];
} lane_jump;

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

PORTRAND_INLINE uint32_t step_lane(word_source source, lane *engine)
{
    return source == MRG_OUTPUTS ? portrand_mrg32k3a_step(&engine->mrg32k3a)
                                 : portrand_xorwow_step(&engine->xorwow);
}

PORTRAND_INLINE void take_words(word_source source, lane *engine, unsigned count, uint32_t *words)
{
    for (unsigned i = 0; i < count; ++i) {
        words[i] = step_lane(source, engine);
    }
}

PORTRAND_INLINE void pass_words(word_source source, lane *engine, unsigned count)
{
    PORTRAND_NO_UNROLL
    for (; count != 0; --count) {
        (void)step_lane(source, engine);
    }
}

PORTRAND_INLINE void jump_lane(word_source source, lane *engine, const lane_jump *jump)
{
    if (source == MRG_OUTPUTS) {
        portrand_mrg32k3a_jump(&engine->mrg32k3a, jump->word);
    } else {
        portrand_xorwow_jump(&engine->xorwow, jump->word);
        engine->xorwow.d += jump->word[5];
    }
}

/* Puts the lanes where a generator's settings start them. */
typedef struct lanes_seeding {
    lane_array lanes;
    word_source source;
    bool seed_each; /* the SEEDED ordering */
    uint64_t seed;
    /* The offset: every lane takes `steps`, and those below the cursor `visit_words` more. */
    uint64_t steps;
    uint32_t cursor;
    uint32_t visit_words;
} lanes_seeding;

/* Seeds the lanes from `begin` to `end`. Each after the first is a short jump from the last. */
PORTRAND_INLINE void seed_lanes(const lanes_seeding *job, uint32_t begin, uint32_t end)
{
    lane engine;
    for (uint32_t index = begin; index < end; ++index) {
        const bool afresh = index == begin || job->seed_each;
        const uint32_t subsequences = job->seed_each ? 0 : afresh ? index : 1;
        if (job->source == MRG_OUTPUTS) {
            if (afresh) {
                engine.mrg32k3a = portrand_mrg32k3a_seed(job->seed);
                portrand_mrg32k3a_skip(&engine.mrg32k3a, job->steps);
            }
            portrand_mrg32k3a_skip_subsequences(&engine.mrg32k3a, subsequences);
        } else {
            if (afresh) {
                engine.xorwow =
                    portrand_xorwow_seed(job->seed + (job->seed_each ? 3133713ull * index : 0));
                portrand_xorwow_skip(&engine.xorwow, job->steps);
            }
            portrand_xorwow_skip_subsequences(&engine.xorwow, subsequences);
        }
        lane start = engine;
        pass_words(job->source, &start, index < job->cursor ? job->visit_words : 0);
        store_lane(job->lanes, index, &start);
    }
}

/* A call's visits fill rows, with a column for each lane; column 0 is the cursor's.
 *
 * A call that ends in the middle of a pair leaves that lane and the cursor before the visit. The
 * next call either makes the pair again and skips its first value, or drops it. */
typedef struct lanes_job {
    struct fill fill;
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

/* The rows of a kernel's unrolled loop: after them a lane's words are back in their registers. */
#define UNROLLED_ROWS(source) ((source) == MRG_OUTPUTS ? 6u : 5u)

#endif
