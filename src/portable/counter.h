/* Counter engines, whose blocks of four words are a function of the seed, a lane and a depth. They
 * are laid out as cuRAND's Philox is. This text serves the CPU and the GPU alike. */
#ifndef PORTRAND_PORTABLE_COUNTER_H
#define PORTRAND_PORTABLE_COUNTER_H

#include "common/philox_slots.h"
#include "portable/engines/philox.h"
#include "portable/values.h"

/* A row takes `width` consecutive blocks from each lane in turn: 1, or 2 for 64-bit values. */
typedef struct counter_position {
    uint64_t depth; /* the counter of this row's first block in a lane */
    uint32_t index; /* of the next value in the row */
    uint32_t seam;  /* lanes below this are one block behind `depth` */
} counter_position;

typedef struct counter_job {
    struct fill fill;
    portrandRngType_t type;
    uint64_t seed;
    counter_position start;
    const uint64_t *leads; /* how many blocks further each lane is, modulo 2^64; NULL for none */
} counter_job;

/* Adds `blocks` to the leads of the first `lanes` lanes. */
typedef struct counter_lead_job {
    uint64_t *leads;
    uint32_t lanes;
    uint64_t blocks;
    bool afresh; /* the leads count as zero, and all are written */
} counter_lead_job;

/* Where a generator stands between calls. */
typedef struct counter_place {
    counter_position position;
    philox_kind last; /* call */
    bool has_leads;
} counter_place;

PORTRAND_INLINE philox_kind philox_kind_of(recipe how)
{
    const philox_kind kind = {words_per_value(how), values_per_visit(how) == 2};
    return kind;
}

PORTRAND_INLINE void advance_counter(counter_place *place, uint64_t values)
{
    const uint64_t index = place->position.index + values;
    place->position.depth += index / PHILOX_ROW * place->last.width;
    place->position.index = (uint32_t)(index % PHILOX_ROW);
}

PORTRAND_INLINE void advance_to_multiple(counter_place *place, uint32_t values)
{
    advance_counter(place, (0u - place->position.index) % values);
}

/* Skips what a call of another kind has begun, so that no word is used twice. cuRAND's numbers
 * allow no more than that needs. */
PORTRAND_INLINE void skip_to_kind(counter_place *place, philox_kind next, bool as_curand)
{
    const philox_kind last = place->last;
    if (last.width == 0) {
        /* The offset took one block from the lanes that it passed; the rest will now give two. */
        place->position.seam = next.width == 2 ? place->position.index / PHILOX_SLOTS : 0;
    } else if (as_curand) {
        if (would_reuse_words(last, next, place->position.index % PHILOX_SLOTS)) {
            advance_to_multiple(place, PHILOX_SLOTS);
        }
    } else if (last.width != next.width) {
        advance_to_multiple(place, PHILOX_ROW);
    } else if (last.makes_pairs != next.makes_pairs) {
        advance_to_multiple(place, PHILOX_SLOTS);
    }
}

/* Moves to where a call starts, and gives the leads to add first; none if they are for no lanes.
 * The row's first lanes have given the last width, and a job takes them to have given its own. */
PORTRAND_INLINE counter_lead_job begin_counter_call(counter_place *place, recipe how,
                                                    bool as_curand)
{
    const philox_kind kind = philox_kind_of(how);
    const uint32_t last_width = place->last.width;
    skip_to_kind(place, kind, as_curand);
    place->last = kind;
    const bool changes = last_width != 0 && last_width != kind.width;
    const counter_lead_job job = {NULL, changes ? place->position.index / PHILOX_SLOTS : 0,
                                  (uint64_t)last_width - kind.width, !place->has_leads};
    place->has_leads |= job.lanes > 0;
    return job;
}

PORTRAND_INLINE void counter_add_lead(const counter_lead_job *job, uint32_t lane)
{
    job->leads[lane] = (job->afresh ? 0 : job->leads[lane]) + (lane < job->lanes ? job->blocks : 0);
}

PORTRAND_INLINE uint64_t counter_lead(const counter_job *job, uint32_t lane)
{
    return job->leads ? job->leads[lane] : 0;
}

#define BLOCK_IF(TYPE, name, engine, ...)                                                          \
    type == PORTRAND_RNG_##TYPE ? engine##_block(seed, lane, depth):

PORTRAND_INLINE portrand_block counter_block(portrandRngType_t type, uint64_t seed, uint32_t lane,
                                             uint64_t depth)
{
    const portrand_block none = {{0}};
    return COUNTER_ENGINES(BLOCK_IF) none;
}

/* Blocks are numbered in the order of the output, from the start of the position's row. */
PORTRAND_INLINE uint32_t counter_lane(uint64_t block, unsigned width)
{
    return (uint32_t)(block / width % PHILOX_LANES);
}

PORTRAND_INLINE uint64_t counter_depth(counter_position start, uint64_t block, unsigned width)
{
    const uint64_t row = block / width / PHILOX_LANES;
    return start.depth + row * width + block % width - (counter_lane(block, width) < start.seam);
}

#endif
