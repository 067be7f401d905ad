/* Cutting a call of XORWOW or MRG32k3a into chunks for a GPU. It decides speed, never a value. */
#ifndef PORTRAND_PORTABLE_LANE_CHUNKS_H
#define PORTRAND_PORTABLE_LANE_CHUNKS_H

#include "portable/buffer.h"
#include "portable/lanes.h"

enum {
    KEPT_JUMP_TABLES = 64
};

/* Starts zeroed. The jumps for recent lengths of chunk stay on the device, whatever the seed. */
typedef struct chunk_planner {
    unsigned multiprocessors;
    buffer jumps;
    struct kept_table {
        uint64_t steps;
        size_t count;
    } tables[KEPT_JUMP_TABLES];
    size_t oldest_table;
} chunk_planner;

portrandStatus_t prepare_planner(chunk_planner *planner, const rng *generator);

/* Sets the rows, the chunks and the jumps of `work`, from its job. */
portrandStatus_t plan_chunks(chunk_planner *planner, const rng *generator, chunked_job *work);

#endif
