/* Reading the environment's settings. */
#ifndef PORTRAND_COMMON_ENVIRONMENT_H
#define PORTRAND_COMMON_ENVIRONMENT_H

#include <stdbool.h>
#include <stdlib.h>
#include <strings.h>

/* Whether a variable spells `lower_case` in any letter case. One that is not set spells "". */
static inline bool environment_is(const char *variable, const char *lower_case)
{
    const char *text = getenv(variable);
    return text ? strcasecmp(text, lower_case) == 0 : !*lower_case;
}

#endif
