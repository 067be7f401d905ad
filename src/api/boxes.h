/* From the description of a keyed call to the axes of its job, with the checks of its memory. The
 * job has its variant, keys and output already. One whose row has no elements is empty. */
#ifndef PORTRAND_API_BOXES_H
#define PORTRAND_API_BOXES_H

#include "portable/keyed/box.h"

/* Sets the sources of the parameters that vary. `arrays` may be NULL. */
portrandStatus_t take_arrays(const portrandLaw_t *law, const portrandLawArrays_t *arrays,
                             box_job *job);

/* These follow plan_law(). */
portrandStatus_t box_of_range(uint64_t first, size_t n, size_t keys, box_job *job);
portrandStatus_t box_of_shard(const portrandShard_t *shard, const portrandLawArrays_t *arrays,
                              box_job *job);

/* The bytes from `begin` up to `end`. */
typedef struct extent {
    uintptr_t begin, end;
} extent;

extent extent_of_output(const box_job *job);

/* Memory that the work reads, or whose flag it sets, while it writes `output`. */
portrandStatus_t check_apart(extent output, const void *input, size_t bytes, size_t alignment,
                             const char *name);

/* Refuses a stride at which the sum over the axes could overflow. */
portrandStatus_t step_in_bytes(long long stride, uint64_t count, size_t size, int64_t *step);

/* The size of an element of an array, once its type and its address have been checked. */
portrandStatus_t check_array(const portrandArray_t *array, const char *name, size_t *size);

#endif
