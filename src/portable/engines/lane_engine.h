/* What the lane driver needs of an engine. Its state is a portrand_ENGINE, and its file defines:
 *
 * - ENGINE_traits();
 * - ENGINE_make_jumps(steps, count, jumps), the jumps of `steps`, twice that, and so on, and
 *   ENGINE_jump(&state, &jump), which takes one.
 *
 * The public header has portrand_ENGINE_seed(), _rocrand_seed(), _is_live(), _step(), _skip() and
 * _skip_subsequences(). Those are all that the group driver needs. */
#ifndef PORTRAND_PORTABLE_ENGINES_LANE_ENGINE_H
#define PORTRAND_PORTABLE_ENGINES_LANE_ENGINE_H

#include "portable/values.h"

enum {
    LANE_WORDS = 6
};

typedef struct lane_jump {
    uint32_t word[LANE_WORDS];
} lane_jump;

/* But for the counts of lanes these decide only speed, and were measured on an H100. Costs are in
 * plain steps. Of each pair, the second is for the LEGACY ordering. */
typedef struct lane_traits {
    uint32_t lanes[2];
    unsigned unrolled_rows; /* after them a lane's words are back in their registers */
    unsigned in_step_bytes; /* warps that store elements no wider than this keep together */
    unsigned lane_cost;     /* of a lane's rows, from which jumping pays */
    unsigned
        thread_cost; /* of a thread's rows, that is worth another block on each multiprocessor */
    unsigned most_blocks;          /* for each multiprocessor */
    unsigned most_plain_blocks[2]; /* the same, for values so cheap that the memory sets the pace */
} lane_traits;

#endif
