/* The bytes of a checkpoint (docs/checkpoints.md). Every version that was released must load. */
#ifndef PORTRAND_PORTABLE_CHECKPOINT_FORMAT_H
#define PORTRAND_PORTABLE_CHECKPOINT_FORMAT_H

#include "common/generator.h"

typedef struct checkpoint {
    portrandRngType_t type;
    settings settings;
    progress progress;
    size_t word_count;
    uint32_t *words; /* the engine's */
} checkpoint;

size_t checkpoint_size(size_t word_count);

/* Writes checkpoint_size() bytes. */
void checkpoint_encode(const checkpoint *saved, unsigned char *bytes);

/* Checks the framing and the checksum, but no value. The caller frees `words`. */
portrandStatus_t checkpoint_decode(const unsigned char *bytes, size_t size, checkpoint *saved);

#endif
