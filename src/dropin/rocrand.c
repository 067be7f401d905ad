/* rocRAND's host API over the portable provider. */
#include "common.h"
#include "rocrand_sobol.h"
#include "rocrand_status.h"

#include <portrand/portrand_runtime.h>

#include <pthread.h>
#include <stdbool.h>

#define HANDLE rocrand_generator generator
#define OURS ((portrandGenerator_t)generator)
#define GENERATE(name, ...)                                                                        \
    to_status(wait_for_stream(generator) ? PORTRAND_STATUS_LAUNCH_FAILURE                          \
                                         : portrand##name(OURS, __VA_ARGS__))

#define TYPE_CASE(name, value)                                                                     \
    case ROCRAND_##name:                                                                           \
        return PORTRAND_##name;

static portrandRngType_t to_type(rocrand_rng_type type)
{
    switch (type) {
        PORTRAND_ROCRAND_TYPE_LIST(TYPE_CASE)
    }
    return PORTRAND_RNG_TEST;
}

static portrandRngType_t type_of(HANDLE)
{
    portrandRngType_t type = PORTRAND_RNG_TEST;
    (void)portrandGetGeneratorType(OURS, &type);
    return type;
}

/* Programs ignore rocRAND's refusal of 64-bit values or work round it. If the call succeeded, the
 * numbers after it would change. */
static bool is_narrow(HANDLE)
{
    const portrandRngType_t type = type_of(generator);
    return generator && type != PORTRAND_RNG_PSEUDO_THREEFRY2_64_20 &&
           type != PORTRAND_RNG_PSEUDO_THREEFRY4_64_20 && type < PORTRAND_RNG_QUASI_SOBOL64;
}

/* rocrand_create_generator_host() promises to write in its stream's order. Ours writes before it
 * returns, so it first waits for what may still be reading the output. */
typedef struct in_order {
    rocrand_generator generator;
    portrandStream_t stream;
    struct in_order *next;
} in_order;

static in_order *ordered;
static pthread_mutex_t ordered_lock = PTHREAD_MUTEX_INITIALIZER;

static in_order *find_ordered(HANDLE, bool unlist)
{
    pthread_mutex_lock(&ordered_lock);
    in_order **link = &ordered;
    while (*link && (*link)->generator != generator) {
        link = &(*link)->next;
    }
    in_order *found = *link;
    if (found && unlist) {
        *link = found->next;
    }
    pthread_mutex_unlock(&ordered_lock);
    return found;
}

static portrandStatus_t wait_for_stream(HANDLE)
{
    const in_order *found = find_ordered(generator, false);
    int devices = 0;
    return found && !portrandGetDeviceCount(&devices) && devices > 0
               ? portrandStreamSynchronize(found->stream)
               : PORTRAND_STATUS_SUCCESS;
}

static rocrand_status create(portrandStatus_t (*constructor)(portrandGenerator_t *,
                                                             portrandRngType_t),
                             rocrand_generator *generator, rocrand_rng_type type)
{
    portrandGenerator_t created = NULL;
    const portrandStatus_t status = constructor(generator ? &created : NULL, to_type(type));
    if (created) {
        stand_in(created, "rocRAND", PORTRAND_DIALECT_ROCRAND);
    }
    if (generator) {
        *generator = (rocrand_generator)created;
    }
    return to_status(status);
}

rocrand_status rocrand_create_generator_host(rocrand_generator *generator, rocrand_rng_type type)
{
    in_order *entry = malloc(sizeof *entry);
    const rocrand_status status = entry
                                      ? create(portrandCreatePortableGeneratorHost, generator, type)
                                      : ROCRAND_STATUS_ALLOCATION_FAILED;
    if (status != ROCRAND_STATUS_SUCCESS) {
        free(entry);
        return status;
    }
    pthread_mutex_lock(&ordered_lock);
    *entry = (in_order){*generator, NULL, ordered};
    ordered = entry;
    pthread_mutex_unlock(&ordered_lock);
    return status;
}

rocrand_status rocrand_destroy_generator(HANDLE)
{
    free(find_ordered(generator, true));
    return to_status(portrandDestroyGenerator(OURS));
}

rocrand_status rocrand_set_stream(HANDLE, portrand_compat_stream stream)
{
    in_order *found = find_ordered(generator, false);
    if (found) {
        found->stream = stream;
    }
    return to_status(portrandSetStream(OURS, stream));
}

rocrand_status rocrand_set_seed(HANDLE, unsigned long long seed)
{
    return type_of(generator) >= PORTRAND_RNG_QUASI_DEFAULT
               ? ROCRAND_STATUS_SUCCESS
               : to_status(portrandSetPseudoRandomGeneratorSeed(OURS, seed));
}

rocrand_status rocrand_set_seed_uint4(HANDLE, portrand_words4 seed)
{
    const unsigned words[] = {seed.x, seed.y, seed.z, seed.w};
    return to_status(portrandSetPseudoRandomGeneratorSeedWords(OURS, words));
}

rocrand_status rocrand_get_version(int *version)
{
    if (!version) {
        return ROCRAND_STATUS_OUT_OF_RANGE;
    }
    *version = ROCRAND_VERSION;
    return ROCRAND_STATUS_SUCCESS;
}

/* clang-format off */
rocrand_status rocrand_create_generator(rocrand_generator *generator, rocrand_rng_type type) { return create(portrandCreatePortableGenerator, generator, type); }
rocrand_status rocrand_create_generator_host_blocking(rocrand_generator *generator, rocrand_rng_type type) { return create(portrandCreatePortableGeneratorHost, generator, type); }
rocrand_status rocrand_initialize_generator(HANDLE) { return to_status(portrandGenerateSeeds(OURS)); }
rocrand_status rocrand_set_offset(HANDLE, unsigned long long offset) { return to_status(portrandSetGeneratorOffset(OURS, offset)); }
rocrand_status rocrand_set_ordering(HANDLE, rocrand_ordering ordering) { return to_status(portrandSetGeneratorOrdering(OURS, (portrandOrdering_t)ordering)); }
rocrand_status rocrand_set_quasi_random_generator_dimensions(HANDLE, unsigned int dimensions) { return to_status(portrandSetQuasiRandomGeneratorDimensions(OURS, dimensions)); }

rocrand_status rocrand_generate(HANDLE, unsigned int *output, size_t n) { return GENERATE(Generate, output, n); }
rocrand_status rocrand_generate_long_long(HANDLE, unsigned long long *output, size_t n) { return is_narrow(generator) ? ROCRAND_STATUS_TYPE_ERROR : GENERATE(GenerateLongLong, output, n); }
rocrand_status rocrand_generate_char(HANDLE, unsigned char *output, size_t n) { return GENERATE(GenerateChar, output, n); }
rocrand_status rocrand_generate_short(HANDLE, unsigned short *output, size_t n) { return GENERATE(GenerateShort, output, n); }
rocrand_status rocrand_generate_uniform(HANDLE, float *output, size_t n) { return GENERATE(GenerateUniform, output, n); }
rocrand_status rocrand_generate_uniform_double(HANDLE, double *output, size_t n) { return GENERATE(GenerateUniformDouble, output, n); }
rocrand_status rocrand_generate_uniform_half(HANDLE, portrandHalf *output, size_t n) { return GENERATE(GenerateUniformHalf, output, n); }
rocrand_status rocrand_generate_normal(HANDLE, float *output, size_t n, float mean, float stddev) { return GENERATE(GenerateNormal, output, n, mean, stddev); }
rocrand_status rocrand_generate_normal_double(HANDLE, double *output, size_t n, double mean, double stddev) { return GENERATE(GenerateNormalDouble, output, n, mean, stddev); }
rocrand_status rocrand_generate_normal_half(HANDLE, portrandHalf *output, size_t n, portrandHalf mean, portrandHalf stddev) { return GENERATE(GenerateNormalHalf, output, n, to_float(mean), to_float(stddev)); }
rocrand_status rocrand_generate_log_normal(HANDLE, float *output, size_t n, float mean, float stddev) { return GENERATE(GenerateLogNormal, output, n, mean, stddev); }
rocrand_status rocrand_generate_log_normal_double(HANDLE, double *output, size_t n, double mean, double stddev) { return GENERATE(GenerateLogNormalDouble, output, n, mean, stddev); }
rocrand_status rocrand_generate_log_normal_half(HANDLE, portrandHalf *output, size_t n, portrandHalf mean, portrandHalf stddev) { return GENERATE(GenerateLogNormalHalf, output, n, to_float(mean), to_float(stddev)); }
rocrand_status rocrand_generate_poisson(HANDLE, unsigned int *output, size_t n, double rate) { return GENERATE(GeneratePoisson, output, n, rate); }

rocrand_status rocrand_get_direction_vectors32(const unsigned int **vectors, rocrand_direction_vector_set set) { return to_status(getRocrandDirectionVectors32((portrandDirectionVectors32_t **)vectors, (portrandDirectionVectorSet_t)set)); }
rocrand_status rocrand_get_direction_vectors64(const unsigned long long **vectors, rocrand_direction_vector_set set) { return to_status(getRocrandDirectionVectors64((portrandDirectionVectors64_t **)vectors, (portrandDirectionVectorSet_t)set)); }
rocrand_status rocrand_get_scramble_constants32(const unsigned int **constants) { return to_status(getRocrandScrambleConstants32(constants)); }
rocrand_status rocrand_get_scramble_constants64(const unsigned long long **constants) { return to_status(getRocrandScrambleConstants64(constants)); }
/* clang-format on */
