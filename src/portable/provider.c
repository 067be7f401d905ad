/* The portable provider: it picks the engine, and turns a request into that engine's job. */
#include "portable/provider.h"
#include "portable/cdf.h"

#include <stdlib.h>

static const engine *engine_of(portrandRngType_t type)
{
    switch (type) {
    case PORTRAND_RNG_PSEUDO_XORWOW:
        return &xorwow_engine;
    case PORTRAND_RNG_PSEUDO_MRG32K3A:
        return &mrg32k3a_engine;
    case PORTRAND_RNG_PSEUDO_MT19937:
        return &mt19937_engine;
    case PORTRAND_RNG_PSEUDO_MTGP32:
        return &mtgp32_engine;
    case PORTRAND_RNG_QUASI_SOBOL32:
    case PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32:
        return &sobol32_engine;
    case PORTRAND_RNG_QUASI_SOBOL64:
    case PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64:
        return &sobol64_engine;
    default:
        return &philox_engine;
    }
}

static portrandStatus_t create(rng *generator)
{
    const engine *chosen = engine_of(generator->type);
    const size_t bytes = sizeof(portable_state) + chosen->state_size;
    portable_state *state = calloc(1, bytes);
    TRY(require_memory(state, bytes));
    state->engine = chosen;
    state->engine_state = state + 1;
    generator->state = state;
    chosen->restart(state->engine_state, generator);
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t destroy(rng *generator)
{
    portable_state *state = generator->state;
    portrandStatus_t status = buffer_release(&state->poisson_words);
    if (state->engine->release) {
        status = FINALLY(status, state->engine->release(state->engine_state));
    }
    free(state);
    return status;
}

static portrandStatus_t check_settings(portrandRngType_t type, const settings *next)
{
    if (next->dialect == PORTRAND_DIALECT_ROCRAND ||
        (next->dialect == PORTRAND_DIALECT_CURAND && type == PORTRAND_RNG_PSEUDO_MTGP32)) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED, "the portable %s does not have %s",
                    portrandGetRngTypeName(type), portrandGetDialectName(next->dialect));
    }
    return PORTRAND_STATUS_SUCCESS;
}

static void restart(rng *generator)
{
    portable_state *state = generator->state;
    state->engine->restart(state->engine_state, generator);
}

static portrandStatus_t prepare_engine(const rng *generator)
{
    portable_state *state = generator->state;
    return state->engine->prepare ? state->engine->prepare(state->engine_state, generator)
                                  : PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t prepare(rng *generator)
{
    TRY(refuse_capture(generator));
    return prepare_engine(generator);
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
    if (call->method != PORTRAND_METHOD_CHOOSE_BEST) {
        return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                    "the portable provider has no %s; use PORTRAND_METHOD_CHOOSE_BEST",
                    portrandGetMethodName(call->method));
    }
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

static portrandStatus_t generate(rng *generator, const request *call)
{
    portable_state *state = generator->state;
    TRY(refuse_capture(generator));
    if (call->distribution == POISSON) {
        TRY(prepare_poisson(generator, call));
    }
    const bool single = call->type != F64;
    const fill job = {
        .recipe = {state->engine->source, call->distribution, call->type},
        .output = call->output,
        .count = call->count,
        .parameters = {.mean = call->mean,
                       .stddev = call->stddev,
                       .mean_f32 = single ? (float)call->mean : 0,
                       .stddev_f32 = single ? (float)call->stddev : 0,
                       .poisson = state->poisson},
    };
    if (generator->progress.offset_is_open) {
        state->engine->seek(state->engine_state, generator, job.recipe, call->joins_words ? 2 : 1);
    }
    TRY(prepare_engine(generator));
    return state->engine->generate(state->engine_state, generator, &job);
}

const provider portable_provider = {
    .id = PORTRAND_PROVIDER_PORTABLE,
    .max_poisson_rate = PORTRAND_MAX_POISSON_RATE,
    .create = create,
    .destroy = destroy,
    .check_settings = check_settings,
    .restart = restart,
    .prepare = prepare,
    .generate = generate,
};
