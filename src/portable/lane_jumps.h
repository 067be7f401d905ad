/* Making the jumps to evenly spaced places in a lane, on the host. */
#ifndef PORTRAND_PORTABLE_LANE_JUMPS_H
#define PORTRAND_PORTABLE_LANE_JUMPS_H

#include "portable/lanes.h"

/* Makes jumps[i] take (i + 1) * `steps` steps, for i below `count`. */
void make_lane_jumps(word_source source, uint64_t steps, size_t count, lane_jump *jumps);

#endif
