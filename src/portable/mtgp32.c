/* The MTGP32 generator's set-up and position. A step of which a call takes only a part is made
 * again by the next call, so a lane's words move only in whole steps. */
#include "portable/driver.h"
#include "portable/twister.h"

static const mtgp32_parameters parameter_sets[MTGP32_LANES] = {
#include "portable/data/mtgp32_parameters.inc"
};

static const twister_layout layout = {.name = "MTGP32",
                                      .lanes = MTGP32_LANES,
                                      .lane_words = MTGP32_WORDS,
                                      .lane_stride = MTGP32_WORDS,
                                      .word_stride = 1,
                                      .oldest_bits = MTGP32_OLDEST_BITS,
                                      .last_index = MTGP32_ROW - 1};

typedef struct mtgp32_state {
    twister lanes;
    buffer parameters;
    bool has_parameters;
} mtgp32_state;

static mtgp32_lanes lanes_of(const mtgp32_state *state)
{
    return (mtgp32_lanes){state->parameters.data, state->lanes.words.data};
}

static void restart(void *state, const rng *generator)
{
    (void)generator;
    mtgp32_state *now = state;
    now->lanes.layout = &layout;
    now->lanes.index = 0;
    now->lanes.seeded = false;
}

static portrandStatus_t prepare(void *state, const rng *generator)
{
    mtgp32_state *now = state;
    if (!now->has_parameters) {
        TRY(buffer_reserve(&now->parameters, generator, sizeof parameter_sets));
        TRY(copy_from_host(generator, now->parameters.data, parameter_sets, sizeof parameter_sets));
        now->has_parameters = true;
    }
    if (now->lanes.seeded) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(twister_reserve(&now->lanes, generator));
    const mtgp32_seeding seeding = {lanes_of(now), generator->settings.seed};
    TRY(RUN_KERNEL(mtgp32_seeding, generator, &seeding));
    now->lanes.seeded = true;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    mtgp32_state *now = state;
    const mtgp32_job work = {*job, lanes_of(now), now->lanes.index};
    TRY(RUN_KERNEL(mtgp32, generator, &work));
    now->lanes.index = (uint32_t)((work.index + job->count) % MTGP32_ROW);
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t release(void *state)
{
    mtgp32_state *now = state;
    const portrandStatus_t status = buffer_release(&now->parameters);
    return FINALLY(status, buffer_release(&now->lanes.words));
}

const driver mtgp32_driver = {
    .state_size = sizeof(mtgp32_state),
    .restart = restart,
    .prepare = prepare,
    .generate = generate,
    .release = release,
    .saved_words = twister_saved_words,
    .save = twister_save,
    .load = twister_load,
};
