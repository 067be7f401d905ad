/** @file
 * Generators that fill arrays with random numbers, on a GPU or on the CPU.
 *
 * Every call has one contract on every backend and provider (docs/host-api.md). In short: a null
 * generator is NOT_INITIALIZED, any other null pointer or bad value is OUT_OF_RANGE, and a refused
 * call writes nothing, leaves the position and explains itself in portrandGetLastErrorMessage().
 */
#ifndef PORTRAND_H
#define PORTRAND_H

#include "portrand_types.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct portrandLaw;

/** @name Creating generators
 * A new generator has seed 0, offset 0, the default ordering, one dimension and the default stream.
 * Its dialect is OWN, or the one that `PORTRAND_DIALECT` in the environment names.
 * One that writes device memory belongs to the device that was current at its creation; without a
 * usable GPU that is INITIALIZATION_FAILED. An unknown type is TYPE_ERROR.
 * @{ */

/** Creates a generator of cuRAND's or rocRAND's numbers that writes device memory. It is portable
 * instead in a build without those libraries, or with `PORTRAND_PROVIDER=portable` in the
 * environment. */
PORTRAND_API portrandStatus_t portrandCreateGenerator(portrandGenerator_t *generator,
                                                      portrandRngType_t type);

/** As portrandCreateGenerator(), but it computes on the CPU and writes host memory. */
PORTRAND_API portrandStatus_t portrandCreateGeneratorHost(portrandGenerator_t *generator,
                                                          portrandRngType_t type);

/** Creates a generator that gives the same bits on every GPU and CPU, and writes device memory. */
PORTRAND_API portrandStatus_t portrandCreatePortableGenerator(portrandGenerator_t *generator,
                                                              portrandRngType_t type);

/** As portrandCreatePortableGenerator(), but it writes host memory and needs no GPU. */
PORTRAND_API portrandStatus_t portrandCreatePortableGeneratorHost(portrandGenerator_t *generator,
                                                                  portrandRngType_t type);

/** Frees a generator. Work that it has queued still completes. Destroying NULL succeeds. */
PORTRAND_API portrandStatus_t portrandDestroyGenerator(portrandGenerator_t generator);

/** @} */
/** @name Settings
 * Setting the seed, offset, ordering or dimensions restarts the generator, exactly as a fresh one
 * with those settings, even if the value is the same as before. In the CURAND dialect only the
 * offset does: the others keep the position, as cuRAND's do.
 * @{ */

/** Sets whose numbers and habits the generator has, and restarts it. A vendor generator takes OWN
 * or its own vendor's dialect. What a generator lacks is NOT_IMPLEMENTED. */
PORTRAND_API portrandStatus_t portrandSetGeneratorDialect(portrandGenerator_t generator,
                                                          portrandDialect_t dialect);

/** Queues later work on `stream`, after the work already queued. The old stream must still exist.
 * A host generator accepts any stream and ignores it. */
PORTRAND_API portrandStatus_t portrandSetStream(portrandGenerator_t generator,
                                                portrandStream_t stream);

/** Sets the seed. Quasi-random generators give TYPE_ERROR, except portable scrambled Sobol. A seed
 * that would leave MRG32k3a stuck is OUT_OF_RANGE. */
PORTRAND_API portrandStatus_t portrandSetPseudoRandomGeneratorSeed(portrandGenerator_t generator,
                                                                   unsigned long long seed);

/** Seeds LFSR113 with its four components, and restarts it. A word under 2, 8, 16 or 128, in that
 * order, has that number added. Other generators give TYPE_ERROR. */
PORTRAND_API portrandStatus_t portrandSetPseudoRandomGeneratorSeedWords(
    portrandGenerator_t generator, const unsigned int words[4]);

/** Sets where the generator starts. After the offset k, a call for n values gives the last n of one
 * such call for k + n. Sobol counts points, and a vendor's dialect counts as that vendor does.
 * MTGP32 and MT19937 give TYPE_ERROR for any offset but 0. */
PORTRAND_API portrandStatus_t portrandSetGeneratorOffset(portrandGenerator_t generator,
                                                         unsigned long long offset);

/** Sets the ordering. SEEDED is for XORWOW alone. BEST and DYNAMIC mean DEFAULT where the provider
 * has no such ordering. */
PORTRAND_API portrandStatus_t portrandSetGeneratorOrdering(portrandGenerator_t generator,
                                                           portrandOrdering_t ordering);

/** Sets the dimensions of a quasi-random generator, from 1 to PORTRAND_MAX_DIMENSIONS. */
PORTRAND_API portrandStatus_t
portrandSetQuasiRandomGeneratorDimensions(portrandGenerator_t generator, unsigned int dimensions);

/** Does now the set-up that the next call would do. It never moves the position. */
PORTRAND_API portrandStatus_t portrandGenerateSeeds(portrandGenerator_t generator);

/** @} */
/** @name Asking a generator
 * A setting that the generator does not take is TYPE_ERROR, as it is when set.
 * @{ */

/** Gives the generator's type, with PSEUDO_DEFAULT and QUASI_DEFAULT resolved. */
PORTRAND_API portrandStatus_t portrandGetGeneratorType(portrandGenerator_t generator,
                                                       portrandRngType_t *type);

/** Gives the provider that computes the generator's numbers. */
PORTRAND_API portrandStatus_t portrandGetGeneratorProvider(portrandGenerator_t generator,
                                                           portrandProvider_t *provider);

/** Gives the dialect. */
PORTRAND_API portrandStatus_t portrandGetGeneratorDialect(portrandGenerator_t generator,
                                                          portrandDialect_t *dialect);

/** Gives the seed. */
PORTRAND_API portrandStatus_t portrandGetPseudoRandomGeneratorSeed(portrandGenerator_t generator,
                                                                   unsigned long long *seed);

/** Gives the offset as it was set; generating does not change it. */
PORTRAND_API portrandStatus_t portrandGetGeneratorOffset(portrandGenerator_t generator,
                                                         unsigned long long *offset);

/** Gives the ordering as it was set. */
PORTRAND_API portrandStatus_t portrandGetGeneratorOrdering(portrandGenerator_t generator,
                                                           portrandOrdering_t *ordering);

/** Gives the dimensions of a quasi-random generator. */
PORTRAND_API portrandStatus_t
portrandGetQuasiRandomGeneratorDimensions(portrandGenerator_t generator, unsigned int *dimensions);

/** Gives the number of a quasi-random generator's next point, which is the offset that would go on
 * from here. After the last point that is OUT_OF_RANGE. */
PORTRAND_API portrandStatus_t
portrandGetQuasiRandomGeneratorNextPoint(portrandGenerator_t generator, unsigned long long *point);

/** @} */
/** @name Generating
 * Each call writes exactly `n` elements, for any `n`, at any address aligned to the element. Device
 * generators work asynchronously on their stream. With D dimensions, `n` must be a multiple of D
 * (else LENGTH_NOT_MULTIPLE), and the output holds all points' first dimension, then their second.
 * Deviations must not be negative, and the type must hold the mean plus or minus three of them (for
 * log-normals, the exponential of that).
 * @{ */

/** The values of a law from portrand_law.h, as the call below for that law and type gives them. A
 * uniform law must be on (0, 1]. A law that only keys make is NOT_IMPLEMENTED. */
PORTRAND_API portrandStatus_t portrandGeneratorFill(portrandGenerator_t generator,
                                                    const struct portrandLaw *law, void *output,
                                                    size_t n);

/** Raw 32-bit words. TYPE_ERROR on 64-bit Sobol, except in the ROCRAND dialect. */
PORTRAND_API portrandStatus_t portrandGenerate(portrandGenerator_t generator, unsigned int *output,
                                               size_t n);

/** Random bytes. TYPE_ERROR on 64-bit Sobol, except in the ROCRAND dialect. */
PORTRAND_API portrandStatus_t portrandGenerateChar(portrandGenerator_t generator,
                                                   unsigned char *output, size_t n);

/** Random 16-bit integers. TYPE_ERROR on 64-bit Sobol, except in the ROCRAND dialect. */
PORTRAND_API portrandStatus_t portrandGenerateShort(portrandGenerator_t generator,
                                                    unsigned short *output, size_t n);

/** 64-bit Sobol values, or two raw words each, low first. TYPE_ERROR on 32-bit Sobol. */
PORTRAND_API portrandStatus_t portrandGenerateLongLong(portrandGenerator_t generator,
                                                       unsigned long long *output, size_t n);

/** Uniform floats in (0, 1]. */
PORTRAND_API portrandStatus_t portrandGenerateUniform(portrandGenerator_t generator, float *output,
                                                      size_t n);

/** Uniform doubles in (0, 1]. */
PORTRAND_API portrandStatus_t portrandGenerateUniformDouble(portrandGenerator_t generator,
                                                            double *output, size_t n);

/** Uniform halves in (0, 1]. */
PORTRAND_API portrandStatus_t portrandGenerateUniformHalf(portrandGenerator_t generator,
                                                          portrandHalf *output, size_t n);

/** Normal floats. */
PORTRAND_API portrandStatus_t portrandGenerateNormal(portrandGenerator_t generator, float *output,
                                                     size_t n, float mean, float stddev);

/** Normal doubles. */
PORTRAND_API portrandStatus_t portrandGenerateNormalDouble(portrandGenerator_t generator,
                                                           double *output, size_t n, double mean,
                                                           double stddev);

/** Normal halves. */
PORTRAND_API portrandStatus_t portrandGenerateNormalHalf(portrandGenerator_t generator,
                                                         portrandHalf *output, size_t n, float mean,
                                                         float stddev);

/** Log-normal floats: `mean` and `stddev` are those of the logarithm. */
PORTRAND_API portrandStatus_t portrandGenerateLogNormal(portrandGenerator_t generator,
                                                        float *output, size_t n, float mean,
                                                        float stddev);

/** Log-normal doubles: `mean` and `stddev` are those of the logarithm. */
PORTRAND_API portrandStatus_t portrandGenerateLogNormalDouble(portrandGenerator_t generator,
                                                              double *output, size_t n, double mean,
                                                              double stddev);

/** Log-normal halves: `mean` and `stddev` are those of the logarithm. */
PORTRAND_API portrandStatus_t portrandGenerateLogNormalHalf(portrandGenerator_t generator,
                                                            portrandHalf *output, size_t n,
                                                            float mean, float stddev);

/** Poisson values. `rate` runs from 0 to 400,000 (vendor provider) or 2e9 (portable). */
PORTRAND_API portrandStatus_t portrandGeneratePoisson(portrandGenerator_t generator,
                                                      unsigned int *output, size_t n, double rate);

/** Poisson values by a chosen method. CHOOSE_BEST works everywhere; the others work where cuRAND
 * implements them, and are NOT_IMPLEMENTED elsewhere. */
PORTRAND_API portrandStatus_t portrandGeneratePoissonMethod(portrandGenerator_t generator,
                                                            unsigned int *output, size_t n,
                                                            double rate, portrandMethod_t method);

/** @} */
/** @name Checkpoints
 * For portable generators; a vendor generator gives NOT_IMPLEMENTED. A checkpoint holds the
 * settings and the position, and continues on any GPU or CPU (docs/checkpoints.md).
 * @{ */

/** Writes a checkpoint into `*size` bytes of host memory, and sets `*size` to its length. A null
 * `buffer` only asks for that length; a buffer that is too small is OUT_OF_RANGE. It may wait for
 * the generator's stream. */
PORTRAND_API portrandStatus_t portrandSaveGenerator(portrandGenerator_t generator, void *buffer,
                                                    size_t *size);

/** Continues from a checkpoint of exactly `size` bytes; the stream stays. One that is cut short or
 * damaged is OUT_OF_RANGE, a newer one VERSION_MISMATCH, and one of another generator type
 * TYPE_ERROR; the generator then stays as it was. */
PORTRAND_API portrandStatus_t portrandLoadGenerator(portrandGenerator_t generator,
                                                    const void *buffer, size_t size);

/** Creates an independent generator with the same device, stream, settings and position. */
PORTRAND_API portrandStatus_t portrandCloneGenerator(portrandGenerator_t *copy,
                                                     portrandGenerator_t generator);

/** @} */
/** @name Tables for kernels
 * @{ */

/** Builds a Poisson distribution on the current device, for vendor and portable states alike.
 * `rate` runs from 0 to 2e9. */
PORTRAND_API portrandStatus_t
portrandCreatePoissonDistribution(double rate, portrandDiscreteDistribution_t *distribution);

/** Frees a distribution. Destroying NULL succeeds. */
PORTRAND_API portrandStatus_t
portrandDestroyDistribution(portrandDiscreteDistribution_t distribution);

/** Gives a 32-bit set's direction vectors for PORTRAND_MAX_DIMENSIONS dimensions. The table is the
 * vendor's, or the portable one where there is none. It is in host memory and belongs to the
 * library: do not write to it. */
PORTRAND_API portrandStatus_t portrandGetDirectionVectors32(portrandDirectionVectors32_t **vectors,
                                                            portrandDirectionVectorSet_t set);

/** As portrandGetDirectionVectors32(), for a 64-bit set. */
PORTRAND_API portrandStatus_t portrandGetDirectionVectors64(portrandDirectionVectors64_t **vectors,
                                                            portrandDirectionVectorSet_t set);

/** Gives the constants that go with the scrambled 32-bit vectors, one for each dimension. */
PORTRAND_API portrandStatus_t portrandGetScrambleConstants32(const unsigned int **constants);

/** Gives the constants that go with the scrambled 64-bit vectors, one for each dimension. */
PORTRAND_API portrandStatus_t portrandGetScrambleConstants64(const unsigned long long **constants);

/** As portrandGetDirectionVectors32(), but the portable table whichever vendor is linked. The
 * scrambled one is that of the portable generator at seed 0. */
PORTRAND_API portrandStatus_t portrandGetPortableDirectionVectors32(
    portrandDirectionVectors32_t **vectors, portrandDirectionVectorSet_t set);

/** As portrandGetPortableDirectionVectors32(), for a 64-bit set. */
PORTRAND_API portrandStatus_t portrandGetPortableDirectionVectors64(
    portrandDirectionVectors64_t **vectors, portrandDirectionVectorSet_t set);

/** Gives the constants that go with portrandGetPortableDirectionVectors32()'s scrambled set. */
PORTRAND_API portrandStatus_t
portrandGetPortableScrambleConstants32(const unsigned int **constants);

/** Gives the constants that go with portrandGetPortableDirectionVectors64()'s scrambled set. */
PORTRAND_API portrandStatus_t
portrandGetPortableScrambleConstants64(const unsigned long long **constants);

/** Writes the direction vectors of the portable Sobol32 generator to the caller's host memory.
 * `vectors` has room for `count` dimensions; the first is dimension `first`, counted
 * from 0. `first + count` is at most PORTRAND_MAX_DIMENSIONS. */
PORTRAND_API portrandStatus_t portrandMakePortableDirectionVectors32(
    portrandDirectionVectors32_t *vectors, unsigned int first, unsigned int count);

/** As portrandMakePortableDirectionVectors32(), for Sobol64. */
PORTRAND_API portrandStatus_t portrandMakePortableDirectionVectors64(
    portrandDirectionVectors64_t *vectors, unsigned int first, unsigned int count);

/** As portrandMakePortableDirectionVectors32(), for portable scrambled Sobol32 with this `seed`. It
 * also writes the `count` scramble constants that go with the vectors. */
PORTRAND_API portrandStatus_t portrandMakePortableScrambledVectors32(
    portrandDirectionVectors32_t *vectors, unsigned int *constants, unsigned int first,
    unsigned int count, unsigned long long seed);

/** As portrandMakePortableScrambledVectors32(), for scrambled Sobol64. */
PORTRAND_API portrandStatus_t portrandMakePortableScrambledVectors64(
    portrandDirectionVectors64_t *vectors, unsigned long long *constants, unsigned int first,
    unsigned int count, unsigned long long seed);

/** @} */
/** @name About the library
 * @{ */

/** Gives portrand's version: major * 10000 + minor * 100 + patch. */
PORTRAND_API portrandStatus_t portrandGetVersion(int *version);

/** Gives one part of portrand's version. */
PORTRAND_API portrandStatus_t portrandGetProperty(portrandProperty_t property, int *value);

/** Gives the backend in use. The first call that needs one chooses it: the first of the build's
 * list that loads and has a device, or else the first that loads. If none loads, every call that
 * needs one fails with the reason. `PORTRAND_BACKEND` in the environment replaces the list. */
PORTRAND_API portrandStatus_t portrandGetBackend(portrandBackend_t *backend);

/** Why each other backend that was tried was passed over, a line each; "" if there is none. */
PORTRAND_API const char *portrandGetBackendReport(void);

/** Gives cuRAND's or rocRAND's version in that library's own numbering, or 0 if there is none. */
PORTRAND_API portrandStatus_t portrandGetVendorVersion(int *version);

/** @} */
/** @name Names and messages
 * None of these returns NULL. A name is the enumerator's spelling, or "unknown".
 * @{ */

/** The name of a status. */
PORTRAND_API const char *portrandGetStatusName(portrandStatus_t status);

/** The name of a generator type. */
PORTRAND_API const char *portrandGetRngTypeName(portrandRngType_t type);

/** The name of an ordering. */
PORTRAND_API const char *portrandGetOrderingName(portrandOrdering_t ordering);

/** The name of a set of direction vectors. */
PORTRAND_API const char *portrandGetDirectionVectorSetName(portrandDirectionVectorSet_t set);

/** The name of a Poisson method. */
PORTRAND_API const char *portrandGetMethodName(portrandMethod_t method);

/** The name of a part of the version. */
PORTRAND_API const char *portrandGetPropertyName(portrandProperty_t property);

/** The name of a backend. */
PORTRAND_API const char *portrandGetBackendName(portrandBackend_t backend);

/** The name of a provider. */
PORTRAND_API const char *portrandGetProviderName(portrandProvider_t provider);

/** The name of a dialect. */
PORTRAND_API const char *portrandGetDialectName(portrandDialect_t dialect);

/** A sentence that says what a status means. */
PORTRAND_API const char *portrandGetStatusString(portrandStatus_t status);

/** This thread's last failure, with the offending value and the vendor's own code; "" before the
 * first. The text stays until this thread's next failure. */
PORTRAND_API const char *portrandGetLastErrorMessage(void);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
