#include "portable/replay.h"
#include "portable/cdf.h"
#include "portable/lane_chunks.h"

#include <stdlib.h>

/* Memory that a graph or queued work may use for as long as the generator lives. */
typedef struct kept {
    struct kept *next;
    buffer memory;
    /* What it holds, once it is in place: jumps of so many steps, or a Poisson table. */
    uint64_t steps;
    uint32_t chunks;
    double rate;
    portrand_cdf_table poisson;
} kept;

typedef struct replay {
    buffer state;
    bool is_on_device;
    /* What an offset counts if a replay is the first to use it: the first captured call's values.
     */
    recipe first_recipe;
    unsigned first_factor;
    bool offset_may_be_open;
    uint32_t lanes;
    kept *kept;
} replay;

static replay *replay_of(const rng *generator)
{
    return ((portable_state *)generator->state)->replay;
}

bool is_on_device(const rng *generator)
{
    return replay_of(generator) && replay_of(generator)->is_on_device;
}

portrandStatus_t check_graphs_survive(const rng *generator, portrandDialect_t next)
{
    const portrandDialect_t now = generator->settings.dialect;
    return generator->state && is_on_device(generator) &&
                   (now == PORTRAND_DIALECT_ROCRAND) != (next == PORTRAND_DIALECT_ROCRAND)
               ? FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                      "a graph has captured the generator in %s, and could not go on in %s",
                      portrandGetDialectName(now), portrandGetDialectName(next))
               : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t keep_more(replay *it)
{
    kept *added = calloc(1, sizeof *added);
    TRY(require_memory(added, sizeof *added));
    added->next = it->kept;
    it->kept = added;
    return PORTRAND_STATUS_SUCCESS;
}

/* The copy goes first in the list, and is in place for any stream. */
static portrandStatus_t keep_copy(const rng *generator, const void *table, size_t bytes)
{
    replay *it = replay_of(generator);
    TRY(keep_more(it));
    TRY(buffer_reserve(&it->kept->memory, generator, bytes));
    TRY(copy_from_host(generator, it->kept->memory.data, table, bytes));
    return generator->backend->synchronize_stream(generator->stream);
}

static portrandStatus_t keep_poisson(const rng *generator, double rate, portrand_cdf_table *table)
{
    kept *found = replay_of(generator)->kept;
    while (found && !(found->poisson.guide && found->rate == rate)) {
        found = found->next;
    }
    if (!found) {
        host_cdf cdf;
        TRY(cdf_of_poisson(rate, &cdf));
        const portrandStatus_t status = keep_copy(generator, cdf.words, cdf.bytes);
        if (status == PORTRAND_STATUS_SUCCESS) {
            found = replay_of(generator)->kept;
            found->rate = rate;
            found->poisson = cdf_table_at(&cdf, found->memory.data);
        }
        free(cdf.words);
        TRY(status);
    }
    *table = found->poisson;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t keep_jumps(const rng *generator, replay_job *job)
{
    const replay *it = replay_of(generator);
    chunked_job work = {.job = {.fill = job->fill,
                                .type = job->type,
                                .lanes.count = it->lanes,
                                .visits = job->fill.count / values_per_visit(job->fill.recipe)}};
    unsigned multiprocessors = 0;
    TRY(generator->backend->multiprocessor_count(&multiprocessors));
    cut_into_chunks(multiprocessors, &work);
    job->chunks = work.chunks;
    job->chunk_rows = work.chunk_rows;
    kept *found = it->kept;
    while (found && !(found->steps == chunk_steps(&work) && found->chunks >= work.chunks)) {
        found = found->next;
    }
    if (!found && work.chunks > 1) {
        lane_jump jumps[MOST_CHUNKS];
        make_chunk_jumps(&work, jumps);
        TRY(keep_copy(generator, jumps, (work.chunks - 1) * sizeof *jumps));
        found = it->kept;
        found->steps = chunk_steps(&work);
        found->chunks = work.chunks;
    }
    job->jumps = found ? found->memory.data : NULL;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t upload(const rng *generator, recipe how, unsigned factor, buffer *retired)
{
    const portable_state *own = generator->state;
    replay *it = own->replay;
    if (generator->progress.offset_is_open) {
        own->driver->seek(own->driver_state, generator, how, factor);
    }
    replay_state state = {.counts = counting_of(generator), .progress = generator->progress};
    TRY(own->driver->lend(own->driver_state, generator, &state, retired));
    TRY(buffer_reserve(&it->state, generator, sizeof state));
    TRY(copy_from_host(generator, it->state.data, &state, sizeof state));
    TRY(generator->backend->synchronize_stream(generator->stream));
    it->is_on_device = true;
    it->offset_may_be_open = generator->progress.offset_is_open;
    it->lanes = own->driver == &lanes_driver ? state.lanes.first_half.count : 0;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t download(rng *generator)
{
    const portable_state *own = generator->state;
    TRY(refuse_capture_because(generator, "a generator that a graph has captured can be set, saved "
                                          "or loaded only outside a capture"));
    if (!generator->position_lost) {
        replay_state state;
        TRY(copy_to_host(generator, &state, own->replay->state.data, sizeof state));
        own->driver->reclaim(own->driver_state, &state);
        generator->progress = state.progress;
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t upload_for_replays(rng *generator)
{
    const replay *it = replay_of(generator);
    return upload(generator, it->first_recipe, it->first_factor, NULL);
}

static portrandStatus_t on_its_device(rng *generator, portrandStatus_t (*action)(rng *))
{
    int callers_device = 0;
    if (!is_on_device(generator)) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(enter_device(generator, &callers_device));
    return leave_device(generator, callers_device, action(generator));
}

portrandStatus_t recall_position(rng *generator)
{
    return on_its_device(generator, download);
}

portrandStatus_t send_position(rng *generator)
{
    return on_its_device(generator, upload_for_replays);
}

static portrandStatus_t prepare_for_graph(const rng *aside, const request *call, replay_job *job)
{
    replay *it = replay_of(aside);
    if (!it->is_on_device) {
        it->first_recipe = job->fill.recipe;
        it->first_factor = offset_factor(call);
        TRY(keep_more(it));
        TRY(upload(aside, it->first_recipe, it->first_factor, &it->kept->memory));
    }
    if (MAKES(call->kind, POISSON)) {
        TRY(keep_poisson(aside, call->rate, &job->fill.parameters.poisson));
    }
    return it->lanes ? keep_jumps(aside, job) : PORTRAND_STATUS_SUCCESS;
}

/* What must happen only once is done now, on a stream that is not capturing. */
static portrandStatus_t prepare_aside(const rng *generator, const request *call, replay_job *job)
{
    const backend *on = generator->backend;
    rng aside = *generator;
    int mode = RELAXED_CAPTURE;
    TRY(on->swap_capture_mode(&mode));
    portrandStatus_t status = on->create_stream(&aside.stream);
    if (status == PORTRAND_STATUS_SUCCESS) {
        status = prepare_for_graph(&aside, call, job);
        status = FINALLY(status, on->destroy_stream(aside.stream));
    }
    return FINALLY(status, on->swap_capture_mode(&mode));
}

static portrandStatus_t prepare_ordinary(rng *generator, const request *call, replay_job *job)
{
    replay *it = replay_of(generator);
    if (it->offset_may_be_open) {
        TRY(download(generator));
        const portrandStatus_t status =
            upload(generator, job->fill.recipe, offset_factor(call), NULL);
        generator->position_lost = status != PORTRAND_STATUS_SUCCESS;
        TRY(status);
    }
    return it->lanes ? keep_jumps(generator, job) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t replay_generate(rng *generator, const request *call, const fill *job,
                                 bool capturing)
{
    portable_state *own = generator->state;
    own->replay = own->replay ? own->replay : calloc(1, sizeof *own->replay);
    TRY(require_memory(own->replay, sizeof *own->replay));
    replay_job work = {.fill = *job, .type = generator->type};
    TRY(capturing ? prepare_aside(generator, call, &work)
                  : prepare_ordinary(generator, call, &work));
    work.state = own->replay->state.data;
    if (own->driver == &groups_driver) {
        work.groups = describe_groups(own->driver_state, generator, &work.fill);
        work.groups.moving = &work.state->groups;
    }
    const portrandStatus_t status = RUN_KERNEL(replay, generator, &work);
    /* The first of its two kernels may have run. */
    generator->position_lost = status != PORTRAND_STATUS_SUCCESS;
    own->replay->offset_may_be_open &= capturing;
    return status;
}

portrandStatus_t replay_release(replay *it)
{
    if (!it) {
        return PORTRAND_STATUS_SUCCESS;
    }
    portrandStatus_t status = buffer_release(&it->state);
    while (it->kept) {
        kept *first = it->kept;
        it->kept = first->next;
        status = FINALLY(status, buffer_release(&first->memory));
        free(first);
    }
    free(it);
    return status;
}
