/* usage: generators host|device|brief
 * `brief` is `device` without MT19937, whose set-up is too long for the AMD emulator.
 * A cuRAND program that prints what its generators give. Renamed, it is a hipRAND program too.
 * Normals agree only to rounding, so few of their digits are printed. */
#include <curand.h>

#include "report.h"

#include <string.h>

#ifndef CURAND_H_
#error "Helper headers test this guard"
#endif

/* COUNT passes a row of XORWOW's lanes, and ends in the middle of the next. */
enum {
    COUNT = 6000,
    DIMENSIONS = 3
};

static const unsigned long long SEED = 0x123456789;
static const char *label;
static int on_device;
static void *output;
static union {
    float floats[COUNT];
    double doubles[COUNT];
} values;

static void fetch(size_t bytes)
{
    if (on_device) {
        REQUIRE(portrandMemcpy(&values, output, bytes));
    }
}

static void print_hash(const char *name, size_t element_size)
{
    fetch(COUNT * element_size);
    printf("%s %s %016llx\n", label, name, hash_of(&values, COUNT * element_size));
}

static void print_floats(const char *name)
{
    fetch(sizeof values.floats);
    printf("%s %s %.2f %.2f\n", label, name, values.floats[1], values.floats[COUNT - 1]);
}

static void print_doubles(const char *name)
{
    fetch(sizeof values.doubles);
    printf("%s %s %.6f %.6f\n", label, name, values.doubles[1], values.doubles[COUNT - 1]);
}

static curandGenerator_t create(curandRngType_t type)
{
    curandStatus_t (*const constructor)(curandGenerator_t *, curandRngType_t) =
        on_device ? &curandCreateGenerator : &curandCreateGeneratorHost;
    curandGenerator_t generator = NULL;
    REQUIRE(constructor(&generator, type));
    REQUIRE(curandSetStream(generator, NULL));
    if (type != CURAND_RNG_PSEUDO_MT19937 && type != CURAND_RNG_PSEUDO_MTGP32) {
        REQUIRE(curandSetGeneratorOffset(generator, 12344));
    }
    if (type < CURAND_RNG_QUASI_DEFAULT) {
        REQUIRE(curandSetPseudoRandomGeneratorSeed(generator, SEED));
    } else {
        REQUIRE(curandSetQuasiRandomGeneratorDimensions(generator, DIMENSIONS));
    }
    return generator;
}

static void print_singles(curandGenerator_t generator)
{
    REQUIRE(curandGenerateUniform(generator, (float *)output, COUNT));
    print_hash("uniform", sizeof(float));
    REQUIRE(curandGenerateNormal(generator, (float *)output, COUNT, 1, 2));
    print_floats("normal");
    REQUIRE(curandGenerateLogNormal(generator, (float *)output, COUNT, 0.5f, 0.25f));
    print_floats("log-normal");
}

static void print_generator(const char *name, curandRngType_t type)
{
    label = name;
    curandGenerator_t generator = create(type);
    REQUIRE(curandGenerateSeeds(generator));
    if (type != CURAND_RNG_QUASI_SOBOL64) {
        REQUIRE(curandGenerate(generator, (unsigned int *)output, COUNT));
        print_hash("raw", sizeof(unsigned int));
    }
    print_singles(generator);
#ifndef OLD_HIPRAND
    if (type == CURAND_RNG_QUASI_SOBOL64) {
        REQUIRE(curandGenerateLongLong(generator, (unsigned long long *)output, COUNT));
        print_hash("raw", sizeof(unsigned long long));
    }
#endif
    REQUIRE(curandGenerateUniformDouble(generator, (double *)output, COUNT));
    print_hash("uniform double", sizeof(double));
    REQUIRE(curandGenerateNormalDouble(generator, (double *)output, COUNT, 1, 2));
    print_doubles("normal double");
    REQUIRE(curandGenerateLogNormalDouble(generator, (double *)output, COUNT, 0.5, 0.25));
    print_doubles("log-normal double");
    REQUIRE(curandDestroyGenerator(generator));
}

#ifndef OLD_HIPRAND
static void print_orderings(void)
{
    const curandOrdering_t orderings[] = {
        CURAND_ORDERING_PSEUDO_SEEDED, CURAND_ORDERING_PSEUDO_LEGACY, CURAND_ORDERING_PSEUDO_BEST};
    const char *const names[] = {"seeded", "legacy", "best"};
    for (size_t i = 0; i < sizeof orderings / sizeof *orderings; ++i) {
        label = names[i];
        curandGenerator_t generator = create(CURAND_RNG_PSEUDO_XORWOW);
        REQUIRE(curandSetGeneratorOrdering(generator, orderings[i]));
        print_singles(generator);
        REQUIRE(curandDestroyGenerator(generator));
    }
}

/* cuRAND goes on where a setting is made again, and where the seed or the dimensions change. */
static void print_repeated_settings(const char *name, curandRngType_t type)
{
    const int quasi = type >= CURAND_RNG_QUASI_DEFAULT;
    label = name;
    curandGenerator_t generator = create(type);
    for (unsigned call = 0; call < 5; ++call) {
        REQUIRE(curandSetGeneratorOrdering(generator, quasi ? CURAND_ORDERING_QUASI_DEFAULT
                                                            : CURAND_ORDERING_PSEUDO_DEFAULT));
        REQUIRE(quasi
                    ? curandSetQuasiRandomGeneratorDimensions(generator, DIMENSIONS + call / 2 % 2)
                    : curandSetPseudoRandomGeneratorSeed(generator, SEED + call / 2 % 2));
        REQUIRE(curandGenerateUniform(generator, (float *)output, COUNT));
        print_hash("set again", sizeof(float));
    }
    REQUIRE(curandDestroyGenerator(generator));
}

static void print_mtgp32_seeded_again(void)
{
    curandGenerator_t generator = NULL;
    REQUIRE((on_device ? curandCreateGenerator
                       : curandCreateGeneratorHost)(&generator, CURAND_RNG_PSEUDO_MTGP32));
    unsigned long long hashes[2];
    for (int call = 0; call < 2; ++call) {
        REQUIRE(curandSetPseudoRandomGeneratorSeed(generator, SEED));
        REQUIRE(curandGenerateUniform(generator, (float *)output, COUNT));
        fetch(sizeof values.floats);
        hashes[call] = hash_of(&values, sizeof values.floats);
    }
    printf("MTGP32 repeats %d\n", hashes[0] == hashes[1]);
    REQUIRE(curandDestroyGenerator(generator));
}

/* The scrambled tables are each library's own, but must be those of its generators. */
static void print_tables(void)
{
    curandDirectionVectors32_t *narrow = NULL;
    curandDirectionVectors64_t *wide = NULL;
    REQUIRE(curandGetDirectionVectors32(&narrow, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
    REQUIRE(curandGetDirectionVectors64(&wide, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
    printf("vectors %016llx %016llx\n", hash_of(narrow, 20000 * sizeof *narrow),
           hash_of(wide, 20000 * sizeof *wide));

#ifdef CURAND_VER_MAJOR
    unsigned int *narrow_constants = NULL;
    unsigned long long *wide_constants = NULL;
#else
    const unsigned int *narrow_constants = NULL;
    const unsigned long long *wide_constants = NULL;
#endif
    REQUIRE(curandGetDirectionVectors32(&narrow, CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6));
    REQUIRE(curandGetDirectionVectors64(&wide, CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6));
    REQUIRE(curandGetScrambleConstants32(&narrow_constants));
    REQUIRE(curandGetScrambleConstants64(&wide_constants));

    /* The last of these is point 1 of the last dimension. */
    unsigned int words[2 * DIMENSIONS];
    unsigned long long longs[2 * DIMENSIONS];
    const size_t count = sizeof words / sizeof *words;
    const size_t last = DIMENSIONS - 1;
    for (int is_wide = 0; is_wide < 2; ++is_wide) {
        curandGenerator_t generator = create(is_wide ? CURAND_RNG_QUASI_SCRAMBLED_SOBOL64
                                                     : CURAND_RNG_QUASI_SCRAMBLED_SOBOL32);
        REQUIRE(curandSetGeneratorOffset(generator, 0));
        REQUIRE(is_wide ? curandGenerateLongLong(generator, (unsigned long long *)output, count)
                        : curandGenerate(generator, (unsigned int *)output, count));
        const size_t bytes = is_wide ? sizeof longs : sizeof words;
        fetch(bytes);
        memcpy(is_wide ? (void *)longs : (void *)words, &values, bytes);
        REQUIRE(curandDestroyGenerator(generator));
    }
    printf("scrambled tables match %d %d\n",
           words[count - 1] == (narrow_constants[last] ^ narrow[last][0]),
           longs[count - 1] == (wide_constants[last] ^ wide[last][0]));
}
#endif

#ifdef CURAND_VER_MAJOR
/* A refused call must also leave the numbers after it. */
static void print_refusals(curandRngType_t type)
{
    curandGenerator_t generator = NULL;
    REQUIRE((on_device ? curandCreateGenerator : curandCreateGeneratorHost)(&generator, type));
    label = "";
    printf("cuRAND alone: type %d", (int)type);
    printf(" seed %d", curandSetPseudoRandomGeneratorSeed(generator, 7));
    printf(" offset %d", curandSetGeneratorOffset(generator, 0));
    printf(" dimensions %d", curandSetQuasiRandomGeneratorDimensions(generator, 2));
    printf(" long %d", curandGenerateLongLong(generator, (unsigned long long *)output, 2));
    printf(" odd %d", curandGenerateNormal(generator, (float *)output, 3, 0, 1));
    printf(" %d", curandGenerateLogNormalDouble(generator, (double *)output, 3, 0, 1));
    if (type == CURAND_RNG_PSEUDO_XORWOW || type == CURAND_RNG_QUASI_SOBOL32) {
        REQUIRE(curandGenerateUniform(generator, (float *)output, COUNT));
        print_hash("then", sizeof(float));
    } else {
        printf(" Poisson %d\n", curandGeneratePoissonMethod(generator, (unsigned int *)output, 2, 5,
                                                            CURAND_DEVICE_API));
    }
    REQUIRE(curandDestroyGenerator(generator));
}

static void print_particulars(void)
{
    /* On the host, cuRAND makes this one's double normals in floats. */
    label = "cuRAND alone: MTGP32";
    curandGenerator_t generator = create(CURAND_RNG_PSEUDO_MTGP32);
    REQUIRE(curandGenerate(generator, (unsigned int *)output, COUNT));
    print_hash("raw", sizeof(unsigned int));
    print_singles(generator);
    REQUIRE(curandGenerateUniformDouble(generator, (double *)output, COUNT));
    print_hash("uniform double", sizeof(double));
    REQUIRE(curandGenerateNormal(generator, (float *)output, COUNT, 1, -2));
    print_floats("negative deviation");
    REQUIRE(curandDestroyGenerator(generator));

    print_refusals(CURAND_RNG_PSEUDO_XORWOW);
    print_refusals(CURAND_RNG_PSEUDO_MTGP32);
    print_refusals(CURAND_RNG_PSEUDO_PHILOX4_32_10);
    print_refusals(CURAND_RNG_QUASI_SOBOL32);
    print_refusals(CURAND_RNG_QUASI_SCRAMBLED_SOBOL64);
    int version = 0;
    int major = 0;
    REQUIRE(curandGetVersion(&version));
    REQUIRE(curandGetProperty(MAJOR_VERSION, &major));
    printf("cuRAND alone: version %d %d\n", version == CURAND_VERSION, major == CURAND_VER_MAJOR);
}
#endif

int main(int argc, char **argv)
{
    on_device = argc > 1 && strcmp(argv[1], "host") != 0;
    output = &values;
    if (on_device) {
        require_device();
        REQUIRE(portrandMalloc(&output, sizeof values));
    }
    print_generator("XORWOW", CURAND_RNG_PSEUDO_DEFAULT);
    print_generator("MRG32k3a", CURAND_RNG_PSEUDO_MRG32K3A);
    print_generator("Philox", CURAND_RNG_PSEUDO_PHILOX4_32_10);
    print_generator("Sobol32", CURAND_RNG_QUASI_DEFAULT);
#ifndef OLD_HIPRAND
    print_generator("Sobol64", CURAND_RNG_QUASI_SOBOL64);
#endif
    /* cuRAND takes ten seconds to set this one up on a CPU. */
    if (on_device && strcmp(argv[1], "brief") != 0) {
        print_generator("device alone: MT19937", CURAND_RNG_PSEUDO_MT19937);
    }
#ifndef OLD_HIPRAND
    print_orderings();
    print_tables();
    print_repeated_settings("XORWOW", CURAND_RNG_PSEUDO_XORWOW);
    print_repeated_settings("Philox", CURAND_RNG_PSEUDO_PHILOX4_32_10);
    print_repeated_settings("Sobol32", CURAND_RNG_QUASI_SOBOL32);
    print_mtgp32_seeded_again();
#endif
#ifdef CURAND_VER_MAJOR
    print_particulars();
#endif
    if (on_device) {
        REQUIRE(portrandFree(output));
    }
    return 0;
}
