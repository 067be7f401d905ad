#include "portable/sobol_tables.h"
#include "common/error.h"

portrandStatus_t portable_direction_vectors(portrandDirectionVectorSet_t set, const void **vectors)
{
    (void)vectors;
    return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED, "there is no portable set %d", (int)set);
}

portrandStatus_t portable_scramble_constants(bool wide, const void **constants)
{
    (void)constants;
    return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED, "there are no portable %d-bit constants",
                wide ? 64 : 32);
}
