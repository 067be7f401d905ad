/* Wrappers of cuRAND. */
#include "wrappers.h"

#include <curand.h>

DEFINE_ENTER(curandStatus_t, 201)

#define GENERATOR curandGenerator_t it

/* clang-format off */
WRAP_CREATE(curandStatus_t, curandCreateGenerator, 0, (made, type),
            curandGenerator_t *made, curandRngType_t type)
WRAP_CREATE(curandStatus_t, curandCreateGeneratorHost, 0, (made, type),
            curandGenerator_t *made, curandRngType_t type)
WRAP_CREATE(curandStatus_t, curandCreatePoissonDistribution, 0, (rate, made),
            double rate, curandDiscreteDistribution_t *made)
WRAP_DESTROY(curandStatus_t, curandDestroyGenerator, curandGenerator_t)
WRAP_DESTROY(curandStatus_t, curandDestroyDistribution, curandDiscreteDistribution_t)
WRAP_WORK(curandStatus_t, curandGenerateSeeds, (it), GENERATOR)
WRAP_WORK(curandStatus_t, curandGetDirectionVectors32, (to, set), void *to, int set)
WRAP_WORK(curandStatus_t, curandGetDirectionVectors64, (to, set), void *to, int set)
WRAP_WORK(curandStatus_t, curandGetScrambleConstants32, (to), void *to)
WRAP_WORK(curandStatus_t, curandGetScrambleConstants64, (to), void *to)
WRAP_WORK(curandStatus_t, curandSetGeneratorOffset, (it, to), GENERATOR, unsigned long long to)
WRAP_WORK(curandStatus_t, curandSetGeneratorOrdering, (it, to), GENERATOR, curandOrdering_t to)
WRAP_WORK(curandStatus_t, curandSetPseudoRandomGeneratorSeed, (it, to),
          GENERATOR, unsigned long long to)
WRAP_WORK(curandStatus_t, curandSetQuasiRandomGeneratorDimensions, (it, to), GENERATOR, unsigned to)
WRAP_WORK(curandStatus_t, curandSetStream, (it, to), GENERATOR, cudaStream_t to)
WRAP_DRAW(curandStatus_t, curandGenerate, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(curandStatus_t, curandGenerateLongLong, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(curandStatus_t, curandGenerateUniform, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(curandStatus_t, curandGenerateUniformDouble, (it, to, n), GENERATOR, void *to, size_t n)
WRAP_DRAW(curandStatus_t, curandGenerateNormal, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, float mean, float stddev)
WRAP_DRAW(curandStatus_t, curandGenerateNormalDouble, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, double mean, double stddev)
WRAP_DRAW(curandStatus_t, curandGenerateLogNormal, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, float mean, float stddev)
WRAP_DRAW(curandStatus_t, curandGenerateLogNormalDouble, (it, to, n, mean, stddev),
          GENERATOR, void *to, size_t n, double mean, double stddev)
WRAP_DRAW(curandStatus_t, curandGeneratePoisson, (it, to, n, rate),
          GENERATOR, void *to, size_t n, double rate)
/* clang-format on */
