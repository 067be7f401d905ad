/* The functions that cuRAND and hipRAND have in common. Each of curand.c and hiprand.c includes
 * this once, after these:
 *
 *   AS(name)             the library's function or type
 *   CREATE(of), GET(of)  the constructor and the table getter for the library's numbers
 *   PORTABLE_DIALECT     that of its portable generators
 *   LIBRARY              its name
 *   CONSTANTS            the qualifier of its scramble constants
 *   to_status, to_type   which convert those enums
 *   admit                which refuses what the library would and portrand would not
 */
#include "common.h"

#define HANDLE AS(Generator_t) generator
#define ON_GENERATOR(name, ...)                                                                    \
    to_status(portrand##name((portrandGenerator_t)generator, __VA_ARGS__))
#define IF_ADMITTED(use, name, ...)                                                                \
    (admit(generator, use) ? admit(generator, use) : ON_GENERATOR(name, __VA_ARGS__))
#define NORMALS(name) IF_ADMITTED(n % 2 ? ODD_NORMALS : PLAIN_USE, name, output, n, mean, stddev)

static AS(Status_t) create(bool on_host, AS(Generator_t) * generator, AS(RngType_t) type)
{
    portrandGenerator_t created = NULL;
    const portrandStatus_t status = (on_host ? CREATE(GeneratorHost) : CREATE(Generator))(
        generator ? &created : NULL, to_type(type));
    if (created) {
        stand_in(created, LIBRARY, PORTABLE_DIALECT);
    }
    if (generator) {
        *generator = (AS(Generator_t))created;
    }
    return to_status(status);
}

/* clang-format off */
AS(Status_t) AS(CreateGenerator)(AS(Generator_t) *generator, AS(RngType_t) type) { return create(false, generator, type); }
AS(Status_t) AS(CreateGeneratorHost)(AS(Generator_t) *generator, AS(RngType_t) type) { return create(true, generator, type); }
AS(Status_t) AS(DestroyGenerator)(HANDLE) { return admit(generator, DESTRUCTION) ? admit(generator, DESTRUCTION) : to_status(portrandDestroyGenerator((portrandGenerator_t)generator)); }
AS(Status_t) AS(GenerateSeeds)(HANDLE) { return to_status(portrandGenerateSeeds((portrandGenerator_t)generator)); }

AS(Status_t) AS(SetStream)(HANDLE, portrand_compat_stream stream) { return ON_GENERATOR(SetStream, stream); }
AS(Status_t) AS(SetPseudoRandomGeneratorSeed)(HANDLE, unsigned long long seed) { return IF_ADMITTED(SEED, SetPseudoRandomGeneratorSeed, seed); }
AS(Status_t) AS(SetGeneratorOffset)(HANDLE, unsigned long long offset) { return IF_ADMITTED(OFFSET, SetGeneratorOffset, offset); }
AS(Status_t) AS(SetGeneratorOrdering)(HANDLE, AS(Ordering_t) ordering) { return ON_GENERATOR(SetGeneratorOrdering, (portrandOrdering_t)ordering); }
AS(Status_t) AS(SetQuasiRandomGeneratorDimensions)(HANDLE, unsigned int dimensions) { return ON_GENERATOR(SetQuasiRandomGeneratorDimensions, dimensions); }

AS(Status_t) AS(Generate)(HANDLE, unsigned int *output, size_t n) { return ON_GENERATOR(Generate, output, n); }
AS(Status_t) AS(GenerateLongLong)(HANDLE, unsigned long long *output, size_t n) { return IF_ADMITTED(LONG_LONG, GenerateLongLong, output, n); }
AS(Status_t) AS(GenerateUniform)(HANDLE, float *output, size_t n) { return ON_GENERATOR(GenerateUniform, output, n); }
AS(Status_t) AS(GenerateUniformDouble)(HANDLE, double *output, size_t n) { return ON_GENERATOR(GenerateUniformDouble, output, n); }
AS(Status_t) AS(GenerateNormal)(HANDLE, float *output, size_t n, float mean, float stddev) { return NORMALS(GenerateNormal); }
AS(Status_t) AS(GenerateNormalDouble)(HANDLE, double *output, size_t n, double mean, double stddev) { return NORMALS(GenerateNormalDouble); }
AS(Status_t) AS(GenerateLogNormal)(HANDLE, float *output, size_t n, float mean, float stddev) { return NORMALS(GenerateLogNormal); }
AS(Status_t) AS(GenerateLogNormalDouble)(HANDLE, double *output, size_t n, double mean, double stddev) { return NORMALS(GenerateLogNormalDouble); }
AS(Status_t) AS(GeneratePoisson)(HANDLE, unsigned int *output, size_t n, double rate) { return ON_GENERATOR(GeneratePoisson, output, n, rate); }

AS(Status_t) AS(GetDirectionVectors32)(AS(DirectionVectors32_t) **vectors, AS(DirectionVectorSet_t) set) { return to_status(GET(DirectionVectors32)(vectors, (portrandDirectionVectorSet_t)set)); }
AS(Status_t) AS(GetDirectionVectors64)(AS(DirectionVectors64_t) **vectors, AS(DirectionVectorSet_t) set) { return to_status(GET(DirectionVectors64)(vectors, (portrandDirectionVectorSet_t)set)); }
AS(Status_t) AS(GetScrambleConstants32)(CONSTANTS unsigned int **constants) { return to_status(GET(ScrambleConstants32)((const unsigned int **)constants)); }
AS(Status_t) AS(GetScrambleConstants64)(CONSTANTS unsigned long long **constants) { return to_status(GET(ScrambleConstants64)((const unsigned long long **)constants)); }
/* clang-format on */

#ifndef PORTRAND_COMPAT_PLAIN_SYMBOLS
/* The drop-in headers' kernels read portrand's tables. Other programs need their library's. */

AS(Status_t) AS(CreatePoissonDistribution)(double rate, AS(DiscreteDistribution_t) * distribution)
{
    portrandDiscreteDistribution_t created = NULL;
    const portrandStatus_t status =
        portrandCreatePoissonDistribution(rate, distribution ? &created : NULL);
    if (distribution) {
        *distribution = (AS(DiscreteDistribution_t))created;
    }
    return to_status(status);
}

AS(Status_t) AS(DestroyDistribution)(AS(DiscreteDistribution_t) distribution)
{
    return to_status(portrandDestroyDistribution((portrandDiscreteDistribution_t)distribution));
}
#endif
