/* A driver keeps a portable generator's position, and gives its backend jobs. */
#ifndef PORTRAND_PORTABLE_DRIVER_H
#define PORTRAND_PORTABLE_DRIVER_H

#include "common/buffer.h"
#include "portable/kernels.h"

/* `state` is the driver's own struct, zeroed at first. `generator` gives the type, the settings,
 * and the memory and stream to work on; its stream is never capturing, except in restart(). A call
 * that fails leaves the position. */
typedef struct driver {
    size_t state_size;
    /* Goes to starting_offset(). It only takes note: work waits for prepare. */
    void (*restart)(void *state, const rng *generator);
    /* For those that take an offset of values. As restart(), but goes to where a call of this
     * recipe would end if its count were the offset times `factor`, which is 1 or 2. */
    void (*seek)(void *state, const rng *generator, recipe how, unsigned factor);
    /* Optional. Does the set-up that is still due. It comes before each generate() and save(). */
    portrandStatus_t (*prepare)(void *state, const rng *generator);
    portrandStatus_t (*generate)(void *state, const rng *generator, const fill *job);
    /* For the Twisters and Sobol: generate() in the ROCRAND dialect. It makes raw words in `stage`,
     * which has room for staged_words(), and the group kernel converts them. */
    portrandStatus_t (*generate_staged)(void *state, const rng *generator, const fill *job,
                                        uint32_t *stage);
    /* Frees what the state holds. */
    portrandStatus_t (*release)(void *state);

    /* For those that a graph can capture. lend() does any set-up and describes the position, and
     * reclaim() takes it back. If `retired` is given, queued work may still use the state's memory,
     * so a set-up takes new memory and leaves the old there. */
    portrandStatus_t (*lend)(void *state, const rng *generator, replay_state *to, buffer *retired);
    void (*reclaim)(void *state, const replay_state *from);

    /* A checkpoint holds the settings, the generator's progress, and these words, which
     * are the same on every device. All three are NULL if there are none. save() gets zeroed words.
     * load() follows restart() on a new state, and refuses words that save() cannot have written.
     */
    size_t (*saved_words)(const void *state, const rng *generator);
    portrandStatus_t (*save)(const void *state, const rng *generator, uint32_t *words);
    portrandStatus_t (*load)(void *state, rng *generator, const uint32_t *words);
} driver;

extern const driver counter_driver, groups_driver, lanes_driver, mt19937_driver, mtgp32_driver,
    sobol_driver;

portrandStatus_t check_saved_lanes(portrandRngType_t type, lane_array saved);
groups_job describe_groups(const void *state, const rng *generator, const fill *job);

/* Gives `count` of a call's values, from value `first` on, from staged words. */
portrandStatus_t convert_staged(const rng *generator, const fill *job, size_t first, size_t count,
                                staged from);

/* A portable generator's `state`. The states of the type's driver and of the group driver follow.
 */
typedef struct portable_state {
    const struct driver *driver;
    void *driver_state;
    /* The table of the last Poisson rate; its guide is NULL if there is none. */
    portrand_cdf_table poisson;
    double poisson_rate;
    buffer poisson_words;
    buffer stage;
    struct replay *replay; /* NULL until a graph captures a call */
} portable_state;

/* Gives a job to the generator's backend. */
#define RUN_KERNEL(name, generator, job)                                                           \
    (generator)->backend->kernels->name(job, (generator)->stream)

#endif
