/* The driver of counter engines. The position is a few integers, so nothing lives on the device,
 * until the CURAND dialect leaves the lanes at different depths. */
#include "portable/driver.h"

#define LEAD_BYTES sizeof(uint64_t[PHILOX_LANES])

typedef struct counter_state {
    counter_place at;
    buffer leads;
} counter_state;

static void restart(void *state, const rng *generator)
{
    counter_state *now = state;
    const uint64_t offset = starting_offset(generator);
    now->at = (counter_place){
        .position = {.depth = offset / PHILOX_ROW, .index = (uint32_t)(offset % PHILOX_ROW)}};
}

static void seek(void *state, const rng *generator, recipe how, unsigned factor)
{
    counter_state *now = state;
    const uint64_t offset = generator->settings.offset;
    const uint32_t row = PHILOX_ROW / factor;
    now->at.last = philox_kind_of(how);
    now->at.position = (counter_position){.depth = offset / row * now->at.last.width,
                                          .index = (uint32_t)(offset % row) * factor};
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    counter_state *now = state;
    counter_place next = now->at;
    counter_lead_job leads = begin_counter_call(
        &next, job->recipe, generator->settings.dialect == PORTRAND_DIALECT_CURAND);
    if (leads.lanes > 0) {
        TRY(buffer_reserve(&now->leads, generator, LEAD_BYTES));
        leads.leads = now->leads.data;
        TRY(RUN_KERNEL(counter_leads, generator, &leads));
        now->at = next; /* the leads now suit this alone */
    }
    const counter_job work = {*job, generator->type, generator->settings.seed, next.position,
                              next.has_leads ? now->leads.data : NULL};
    TRY(RUN_KERNEL(counter, generator, &work));
    advance_counter(&next, job->count);
    now->at = next;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t lend(void *state, const rng *generator, replay_state *to, buffer *retired)
{
    (void)retired;
    counter_state *now = state;
    to->counter.as_curand = generator->settings.dialect == PORTRAND_DIALECT_CURAND;
    TRY(buffer_reserve(&now->leads, generator, to->counter.as_curand ? LEAD_BYTES : 0));
    to->counter.at = now->at;
    to->counter.seed = generator->settings.seed;
    to->counter.leads = now->leads.data;
    return PORTRAND_STATUS_SUCCESS;
}

static void reclaim(void *state, const replay_state *from)
{
    ((counter_state *)state)->at = from->counter.at;
}

static portrandStatus_t release(void *state)
{
    return buffer_release(&((counter_state *)state)->leads);
}

enum {
    DEPTH_LOW,
    DEPTH_HIGH,
    INDEX,
    SEAM,
    WIDTH,
    MADE_PAIRS,
    LEADS /* in the CURAND dialect alone */
};

static size_t saved_words(const void *state, const rng *generator)
{
    (void)state;
    return LEADS + (generator->settings.dialect == PORTRAND_DIALECT_CURAND ? 2 * PHILOX_LANES : 0);
}

static portrandStatus_t save(const void *state, const rng *generator, uint32_t *words)
{
    const counter_state *now = state;
    words[DEPTH_LOW] = (uint32_t)now->at.position.depth;
    words[DEPTH_HIGH] = (uint32_t)(now->at.position.depth >> 32);
    words[INDEX] = now->at.position.index;
    words[SEAM] = now->at.position.seam;
    words[WIDTH] = now->at.last.width;
    words[MADE_PAIRS] = now->at.last.makes_pairs;
    return now->at.has_leads ? copy_to_host(generator, words + LEADS, now->leads.data, LEAD_BYTES)
                             : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t load(void *state, rng *generator, const uint32_t *words)
{
    counter_state *now = state;
    if (words[INDEX] >= PHILOX_ROW || words[SEAM] >= PHILOX_LANES || words[WIDTH] > 2 ||
        words[MADE_PAIRS] > 1) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint holds no Philox position");
    }
    now->at.position = (counter_position){wide_word(&words[DEPTH_LOW]), words[INDEX], words[SEAM]};
    now->at.last = (philox_kind){words[WIDTH], words[MADE_PAIRS] != 0};
    for (size_t i = LEADS; i < saved_words(state, generator); ++i) {
        now->at.has_leads |= words[i] != 0;
    }
    if (now->at.has_leads) {
        TRY(buffer_reserve(&now->leads, generator, LEAD_BYTES));
        TRY(copy_from_host(generator, now->leads.data, words + LEADS, LEAD_BYTES));
    }
    return PORTRAND_STATUS_SUCCESS;
}

const driver counter_driver = {
    .state_size = sizeof(counter_state),
    .restart = restart,
    .seek = seek,
    .generate = generate,
    .release = release,
    .lend = lend,
    .reclaim = reclaim,
    .saved_words = saved_words,
    .save = save,
    .load = load,
};
