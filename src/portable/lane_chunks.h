/* Cutting a call of a lane engine into chunks for a GPU. It decides speed, never a value. */
#ifndef PORTRAND_PORTABLE_LANE_CHUNKS_H
#define PORTRAND_PORTABLE_LANE_CHUNKS_H

#include "common/buffer.h"
#include "portable/lanes.h"

enum {
    MOST_CHUNKS = 288,
    KEPT_JUMP_TABLES = 64,
    JUMP_TABLES_BYTES = sizeof(lane_jump[KEPT_JUMP_TABLES][MOST_CHUNKS])
};

/* Starts zeroed. The jumps for recent lengths of chunk stay on the device, whatever the seed. */
typedef struct chunk_planner {
    unsigned multiprocessors;
    buffer jumps;
    struct kept_table {
        uint64_t steps;
        size_t count;
    } tables[KEPT_JUMP_TABLES];
    size_t tables_made; /* the next replaces the oldest */
} chunk_planner;

portrandStatus_t prepare_planner(chunk_planner *planner, const rng *generator);

/* Sets the head, the rows and the chunks of `work`, which are zero, from its job. */
void cut_into_chunks(unsigned multiprocessors, chunked_job *work);

static inline uint64_t chunk_steps(const chunked_job *work)
{
    return (uint64_t)work->chunk_rows * words_per_visit(work->job.fill.recipe);
}

/* Those to each chunk but the first. */
void make_chunk_jumps(const chunked_job *work, lane_jump *jumps);

/* Cuts `work`, and gives it jumps in the generator's memory. */
portrandStatus_t plan_chunks(chunk_planner *planner, const rng *generator, chunked_job *work);

#endif
