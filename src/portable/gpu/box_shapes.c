/* Chooses the kernel of a keyed job, cuts the job into launches, and chooses their shapes. */
#include "portable/gpu/box_launch.h"
#include "portable/gpu/keyed_job.h"
#include "portable/kernels.h"

static const uint64_t most_elements = (uint64_t)1 << 30; /* in one launch */
static const uint64_t threads_to_fill_a_gpu = (uint64_t)1 << 18;

static divider divider_by(uint64_t divisor)
{
    uint32_t bits = 0;
    while ((uint64_t)1 << bits < divisor) {
        ++bits;
    }
    return (divider){(uint32_t)divisor, (uint32_t)divide_up((uint64_t)1 << (31 + bits), divisor),
                     31 + bits};
}

/* Whether box_floats.cu has its kernel. */
static bool is_all_floats(const box_job *job)
{
    const bool only_shapes = job->kind == VARIANT(GAMMA, F32) &&
                             job->row.step.parameters[0] == sizeof(float) &&
                             !job->parameters[1].array && job->parameters[1].scalar < 1e18;
    bool floats = job->by_element && job->rounds == PORTRAND_PHILOX_ROUNDS &&
                  job->row.step.output == sizeof(float) &&
                  (job->kind == VARIANT(NORMAL, F32) || only_shapes);
    for (int i = 0; i < MOST_ARRAYS; ++i) {
        const int64_t step = job->row.step.parameters[i];
        floats =
            floats && (!job->parameters[i].array || (job->parameters[i].type == PORTRAND_TYPE_F32 &&
                                                     step >= INT32_MIN && step <= INT32_MAX));
    }
    return floats;
}

static bool makes_blocks(const box_job *job)
{
    return comes_in_blocks(job->kind) && (!job->by_element || is_all_floats(job));
}

/* The most blocks that a row touches. */
static uint64_t blocks_of_row(const box_job *job)
{
    const unsigned values = block_values(job->kind);
    uint64_t skipped = job->corner.index % values;
    for (unsigned axis = 0; axis < job->rank; ++axis) {
        skipped = job->axes[axis].step.index % values ? values - 1 : skipped;
    }
    return divide_up(skipped + job->row.count, values);
}

static box_launch shape_launch(const box_job *job)
{
    const uint64_t rows = rows_of(job);
    const uint64_t length = makes_vectors(job->kind) ? 1
                            : makes_blocks(job)      ? blocks_of_row(job)
                                                     : job->row.count;
    /* More for each thread spread its set-up further, and even out rejections. */
    uint64_t each = !makes_blocks(job)                               ? 64
                    : waits_for_memory(job->kind) || job->by_element ? 8
                                                                     : 16;
    while (each > 1 && rows * length < each * threads_to_fill_a_gpu) {
        each /= 2;
    }
    /* Fewer than 8 lanes side by side would waste much of the memory's speed. */
    const uint64_t lanes = least(greatest(least(length, 8), divide_up(length, each)), 256);
    box_launch part = {.job = *job};
    while (1u << part.lane_bits < lanes) {
        ++part.lane_bits;
    }
    part.tile_length = (uint32_t)each << part.lane_bits;
    part.tiles = divider_by(divide_up(length, part.tile_length));
    part.all_tiles = (uint32_t)rows * part.tiles.divisor;
    for (unsigned axis = 0; axis < job->rank; ++axis) {
        part.axes[axis] = divider_by(job->axes[axis].count);
    }
    const size_t threads = least(job->threads, makes_blocks(job) && !job->by_element
                                                   ? most_threads_for_blocks(job->kind)
                                                   : MOST_SAMPLER_THREADS);
    part.shape =
        (launch_shape){(unsigned)divide_up((size_t)part.all_tiles << part.lane_bits, threads), 1,
                       (unsigned)threads};
    return part;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call halves an axis */
static portrandStatus_t launch_box(box_job job, portrandStream_t stream)
{
    if (rows_of(&job) * job.row.count <= most_elements) {
        const box_launch part = shape_launch(&job);
        return is_all_floats(&job)  ? launch_box_floats(&part, stream)
               : makes_blocks(&job) ? launch_box_blocks(&part, stream)
                                    : launch_box_elements(&part, stream);
    }
    box_axis *outermost = &job.row;
    for (unsigned axis = 0; axis < job.rank; ++axis) {
        outermost = job.axes[axis].count > 1 ? &job.axes[axis] : outermost;
    }
    const uint64_t count = outermost->count;
    outermost->count = count / 2;
    TRY(launch_box(job, stream));
    job.corner = moved(job.corner, &outermost->step, count / 2);
    outermost->count = count - count / 2;
    return launch_box(job, stream);
}

static bool has_named_kernel(const box_job *job)
{
    return is_named(job->kind) && !job->by_element && job->rounds == PORTRAND_PHILOX_ROUNDS &&
           job->threads == PORTRAND_DEFAULT_BLOCK_SIZE &&
           job->row.step.output == value_bytes(job->kind) &&
           (job->rank == 0 || (job->rank == 1 && job->axes[0].step.key));
}

portrandStatus_t launch_keyed(const box_job *job, portrandStream_t stream)
{
    if (!has_named_kernel(job)) {
        return launch_box(*job, stream);
    }
    const keyed_job flat = {.kind = job->kind,
                            .key = job->key,
                            .keys = job->keys,
                            .counter = job->counter,
                            .rows = rows_of(job),
                            .output = job->output,
                            .row_bytes = (size_t)job->axes[0].step.output,
                            .first = job->corner.index,
                            .count = job->row.count,
                            .plan = job->plan};
    return launch_flat(&flat, stream);
}
