/* The constructors, the environment variable, null generators, and a machine without a GPU. */
#include "subject.h"

#include <stdlib.h>

static const portrandRngType_t philox = PORTRAND_RNG_PSEUDO_PHILOX4_32_10;

static void constructors_refuse_bad_arguments(void)
{
    constructor *const constructors[] = {portrandCreateGenerator, portrandCreateGeneratorHost,
                                         portrandCreatePortableGenerator,
                                         portrandCreatePortableGeneratorHost};
    for (size_t i = 0; i < COUNT_OF(constructors); ++i) {
        portrandGenerator_t generator = NULL;
        CHECK_REFUSED(constructors[i](NULL, philox), PORTRAND_STATUS_OUT_OF_RANGE, "null");
        CHECK_STATUS(constructors[i](&generator, PORTRAND_RNG_TEST), PORTRAND_STATUS_TYPE_ERROR);
        CHECK_REFUSED(constructors[i](&generator, (portrandRngType_t)404),
                      PORTRAND_STATUS_TYPE_ERROR, "404");
        CHECK(generator == NULL);
    }
}

static void a_null_generator_is_not_initialized(void)
{
    const portrandStatus_t refusal = PORTRAND_STATUS_NOT_INITIALIZED;
    uint64_t output = 0;
    for (size_t i = 0; i < GENERATOR_DRAW_COUNT; ++i) {
        CHECK_REFUSED(draw_from(NULL, &generator_draws[i], &output, 1), refusal, "null");
        CHECK_STATUS(draw_from(NULL, &generator_draws[i], &output, 0), refusal);
    }
    unsigned count = 0;
    portrandRngType_t type = philox;
    portrandProvider_t provider = PORTRAND_PROVIDER_VENDOR;
    CHECK_STATUS(portrandGeneratePoissonMethod(NULL, &count, 1, 1, PORTRAND_METHOD_CHOOSE_BEST),
                 refusal);
    CHECK_STATUS(portrandSetStream(NULL, NULL), refusal);
    CHECK_STATUS(portrandSetPseudoRandomGeneratorSeed(NULL, 1), refusal);
    CHECK_STATUS(portrandSetGeneratorOffset(NULL, 1), refusal);
    CHECK_STATUS(portrandSetGeneratorOrdering(NULL, PORTRAND_ORDERING_PSEUDO_DEFAULT), refusal);
    CHECK_STATUS(portrandSetQuasiRandomGeneratorDimensions(NULL, 1), refusal);
    CHECK_STATUS(portrandGenerateSeeds(NULL), refusal);
    CHECK_STATUS(portrandGetGeneratorType(NULL, &type), refusal);
    CHECK_STATUS(portrandGetGeneratorProvider(NULL, &provider), refusal);
    CHECK_OK(portrandDestroyGenerator(NULL));
}

static int device_count(void)
{
    int count = -1;
    CHECK_OK(portrandGetDeviceCount(&count));
    return count;
}

static void check_provider(constructor *construct, portrandProvider_t expected)
{
    portrandGenerator_t generator = NULL;
    const portrandStatus_t creating = construct(&generator, philox);
    if (creating == PORTRAND_STATUS_NOT_IMPLEMENTED && vendor_backend() == PORTRAND_BACKEND_AMD &&
        expected == PORTRAND_PROVIDER_VENDOR) {
        check_skip("this version of rocRAND has no host generators");
        return;
    }
    portrandProvider_t provider = (portrandProvider_t)-1;
    CHECK_OK(creating);
    CHECK_OK(portrandGetGeneratorProvider(generator, &provider));
    CHECK_EQUAL(provider, expected);
    destroy(generator);
}

static void the_environment_chooses_the_provider(void)
{
    const char *const choices[] = {"", "vendor", "Vendor", "portable", "PORTABLE"};
    for (size_t i = 0; i < COUNT_OF(choices); ++i) {
        check_context("PORTRAND_PROVIDER=%s", choices[i]);
        setenv("PORTRAND_PROVIDER", choices[i], 1);
        const bool portable = i >= 3 || vendor_backend() == PORTRAND_BACKEND_CPU;
        const portrandProvider_t expected =
            portable ? PORTRAND_PROVIDER_PORTABLE : PORTRAND_PROVIDER_VENDOR;
        if (device_count() > 0) {
            check_provider(portrandCreateGenerator, expected);
        }
        if (device_count() > 0 || portable || vendor_backend() != PORTRAND_BACKEND_AMD) {
            check_provider(portrandCreateGeneratorHost, expected);
        }
        check_provider(portrandCreatePortableGeneratorHost, PORTRAND_PROVIDER_PORTABLE);
    }
    portrandGenerator_t generator = NULL;
    setenv("PORTRAND_PROVIDER", "portabel", 1);
    CHECK_REFUSED(portrandCreateGeneratorHost(&generator, philox), PORTRAND_STATUS_OUT_OF_RANGE,
                  "portabel");
    unsetenv("PORTRAND_PROVIDER");
}

void test_construction(void)
{
    RUN(constructors_refuse_bad_arguments);
    RUN(a_null_generator_is_not_initialized);
    RUN(the_environment_chooses_the_provider);
}

static void what_needs_a_gpu_says_that_there_is_none(void)
{
    const portrandStatus_t refusal = PORTRAND_STATUS_INITIALIZATION_FAILED;
    portrandGenerator_t generator = NULL;
    void *memory = NULL;
    CHECK_EQUAL(device_count(), 0);
    CHECK_STATUS(portrandCreateGenerator(&generator, philox), refusal);
    CHECK_STATUS(portrandCreatePortableGenerator(&generator, philox), refusal);
    if (vendor_backend() == PORTRAND_BACKEND_AMD) {
        CHECK_STATUS(portrandCreateGeneratorHost(&generator, philox), refusal);
    }
    CHECK_STATUS(portrandMalloc(&memory, 16), refusal);
    CHECK_STATUS(portrandSetDevice(0), refusal);
    CHECK(!generator && !memory);
}

static void portable_host_generators_need_no_gpu(void)
{
    portrandGenerator_t generator = NULL;
    unsigned word = 0;
    CHECK_OK(portrandCreatePortableGeneratorHost(&generator, philox));
    CHECK_OK(portrandGenerate(generator, &word, 1));
    CHECK_EQUAL(word, 0x6627E8D5); /* Random123's known answer for a zero key and counter */
    destroy(generator);
}

void test_without_gpu(void)
{
    RUN(what_needs_a_gpu_says_that_there_is_none);
    RUN(portable_host_generators_need_no_gpu);
}
