/* The module of another version. */
#include "common/backend.h"

const backend *OPENER(void)
{
    static const backend table = {.version = PORTRAND_VERSION + 1};
    return &table;
}
