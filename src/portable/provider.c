#include "common/generator.h"

static portrandStatus_t create(rng *generator)
{
    return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED, "there is no portable %s",
                portrandGetRngTypeName(generator->type));
}

const provider portable_provider = {
    .id = PORTRAND_PROVIDER_PORTABLE, .max_poisson_rate = 2e9, .create = create};
