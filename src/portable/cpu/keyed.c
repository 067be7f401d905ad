/* Keyed fills on the CPU, a tile of one row at a time. */
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"

#include <string.h>

#define SCATTER(bytes)                                                                             \
    case bytes:                                                                                    \
        for (size_t i = 0; i < count; ++i) {                                                       \
            memcpy(output + (ptrdiff_t)i * step, values + i * (bytes), bytes);                     \
        }                                                                                          \
        break;

static void scatter(char *output, ptrdiff_t step, const char *values, size_t count, size_t bytes)
{
    if (step == (ptrdiff_t)bytes) {
        memcpy(output, values, count * bytes);
        return;
    }
    switch (bytes) {
        SCATTER(1)
        SCATTER(2)
        SCATTER(4)
        SCATTER(8)
    default:
        SCATTER(16)
    }
}

/* Makes up to `wanted` elements of a row from `at` on, and gives how many it made. */
static size_t fill_tile(const box_job *job, portrandKey_t key, box_place at, size_t wanted)
{
    if (job->by_element || !(is_named(job->kind) || is_inversion(job->kind))) {
        const size_t count = least(wanted, KEYED_TILE_BLOCKS);
        (permutes(job->kind) ? SIMD_CALL(keyed_permutation)
                             : SIMD_CALL(keyed_elements))(job, key, &at, count);
        return count;
    }
    const unsigned values = block_values(job->kind);
    const size_t bytes = value_bytes(job->kind);
    const size_t skipped = at.index % values;
    const size_t count = least(wanted, KEYED_TILE_BLOCKS * values - skipped);
    const block_place place = {key, at.index / values, job->rounds};
    char *output = job->output + at.output;
    _Alignas(64) uint32_t made[4 * KEYED_TILE_BLOCKS];
    const bool in_place = count == KEYED_TILE_BLOCKS * values &&
                          job->row.step.output == (int64_t)bytes &&
                          (uintptr_t)output % sizeof *made == 0;
    (is_named(job->kind) ? SIMD_CALL(keyed_values) : SIMD_CALL(keyed_inversions))(
        job->kind, &job->plan, &place, divide_up(skipped + count, values),
        in_place ? (uint32_t *)output : made);
    if (!in_place) {
        scatter(output, job->row.step.output, (const char *)made + skipped * bytes, count, bytes);
    }
    return count;
}

static box_place place_of_row(const box_job *job, size_t row)
{
    box_place at = job->corner;
    for (const box_axis *axis = job->axes; row > 0; ++axis) {
        at = moved(at, &axis->step, row < axis->count ? row : row % axis->count);
        row = row < axis->count ? 0 : row / axis->count;
    }
    return at;
}

/* The range counts elements through all the rows. */
static void fill_range(const void *context, size_t begin, size_t end)
{
    const box_job *job = context;
    size_t row = begin / job->row.count;
    for (size_t column = begin % job->row.count; begin < end; column = 0, ++row) {
        const box_place at = place_of_row(job, row);
        const portrandKey_t key = key_of_row(job, at);
        const size_t stop = least(job->row.count, column + (end - begin));
        begin += stop - column;
        while (column < stop) {
            column += fill_tile(job, key, moved(at, &job->row.step, column), stop - column);
        }
    }
}

static void fill_vectors(const void *context, size_t begin, size_t end)
{
    for (size_t row = begin; row < end; ++row) {
        const box_place at = place_of_row(context, row);
        SIMD_CALL(keyed_vector)(context, key_of_row(context, at), &at);
    }
}

portrandStatus_t keyed_on_cpu(const box_job *job)
{
    const size_t elements = rows_of(job) * job->row.count;
    if (makes_vectors(job->kind)) {
        parallel_for(rows_of(job), elements, fill_vectors, job);
    } else {
        parallel_for(elements, elements, fill_range, job);
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t advance_on_cpu(const counter_step *job)
{
    *job->counter += job->steps;
    return PORTRAND_STATUS_SUCCESS;
}
