/* cuRAND's header and its statuses. */
#ifndef PORTRAND_NVIDIA_LIBRARY_H
#define PORTRAND_NVIDIA_LIBRARY_H

#include "gpu/calls.h"

#include <curand.h>

typedef curandStatus_t library_status;

/* The library's functions, which adapter_load() finds. */
/* clang-format off */
#define VENDOR_FUNCTIONS(X) \
    X(curandCreateGenerator) X(curandCreateGeneratorHost) X(curandCreatePoissonDistribution) \
    X(curandDestroyDistribution) X(curandDestroyGenerator) X(curandGenerate) \
    X(curandGenerateLogNormal) X(curandGenerateLogNormalDouble) X(curandGenerateLongLong) \
    X(curandGenerateNormal) X(curandGenerateNormalDouble) X(curandGeneratePoisson) \
    X(curandGeneratePoissonMethod) X(curandGenerateSeeds) X(curandGenerateUniform) \
    X(curandGenerateUniformDouble) X(curandGetDirectionVectors32) X(curandGetDirectionVectors64) \
    X(curandGetScrambleConstants32) X(curandGetScrambleConstants64) X(curandGetVersion) \
    X(curandSetGeneratorOffset) X(curandSetGeneratorOrdering) \
    X(curandSetPseudoRandomGeneratorSeed) X(curandSetQuasiRandomGeneratorDimensions) \
    X(curandSetStream)
/* clang-format on */

#include "gpu/vendor_library.h"

static inline portrandStatus_t checked(curandStatus_t status, const char *action)
{
    return status == CURAND_STATUS_SUCCESS
               ? PORTRAND_STATUS_SUCCESS
               : FAIL(library_to_status(status), "%s failed with cuRAND status %d", action,
                      (int)status);
}

#endif
