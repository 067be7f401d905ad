/* One keyed call, checked, as the GPU's kernels and the CPU's loops take it: a box of elements, cut
 * into rows of consecutive ones. */
#ifndef PORTRAND_PORTABLE_KEYED_BOX_H
#define PORTRAND_PORTABLE_KEYED_BOX_H

#include "common/backend.h"
#include "portable/keyed/values.h"

#include <portrand/portrand_key.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    MOST_ARRAYS = 2, /* no law has more parameters that can vary */
    MOST_AXES = PORTRAND_MAX_RANK - 1
};

/* Where an element is, or how far it is to the next. The last two count bytes. */
typedef struct box_place {
    uint64_t index;
    uint64_t key;
    int64_t output;
    int64_t parameters[MOST_ARRAYS];
} box_place;

typedef struct box_axis {
    uint64_t count;
    box_place step;
} box_axis;

typedef struct parameter_source {
    const char *array; /* or NULL */
    portrandDataType_t type;
    double scalar;
    uint64_t bound; /* the scalar of an integer law */
    double least, most;
} parameter_source;

/* NOLINTNEXTLINE(bugprone-tagged-union-member-count): `kind` is the tag of the plan */
typedef struct box_job {
    variant kind;
    int rounds;
    unsigned threads;  /* in a block, on a GPU */
    portrandKey_t key; /* zero if there are `keys` */
    const portrandKey_t *keys;
    const unsigned long long *counter; /* or NULL */
    char *output;

    box_place corner;
    box_axis row;
    unsigned rank;
    box_axis axes[MOST_AXES]; /* from row to row, the fastest first */

    law_plan plan; /* unless it is by_element */

    /* The rest are for the code that plans a law itself. */
    bool by_element;
    parameter_source parameters[MOST_ARRAYS];
    double overflowing;
    uint64_t bad_bits;
    unsigned *bad; /* or NULL */
    portrandInterval_t interval;
    uint64_t length;
    uint64_t first_column; /* where the row begins in its vector */
    const portrandWeightTable_t *weights;
} box_job;

typedef struct counter_step {
    unsigned long long *counter;
    unsigned long long steps;
} counter_step;

PORTRAND_INLINE box_place moved(box_place from, const box_place *step, uint64_t steps)
{
    from.index += steps * step->index;
    from.key += steps * step->key;
    from.output += (int64_t)steps * step->output;
    from.parameters[0] += (int64_t)steps * step->parameters[0];
    from.parameters[1] += (int64_t)steps * step->parameters[1];
    return from;
}

static inline uint64_t rows_of(const box_job *job)
{
    uint64_t rows = 1;
    for (unsigned axis = 0; axis < job->rank; ++axis) {
        rows *= job->axes[axis].count;
    }
    return rows;
}

/* Whether a fill with scalar parameters makes all the values of a block at once. */
CONSTANT_FUNCTION bool comes_in_blocks(variant kind)
{
    return is_inversion(kind) || (is_named(kind) && !rejects(kind));
}

/* A choice between two addresses would put `key` in an AMD GPU's scratch memory. */
PORTRAND_INLINE portrandKey_t key_or_stored(portrandKey_t key, const portrandKey_t *keys,
                                            uint64_t row)
{
    if (keys) {
        key.seed |= keys[row].seed;
        key.stream |= keys[row].stream;
    }
    return key;
}

PORTRAND_INLINE portrandKey_t key_of_row(const box_job *job, box_place row)
{
    const portrandKey_t key = key_or_stored(job->key, job->keys, row.key);
    return job->counter
               ? portrand_key_derive(key, PORTRAND_KEY_USE_COUNTER, *job->counter, job->rounds)
               : key;
}

PORTRAND_INLINE double load_real(const char *element, portrandDataType_t type)
{
    return type == PORTRAND_TYPE_F32   ? *(const float *)element
           : type == PORTRAND_TYPE_F64 ? *(const double *)element
                                       : (double)*(const int64_t *)element;
}

PORTRAND_INLINE void store_bits(char *element, unsigned bytes, uint64_t bits)
{
    if (bytes == 4) {
        *(uint32_t *)element = (uint32_t)bits;
    } else if (bytes == 8) {
        *(uint64_t *)element = bits;
    } else if (bytes == 2) {
        *(uint16_t *)element = (uint16_t)bits;
    } else {
        *(uint8_t *)element = (uint8_t)bits;
    }
}

/* Many threads may do so at once. */
PORTRAND_INLINE void raise_flag(unsigned *flag)
{
    if (flag) {
#if defined(PORTRAND_ON_GPU) || defined(__CUDACC__)
        *flag = 1;
#else
        __atomic_store_n(flag, 1, __ATOMIC_RELAXED);
#endif
    }
}

/* Checks a law, and sets the job's members from `plan` on. Its arrays must be set already. Call it
 * in IEEE 754's default mode. */
portrandStatus_t plan_law(const portrandLaw_t *law, box_job *job);

#ifdef __cplusplus
}
#endif

#endif
