/* The host API that cuRAND and hipRAND have in common. Each of curand.h and hiprand.h includes this
 * once, after its status, type and handle types and these macros:
 *
 *   PORTRAND_AS(name)           the library's function or type
 *   PORTRAND_AS_CONSTANT(name)  its enumerator
 *   PORTRAND_AS_OURS(name)      this layer's function: `type` and `status` convert those enums,
 *                               and `admit` refuses what the library would and portrand would not
 *   PORTRAND_AS_FROM(verb, of)  portrand's constructor or table getter, for the library's numbers
 *   PORTRAND_AS_VERSION         the version that it claims
 *   PORTRAND_AS_CONST           the qualifier of its scramble constants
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

/* The functions are static because libportrand calls the real ones of the same names. */
#define PORTRAND_AS_API static inline PORTRAND_AS(Status_t)
#define PORTRAND_AS_CALL(name, ...) PORTRAND_AS_OURS(status)(portrand##name(__VA_ARGS__))
#define PORTRAND_AS_ON_GENERATOR(name, ...)                                                        \
    PORTRAND_AS_CALL(name, (portrandGenerator_t)generator, __VA_ARGS__)
#define PORTRAND_AS_IF_ADMITTED(use, name, ...)                                                    \
    (PORTRAND_AS_OURS(admit)(generator, use) ? PORTRAND_AS_OURS(admit)(generator, use)             \
                                             : PORTRAND_AS_ON_GENERATOR(name, __VA_ARGS__))
#define PORTRAND_AS_NORMALS(name)                                                                  \
    PORTRAND_AS_IF_ADMITTED(n % 2 ? PORTRAND_COMPAT_ODD_NORMALS : PORTRAND_COMPAT_PLAIN, name,     \
                            output, n, mean, stddev)

PORTRAND_AS_API PORTRAND_AS_OURS(create)(int on_host, PORTRAND_AS(Generator_t) * generator,
                                         PORTRAND_AS(RngType_t) type)
{
    portrandGenerator_t created = NULL;
    const portrandStatus_t status =
        (on_host ? PORTRAND_AS_FROM(Create, GeneratorHost) : PORTRAND_AS_FROM(Create, Generator))(
            generator ? &created : NULL, PORTRAND_AS_OURS(type)(type));
    if (generator) {
        portrand_compat_set_dialect(created);
        *generator = (PORTRAND_AS(Generator_t))created;
    }
    return PORTRAND_AS_OURS(status)(status);
}

PORTRAND_AS_API PORTRAND_AS(CreateGenerator)(PORTRAND_AS(Generator_t) * generator,
                                             PORTRAND_AS(RngType_t) type)
{
    return PORTRAND_AS_OURS(create)(0, generator, type);
}

PORTRAND_AS_API PORTRAND_AS(CreateGeneratorHost)(PORTRAND_AS(Generator_t) * generator,
                                                 PORTRAND_AS(RngType_t) type)
{
    return PORTRAND_AS_OURS(create)(1, generator, type);
}

PORTRAND_AS_API PORTRAND_AS(DestroyGenerator)(PORTRAND_AS(Generator_t) generator)
{
    return PORTRAND_AS_CALL(DestroyGenerator, (portrandGenerator_t)generator);
}

PORTRAND_AS_API PORTRAND_AS(SetStream)(PORTRAND_AS(Generator_t) generator,
                                       portrand_compat_stream stream)
{
    return PORTRAND_AS_ON_GENERATOR(SetStream, stream);
}

PORTRAND_AS_API PORTRAND_AS(SetPseudoRandomGeneratorSeed)(PORTRAND_AS(Generator_t) generator,
                                                          unsigned long long seed)
{
    unsigned long long now = 0;
    return portrand_compat_lacks_dialect((portrandGenerator_t)generator) &&
                   !PORTRAND_AS_ON_GENERATOR(GetPseudoRandomGeneratorSeed, &now) && now == seed
               ? PORTRAND_AS_CONSTANT(STATUS_SUCCESS)
               : PORTRAND_AS_IF_ADMITTED(PORTRAND_COMPAT_SEED, SetPseudoRandomGeneratorSeed, seed);
}

PORTRAND_AS_API PORTRAND_AS(SetGeneratorOffset)(PORTRAND_AS(Generator_t) generator,
                                                unsigned long long offset)
{
    return PORTRAND_AS_IF_ADMITTED(PORTRAND_COMPAT_OFFSET, SetGeneratorOffset, offset);
}

PORTRAND_AS_API PORTRAND_AS(SetGeneratorOrdering)(PORTRAND_AS(Generator_t) generator,
                                                  PORTRAND_AS(Ordering_t) ordering)
{
    portrandOrdering_t now = PORTRAND_ORDERING_PSEUDO_DEFAULT;
    return portrand_compat_lacks_dialect((portrandGenerator_t)generator) &&
                   !PORTRAND_AS_ON_GENERATOR(GetGeneratorOrdering, &now) &&
                   now == (portrandOrdering_t)ordering
               ? PORTRAND_AS_CONSTANT(STATUS_SUCCESS)
               : PORTRAND_AS_ON_GENERATOR(SetGeneratorOrdering, (portrandOrdering_t)ordering);
}

PORTRAND_AS_API PORTRAND_AS(SetQuasiRandomGeneratorDimensions)(PORTRAND_AS(Generator_t) generator,
                                                               unsigned int dimensions)
{
    return PORTRAND_AS_ON_GENERATOR(SetQuasiRandomGeneratorDimensions, dimensions);
}

PORTRAND_AS_API PORTRAND_AS(GenerateSeeds)(PORTRAND_AS(Generator_t) generator)
{
    return PORTRAND_AS_CALL(GenerateSeeds, (portrandGenerator_t)generator);
}

PORTRAND_AS_API PORTRAND_AS(Generate)(PORTRAND_AS(Generator_t) generator, unsigned int *output,
                                      size_t n)
{
    return PORTRAND_AS_ON_GENERATOR(Generate, output, n);
}

PORTRAND_AS_API PORTRAND_AS(GenerateLongLong)(PORTRAND_AS(Generator_t) generator,
                                              unsigned long long *output, size_t n)
{
    return PORTRAND_AS_IF_ADMITTED(PORTRAND_COMPAT_LONG_LONG, GenerateLongLong, output, n);
}

PORTRAND_AS_API PORTRAND_AS(GenerateUniform)(PORTRAND_AS(Generator_t) generator, float *output,
                                             size_t n)
{
    return PORTRAND_AS_ON_GENERATOR(GenerateUniform, output, n);
}

PORTRAND_AS_API PORTRAND_AS(GenerateUniformDouble)(PORTRAND_AS(Generator_t) generator,
                                                   double *output, size_t n)
{
    return PORTRAND_AS_ON_GENERATOR(GenerateUniformDouble, output, n);
}

PORTRAND_AS_API PORTRAND_AS(GenerateNormal)(PORTRAND_AS(Generator_t) generator, float *output,
                                            size_t n, float mean, float stddev)
{
    return PORTRAND_AS_NORMALS(GenerateNormal);
}

PORTRAND_AS_API PORTRAND_AS(GenerateNormalDouble)(PORTRAND_AS(Generator_t) generator,
                                                  double *output, size_t n, double mean,
                                                  double stddev)
{
    return PORTRAND_AS_NORMALS(GenerateNormalDouble);
}

PORTRAND_AS_API PORTRAND_AS(GenerateLogNormal)(PORTRAND_AS(Generator_t) generator, float *output,
                                               size_t n, float mean, float stddev)
{
    return PORTRAND_AS_NORMALS(GenerateLogNormal);
}

PORTRAND_AS_API PORTRAND_AS(GenerateLogNormalDouble)(PORTRAND_AS(Generator_t) generator,
                                                     double *output, size_t n, double mean,
                                                     double stddev)
{
    return PORTRAND_AS_NORMALS(GenerateLogNormalDouble);
}

PORTRAND_AS_API PORTRAND_AS(GeneratePoisson)(PORTRAND_AS(Generator_t) generator,
                                             unsigned int *output, size_t n, double rate)
{
    return PORTRAND_AS_ON_GENERATOR(GeneratePoisson, output, n, rate);
}

PORTRAND_AS_API PORTRAND_AS(CreatePoissonDistribution)(double rate,
                                                       PORTRAND_AS(DiscreteDistribution_t) *
                                                           distribution)
{
    portrandDiscreteDistribution_t created = NULL;
    const portrandStatus_t status =
        portrandCreatePoissonDistribution(rate, distribution ? &created : NULL);
    if (distribution) {
        *distribution = (PORTRAND_AS(DiscreteDistribution_t))created;
    }
    return PORTRAND_AS_OURS(status)(status);
}

PORTRAND_AS_API PORTRAND_AS(DestroyDistribution)(PORTRAND_AS(DiscreteDistribution_t) distribution)
{
    return PORTRAND_AS_CALL(DestroyDistribution, (portrandDiscreteDistribution_t)distribution);
}

PORTRAND_AS_API PORTRAND_AS(GetDirectionVectors32)(PORTRAND_AS(DirectionVectors32_t) * *vectors,
                                                   PORTRAND_AS(DirectionVectorSet_t) set)
{
    return PORTRAND_AS_OURS(status)(
        PORTRAND_AS_FROM(Get, DirectionVectors32)(vectors, (portrandDirectionVectorSet_t)set));
}

PORTRAND_AS_API PORTRAND_AS(GetDirectionVectors64)(PORTRAND_AS(DirectionVectors64_t) * *vectors,
                                                   PORTRAND_AS(DirectionVectorSet_t) set)
{
    return PORTRAND_AS_OURS(status)(
        PORTRAND_AS_FROM(Get, DirectionVectors64)(vectors, (portrandDirectionVectorSet_t)set));
}

PORTRAND_AS_API PORTRAND_AS(GetScrambleConstants32)(PORTRAND_AS_CONST unsigned int **constants)
{
    return PORTRAND_AS_OURS(status)(
        PORTRAND_AS_FROM(Get, ScrambleConstants32)((const unsigned int **)constants));
}

PORTRAND_AS_API
PORTRAND_AS(GetScrambleConstants64)(PORTRAND_AS_CONST unsigned long long **constants)
{
    return PORTRAND_AS_OURS(status)(
        PORTRAND_AS_FROM(Get, ScrambleConstants64)((const unsigned long long **)constants));
}

PORTRAND_AS_API PORTRAND_AS(GetVersion)(int *version)
{
    if (!version) {
        return PORTRAND_AS_CONSTANT(STATUS_OUT_OF_RANGE);
    }
    *version = PORTRAND_AS_VERSION;
    return PORTRAND_AS_CONSTANT(STATUS_SUCCESS);
}

#undef PORTRAND_AS_API
#undef PORTRAND_AS_CALL
#undef PORTRAND_AS_ON_GENERATOR
#undef PORTRAND_AS_IF_ADMITTED
#undef PORTRAND_AS_NORMALS
#endif

#undef PORTRAND_AS
#undef PORTRAND_AS_CONSTANT
#undef PORTRAND_AS_OURS
#undef PORTRAND_AS_FROM
#undef PORTRAND_AS_VERSION
#undef PORTRAND_AS_CONST
#undef PORTRAND_AS_ENUMERATOR
