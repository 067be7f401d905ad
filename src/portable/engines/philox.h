/* Philox4x32-10, for the counter driver, which also has shortcuts for it. */
#ifndef PORTRAND_PORTABLE_ENGINES_PHILOX_DRIVEN_H
#define PORTRAND_PORTABLE_ENGINES_PHILOX_DRIVEN_H

#include <portrand/portable/engines/philox.h>

PORTRAND_INLINE portrand_block philox_block(portrand_u64 seed, portrand_u32 lane,
                                            portrand_u64 depth)
{
    return portrand_philox_block(seed, depth, lane, PORTRAND_PHILOX_ROUNDS);
}

#endif
