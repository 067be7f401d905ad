/* The sizes that docs/streams.md gives, and what the twisters' tests share. */
#ifndef PORTRAND_TESTS_TWISTERS_H
#define PORTRAND_TESTS_TWISTERS_H

#include "check.h"
#include "generators.h"

#include <portrand/portrand.h>

enum {
    MTGP_STEP = 256,
    MTGP_ROW = 512 * MTGP_STEP,
    MT_ROW = 8192 * 8,
    MT_ROUND = 78 * MT_ROW
};

static inline portrandGenerator_t seeded(portrandRngType_t type, bool on_device, uint64_t seed)
{
    portrandGenerator_t generator = NULL;
    CHECK_OK(portable_constructor(on_device)(&generator, type));
    CHECK_OK(portrandSetPseudoRandomGeneratorSeed(generator, seed));
    return generator;
}

/* The caller frees these two. */

static inline uint32_t *next_words(portrandGenerator_t host_generator, size_t count)
{
    uint32_t *words = check_allocate(count, sizeof *words);
    CHECK_OK(portrandGenerate(host_generator, words, count));
    return words;
}

static inline unsigned char *checkpoint_of(portrandGenerator_t generator, size_t *size)
{
    CHECK_OK(portrandSaveGenerator(generator, NULL, size));
    unsigned char *bytes = check_allocate(*size, 1);
    CHECK_OK(portrandSaveGenerator(generator, bytes, size));
    return bytes;
}

#endif
