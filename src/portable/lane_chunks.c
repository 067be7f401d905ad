#include "portable/lane_chunks.h"
#include "portable/arithmetic.h"
#include "portable/gpu/kernels.h"
#include "portable/lane_jumps.h"

enum {
    MOST_CHUNKS = 288
};

portrandStatus_t prepare_planner(chunk_planner *planner, const rng *generator)
{
    TRY(gpu->multiprocessor_count(&planner->multiprocessors));
    return buffer_reserve(&planner->jumps, generator,
                          sizeof(lane_jump[KEPT_JUMP_TABLES][MOST_CHUNKS]));
}

static size_t wanted_chunks(const chunk_planner *planner, const lanes_job *job, size_t rows)
{
    const bool mrg = job->fill.recipe.source == MRG_OUTPUTS;
    const size_t steps = rows * words_per_visit(job->fill.recipe);
    if (steps < (mrg ? 32 : 128)) {
        return 1;
    }
    return planner->multiprocessors * (mrg ? 4096 : 512) / job->lanes.count;
}

/* Rounds up to five significant bits, so that calls of like sizes share a table of jumps. */
static size_t rounded_up(size_t count)
{
    size_t unit = 1;
    while (count > 32 * unit) {
        unit *= 2;
    }
    return divide_up(count, unit) * unit;
}

static portrandStatus_t find_jumps(chunk_planner *planner, const rng *generator, chunked_job *work)
{
    const recipe how = work->job.fill.recipe;
    const struct kept_table wanted = {(uint64_t)work->chunk_rows * words_per_visit(how),
                                      work->chunks - 1};
    size_t slot = 0;
    while (slot < KEPT_JUMP_TABLES && planner->tables[slot].steps != wanted.steps) {
        ++slot;
    }
    if (slot == KEPT_JUMP_TABLES) {
        slot = planner->oldest_table++ % KEPT_JUMP_TABLES;
        planner->tables[slot] = (struct kept_table){wanted.steps, 0};
    }
    lane_jump *table = (lane_jump *)planner->jumps.data + slot * MOST_CHUNKS;
    if (planner->tables[slot].count < wanted.count) {
        lane_jump made[MOST_CHUNKS];
        make_lane_jumps(how.source, wanted.steps, wanted.count, made);
        /* In the stream's order, so earlier calls have finished with the table that goes. */
        TRY(copy_from_host(generator, table, made, wanted.count * sizeof(lane_jump)));
        planner->tables[slot] = wanted;
    }
    work->jumps = table;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t plan_chunks(chunk_planner *planner, const rng *generator, chunked_job *work)
{
    const size_t rows = work->job.visits / work->job.lanes.count;
    const size_t unrolled = UNROLLED_ROWS(work->job.fill.recipe.source);
    const size_t wanted = least(greatest(wanted_chunks(planner, &work->job, rows), 1), MOST_CHUNKS);
    const size_t chunk_rows =
        unrolled * rounded_up(divide_up(greatest(rows, 1), wanted * unrolled));
    work->whole_rows = rows;
    work->chunk_rows = (uint32_t)chunk_rows;
    work->chunks = (uint32_t)divide_up(greatest(rows, 1), chunk_rows);
    return work->chunks > 1 ? find_jumps(planner, generator, work) : PORTRAND_STATUS_SUCCESS;
}
