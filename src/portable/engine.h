/* What each portable generator gives the portable provider. */
#ifndef PORTRAND_PORTABLE_ENGINE_H
#define PORTRAND_PORTABLE_ENGINE_H

#include "common/generator.h"
#include "portable/values.h"

/* `state` is the engine's own struct, zeroed at first. `generator` gives the type, the settings,
 * and the memory and stream to work on; its stream is never capturing, except in restart(). A call
 * that fails leaves the position. */
typedef struct engine {
    size_t state_size;
    word_source source;
    /* Goes to starting_offset(). It only takes note: work waits for prepare. */
    void (*restart)(void *state, const rng *generator);
    /* For the engines that take an offset of values. As restart(), but goes to where a call of this
     * recipe would end if its count were the offset times `factor`, which is 1 or 2. */
    void (*seek)(void *state, const rng *generator, recipe how, unsigned factor);
    /* Optional. Does the set-up that is still due. It comes before each generate() and save(). */
    portrandStatus_t (*prepare)(void *state, const rng *generator);
    portrandStatus_t (*generate)(void *state, const rng *generator, const fill *job);
    /* Optional. Frees what the state holds. */
    portrandStatus_t (*release)(void *state);

    /* A checkpoint holds the settings, the generator's progress, and these words, which
     * are the same on every device. All three are NULL if there are none. save() gets zeroed words.
     * load() follows restart() on a new state, and refuses words that save() cannot have written.
     */
    size_t (*saved_words)(const void *state, const rng *generator);
    portrandStatus_t (*save)(const void *state, const rng *generator, uint32_t *words);
    portrandStatus_t (*load)(void *state, const rng *generator, const uint32_t *words);
} engine;

extern const engine xorwow_engine;
extern const engine mrg32k3a_engine;
extern const engine mt19937_engine;
extern const engine mtgp32_engine;
extern const engine philox_engine;
extern const engine sobol32_engine;
extern const engine sobol64_engine;

#endif
