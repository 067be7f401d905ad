/* Memory on the side where a generator computes: the GPU's or the host's. */
#ifndef PORTRAND_COMMON_BUFFER_H
#define PORTRAND_COMMON_BUFFER_H

#include "common/generator.h"

/* Starts zeroed. */
typedef struct buffer {
    void *data;
    size_t capacity;
    const backend *owner;
} buffer;

/* Makes room for `bytes`. Growing loses the contents, and a failure leaves the buffer empty. */
portrandStatus_t buffer_reserve(buffer *memory, const rng *generator, size_t bytes);
portrandStatus_t buffer_release(buffer *memory);

/* Copy between the generator's memory and the host's, in its stream's order. The host's side may be
 * used as soon as they return. */
portrandStatus_t copy_from_host(const rng *generator, void *to, const void *from, size_t bytes);
portrandStatus_t copy_to_host(const rng *generator, void *to, const void *from, size_t bytes);

#endif
