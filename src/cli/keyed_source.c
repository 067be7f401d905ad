/* The keyed fills of portrand_key.h as a source. */
#include "source.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>

static const double weights[] = {3, 0, 1, 0.5, 1e-4, 2};

/* Each usual type comes first. */
#define FLOAT_DRAWS(dist, ...)                                                                     \
    {dist, DTYPE_F32, __VA_ARGS__}, {dist, DTYPE_F64, __VA_ARGS__},                                \
        {dist, DTYPE_F16, __VA_ARGS__},                                                            \
    {                                                                                              \
        dist, DTYPE_BF16, __VA_ARGS__                                                              \
    }
static const draw draws[] = {
    {.dist = DIST_BITS, .type = DTYPE_U32},
    {.dist = DIST_BITS, .type = DTYPE_U8},
    {.dist = DIST_BITS, .type = DTYPE_U16},
    {.dist = DIST_BITS, .type = DTYPE_U64},
    FLOAT_DRAWS(DIST_UNIFORM, .low = -1.5, .high = 2.25),
    FLOAT_DRAWS(DIST_NORMAL, .mean = -1.5, .stddev = 3),
    FLOAT_DRAWS(DIST_LOG_NORMAL, .mean = 0.5, .stddev = 0.75),
    {DIST_INTEGER, DTYPE_I32, .min = -1000ull, .max = 1000},
    {DIST_INTEGER, DTYPE_I64, .min = -5000000000ull, .max = 7},
    {DIST_INTEGER, DTYPE_U32, .min = 1, .max = 3000000000},
    {DIST_INTEGER, DTYPE_U64, .min = 1, .max = 13000000000000000000u},
    {DIST_EXPONENTIAL, DTYPE_F32, .scale = 1.25},
    {DIST_EXPONENTIAL, DTYPE_F64, .scale = 1.25},
    {DIST_GAMMA, DTYPE_F32, .shape = 2.5, .scale = 1.25},
    {DIST_GAMMA, DTYPE_F64, .shape = 2.5, .scale = 1.25},
    {DIST_BERNOULLI, DTYPE_U8, .probability = 0.3},
    {DIST_BINOMIAL, DTYPE_U32, .trials = 100, .probability = 0.7},
    {DIST_POISSON, DTYPE_U32, .rate = 12.5},
    {DIST_DISCRETE, DTYPE_U32, .weights = weights, .weight_count = COUNT_OF(weights)},
};

typedef struct keyed {
    portrandKey_t key;
    uint64_t next;
    portrandKeyOptions_t options;
    portrandDiscreteDistribution_t table; /* of the first weights that were asked for */
} keyed;

static void *open_key(const source_settings *settings)
{
    if (settings->vendor || settings->ordering) {
        fail(EXIT_USAGE, "%s does not apply to keyed",
             settings->vendor ? "--provider vendor" : "--ordering");
    }
    if (settings->offset > PORTRAND_KEY_ELEMENTS ||
        settings->count > PORTRAND_KEY_ELEMENTS - settings->offset) {
        fail(EXIT_USAGE, "-n and --offset reach past a key's last element, 2^56 - 1");
    }
    keyed *state = allocate(sizeof *state);
    *state = (keyed){.key = portrandKey(settings->seed),
                     .next = settings->offset,
                     .options = {.host = !settings->on_gpu, .rounds = settings->rounds}};
    return state;
}

static portrandLaw_t law_of(keyed *state, const draw *what)
{
    if (what->dist == DIST_DISCRETE && !state->table) {
        must((state->options.host ? portrandCreateDiscreteDistributionHost
                                  : portrandCreateDiscreteDistribution)(
                 what->weights, what->weight_count, &state->table),
             "--weights");
    }
    return (portrandLaw_t){.distribution = dists[what->dist].keyed,
                           .type = dtypes[what->type].keyed,
                           .interval = what->interval,
                           .trials = what->trials,
                           .low = what->low,
                           .high = what->high,
                           .least = what->min,
                           .most = what->max,
                           .mean = what->mean,
                           .stddev = what->stddev,
                           .shape = what->shape,
                           .scale = what->scale,
                           .probability = what->probability,
                           .rate = what->rate,
                           .table = state->table};
}

static portrandStatus_t fill(void *context, const draw *what, void *output, size_t n)
{
    keyed *state = context;
    state->next += n;
    return portrandKeyFill(portrandFromKey(state->key), law_of(state, what), output,
                           state->next - n, n, &state->options);
}

static portrandStatus_t fill_from_children(void *context, const draw *what, void *output, size_t n)
{
    keyed *state = context;
    const bool host = state->options.host;
    const struct family {
        portrandKey_t parent;
        unsigned long long counter;
    } start = {state->key, 0};
    const size_t bytes = sizeof start + n * sizeof(portrandKey_t);
    struct family *at = NULL;
    if (host) {
        at = allocate(bytes);
        *at = start;
    } else {
        must(portrandMalloc((void **)&at, bytes), NULL);
        must(portrandMemcpy(at, &start, sizeof start), NULL);
    }
    portrandKey_t *children = (portrandKey_t *)(at + 1);
    must(portrandKeyAdvance(&at->counter, UINT64_MAX / 3, &state->options), NULL);
    must(portrandKeySplit(portrandFromCounter(&at->parent, &at->counter), children, state->next, n,
                          &state->options),
         NULL);
    state->next += n;
    must(portrandKeyFill(portrandFromKeys(children, n), law_of(state, what), output, 0, 1,
                         &state->options),
         NULL);
    if (host) {
        free(at);
    }
    return host ? PORTRAND_STATUS_SUCCESS : portrandFree(at);
}

static void close_key(void *context)
{
    keyed *state = context;
    must(state->options.host ? portrandDestroyDistributionHost(state->table)
                             : portrandDestroyDistribution(state->table),
         NULL);
    free(state);
}

#define KEYED_SOURCE(its_fill)                                                                     \
    {                                                                                              \
        .draws = draws, .draw_count = COUNT_OF(draws), .original_draws = 28, .open = open_key,     \
        .fill = (its_fill), .close = close_key                                                     \
    }

const source_kind keyed_source = KEYED_SOURCE(fill);
const source_kind derived_key_source = KEYED_SOURCE(fill_from_children);
