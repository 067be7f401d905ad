/* What the adapter's two files share. The ROCRAND_HAS_ macros say what this version has. */
#ifndef PORTRAND_AMD_ADAPTER_H
#define PORTRAND_AMD_ADAPTER_H

#include "library.h"

struct adapter {
    rocrand_generator handle;
    bool spent;  /* the handle cannot be restarted, so a restart replaces it */
    double rate; /* of its last Poisson call; 0 before the first */
};

#define OR_IS_TYPE(TYPE, ...) || type == PORTRAND_RNG_##TYPE
static inline bool makes_blocks(portrandRngType_t type)
{
    return false BLOCK_ENGINES(OR_IS_TYPE);
}

bool library_mrg32k3a_is_stuck(unsigned long long seed);

static inline portrandStatus_t lacks(const char *feature)
{
    return FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                "rocRAND %d has no %s; see portrandCreatePortableGenerator and "
                "portrandCreatePortableGeneratorHost",
                ROCRAND_VERSION, feature);
}

#endif
