#include "source.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>

const rng_choice rngs[] = {
    {"philox", &generator_source, PORTRAND_RNG_PSEUDO_PHILOX4_32_10},
    {"xorwow", &generator_source, PORTRAND_RNG_PSEUDO_XORWOW},
    {"mrg32k3a", &generator_source, PORTRAND_RNG_PSEUDO_MRG32K3A},
    {"mtgp32", &generator_source, PORTRAND_RNG_PSEUDO_MTGP32},
    {"mt19937", &generator_source, PORTRAND_RNG_PSEUDO_MT19937},
    {"sobol32", &generator_source, PORTRAND_RNG_QUASI_SOBOL32},
    {"scrambled-sobol32", &generator_source, PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32},
    {"sobol64", &generator_source, PORTRAND_RNG_QUASI_SOBOL64},
    {"scrambled-sobol64", &generator_source, PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64},
    {"keyed", &keyed_source, PORTRAND_RNG_TEST /* it is no generator */},
};

source source_open(const source_settings *settings)
{
    const source_kind *kind = settings->rng->kind;
    source from = {.kind = kind, .state = kind->open(settings)};
    from.host = allocate(CHUNK * sizeof(uint64_t));
    if (settings->on_gpu) {
        must(portrandMalloc(&from.device, CHUNK * sizeof(uint64_t)), NULL);
    }
    return from;
}

const void *source_next(source *from, const draw *what, size_t n)
{
    must(from->kind->fill(from->state, what, from->device ? from->device : from->host, n),
         dists[what->dist].name);
    if (from->device) {
        must(portrandMemcpy(from->host, from->device, n * dtypes[what->type].size), NULL);
    }
    return from->host;
}

void source_close(source *from)
{
    from->kind->close(from->state);
    must(portrandFree(from->device), NULL);
    free(from->host);
}
