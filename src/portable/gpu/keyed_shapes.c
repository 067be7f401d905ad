/* Cuts a flat fill into launches, and chooses their shapes. */
#include "common/arithmetic.h"
#include "portable/gpu/keyed_job.h"

static const uint64_t most_elements = (uint64_t)1 << 31; /* of a row, in one launch */
static const size_t most_long_rows = 65535;
static const size_t most_short_rows = (size_t)1 << 24;
static const size_t threads_to_fill_a_gpu = (size_t)1 << 18;

/* More blocks spread a thread's set-up further and even out rejections, but slow the memory. */
static size_t blocks_a_thread(variant kind, size_t all_blocks)
{
    size_t each = rejects(kind)                                            ? 64
                  : waits_for_memory(kind) || kind == VARIANT(NORMAL, F32) ? 8
                                                                           : 16;
    while (each > 1 && all_blocks < each * threads_to_fill_a_gpu) {
        each /= 2;
    }
    return each;
}

static void shape_long_rows(keyed_launch *part, size_t each)
{
    keyed_job *job = &part->job;
    job->rows = least(job->rows, most_long_rows);
    part->lane_bits = LONG_ROW_LANE_BITS;
    part->tile_blocks = (uint32_t)(each * LONG_ROW_LANES);
    part->row_step = part->shape.blocks_y = (unsigned)job->rows;
    const size_t lanes = divide_up(part->blocks, part->tile_blocks) * LONG_ROW_LANES;
    part->shape.blocks_x = (unsigned)divide_up(lanes, part->shape.threads);

    const unsigned values = block_values(job->kind);
    const size_t skipped = job->first % values;
    const size_t whole_tiles = (skipped + job->count) / values / part->tile_blocks;
    const uintptr_t start = (uintptr_t)job->output - skipped * value_bytes(job->kind);
    if (job->rows == 1 && (job->counter || !job->keys) && whole_tiles > 0 &&
        start % block_bytes(job->kind) == 0 && each % unrolled_blocks(job->kind) == 0) {
        part->first_quick = skipped > 0;
        part->quick_tiles = (uint32_t)whole_tiles - part->first_quick;
    }
}

static void shape_short_rows(keyed_launch *part, size_t each)
{
    part->job.rows = least(part->job.rows, most_short_rows);
    part->tile_blocks = part->blocks;
    const size_t wanted = each / divide_up(part->blocks, 1u << part->lane_bits);
    /* The rejection kernels have no registers to spare for a loop over rows. */
    const size_t rows_each = rejects(part->job.kind) ? 1 : greatest(1, least(wanted, 8));
    const size_t lanes = divide_up(part->job.rows, rows_each) << part->lane_bits;
    part->shape.blocks_x = (unsigned)divide_up(lanes, part->shape.threads);
    part->shape.blocks_y = 1;
    part->row_step = (uint32_t)(lanes >> part->lane_bits);
}

/* Chooses the tiles, and takes as many of the job's rows as one grid can. */
static keyed_launch shape_launch(const keyed_job *job)
{
    const unsigned values = block_values(job->kind);
    const size_t blocks = divide_up(job->first % values + job->count, values);
    const size_t each = blocks_a_thread(job->kind, blocks * least(job->rows, most_short_rows));
    /* Fewer than 8 lanes side by side would waste much of the memory's speed. */
    const size_t lanes =
        greatest(least(blocks, 8), divide_up(blocks, rejects(job->kind) ? each : least(each, 4)));
    keyed_launch part = {
        .job = *job, .blocks = (uint32_t)blocks, .shape.threads = PORTRAND_DEFAULT_BLOCK_SIZE};
    if (lanes > LONG_ROW_LANES / 2) {
        shape_long_rows(&part, each);
        return part;
    }
    while (1u << part.lane_bits < lanes) {
        ++part.lane_bits;
    }
    shape_short_rows(&part, each);
    return part;
}

static portrandStatus_t launch_rows(keyed_job job, portrandStream_t stream)
{
    for (;;) {
        const keyed_launch part = shape_launch(&job);
        TRY(launch_keyed_part(&part, stream));
        job.rows -= part.job.rows;
        if (job.rows == 0) {
            return PORTRAND_STATUS_SUCCESS;
        }
        job.keys += part.job.rows;
        job.output += part.job.rows * job.row_bytes;
    }
}

portrandStatus_t launch_flat(const keyed_job *job, portrandStream_t stream)
{
    for (size_t done = 0; done < job->count;) {
        keyed_job columns = *job;
        columns.first += done;
        columns.count = least(job->count - done, most_elements - columns.first % most_elements);
        columns.output += done * value_bytes(job->kind);
        TRY(launch_rows(columns, stream));
        done += columns.count;
    }
    return PORTRAND_STATUS_SUCCESS;
}
