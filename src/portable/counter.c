/* The driver of counter engines. The position is a few integers, so nothing lives on the device,
 * until the CURAND dialect leaves the lanes at different depths. */
#include "portable/driver.h"

#define LEAD_BYTES sizeof(uint64_t[PHILOX_LANES])

typedef struct counter_state {
    counter_position position;
    philox_kind last; /* call */
    bool has_leads;
    buffer leads;
} counter_state;

static philox_kind kind_of(recipe how)
{
    return (philox_kind){words_per_value(how), values_per_visit(how) == 2};
}

static void restart(void *state, const rng *generator)
{
    counter_state *now = state;
    const uint64_t offset = starting_offset(generator);
    *now = (counter_state){
        .position = {.depth = offset / PHILOX_ROW, .index = (uint32_t)(offset % PHILOX_ROW)},
        .leads = now->leads};
}

static void seek(void *state, const rng *generator, recipe how, unsigned factor)
{
    counter_state *now = state;
    const uint64_t offset = generator->settings.offset;
    const uint32_t row = PHILOX_ROW / factor;
    now->last = kind_of(how);
    now->position = (counter_position){.depth = offset / row * now->last.width,
                                       .index = (uint32_t)(offset % row) * factor};
}

static void advance(counter_state *state, uint64_t values)
{
    const uint64_t index = state->position.index + values;
    state->position.depth += index / PHILOX_ROW * state->last.width;
    state->position.index = (uint32_t)(index % PHILOX_ROW);
}

static void advance_to_multiple(counter_state *state, uint32_t values)
{
    advance(state, (0u - state->position.index) % values);
}

/* Skips what a call of another kind has begun, so that no word is used twice. cuRAND's numbers
 * allow no more than that needs. */
static void skip_to_kind(counter_state *state, philox_kind next, bool as_curand)
{
    const philox_kind last = state->last;
    if (last.width == 0) {
        /* The offset took one block from the lanes that it passed; the rest will now give two. */
        state->position.seam = next.width == 2 ? state->position.index / PHILOX_SLOTS : 0;
    } else if (as_curand) {
        if (would_reuse_words(last, next, state->position.index % PHILOX_SLOTS)) {
            advance_to_multiple(state, PHILOX_SLOTS);
        }
    } else if (last.width != next.width) {
        advance_to_multiple(state, PHILOX_ROW);
    } else if (last.makes_pairs != next.makes_pairs) {
        advance_to_multiple(state, PHILOX_SLOTS);
    }
}

/* The row's first lanes have given the last width, and a job takes them to have given its own. */
static portrandStatus_t keep_depths(counter_state *state, const rng *generator, uint32_t lanes,
                                    uint32_t width)
{
    TRY(buffer_reserve(&state->leads, generator, LEAD_BYTES));
    const counter_lead_job job = {state->leads.data, lanes, (uint64_t)state->last.width - width,
                                  !state->has_leads};
    return RUN_KERNEL(counter_leads, generator, &job);
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    counter_state *now = state;
    counter_state next = *now;
    const philox_kind kind = kind_of(job->recipe);
    skip_to_kind(&next, kind, generator->settings.dialect == PORTRAND_DIALECT_CURAND);
    next.last = kind;
    const uint32_t lanes = next.position.index / PHILOX_SLOTS;
    if (now->last.width != 0 && now->last.width != kind.width && lanes > 0) {
        TRY(keep_depths(now, generator, lanes, kind.width));
        next.leads = now->leads;
        next.has_leads = true;
        *now = next; /* the leads now suit this alone */
    }
    const counter_job work = {*job, generator->type, generator->settings.seed, next.position,
                              next.has_leads ? next.leads.data : NULL};
    TRY(RUN_KERNEL(counter, generator, &work));
    advance(&next, job->count);
    *now = next;
    return PORTRAND_STATUS_SUCCESS;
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
    words[DEPTH_LOW] = (uint32_t)now->position.depth;
    words[DEPTH_HIGH] = (uint32_t)(now->position.depth >> 32);
    words[INDEX] = now->position.index;
    words[SEAM] = now->position.seam;
    words[WIDTH] = now->last.width;
    words[MADE_PAIRS] = now->last.makes_pairs;
    return now->has_leads ? copy_to_host(generator, words + LEADS, now->leads.data, LEAD_BYTES)
                          : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t load(void *state, const rng *generator, const uint32_t *words)
{
    counter_state *now = state;
    if (words[INDEX] >= PHILOX_ROW || words[SEAM] >= PHILOX_LANES || words[WIDTH] > 2 ||
        words[MADE_PAIRS] > 1) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint holds no Philox position");
    }
    now->position = (counter_position){wide_word(&words[DEPTH_LOW]), words[INDEX], words[SEAM]};
    now->last = (philox_kind){words[WIDTH], words[MADE_PAIRS] != 0};
    for (size_t i = LEADS; i < saved_words(state, generator); ++i) {
        now->has_leads |= words[i] != 0;
    }
    if (now->has_leads) {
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
    .saved_words = saved_words,
    .save = save,
    .load = load,
};
