/* The state of a portable generator. */
#ifndef PORTRAND_PORTABLE_PROVIDER_H
#define PORTRAND_PORTABLE_PROVIDER_H

#include "portable/buffer.h"
#include "portable/engine.h"

typedef struct portable_state {
    const engine *engine;
    void *engine_state;
    /* The table of the last Poisson rate; its guide is NULL while there is none. */
    double poisson_rate;
    portrand_cdf_table poisson;
    buffer poisson_words;
} portable_state;

#endif
