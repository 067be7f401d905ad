/* The plans for GPU calls, for more lengths and kinds of GPU than a test could run. */
#include "check.h"
#include "portable/lane_chunks.h"

/* The planner keeps its tables wherever the generator computes; here that is the host. */
static const rng generator = {.backend = &cpu_backend};

static bool check_jump(const chunked_job *work, uint32_t chunk)
{
    const recipe how = work->job.fill.recipe;
    const uint64_t steps = (uint64_t)chunk * work->chunk_rows * words_per_visit(how);
    lane jumped = {.word = {1, 2, 3, 4, 5, 6}};
    lane skipped = jumped;
    jump_lane(work->job.type, &jumped, &work->jumps[chunk - 1]);
    if (work->job.type == PORTRAND_RNG_PSEUDO_MRG32K3A) {
        portrand_mrg32k3a_skip(&skipped.mrg32k3a, steps);
    } else {
        portrand_xorwow_skip(&skipped.xorwow, steps);
    }
    return CHECK_SAME(jumped.word, skipped.word, LANE_WORDS, sizeof *jumped.word);
}

static bool check_plan(const chunked_job *work)
{
    const lanes_job *job = &work->job;
    if (work->whole_rows == 0) {
        return CHECK_EQUAL(work->chunks, 1) && CHECK_EQUAL(work->head, 0);
    }
    const size_t last_rows = work->whole_rows - (size_t)(work->chunks - 1) * work->chunk_rows;
    return CHECK(work->head >= job->skipped && work->head < job->lanes.count) &&
           CHECK(job->visits - work->head - work->whole_rows * job->lanes.count <
                 job->lanes.count) &&
           CHECK(last_rows >= 1 && last_rows <= work->chunk_rows) &&
           CHECK_EQUAL(work->chunk_rows % traits_of(job->type).unrolled_rows, 0) &&
           (work->chunks == 1 || (check_jump(work, 1) && check_jump(work, work->chunks - 1)));
}

static void check_plans(portrandRngType_t type, uint32_t lanes, unsigned multiprocessors)
{
    chunk_planner planner = {.multiprocessors = multiprocessors};
    CHECK_OK(buffer_reserve(&planner.jumps, &generator, JUMP_TABLES_BYTES));
    const recipe recipes[] = {{format_of(type), VARIANT(BITS, U8)},
                              {format_of(type), VARIANT(UNIFORM, F32)},
                              {format_of(type), VARIANT(NORMAL, F32)},
                              {format_of(type), VARIANT(NORMAL, F64)}};
    uint64_t random = multiprocessors;
    bool held = true;
    for (int call = 0; call < 600 && held; ++call) {
        const recipe how = recipes[check_random(&random) % 4];
        const uint64_t shift = 26 + check_random(&random) % 26;
        chunked_job work = {
            .job = {.fill = {.recipe = how, .output = (void *)(check_random(&random) % 32 * 8)},
                    .type = type,
                    .lanes = {NULL, lanes},
                    .skipped = (uint32_t)call % values_per_visit(how),
                    .visits = (size_t)(check_random(&random) >> shift)}};
        check_context("%u lanes, %u multiprocessors, call %d", lanes, multiprocessors, call);
        held = CHECK_OK(plan_chunks(&planner, &generator, &work)) && check_plan(&work);
    }
    /* Tables were replaced, too. */
    CHECK(multiprocessors < 100 || planner.tables_made > KEPT_JUMP_TABLES);
    CHECK_OK(buffer_release(&planner.jumps));
}

static void chunks_cover_the_rows_and_jumps_reach_them(void)
{
    const unsigned multiprocessors[] = {1, 20, 132, 2000};
    for (int i = 0; i < PORTRAND_COUNT(multiprocessors); ++i) {
        check_plans(PORTRAND_RNG_PSEUDO_XORWOW, 4096, multiprocessors[i]);
        check_plans(PORTRAND_RNG_PSEUDO_MRG32K3A, 4096, multiprocessors[i]);
        check_plans(PORTRAND_RNG_PSEUDO_MRG32K3A, 81920, multiprocessors[i]);
    }
}

int main(void)
{
    RUN(chunks_cover_the_rows_and_jumps_reach_them);
    return check_finish();
}
