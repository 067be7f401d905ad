/* Each generate call, chosen by a law. */
#ifndef PORTRAND_TESTS_DRAW_H
#define PORTRAND_TESTS_DRAW_H

#include "elements.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GENERATOR_DRAW_COUNT = 14
};

/* A law for each generate call, with typical parameters. */
extern const portrandLaw_t generator_draws[GENERATOR_DRAW_COUNT];

/* Whether the contract lets a generator of this type make it: Sobol's bits have one width. */
bool draw_fits(const portrandLaw_t *what, portrandRngType_t type);

/* Makes the call that has the law's name. A uniform law's bounds are not read. */
portrandStatus_t draw_from(portrandGenerator_t generator, const portrandLaw_t *what, void *output,
                           size_t n);

#ifdef __cplusplus
}
#endif

#endif
