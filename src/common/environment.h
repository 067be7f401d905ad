/* Reading the environment's settings. */
#ifndef PORTRAND_COMMON_ENVIRONMENT_H
#define PORTRAND_COMMON_ENVIRONMENT_H

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>

/* Whether a variable spells `lower_case` in any letter case. One that is not set spells "". */
static inline bool environment_is(const char *variable, const char *lower_case)
{
    const char *text = getenv(variable);
    if (!text) {
        return !*lower_case;
    }
    while (*lower_case && tolower((unsigned char)*text) == *lower_case) {
        ++text;
        ++lower_case;
    }
    return !*text && !*lower_case;
}

#endif
