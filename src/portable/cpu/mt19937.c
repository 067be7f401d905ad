/* MT19937 on the CPU, a round at a time. */
#include "portable/arithmetic.h"
#include "portable/cpu/loops.h"
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/convert.h"
#include "portable/cpu/simd/mt19937_lanes.h"

/* A tile is some consecutive lanes of one row. */
enum {
    TILE_LANES = 256,
    TILE_VALUES = TILE_LANES * MT19937_RUN
};

static void twist_tiles(const void *context, size_t begin, size_t end)
{
    const mt19937_job *job = context;
    SIMD_CALL(mt19937_twist)(job->words + begin * TILE_LANES, (end - begin) * TILE_LANES);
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
                (char *)job->fill.output + begin * ELEMENT_SIZE(job->fill.recipe.type));
        begin += count;
    }
}

void mt19937_on_cpu(const mt19937_job *job)
{
    mt19937_job rest = *job;
    while (rest.fill.count > 0) {
        if (rest.index == MT19937_ROUND) {
            parallel_for(MT19937_LANES / TILE_LANES, MT19937_ROUND, twist_tiles, &rest);
            rest.index = 0;
        }
        const size_t count = least(rest.fill.count, MT19937_ROUND - rest.index);
        parallel_for(count, count, fill_range, &rest);
        rest.index += (uint32_t)count;
        rest.fill.count -= count;
        rest.fill.output = (char *)rest.fill.output + count * ELEMENT_SIZE(rest.fill.recipe.type);
    }
}
