/* Counter engines on the CPU. */
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"

#include <string.h>

/* A tile is some consecutive lanes of one row. */
enum {
    TILE_BLOCKS = 8 * PHILOX_GROUP
};

/* How many of `most` lanes, from `lane` on, are at its depth. */
static size_t lanes_alike(const counter_job *job, uint32_t lane, size_t most)
{
    most = least(most, (lane < job->start.seam ? job->start.seam : PHILOX_LANES) - lane);
    if (!job->leads) {
        return most;
    }
    size_t count = 1;
    while (count < least(most, TILE_BLOCKS) && job->leads[lane + count] == job->leads[lane]) {
        ++count;
    }
    return count;
}

/* Makes up to `wanted` values, from the job's value `first` on, and gives how many it made. */
static size_t fill_tile(const counter_job *job, size_t first, size_t wanted)
{
    const recipe how = job->fill.recipe;
    const unsigned width = words_per_value(how);
    const size_t size = value_bytes(how.kind);
    const uint64_t index = job->start.index + first;
    const uint64_t block = index / 4 * width;
    const size_t slot = index % 4;
    const uint32_t lane = counter_lane(block, width);

    /* A lane of which only a part is wanted is a tile of its own. */
    const bool whole = slot == 0 && wanted >= 4;
    const size_t run_lanes = whole ? lanes_alike(job, lane, wanted / 4) : 1;
    const uint64_t depth = counter_depth(job->start, block, width) + counter_lead(job, lane);
    const philox_run run = {job->seed, depth, lane, width - 1, PORTRAND_PHILOX_ROUNDS};
    const bool in_vectors = job->type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 && run_lanes > 1;
    char *output = (char *)job->fill.output + first * size;

    /* Words and their uniforms need no second pass, and so no tile that fits the cache. */
    const size_t grouped = in_vectors ? run_lanes - run_lanes % PHILOX_GROUP : 0;
    if (grouped > 0 && how.kind == VARIANT(BITS, U32)) {
        SIMD_CALL(philox_blocks)(&run, grouped, (uint32_t *)output);
        return 4 * grouped;
    }
    if (grouped > 0 && how.kind == VARIANT(UNIFORM, F32)) {
        SIMD_CALL(philox_lane_uniforms)(&run, grouped, (float *)output);
        return 4 * grouped;
    }

    const size_t lanes = least(run_lanes, TILE_BLOCKS / width);
    _Alignas(64) uint32_t words[4 * TILE_BLOCKS];
    if (in_vectors) {
        SIMD_CALL(philox_blocks)(&run, lanes * width, words);
    }
    for (size_t i = 0; !in_vectors && i < lanes * width; ++i) {
        const portrand_block made =
            counter_block(job->type, job->seed, lane + (uint32_t)i / width, depth + i % width);
        memcpy(words + 4 * i, &made, sizeof made);
    }
    double one_lane[4];
    convert(&job->fill, words, 4 * lanes / values_per_visit(how),
            whole ? (void *)output : one_lane);
    if (whole) {
        return 4 * lanes;
    }
    const size_t made = least(4 - slot, wanted);
    memcpy(output, (char *)one_lane + slot * size, made * size);
    return made;
}

static void fill_range(const void *context, size_t begin, size_t end)
{
    while (begin < end) {
        begin += fill_tile(context, begin, end - begin);
    }
}

portrandStatus_t counter_on_cpu(const counter_job *job)
{
    parallel_for(job->fill.count, job->fill.count, fill_range, job);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t counter_leads_on_cpu(const counter_lead_job *job)
{
    for (uint32_t lane = 0; lane < (job->afresh ? PHILOX_LANES : job->lanes); ++lane) {
        counter_add_lead(job, lane);
    }
    return PORTRAND_STATUS_SUCCESS;
}
