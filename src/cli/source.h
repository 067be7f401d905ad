/* Where numbers come from: the choices of --rng, and one of them at work on the CPU or a GPU. */
#ifndef PORTRAND_CLI_SOURCE_H
#define PORTRAND_CLI_SOURCE_H

#include "command.h"

typedef struct source_settings {
    const struct rng_choice *rng;
    bool vendor;
    bool on_gpu;
    bool has_seed;
    uint64_t seed;
    uint64_t offset;
    uint64_t count; /* all that will be drawn, if it is known: too many are refused at the start */
    uint64_t dimensions;
    portrandDialect_t dialect;
    portrandOrdering_t ordering; /* 0 for the default */
    unsigned rounds;             /* of keys; 0 for the default */
} source_settings;

/* A family of calls in the library. */
typedef struct source_kind {
    const draw *draws; /* what it offers */
    size_t draw_count;
    size_t original_draws; /* the first release's, which come first */
    void *(*open)(const source_settings *settings);
    /* Writes the next n values, to device memory if it was opened on a GPU. */
    portrandStatus_t (*fill)(void *state, const draw *what, void *output, size_t n);
    void (*close)(void *state);
} source_kind;

typedef struct rng_choice {
    const char *name;
    const source_kind *kind;
    portrandRngType_t type;
} rng_choice;

enum {
    RNG_COUNT = 10,
    /* The most values in one call. It is whole rows of every generator of cuRAND's. */
    CHUNK = 5 << 19
};

extern const rng_choice rngs[RNG_COUNT];
extern const source_kind generator_source, keyed_source;
/* For the fingerprints: each value comes from a child of the key at a counter. */
extern const source_kind derived_key_source;

static inline bool is_keyed(const rng_choice *rng)
{
    return rng->kind == &keyed_source;
}

static inline bool makes_points(const rng_choice *rng)
{
    return rng->type >= PORTRAND_RNG_QUASI_DEFAULT;
}

typedef struct source {
    const source_kind *kind;
    void *state;
    void *host;
    void *device;
} source;

source source_open(const source_settings *settings);

/* The next n values, at most CHUNK, in host memory. They last until the next call. */
const void *source_next(source *from, const draw *what, size_t n);

void source_close(source *from);

#endif
