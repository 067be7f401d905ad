/* What the dialects do to a generator's position, whoever computes its numbers. */
#ifndef PORTRAND_COMMON_DIALECT_H
#define PORTRAND_COMMON_DIALECT_H

#include "common/generator.h"
#include "common/philox_slots.h"

#include <portrand/portable/engines/lfsr113.h>

/* What a pseudo-random generator's progress counts. cuRAND counts its visits to lanes: each is a
 * value, a pair of normals, or Philox's four slots. */
typedef enum counting {
    COUNTS_NOTHING,
    COUNTS_VISITS,
    COUNTS_SLOTS
} counting;

counting counting_of(const rng *generator);

PORTRAND_INLINE void count_call(progress *made, counting counts, variant kind, size_t values)
{
    made->offset_is_open = false;
    if (counts == COUNTS_SLOTS) {
        made->passed += (made->slot + values) / PHILOX_SLOTS;
        made->slot = (uint32_t)((made->slot + values) % PHILOX_SLOTS);
    } else if (counts == COUNTS_VISITS) {
        made->passed += is_gaussian(kind) ? (values + 1) / 2 : values;
    }
}

static inline portrand_lfsr113 lfsr113_start(const settings *with)
{
    const uint32_t *words = with->seed_words;
    const bool as_rocrand = with->dialect == PORTRAND_DIALECT_ROCRAND;
    if (!with->has_seed && (as_rocrand || (words[0] | words[1] | words[2] | words[3]) != 0)) {
        return portrand_lfsr113_from_words(words[0], words[1], words[2], words[3]);
    }
    return as_rocrand ? portrand_lfsr113_rocrand_seed(with->seed)
                      : portrand_lfsr113_seed(with->seed);
}

/* Takes the settings and starts at their offset. */
portrandStatus_t restart_with(rng *generator, const settings *next);

/* Takes a seed, ordering or dimensions. That restarts, except in the CURAND dialect. */
portrandStatus_t change_settings(rng *generator, const settings *next);

/* Comes after each call that succeeds. */
void record_call(rng *generator, const request *call);

/* Whether calls can have made this progress under the generator's settings. */
bool is_possible_progress(const rng *generator, const progress *made);

#endif
