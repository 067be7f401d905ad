/* MTGP32 on the CPU. A thread takes some lanes through all the rows. */
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"

/* `start` counts values from the start of the job's first row. */
static void fill_step(const mtgp32_job *job, size_t start)
{
    const size_t lane = start / MTGP32_STEP % job->lanes.count;
    const size_t begin = greatest(start, job->index);
    const size_t end = least(start + MTGP32_STEP, job->index + job->fill.count);
    _Alignas(64) uint32_t outputs[MTGP32_STEP];
    uint32_t *words = job->lanes.words + lane * MTGP32_WORDS;
    const bool used_up = end == start + MTGP32_STEP;
    SIMD_CALL(mtgp32_step)(job->lanes.parameters + lane, words, used_up, outputs);
    convert(&job->fill, outputs + (begin - start), end - begin,
            (char *)job->fill.output + (begin - job->index) * value_bytes(job->fill.recipe.kind));
}

static void fill_lanes(const void *context, size_t begin, size_t end)
{
    const mtgp32_job *job = context;
    const size_t steps = divide_up(job->index + job->fill.count, MTGP32_STEP);
    for (size_t first = job->index / MTGP32_STEP; first < steps; first += job->lanes.count) {
        for (size_t step = first + begin; step < least(first + end, steps); ++step) {
            fill_step(job, step * MTGP32_STEP);
        }
    }
}

portrandStatus_t mtgp32_on_cpu(const mtgp32_job *job)
{
    parallel_for(mtgp32_lanes_used(job), job->fill.count, fill_lanes, job);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t mtgp32_seeding_on_cpu(const mtgp32_seeding *job)
{
    for (uint32_t lane = 0; lane < job->lanes.count; ++lane) {
        mtgp32_seed_lane(job, lane);
    }
    return PORTRAND_STATUS_SUCCESS;
}
