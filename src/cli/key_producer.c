/* A producer's keyed fills. */
#include "producer.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>

void open_key(producer *from)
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
    if (settings->weights) {
        must((settings->on_gpu ? portrandCreateDiscreteDistribution
                               : portrandCreateDiscreteDistributionHost)(
                 settings->weights, settings->weight_count, &from->table),
             "--weights");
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
    must(portrandKeyAdvance(&at->counter, UINT64_MAX / 3, options), NULL);
    must(portrandKeySplit(portrandFromCounter(&at->parent, &at->counter), children, first, n,
                          options),
         NULL);
    must(portrandKeyFill(portrandFromKeys(children, n), law, output, 0, 1, options), NULL);
    if (host) {
        free(at);
    }
    return host ? PORTRAND_STATUS_SUCCESS : portrandFree(at);
}

portrandStatus_t fill_from_key(producer *from, portrandLaw_t law, void *output, size_t n)
{
    producer_settings *settings = &from->settings;
    const portrandKeyOptions_t options = {.host = !settings->on_gpu, .rounds = settings->rounds};
    const portrandKey_t key = portrandKey(settings->seed);
    const uint64_t first = settings->offset;
    settings->offset += n;
    law.table = from->table;
    return settings->from_children
               ? fill_from_children(key, law, output, first, n, &options)
               : portrandKeyFill(portrandFromKey(key), law, output, first, n, &options);
}
