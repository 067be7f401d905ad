/* Where numbers come from: a generator or a key, at work on the CPU or a GPU. */
#ifndef PORTRAND_CLI_PRODUCER_H
#define PORTRAND_CLI_PRODUCER_H

#include "command.h"

typedef struct producer_settings {
    const portrandRngInfo_t *rng;
    bool vendor;
    bool on_gpu;
    bool has_seed;
    uint64_t seed;
    uint64_t offset;
    uint64_t count; /* all that will be drawn, if it is known: too many are refused at the start */
    uint64_t dimensions;
    portrandDialect_t dialect;
    portrandOrdering_t ordering; /* 0 for the default */
    /* The rest are for keys. */
    unsigned rounds;       /* 0 for the default */
    bool from_children;    /* each value comes from a child of the key at a counter */
    const double *weights; /* of a table, or the parameter of each element of a vector */
    size_t weight_count;
    bool lists_vector;
} producer_settings;

enum {
    /* The most values in one call. It is whole rows of every generator of cuRAND's. */
    CHUNK = 5 << 19
};

/* The choices of --rng: the library's generators, then keys, and then NULL. */
const portrandRngInfo_t *rng_at(size_t index);
choices rng_choices(void);

static inline bool is_keyed(const portrandRngInfo_t *rng)
{
    return rng->type == PORTRAND_RNG_TEST;
}

/* Whether it makes this distribution as this type. */
bool offers(const portrandRngInfo_t *rng, portrandDistribution_t distribution,
            portrandDataType_t type);

typedef struct producer {
    producer_settings settings; /* a key's offset moves on */
    portrandGenerator_t generator;
    portrandDiscreteDistribution_t table; /* these three are made when a law needs them */
    double *weights;
    portrandWeightTable_t *choices;
    void *host;
    void *device;
} producer;

producer producer_open(const producer_settings *settings);

/* The next n values, at most CHUNK, in host memory. They last until the next call. A generator's
 * uniform values lie in (0, 1], whatever the law says. */
const void *producer_next(producer *from, const portrandLaw_t *what, size_t n);

void producer_close(producer *from);

/* For producer.c. */
portrandGenerator_t open_generator(const producer_settings *settings);
void open_key(const producer *from);
void close_key(producer *from);
portrandStatus_t fill_from_key(producer *from, portrandLaw_t law, void *output, size_t n);

#endif
