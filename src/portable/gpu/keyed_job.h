/* A flat fill of a named variant, with the default rounds and block size, as its kernel takes it.
 */
#ifndef PORTRAND_PORTABLE_GPU_KEYED_JOB_H
#define PORTRAND_PORTABLE_GPU_KEYED_JOB_H

#include "portable/keyed/box.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each key has a row of the output: its elements `first` to `first + count - 1`. */
typedef struct keyed_job {
    variant kind;
    portrandKey_t key; /* zero if there are `keys` */
    const portrandKey_t *keys;
    const unsigned long long *counter; /* or NULL */
    size_t rows;
    char *output;
    size_t row_bytes; /* from one row to the next */
    uint64_t first;
    size_t count;
    law_plan plan;
} keyed_job;

PORTRAND_INLINE portrandKey_t key_at_counter(const keyed_job *job, portrandKey_t key)
{
    return portrand_key_at_counter(key, *job->counter);
}

/* A thread of a long row takes every this many blocks. */
enum {
    LONG_ROW_LANE_BITS = 8,
    LONG_ROW_LANES = 1 << LONG_ROW_LANE_BITS
};

CONSTANT_FUNCTION bool waits_for_memory(variant kind)
{
    return MAKES(kind, SPLIT) || MAKES(kind, BITS) ||
           (MAKES(kind, UNIFORM) && value_bytes(kind) > 2);
}

/* The blocks that a thread makes in one stretch of code, where that buys speed. */
CONSTANT_FUNCTION unsigned unrolled_blocks(variant kind)
{
    if (is_gaussian(kind) || MAKES(kind, EXPONENTIAL)) {
        return kind == VARIANT(NORMAL, F32) ? 8 : 4;
    }
    return 1;
}

/* The part of a job that one kernel does. Its elements do not cross a multiple of 2^31, so the
 * kernel counts in 32 bits. A row is cut into tiles, and each lane of a tile is a thread. Long rows
 * lie along the grid's y; short ones are one tile each, and share blocks of threads. */
typedef struct keyed_launch {
    keyed_job job;
    uint32_t blocks; /* of Philox, in a row */
    uint32_t tile_blocks;
    uint32_t lane_bits;
    uint32_t row_step;    /* from one of a thread's rows to its next */
    uint32_t first_quick; /* these tiles of a lone row are whole and aligned */
    uint32_t quick_tiles;
    launch_shape shape;
} keyed_launch;

portrandStatus_t launch_flat(const keyed_job *job, portrandStream_t stream);
portrandStatus_t launch_keyed_part(const keyed_launch *part, portrandStream_t stream);

#ifdef __cplusplus
}
#endif

#endif
