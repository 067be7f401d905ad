/* What the dialects do to a generator's position, whoever computes its numbers. */
#ifndef PORTRAND_COMMON_DIALECT_H
#define PORTRAND_COMMON_DIALECT_H

#include "common/generator.h"
#include "common/philox_slots.h"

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

/* Takes the settings and starts at their offset. */
portrandStatus_t restart_with(rng *generator, const settings *next);

/* Takes a seed, ordering or dimensions. That restarts, except in the CURAND dialect. */
portrandStatus_t change_settings(rng *generator, const settings *next);

/* Comes after each call that succeeds. */
void record_call(rng *generator, const request *call);

/* Whether calls can have made this progress under the generator's settings. */
bool is_possible_progress(const rng *generator, const progress *made);

#endif
