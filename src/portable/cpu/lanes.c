/* Lane engines on the CPU. Threads share out the columns, so none has to jump. */
#include "portable/cpu/float_mode.h"
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"

#include <string.h>

enum {
    /* Threads take columns in groups, so that they seldom write to one cache line. */
    GROUP = 64,
    /* Seeding a lane takes about as long as making this many values. */
    SEEDING_COST = 64
};

static void seed_range(const void *job, size_t begin, size_t end)
{
    seed_lanes(job, (uint32_t)begin, (uint32_t)end);
}

portrandStatus_t seed_lanes_on_cpu(const lanes_seeding *job)
{
    parallel_for(job->lanes.count, (size_t)job->lanes.count * SEEDING_COST, seed_range, job);
    return PORTRAND_STATUS_SUCCESS;
}

/* Stores one value of a pair. */
static void convert_half(const fill *job, const uint32_t *words, size_t slot, size_t element)
{
    const size_t size = value_bytes(job->recipe.kind);
    double pair[2];
    convert(job, words, 1, pair);
    memcpy((char *)job->output + element * size, (char *)pair + slot * size, size);
}

/* Does every row of `columns` columns, whose lanes are consecutive. */
static void fill_tile(const lanes_job *job, size_t column, size_t columns)
{
    const recipe how = job->fill.recipe;
    const size_t lanes = job->lanes.count;
    const lane_array home = {job->lanes.words + lane_of_column(job, (uint32_t)column),
                             job->lanes.count};
    _Alignas(64) uint32_t tile[LANE_WORDS * TILE_LANES];
    _Alignas(64) uint32_t words[MOST_VISIT_WORDS * TILE_LANES];
    copy_lanes((lane_array){tile, TILE_LANES}, home, columns);
    for (size_t visit = column; visit < job->visits; visit += lanes) {
        const size_t visits = least(columns, job->visits - visit);
        SIMD_CALL(lane_words)(job->type, words_per_visit(how), tile, visits, words);
        const size_t halved = visit == 0 ? job->skipped : 0;
        if (halved) {
            convert_half(&job->fill, words, 1, 0);
        }
        const size_t first = (visit + halved) * values_per_visit(how) - job->skipped;
        convert(&job->fill, words + halved * words_per_visit(how), visits - halved,
                (char *)job->fill.output + first * value_bytes(how.kind));
    }
    copy_lanes(home, (lane_array){tile, TILE_LANES}, columns);
}

static void fill_groups(const void *context, size_t begin, size_t end)
{
    const lanes_job *job = context;
    const size_t last = least(end * GROUP, job->visits);
    for (size_t column = begin * GROUP; column < last;) {
        const size_t before_wrap = job->lanes.count - lane_of_column(job, (uint32_t)column);
        const size_t columns = least(least(TILE_LANES, before_wrap), last - column);
        fill_tile(job, column, columns);
        column += columns;
    }
}

/* Makes the call's last value, from the pair that it leaves unfinished. */
static void peek(const lanes_job *job)
{
    const recipe how = job->fill.recipe;
    lane engine =
        load_lane(job->lanes, lane_of_column(job, (uint32_t)(job->visits % job->lanes.count)));
    uint32_t words[MOST_VISIT_WORDS];
    take_words(job->type, &engine, words_per_visit(how), words);
    const float_mode callers = enter_ieee_mode();
    convert_half(&job->fill, words, 0, job->fill.count - 1);
    leave_ieee_mode(callers);
}

portrandStatus_t lanes_on_cpu(const chunked_job *work)
{
    const lanes_job *job = &work->job;
    const uint32_t last_lane = lane_of_column(job, job->lanes.count - 1);
    lane engine = load_lane(job->lanes, last_lane);
    pass_words(job->type, &engine, job->dropped);
    store_lane(job->lanes, last_lane, &engine);

    parallel_for(divide_up(least(job->visits, job->lanes.count), GROUP), job->fill.count,
                 fill_groups, job);
    if (job->visits * values_per_visit(job->fill.recipe) < job->fill.count + job->skipped) {
        peek(job);
    }
    return PORTRAND_STATUS_SUCCESS;
}
