/* A key's values, in bulk. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_KEYED_VALUES_H
#define PORTRAND_PORTABLE_CPU_SIMD_KEYED_VALUES_H

#include "keyed/values.h"
#include "portable/cpu/simd/philox_blocks.h"

enum {
    KEYED_TILE_BLOCKS = 4 * PHILOX_GROUP
};

/* Makes the values of up to a tile of consecutive blocks. `output` has room for a whole tile. */
SIMD_DECLARE(void, keyed_values,
             (variant kind, const law_plan *plan, const block_place *first, size_t blocks,
              uint32_t *output));

#endif
