/* The portable provider: it picks the driver, and turns a request into a fill. */
#include "portable/cdf.h"
#include "portable/replay.h"

#include <stdlib.h>

#define BY_COUNTER(TYPE, ...) type == PORTRAND_RNG_##TYPE ? &counter_driver:
#define BY_LANES(TYPE, ...) type == PORTRAND_RNG_##TYPE ? &lanes_driver:
#define BY_OWN(TYPE, name, engine, ...) type == PORTRAND_RNG_##TYPE ? &engine##_driver:

#define BY_GROUPS(TYPE, ...) type == PORTRAND_RNG_##TYPE ? &groups_driver:

static const driver *driver_of(portrandRngType_t type)
{
    return ENGINE_TABLE(BY_COUNTER, BY_LANES, BY_OWN, BY_GROUPS, BY_GROUPS) NULL;
}

static void *groups_state_of(const rng *generator)
{
    return (char *)generator->state + sizeof(portable_state) +
           driver_of(generator->type)->state_size;
}

static void restart_driver(const rng *generator)
{
    portable_state *state = generator->state;
    const driver *own = driver_of(generator->type);
    const bool in_groups =
        own == &groups_driver ||
        (generator->settings.dialect == PORTRAND_DIALECT_ROCRAND && !own->generate_staged);
    state->driver = in_groups ? &groups_driver : own;
    state->driver_state = in_groups ? groups_state_of(generator) : state + 1;
    state->driver->restart(state->driver_state, generator);
}

static portrandStatus_t create(rng *generator)
{
    const size_t bytes =
        sizeof(portable_state) + driver_of(generator->type)->state_size + groups_driver.state_size;
    generator->state = calloc(1, bytes);
    TRY(require_memory(generator->state, bytes));
    restart_driver(generator);
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t destroy(rng *generator)
{
    portable_state *state = generator->state;
    portrandStatus_t status = buffer_release(&state->poisson_words);
    status = FINALLY(status, buffer_release(&state->stage));
    status = FINALLY(status, replay_release(state->replay));
    status = FINALLY(status, driver_of(generator->type)->release(state + 1));
    status = FINALLY(status, groups_driver.release(groups_state_of(generator)));
    free(state);
    return status;
}

static portrandStatus_t check_settings(const rng *generator, const settings *next)
{
    if (next->dialect == PORTRAND_DIALECT_CURAND && has_trait(generator->type, NOT_IN_CURAND)) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED, "%s does not have %s, as cuRAND lacks it",
                    portrandGetRngTypeName(generator->type), portrandGetDialectName(next->dialect));
    }
    return check_graphs_survive(generator, next->dialect);
}

static portrandStatus_t restart(rng *generator)
{
    restart_driver(generator);
    return send_position(generator);
}

static portrandStatus_t prepare_driver(const rng *generator)
{
    portable_state *state = generator->state;
    return state->driver->prepare ? state->driver->prepare(state->driver_state, generator)
                                  : PORTRAND_STATUS_SUCCESS;
}

/* Fails if the stream is capturing and the driver cannot be captured. */
static portrandStatus_t ask_capturing(const rng *generator, bool *capturing)
{
    const portable_state *state = generator->state;
    return state->driver->lend ? generator->backend->is_capturing(generator->stream, capturing)
                               : refuse_capture(generator);
}

/* In a capture, the set-up is left to the first call. */
static portrandStatus_t prepare(rng *generator)
{
    bool capturing = false;
    TRY(ask_capturing(generator, &capturing));
    return capturing ? PORTRAND_STATUS_SUCCESS : prepare_driver(generator);
}

static portrandStatus_t install_table(rng *generator, const host_cdf *cdf)
{
    portable_state *state = generator->state;
    state->poisson.guide = NULL;
    TRY(buffer_reserve(&state->poisson_words, generator, cdf->bytes));
    TRY(copy_from_host(generator, state->poisson_words.data, cdf->words, cdf->bytes));
    state->poisson = cdf_table_at(cdf, state->poisson_words.data);
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t prepare_poisson(rng *generator, const request *call)
{
    portable_state *state = generator->state;
    if (state->poisson.guide && state->poisson_rate == call->rate) {
        return PORTRAND_STATUS_SUCCESS;
    }
    host_cdf cdf;
    TRY(cdf_of_poisson(call->rate, &cdf));
    const portrandStatus_t status = install_table(generator, &cdf);
    free(cdf.words);
    state->poisson_rate = call->rate;
    return status;
}

static portrandStatus_t generate_staged(rng *generator, const fill *job)
{
    portable_state *state = generator->state;
    TRY(buffer_reserve(&state->stage, generator, staged_words(job) * sizeof(uint32_t)));
    const portrandStatus_t status =
        state->driver->generate_staged(state->driver_state, generator, job, state->stage.data);
    generator->position_lost =
        status != PORTRAND_STATUS_SUCCESS && has_trait(generator->type, TWISTER);
    return status;
}

static portrandStatus_t generate(rng *generator, const request *call)
{
    portable_state *state = generator->state;
    bool capturing = false;
    TRY(ask_capturing(generator, &capturing));
    if (call->method != PORTRAND_METHOD_CHOOSE_BEST) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "the portable provider has no %s; use PORTRAND_METHOD_CHOOSE_BEST",
                    portrandGetMethodName(call->method));
    }
    if (MAKES(call->kind, POISSON) && !capturing) {
        TRY(prepare_poisson(generator, call));
    }
    const bool single = !HAS_TYPE(call->kind, F64);
    const bool as_rocrand = generator->settings.dialect == PORTRAND_DIALECT_ROCRAND;
    /* Sobol's own kernels make its Poisson values, and the integers that every dialect has. */
    const bool narrowed = has_trait(generator->type, WIDE) && !HAS_TYPE(call->kind, U64);
    const bool staged = as_rocrand && state->driver->generate_staged &&
                        !(has_trait(generator->type, QUASI) &&
                          ((MAKES(call->kind, BITS) && !narrowed) || MAKES(call->kind, POISSON)));
    const fill job = {
        .recipe = staged || state->driver == &groups_driver
                      ? group_recipe(generator->type, call->kind, as_rocrand)
                      : (recipe){format_of(generator->type), call->kind},
        .output = call->output,
        .count = call->count,
        .parameters = {.mean = call->mean,
                       .stddev = call->stddev,
                       .mean_f32 = single ? (float)call->mean : 0,
                       .stddev_f32 = single ? (float)call->stddev : 0,
                       .poisson = state->poisson},
    };
    if (capturing || is_on_device(generator)) {
        return replay_generate(generator, call, &job, capturing);
    }
    if (generator->progress.offset_is_open) {
        state->driver->seek(state->driver_state, generator, job.recipe, offset_factor(call));
    }
    TRY(prepare_driver(generator));
    return staged ? generate_staged(generator, &job)
                  : state->driver->generate(state->driver_state, generator, &job);
}

const provider portable_provider = {
    .id = PORTRAND_PROVIDER_PORTABLE,
    .max_poisson_rate = PORTRAND_MAX_POISSON_RATE,
    .create = create,
    .destroy = destroy,
    .check_settings = check_settings,
    .recall = recall_position,
    .restart = restart,
    .prepare = prepare,
    .generate = generate,
};
