/* The options that set a distribution's parameters. */
#ifndef PORTRAND_CLI_PARAMETERS_H
#define PORTRAND_CLI_PARAMETERS_H

#include "source.h"

typedef struct parameter {
    const char *option;
    const char *placeholder;
    const char *initial;
    const char *help;
    void (*read)(const struct parameter *self, const char *text, draw *what);
    size_t member; /* of `draw` */
} parameter;

enum {
    PARAMETER_COUNT = 13
};

extern const parameter parameters[PARAMETER_COUNT];

/* Sets those that the draw takes. `given` has each one's text, or NULL. */
void parse_parameters(draw *what, const rng_choice *rng, const char *const *given);

#endif
