/* Keyed fills on the CPU, a tile of one row at a time. */
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"

#include <string.h>

/* Makes up to `wanted` of a row's elements, from `column` on, and gives how many it made. */
static size_t fill_tile(const keyed_job *job, portrandKey_t key, size_t column, size_t wanted,
                        char *row)
{
    const unsigned values = block_values(job->kind);
    const size_t bytes = value_bytes(job->kind);
    const uint64_t index = job->first + column;
    const size_t skipped = index % values;
    const size_t count = least(wanted, KEYED_TILE_BLOCKS * values - skipped);
    const block_place place = {key, index / values, job->rounds};
    _Alignas(64) uint32_t made[4 * KEYED_TILE_BLOCKS];
    SIMD_CALL(keyed_values)
    (job->kind, &job->plan, &place, divide_up(skipped + count, values), made);
    memcpy(row + column * bytes, (const char *)made + skipped * bytes, count * bytes);
    return count;
}

/* The range counts elements through all the rows. */
static void fill_range(const void *context, size_t begin, size_t end)
{
    const keyed_job *job = context;
    size_t row = begin / job->count;
    for (size_t column = begin % job->count; begin < end; column = 0, ++row) {
        const portrandKey_t stored = stored_key(job, row);
        const portrandKey_t key = job->counter ? key_at_counter(job, stored, job->rounds) : stored;
        const size_t stop = least(job->count, column + (end - begin));
        begin += stop - column;
        while (column < stop) {
            column +=
                fill_tile(job, key, column, stop - column, job->output + row * job->row_bytes);
        }
    }
}

portrandStatus_t keyed_on_cpu(const keyed_job *job)
{
    const size_t elements = job->rows * job->count;
    parallel_for(elements, elements, fill_range, job);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t advance_on_cpu(const counter_step *job)
{
    *job->counter += job->steps;
    return PORTRAND_STATUS_SUCCESS;
}
