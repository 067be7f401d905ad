/* What the two Mersenne Twisters have in common: lanes of words in the generator's memory and an
 * index, which together are their checkpoint. */
#ifndef PORTRAND_PORTABLE_TWISTER_H
#define PORTRAND_PORTABLE_TWISTER_H

#include "common/buffer.h"

typedef struct twister_layout {
    const char *name;
    size_t lanes;
    size_t lane_words;
    size_t lane_stride; /* between the same word of two neighbouring lanes */
    size_t word_stride;
    uint32_t oldest_bits; /* those of a lane's first word that the recurrence reads */
    uint32_t last_index;
} twister_layout;

/* The first member of an engine's state. */
typedef struct twister {
    const twister_layout *layout;
    buffer words;
    uint32_t index;
    bool seeded;
} twister;

portrandStatus_t twister_reserve(twister *state, const rng *generator);

/* The engine's calls of these names. */
size_t twister_saved_words(const void *state, const rng *generator);
portrandStatus_t twister_save(const void *state, const rng *generator, uint32_t *saved);
portrandStatus_t twister_load(void *state, rng *generator, const uint32_t *saved);

#endif
