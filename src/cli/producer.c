#include "producer.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>

const portrandRngInfo_t *rng_at(size_t index)
{
    static const portrandRngInfo_t keyed = {PORTRAND_RNG_TEST, "keyed", 1, 1, 0, 32, 1};
    const portrandRngInfo_t *generator = portrandGetRngInfo(index);
    return generator || !portrandGetRngInfo(index - 1) ? generator : &keyed;
}

choices rng_choices(void)
{
    choices all = {0};
    for (; rng_at(all.count); ++all.count) {
        all.names[all.count] = rng_at(all.count)->name;
    }
    return all;
}

static portrandStatus_t fill_from_generator(portrandGenerator_t generator, portrandLaw_t law,
                                            void *output, size_t n)
{
    if (law.distribution == PORTRAND_DISTRIBUTION_UNIFORM) {
        law = portrandUniformLaw(law.type, 0, 1, PORTRAND_INTERVAL_OPEN_CLOSED);
    }
    return portrandGeneratorFill(generator, &law, output, n);
}

bool offers(const portrandRngInfo_t *rng, portrandDistribution_t distribution,
            portrandDataType_t type)
{
    if (is_keyed(rng)) {
        return distribution != PORTRAND_DISTRIBUTION_SPLIT;
    }
    portrandGenerator_t asked = open_generator(&(producer_settings){.rng = rng, .dimensions = 1});
    const portrandStatus_t answer =
        fill_from_generator(asked, portrandBlankLaw(distribution, type), NULL, 0);
    must(portrandDestroyGenerator(asked), NULL);
    return answer == PORTRAND_STATUS_SUCCESS;
}

producer producer_open(const producer_settings *settings)
{
    producer from = {.settings = *settings};
    if (is_keyed(settings->rng)) {
        open_key(&from);
    } else {
        from.generator = open_generator(settings);
    }
    from.host = allocate(CHUNK * sizeof(uint64_t));
    if (settings->on_gpu) {
        must(portrandMalloc(&from.device, CHUNK * sizeof(uint64_t)), NULL);
    }
    return from;
}

const void *producer_next(producer *from, const portrandLaw_t *what, size_t n)
{
    void *output = from->device ? from->device : from->host;
    must(from->generator ? fill_from_generator(from->generator, *what, output, n)
                         : fill_from_key(from, *what, output, n),
         law_name(what->distribution));
    if (from->device) {
        must(portrandMemcpy(from->host, from->device, n * dtypes[what->type].size), NULL);
    }
    return from->host;
}

void producer_close(producer *from)
{
    must(portrandDestroyGenerator(from->generator), NULL);
    close_key(from);
    must(portrandFree(from->device), NULL);
    free(from->host);
}
