/* The MTGP32 generator's set-up and position. A step of which a call takes only a part is made
 * again by the next call, so a lane's words move only in whole steps. */
#include "portable/driver.h"
#include "portable/twister.h"

#define PORTRAND_MTGP32_SET(pick_up, left, right, r0, r1, r2, r3, t0, t1, t2, t3)                  \
    {pick_up, left, right, {r0, r1, r2, r3}, {t0, t1, t2, t3}},

/* MTGP's sets that rocRAND has, and then those that cuRAND has. */
static const mtgp32_parameters parameter_sets[] = {
#include <portrand/portable/engines/mtgp32_rocrand_sets.inc>
#include <portrand/portable/engines/mtgp32_sets.inc>
};

enum {
    OWN_LANES = 512,
    CURAND_LANES = 192,
    CURAND_LEGACY_LANES = 64
};

typedef struct mtgp32_state {
    twister lanes;
    twister_layout layout;
    buffer parameters;
    bool has_parameters;
} mtgp32_state;

static mtgp32_lanes lanes_of(const mtgp32_state *state)
{
    const mtgp32_parameters *sets = state->parameters.data;
    const uint32_t count = (uint32_t)state->layout.lanes;
    return (mtgp32_lanes){sets + (count == OWN_LANES ? 0 : OWN_LANES), state->lanes.words.data,
                          count};
}

static void restart(void *state, const rng *generator)
{
    mtgp32_state *now = state;
    const settings *with = &generator->settings;
    const uint32_t lanes = with->dialect != PORTRAND_DIALECT_CURAND            ? OWN_LANES
                           : with->ordering == PORTRAND_ORDERING_PSEUDO_LEGACY ? CURAND_LEGACY_LANES
                                                                               : CURAND_LANES;
    now->layout = (twister_layout){.name = "MTGP32",
                                   .lanes = lanes,
                                   .lane_words = MTGP32_WORDS,
                                   .lane_stride = MTGP32_WORDS,
                                   .word_stride = 1,
                                   .oldest_bits = PORTRAND_MTGP32_OLDEST_BITS,
                                   .last_index = lanes * MTGP32_STEP - 1};
    now->lanes.layout = &now->layout;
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
    const uint64_t seed = generator->settings.seed;
    const bool folded = generator->settings.dialect != PORTRAND_DIALECT_OWN;
    const mtgp32_seeding seeding = {lanes_of(now), folded ? (uint32_t)(seed ^ seed >> 32) : seed};
    TRY(RUN_KERNEL(mtgp32_seeding, generator, &seeding));
    now->lanes.seeded = true;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    mtgp32_state *now = state;
    const mtgp32_job work = {*job, lanes_of(now), now->lanes.index};
    TRY(RUN_KERNEL(mtgp32, generator, &work));
    now->lanes.index = (uint32_t)((work.index + job->count) % (now->layout.last_index + 1));
    return PORTRAND_STATUS_SUCCESS;
}

/* rocRAND starts every call at lane 0. */
static portrandStatus_t stage_steps(const mtgp32_state *state, const rng *generator, size_t steps,
                                    void *words)
{
    const mtgp32_job work = {{.recipe = {SINGLE_WORDS, VARIANT(BITS, U32)},
                              .output = words,
                              .count = steps * MTGP32_STEP},
                             lanes_of(state),
                             0};
    return RUN_KERNEL(mtgp32, generator, &work);
}

/* A group takes the same word of consecutive steps of its lane. For a last group that is not all
 * wanted, every lane makes more steps, and the next lane's group 1 is used. */
static portrandStatus_t generate_staged(void *state, const rng *generator, const fill *job,
                                        uint32_t *stage)
{
    const unsigned values = group_values(job->recipe);
    const size_t words = group_words(job->recipe);
    const size_t row = OWN_LANES * MTGP32_STEP;
    const size_t whole = job->count / values;
    staged from = {.words = stage, .row_bits = 17};
    for (size_t done = 0; done < whole;) {
        const size_t rows = least((whole - done) / row, MOST_STAGED_WORDS / row / words);
        const size_t groups = rows > 0 ? rows * row : whole - done;
        for (size_t part = 0; part < (rows > 0 ? 1 : words); ++part) {
            TRY(stage_steps(state, generator,
                            rows > 0 ? rows * words * OWN_LANES : divide_up(groups, MTGP32_STEP),
                            stage + part * row));
        }
        TRY(convert_staged(generator, job, done * values, groups * values, from));
        done += groups;
    }
    if (job->count % values == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(stage_steps(state, generator, words * OWN_LANES, stage));
    from.first_column = (uint32_t)(divide_up(whole, MTGP32_STEP) % OWN_LANES * MTGP32_STEP + 1);
    return convert_staged(generator, job, whole * values, job->count % values, from);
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
    .generate_staged = generate_staged,
    .release = release,
    .saved_words = twister_saved_words,
    .save = twister_save,
    .load = twister_load,
};
