/* How cuRAND's Philox moves, for its adapter and for the CURAND dialect.
 *
 * A lane gives four values, its slots, and steps only after the last. Each call makes all four
 * afresh from the lane's words, in its own way, and takes those from the current slot on. */
#ifndef PORTRAND_COMMON_PHILOX_SLOTS_H
#define PORTRAND_COMMON_PHILOX_SLOTS_H

#include <portrand/portable/math/platform.h>

#include <stdbool.h>
#include <stdint.h>

enum {
    PHILOX_SLOTS = 4,
    PHILOX_LANES = 65536,
    PHILOX_ROW = PHILOX_SLOTS * PHILOX_LANES /* values */
};

typedef struct philox_kind {
    uint32_t width; /* words a value; 0 for no call */
    bool makes_pairs;
} philox_kind;

/* Whether a call that starts at `slot` would take a word that the last call has used. */
PORTRAND_INLINE bool would_reuse_words(philox_kind last, philox_kind next, uint32_t slot)
{
    const uint32_t used = (slot + (last.makes_pairs ? slot % 2 : 0)) * last.width;
    const uint32_t first = (slot - (next.makes_pairs ? slot % 2 : 0)) * next.width;
    return first < used && (last.width != next.width || last.makes_pairs != next.makes_pairs);
}

#endif
