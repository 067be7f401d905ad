/* Generators that a graph has captured. From then on their position lives on the device, where
 * replays and ordinary calls both move it. */
#ifndef PORTRAND_PORTABLE_REPLAY_H
#define PORTRAND_PORTABLE_REPLAY_H

#include "portable/driver.h"

bool is_on_device(const rng *generator);

/* A graph holds the kernels of its dialect. */
portrandStatus_t check_graphs_survive(const rng *generator, portrandDialect_t next);

/* Makes a call, which may be the first to be captured. If it is not captured, its Poisson table is
 * in place. */
portrandStatus_t replay_generate(rng *generator, const request *call, const fill *job,
                                 bool capturing);

/* These two do nothing unless is_on_device(). The first waits for the stream and gives the driver
 * the position, and the second sends the driver's back. */
portrandStatus_t recall_position(rng *generator);
portrandStatus_t send_position(rng *generator);

portrandStatus_t replay_release(struct replay *it);

#endif
