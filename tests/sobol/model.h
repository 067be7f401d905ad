/* The Sobol streams as docs/streams.md words them, a bit at a time, over Random123's Philox. The
 * unscrambled vectors are the library's, which curand_vectors.c proves. */
#ifndef PORTRAND_TESTS_SOBOL_MODEL_H
#define PORTRAND_TESTS_SOBOL_MODEL_H

#include <stdbool.h>
#include <stdint.h>

/* A dimension of the 64-bit sequence. */
typedef struct model {
    unsigned long long vectors[64];
    unsigned long long shift;
} model;

model plain_model(unsigned dimension);
model scrambled_model(unsigned dimension, uint64_t seed);

uint64_t model_point(const model *dimension, uint64_t index);

#endif
