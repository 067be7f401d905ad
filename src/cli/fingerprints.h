/* The runs that portrand verify makes, and the fingerprints published for them. */
#ifndef PORTRAND_CLI_FINGERPRINTS_H
#define PORTRAND_CLI_FINGERPRINTS_H

#include "producer.h"

typedef struct fingerprint {
    char name[64]; /* the generator's name, a space, and which run */
    uint64_t hash; /* 64-bit FNV-1a of the values' bytes */
} fingerprint;

enum {
    MOST_FINGERPRINTS = 128 /* of one generator */
};

typedef struct fingerprints {
    fingerprint rows[MOST_FINGERPRINTS];
    size_t count;
} fingerprints;

/* Makes a generator's runs on the CPU or the current GPU. */
void compute_fingerprints(fingerprints *result, const portrandRngInfo_t *rng, bool on_gpu);

void published_fingerprints(fingerprints *result, const portrandRngInfo_t *rng);

#endif
