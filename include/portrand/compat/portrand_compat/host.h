/* The host API that cuRAND and hipRAND have in common. Each of curand.h and hiprand.h includes this
 * once, after its status, type and handle types and these macros:
 *
 *   PORTRAND_AS(name)                       the library's type
 *   PORTRAND_AS_CONSTANT(name)              its enumerator
 *   PORTRAND_AS_FUNCTION(name, parameters)  the declaration of its function
 *   PORTRAND_AS_CONST                       the qualifier of its scramble constants
 */

#define PORTRAND_AS_ENUMERATOR(name) PORTRAND_AS_CONSTANT(name) = PORTRAND_##name

typedef enum PORTRAND_AS(Ordering) {
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_BEST),
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_DEFAULT),
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_SEEDED),
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_LEGACY),
    PORTRAND_AS_ENUMERATOR(ORDERING_PSEUDO_DYNAMIC),
    PORTRAND_AS_ENUMERATOR(ORDERING_QUASI_DEFAULT)
} PORTRAND_AS(Ordering_t);

typedef enum PORTRAND_AS(DirectionVectorSet) {
    PORTRAND_AS_ENUMERATOR(DIRECTION_VECTORS_32_JOEKUO6),
    PORTRAND_AS_ENUMERATOR(SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6),
    PORTRAND_AS_ENUMERATOR(DIRECTION_VECTORS_64_JOEKUO6),
    PORTRAND_AS_ENUMERATOR(SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6)
} PORTRAND_AS(DirectionVectorSet_t);

typedef portrandDirectionVectors32_t PORTRAND_AS(DirectionVectors32_t);
typedef portrandDirectionVectors64_t PORTRAND_AS(DirectionVectors64_t);

#ifndef PORTRAND_COMPAT_DEVICE_ONLY

#define PORTRAND_AS_HANDLE PORTRAND_AS(Generator_t) generator
/* clang-format off */
PORTRAND_AS_FUNCTION(CreateGenerator, (PORTRAND_AS(Generator_t) *generator, PORTRAND_AS(RngType_t) type));
PORTRAND_AS_FUNCTION(CreateGeneratorHost, (PORTRAND_AS(Generator_t) *generator, PORTRAND_AS(RngType_t) type));
PORTRAND_AS_FUNCTION(DestroyGenerator, (PORTRAND_AS_HANDLE));
PORTRAND_AS_FUNCTION(SetStream, (PORTRAND_AS_HANDLE, portrand_compat_stream stream));
PORTRAND_AS_FUNCTION(SetPseudoRandomGeneratorSeed, (PORTRAND_AS_HANDLE, unsigned long long seed));
PORTRAND_AS_FUNCTION(SetGeneratorOffset, (PORTRAND_AS_HANDLE, unsigned long long offset));
PORTRAND_AS_FUNCTION(SetGeneratorOrdering, (PORTRAND_AS_HANDLE, PORTRAND_AS(Ordering_t) ordering));
PORTRAND_AS_FUNCTION(SetQuasiRandomGeneratorDimensions, (PORTRAND_AS_HANDLE, unsigned int dimensions));
PORTRAND_AS_FUNCTION(GenerateSeeds, (PORTRAND_AS_HANDLE));
PORTRAND_AS_FUNCTION(Generate, (PORTRAND_AS_HANDLE, unsigned int *output, size_t n));
PORTRAND_AS_FUNCTION(GenerateLongLong, (PORTRAND_AS_HANDLE, unsigned long long *output, size_t n));
PORTRAND_AS_FUNCTION(GenerateUniform, (PORTRAND_AS_HANDLE, float *output, size_t n));
PORTRAND_AS_FUNCTION(GenerateUniformDouble, (PORTRAND_AS_HANDLE, double *output, size_t n));
PORTRAND_AS_FUNCTION(GenerateNormal, (PORTRAND_AS_HANDLE, float *output, size_t n, float mean, float stddev));
PORTRAND_AS_FUNCTION(GenerateNormalDouble, (PORTRAND_AS_HANDLE, double *output, size_t n, double mean, double stddev));
PORTRAND_AS_FUNCTION(GenerateLogNormal, (PORTRAND_AS_HANDLE, float *output, size_t n, float mean, float stddev));
PORTRAND_AS_FUNCTION(GenerateLogNormalDouble, (PORTRAND_AS_HANDLE, double *output, size_t n, double mean, double stddev));
PORTRAND_AS_FUNCTION(GeneratePoisson, (PORTRAND_AS_HANDLE, unsigned int *output, size_t n, double rate));
PORTRAND_AS_FUNCTION(CreatePoissonDistribution, (double rate, PORTRAND_AS(DiscreteDistribution_t) *distribution));
PORTRAND_AS_FUNCTION(DestroyDistribution, (PORTRAND_AS(DiscreteDistribution_t) distribution));
PORTRAND_AS_FUNCTION(GetDirectionVectors32, (PORTRAND_AS(DirectionVectors32_t) **vectors, PORTRAND_AS(DirectionVectorSet_t) set));
PORTRAND_AS_FUNCTION(GetDirectionVectors64, (PORTRAND_AS(DirectionVectors64_t) **vectors, PORTRAND_AS(DirectionVectorSet_t) set));
PORTRAND_AS_FUNCTION(GetScrambleConstants32, (PORTRAND_AS_CONST unsigned int **constants));
PORTRAND_AS_FUNCTION(GetScrambleConstants64, (PORTRAND_AS_CONST unsigned long long **constants));
PORTRAND_AS_FUNCTION(GetVersion, (int *version));
/* clang-format on */
#undef PORTRAND_AS_HANDLE

#endif

#undef PORTRAND_AS
#undef PORTRAND_AS_CONSTANT
#undef PORTRAND_AS_FUNCTION
#undef PORTRAND_AS_CONST
#undef PORTRAND_AS_ENUMERATOR
