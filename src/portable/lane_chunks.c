#include "portable/lane_chunks.h"
#include "portable/kernels.h"

enum {
    LINE_BYTES = 128
};

portrandStatus_t prepare_planner(chunk_planner *planner, const rng *generator)
{
    TRY(generator->backend->multiprocessor_count(&planner->multiprocessors));
    return buffer_reserve(&planner->jumps, generator, JUMP_TABLES_BYTES);
}

/* Warps drift apart in a long call, and a part of a cache line that two of them share would be
 * written twice. A skipped value always lies in the head. */
static uint32_t head_visits(const lanes_job *job)
{
    const size_t size = value_bytes(job->fill.recipe.kind);
    const size_t before_line = (0 - (uintptr_t)job->fill.output) % LINE_BYTES / size;
    return (uint32_t)divide_up(before_line + job->skipped, values_per_visit(job->fill.recipe));
}

/* In units of one plain step. */
static size_t visit_cost(recipe how)
{
    return MAKES(how.kind, POISSON) ? 8 : words_per_visit(how) * values_per_visit(how);
}

static size_t wanted_chunks(unsigned multiprocessors, const lanes_job *job, size_t rows)
{
    const recipe how = job->fill.recipe;
    const lane_traits limit = traits_of(job->type);
    const size_t lane_cost = rows * visit_cost(how);
    if (lane_cost < limit.lane_cost) {
        return 1;
    }
    const bool plain = visit_cost(how) == 1 && value_bytes(how.kind) >= 4;
    const size_t threads = (size_t)multiprocessors * BLOCK_COLUMNS;
    const size_t worthwhile = lane_cost * job->lanes.count / (threads * limit.thread_cost);
    const size_t blocks = least(greatest(worthwhile, 1),
                                plain ? limit.most_plain_blocks[job->lanes.count != limit.lanes[0]]
                                      : limit.most_blocks);
    return least(greatest(blocks * threads / job->lanes.count, 1), MOST_CHUNKS);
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

#define MAKE_JUMPS(TYPE, name, engine, ...)                                                        \
    if (work->job.type == PORTRAND_RNG_##TYPE) {                                                   \
        engine##_make_jumps(chunk_steps(work), work->chunks - 1, jumps);                           \
    }

void make_chunk_jumps(const chunked_job *work, lane_jump *jumps)
{
    LANE_ENGINES(MAKE_JUMPS)
}

static portrandStatus_t find_jumps(chunk_planner *planner, const rng *generator, chunked_job *work)
{
    const struct kept_table wanted = {chunk_steps(work), work->chunks - 1};
    size_t slot = 0;
    while (slot < KEPT_JUMP_TABLES && planner->tables[slot].steps != wanted.steps) {
        ++slot;
    }
    if (slot == KEPT_JUMP_TABLES) {
        slot = planner->tables_made++ % KEPT_JUMP_TABLES;
        planner->tables[slot] = (struct kept_table){wanted.steps, 0};
    }
    lane_jump *table = (lane_jump *)planner->jumps.data + slot * MOST_CHUNKS;
    if (planner->tables[slot].count < wanted.count) {
        lane_jump made[MOST_CHUNKS];
        make_chunk_jumps(work, made);
        /* In the stream's order, so earlier calls have finished with the table that goes. */
        TRY(copy_from_host(generator, table, made, wanted.count * sizeof(lane_jump)));
        planner->tables[slot] = wanted;
    }
    work->jumps = table;
    return PORTRAND_STATUS_SUCCESS;
}

void cut_into_chunks(unsigned multiprocessors, chunked_job *work)
{
    const lanes_job *job = &work->job;
    const size_t unrolled = traits_of(job->type).unrolled_rows;
    work->chunks = 1;
    if (job->visits < unrolled * job->lanes.count) {
        return;
    }
    work->head = head_visits(job);
    work->whole_rows = (job->visits - work->head) / job->lanes.count;
    const size_t wanted = wanted_chunks(multiprocessors, job, work->whole_rows);
    work->chunk_rows =
        (uint32_t)(unrolled * rounded_up(divide_up(work->whole_rows, wanted * unrolled)));
    work->chunks = (uint32_t)divide_up(work->whole_rows, work->chunk_rows);
}

portrandStatus_t plan_chunks(chunk_planner *planner, const rng *generator, chunked_job *work)
{
    cut_into_chunks(planner->multiprocessors, work);
    return work->chunks > 1 ? find_jumps(planner, generator, work) : PORTRAND_STATUS_SUCCESS;
}
