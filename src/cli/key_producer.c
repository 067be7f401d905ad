/* A producer's keyed fills. */
#include "producer.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>
#include <string.h>

void open_key(const producer *from)
{
    const producer_settings *settings = &from->settings;
    if (settings->vendor || settings->ordering) {
        fail(EXIT_USAGE, "%s does not apply to keyed",
             settings->vendor ? "--provider vendor" : "--ordering");
    }
    if (settings->offset > PORTRAND_KEY_ELEMENTS ||
        settings->count > PORTRAND_KEY_ELEMENTS - settings->offset) {
        fail(EXIT_USAGE, "-n and --offset reach past a key's last element, 2^56 - 1");
    }
}

/* Memory beside the output, with a copy of `data` unless that is NULL. */
static void *place(bool host, const void *data, size_t bytes)
{
    void *memory = host ? allocate(bytes) : NULL;
    must(host ? PORTRAND_STATUS_SUCCESS : portrandMalloc(&memory, bytes), NULL);
    if (data && host) {
        memcpy(memory, data, bytes);
    } else if (data) {
        must(portrandMemcpy(memory, data, bytes), NULL);
    }
    return memory;
}

static void release(bool host, void *memory)
{
    if (host) {
        free(memory);
    } else {
        must(portrandFree(memory), NULL);
    }
}

void close_key(producer *from)
{
    const bool host = !from->settings.on_gpu;
    must((host ? portrandDestroyDistributionHost : portrandDestroyDistribution)(from->table), NULL);
    release(host, from->choices);
    release(host, from->weights);
}

static portrandStatus_t fill_vectors(portrandKey_t key, portrandLaw_t law, const double *listed,
                                     void *output, uint64_t first, size_t n, unsigned *bad,
                                     const portrandKeyOptions_t *options)
{
    const unsigned long long shape[] = {(first + n) / law.length, law.length};
    const portrandShard_t rows =
        portrandShard(2, shape, (const unsigned long long[]){first / law.length, 0}, NULL);
    portrandLawArrays_t arrays = {0};
    arrays.bad = bad;
    arrays.parameters[law.distribution == PORTRAND_DISTRIBUTION_MULTINOMIAL] =
        (portrandArray_t){listed, PORTRAND_TYPE_F64, {0, 1}};
    return portrandKeyFillShard(portrandFromKey(key), law, output, &rows, &arrays, options);
}

/* The library tells of a bad list by a flag, so the list is first tried on the host. */
static void check_list(const producer_settings *settings, portrandLaw_t law)
{
    const portrandKeyOptions_t on_host = {.host = 1};
    unsigned bad = 0;
    void *room = allocate(portrandWeightTableSize(settings->weight_count));
    must(settings->lists_vector ? fill_vectors(portrandKey(0), law, settings->weights, room, 0,
                                               law.length, &bad, &on_host)
                                : portrandTabulateWeights(
                                      &(portrandArray_t){settings->weights, PORTRAND_TYPE_F64, {1}},
                                      settings->weight_count, room, &bad, &on_host),
         NULL);
    free(room);
    if (bad) {
        fail(EXIT_USAGE, law.distribution == PORTRAND_DISTRIBUTION_CHOICE
                             ? "--weights must be finite, not negative and not all 0"
                         : law.distribution == PORTRAND_DISTRIBUTION_DIRICHLET
                             ? "--alphas must be from 1e-30 to 1e30"
                             : "--probabilities must be from 0 to 1, and those before the last "
                               "must add up to 1 at most");
    }
}

static void prepare_weights(producer *from, portrandLaw_t law, const portrandKeyOptions_t *options)
{
    const producer_settings *settings = &from->settings;
    const size_t count = settings->weight_count;
    const bool chooses = law.distribution == PORTRAND_DISTRIBUTION_CHOICE;
    if (law.distribution == PORTRAND_DISTRIBUTION_DISCRETE && !from->table) {
        must((options->host
                  ? portrandCreateDiscreteDistributionHost
                  : portrandCreateDiscreteDistribution)(settings->weights, count, &from->table),
             "--weights");
    }
    if ((chooses || settings->lists_vector) && !from->weights) {
        check_list(settings, law);
        from->weights = place(options->host, settings->weights, count * sizeof(double));
    }
    if (chooses && !from->choices) {
        from->choices = place(options->host, NULL, portrandWeightTableSize(count));
        must(portrandTabulateWeights(&(portrandArray_t){from->weights, PORTRAND_TYPE_F64, {1}},
                                     count, from->choices, NULL, options),
             NULL);
    }
}

static portrandStatus_t fill_from_children(portrandKey_t key, portrandLaw_t law, void *output,
                                           uint64_t first, size_t n,
                                           const portrandKeyOptions_t *options)
{
    const bool host = options->host;
    const struct family {
        portrandKey_t parent;
        unsigned long long counter;
    } start = {key, 0};
    struct family *at = place(host, &start, sizeof start);
    portrandKey_t *children = place(host, NULL, n * sizeof *children);
    must(portrandKeyAdvance(&at->counter, UINT64_MAX / 3, options), NULL);
    must(portrandKeySplit(portrandFromCounter(&at->parent, &at->counter), children, first, n,
                          options),
         NULL);
    must(portrandKeyFill(portrandFromKeys(children, n), law, output, 0, 1, options), NULL);
    release(host, children);
    release(host, at);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t fill_from_key(producer *from, portrandLaw_t law, void *output, size_t n)
{
    producer_settings *settings = &from->settings;
    const portrandKeyOptions_t options = {.host = !settings->on_gpu, .rounds = settings->rounds};
    const portrandKey_t key = portrandKey(settings->seed);
    const uint64_t first = settings->offset;
    settings->offset += n;
    prepare_weights(from, law, &options);
    law.table = from->table;
    law.weights = from->choices;
    if (settings->lists_vector) {
        return fill_vectors(key, law, from->weights, output, first, n, NULL, &options);
    }
    return settings->from_children
               ? fill_from_children(key, law, output, first, n, &options)
               : portrandKeyFill(portrandFromKey(key), law, output, first, n, &options);
}
