/* What the dialects do to a generator's position, whoever computes its numbers. */
#ifndef PORTRAND_COMMON_DIALECT_H
#define PORTRAND_COMMON_DIALECT_H

#include "common/generator.h"

/* Takes the settings and starts at their offset. */
portrandStatus_t restart_with(rng *generator, const settings *next);

/* Takes a seed, ordering or dimensions. That restarts, except in the CURAND dialect. */
portrandStatus_t change_settings(rng *generator, const settings *next);

/* Comes after each call that succeeds. */
void record_call(rng *generator, const request *call);

/* Whether calls can have made this progress under the generator's settings. */
bool is_possible_progress(const rng *generator, const progress *made);

#endif
