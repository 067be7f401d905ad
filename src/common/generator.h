/* A generator, and the table that a provider fills. The front end validates every argument and
 * makes the generator's device current, so a provider sees only calls that the contract allows. */
#ifndef PORTRAND_COMMON_GENERATOR_H
#define PORTRAND_COMMON_GENERATOR_H

#include "common/backend.h"
#include "common/engines.h"

#include <portrand/portrand.h>

#include <stdbool.h>
#include <stdint.h>

/* One generate call: a law that has been checked, and where its values go. */
typedef struct request {
    variant kind;
    void *output;
    size_t count;
    bool joins_words; /* the caller asked for U64, and takes two of these for each */
    double mean;      /* exactly a float, unless the type is F64 */
    double stddev;
    double rate;
    portrandMethod_t method;
} request;

/* How many of the request's values each of the caller's is. */
static inline unsigned offset_factor(const request *call)
{
    return call->joins_words ? 2 : 1;
}

/* What decides the numbers, beside the type. */
typedef struct settings {
    uint64_t seed;
    uint64_t offset;
    portrandOrdering_t ordering;
    uint32_t dimensions;
    portrandDialect_t dialect;
    /* For LFSR113: whether `seed` has been set, and if not, the four words that were, or zeros. */
    bool has_seed;
    uint32_t seed_words[4];
} settings;

/* What the calls since the last restart have done, beside moving the provider's state. */
typedef struct progress {
    /* What they have added to the offset: Sobol's points, or in the CURAND dialect cuRAND's count,
     * from which it goes on after a new seed. */
    uint64_t passed;
    uint32_t slot; /* that count's place in a Philox block */
    /* No call has come yet to say what kind of value the offset counts. */
    bool offset_is_open;
} progress;

typedef struct portrandGenerator_st {
    const struct provider *provider;
    const struct backend *backend; /* where it computes, which is the CPU's for a host generator */
    const struct vendor_calls *vendor; /* if the numbers are a vendor's */
    void *state;                       /* the provider's own */
    portrandRngType_t type;            /* never one of the two DEFAULTs */
    struct settings settings;
    bool on_gpu;
    int device;
    bool has_other_devices; /* so the current one may be another */
    portrandStream_t stream;
    uint64_t last_point; /* Sobol: the last point that the provider gets right */
    struct progress progress;
    bool position_lost; /* a call failed after it may have moved the position */
} rng;

typedef struct provider {
    portrandProvider_t id;
    double max_poisson_rate;
    /* Sets `state`, and lowers `last_point` if need be. After a failure nothing is left to free. */
    portrandStatus_t (*create)(rng *generator);
    portrandStatus_t (*destroy)(rng *generator);
    /* Refuses settings that the contract allows and this provider lacks. */
    portrandStatus_t (*check_settings)(const rng *generator, const settings *next);
    /* Optional. Brings the position and the progress up to date, if graphs may have moved them. */
    portrandStatus_t (*recall)(rng *generator);
    /* Goes to starting_offset() under the settings. Unless a graph needs it, work waits for
     * prepare. */
    portrandStatus_t (*restart)(rng *generator);
    /* Optional. `stream` becomes the generator's on success; the two are already in order. */
    portrandStatus_t (*set_stream)(rng *generator, portrandStream_t stream);
    portrandStatus_t (*prepare)(rng *generator);
    /* The count is never 0, and U64 comes only to 64-bit Sobol. */
    portrandStatus_t (*generate)(rng *generator, const request *call);
} provider;

extern const provider portable_provider, vendor_provider;

/* In raw words or Sobol points. Until its count has left 0, cuRAND's Philox keeps its slot. */
static inline uint64_t starting_offset(const rng *generator)
{
    const uint64_t count = generator->settings.offset + generator->progress.passed;
    return count != 0 ? count : generator->progress.slot;
}

static inline portrandStatus_t require_generator(const rng *generator)
{
    return generator ? PORTRAND_STATUS_SUCCESS
                     : FAIL(PORTRAND_STATUS_NOT_INITIALIZED, "the generator is null");
}

/* Makes the generator's device current. leave_device() undoes that and passes `status` on. */
portrandStatus_t enter_device(const rng *generator, int *callers_device);
portrandStatus_t leave_device(const rng *generator, int callers_device, portrandStatus_t status);

/* As leave_device(), after work that moves the position when it succeeds. */
portrandStatus_t leave_moved(rng *generator, int callers_device, portrandStatus_t status);
portrandStatus_t require_position(const rng *generator);

/* Fails if the stream is capturing. */
portrandStatus_t refuse_capture_because(const rng *generator, const char *reason);
/* The same, for a generator whose numbers a graph would repeat. */
portrandStatus_t refuse_capture(const rng *generator);

#endif
