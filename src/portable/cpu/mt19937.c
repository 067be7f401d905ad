/* MT19937 on the CPU, a round at a time. */
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"

/* A tile is some consecutive lanes of one row. */
enum {
    TWISTER_TILE_LANES = 256,
    TILE_VALUES = TWISTER_TILE_LANES * MT19937_RUN
};

static void twist_tiles(const void *context, size_t begin, size_t end)
{
    const mt19937_job *job = context;
    SIMD_CALL(mt19937_twist)
    (job->words + begin * TWISTER_TILE_LANES, (end - begin) * TWISTER_TILE_LANES);
}

/* The job lies within one round. */
static void fill_range(const void *context, size_t begin, size_t end)
{
    const mt19937_job *job = context;
    while (begin < end) {
        const size_t index = job->index + begin;
        const size_t slot = index % MT19937_RUN;
        const size_t count = least(end - begin, TILE_VALUES - index % TILE_VALUES);
        const size_t lanes = divide_up(slot + count, MT19937_RUN);
        const uint32_t *first_lane = job->words + index / MT19937_RUN % MT19937_LANES;
        _Alignas(64) uint32_t outputs[TILE_VALUES];
        SIMD_CALL(mt19937_runs)(first_lane, lanes, (uint32_t)(index / MT19937_ROW), outputs);
        convert(&job->fill, outputs + slot, count,
                (char *)job->fill.output + begin * value_bytes(job->fill.recipe.kind));
        begin += count;
    }
}

portrandStatus_t mt19937_on_cpu(const mt19937_job *job)
{
    mt19937_job rest = *job;
    while (rest.fill.count > 0) {
        if (rest.index == MT19937_ROUND) {
            parallel_for(MT19937_LANES / TWISTER_TILE_LANES, MT19937_ROUND, twist_tiles, &rest);
            rest.index = 0;
        }
        const size_t count = least(rest.fill.count, MT19937_ROUND - rest.index);
        parallel_for(count, count, fill_range, &rest);
        rest.index += (uint32_t)count;
        rest.fill.count -= count;
        rest.fill.output = (char *)rest.fill.output + count * value_bytes(rest.fill.recipe.kind);
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t mt19937_seeding_on_cpu(const mt19937_seeding *job)
{
    for (size_t n = 0; n < MT19937_SIZE; ++n) {
        job->words[n * MT19937_LANES] = job->first_lane[n];
    }
    return PORTRAND_STATUS_SUCCESS;
}
