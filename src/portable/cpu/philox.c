/* Philox on the CPU. */
#include "portable/arithmetic.h"
#include "portable/cpu/loops.h"
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/convert.h"
#include "portable/cpu/simd/philox_blocks.h"

#include <string.h>

/* A tile is some consecutive lanes of one row. */
enum {
    TILE_BLOCKS = 8 * PHILOX_GROUP
};

/* How many of `most` lanes, from `lane` on, are at its depth. */
static size_t lanes_alike(const philox_job *job, uint32_t lane, size_t most)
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
static size_t fill_tile(const philox_job *job, size_t first, size_t wanted)
{
    const recipe how = job->fill.recipe;
    const unsigned width = WORDS_PER_VALUE(how.source, how.type);
    const size_t size = ELEMENT_SIZE(how.type);
    const uint64_t index = job->start.index + first;
    const uint64_t block = index / 4 * width;
    const size_t slot = index % 4;
    const uint32_t lane = philox_lane(block, width);

    /* A lane of which only a part is wanted is a tile of its own. */
    const bool whole = slot == 0 && wanted >= 4;
    const size_t run_lanes = whole ? lanes_alike(job, lane, wanted / 4) : 1;
    const philox_run run = {.key = job->seed,
                            .low = philox_depth(job->start, block, width) + philox_lead(job, lane),
                            .high = lane,
                            .low_bits = width - 1,
                            .rounds = PORTRAND_PHILOX_ROUNDS};
    char *output = (char *)job->fill.output + first * size;

    /* Words and their uniforms need no second pass, and so no tile that fits the cache. */
    const size_t grouped = run_lanes - run_lanes % PHILOX_GROUP;
    if (grouped > 0 && how.distribution == BITS && how.type == U32) {
        SIMD_CALL(philox_blocks)(&run, grouped, (uint32_t *)output);
        return 4 * grouped;
    }
    if (grouped > 0 && how.distribution == UNIFORM && how.type == F32) {
        SIMD_CALL(philox_lane_uniforms)(&run, grouped, (float *)output);
        return 4 * grouped;
    }

    const size_t lanes = least(run_lanes, TILE_BLOCKS / width);
    _Alignas(64) uint32_t words[4 * TILE_BLOCKS];
    SIMD_CALL(philox_blocks)(&run, lanes * width, words);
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

void philox_on_cpu(const philox_job *job)
{
    parallel_for(job->fill.count, job->fill.count, fill_range, job);
}
