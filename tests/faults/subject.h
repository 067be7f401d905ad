/* The generator that a program's arguments name. */
#ifndef PORTRAND_TESTS_FAULTS_SUBJECT_H
#define PORTRAND_TESTS_FAULTS_SUBJECT_H

#include "generators.h"

#include <portrand/portrand.h>

#include <stdbool.h>

typedef struct subject {
    bool vendor;
    bool on_device;
    portrandRngType_t type; /* PORTRAND_RNG_TEST for any other name */
} subject;

/* From the words portable|vendor, host|device and a generator's name. */
static inline subject subject_named(char **words)
{
    return (subject){strcmp(words[0], "vendor") == 0, strcmp(words[1], "device") == 0,
                     generator_named(words[2])};
}

static inline portrandStatus_t construct(subject it, portrandGenerator_t *generator)
{
    return constructor_of(!it.vendor, it.on_device)(generator, it.type);
}

#endif
