/* The generators, by the names that test programs and benchmarks take, and their constructors.
 */
#ifndef PORTRAND_TESTS_GENERATORS_H
#define PORTRAND_TESTS_GENERATORS_H

#include "check.h"

#include <portrand/portrand.h>

#include <stdbool.h>
#include <string.h>

static const struct {
    const char *name;
    portrandRngType_t type;
} generator_names[] = {
    {"philox", PORTRAND_RNG_PSEUDO_PHILOX4_32_10},
    {"xorwow", PORTRAND_RNG_PSEUDO_XORWOW},
    {"mrg32k3a", PORTRAND_RNG_PSEUDO_MRG32K3A},
    {"mtgp32", PORTRAND_RNG_PSEUDO_MTGP32},
    {"mt19937", PORTRAND_RNG_PSEUDO_MT19937},
    {"sobol32", PORTRAND_RNG_QUASI_SOBOL32},
    {"scrambled-sobol32", PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32},
    {"sobol64", PORTRAND_RNG_QUASI_SOBOL64},
    {"scrambled-sobol64", PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64},
    {"mrg31k3p", PORTRAND_RNG_PSEUDO_MRG31K3P},
    {"lfsr113", PORTRAND_RNG_PSEUDO_LFSR113},
    {"threefry2x32", PORTRAND_RNG_PSEUDO_THREEFRY2_32_20},
    {"threefry2x64", PORTRAND_RNG_PSEUDO_THREEFRY2_64_20},
    {"threefry4x32", PORTRAND_RNG_PSEUDO_THREEFRY4_32_20},
    {"threefry4x64", PORTRAND_RNG_PSEUDO_THREEFRY4_64_20},
};

static inline bool is_threefry(portrandRngType_t type)
{
    return type >= PORTRAND_RNG_PSEUDO_THREEFRY2_32_20 &&
           type <= PORTRAND_RNG_PSEUDO_THREEFRY4_64_20;
}

static inline bool is_in_curand(portrandRngType_t type)
{
    return !is_threefry(type) && type != PORTRAND_RNG_PSEUDO_MRG31K3P &&
           type != PORTRAND_RNG_PSEUDO_LFSR113;
}

/* PORTRAND_RNG_TEST if there is none. */
static inline portrandRngType_t generator_named(const char *name)
{
    for (size_t i = 0; i < sizeof generator_names / sizeof *generator_names; ++i) {
        if (strcmp(generator_names[i].name, name) == 0) {
            return generator_names[i].type;
        }
    }
    return PORTRAND_RNG_TEST;
}

typedef portrandStatus_t constructor(portrandGenerator_t *generator, portrandRngType_t type);

static inline constructor *portable_constructor(bool on_device)
{
    return on_device ? portrandCreatePortableGenerator : portrandCreatePortableGeneratorHost;
}

static inline constructor *constructor_of(bool portable, bool on_device)
{
    if (portable) {
        return portable_constructor(on_device);
    }
    return on_device ? portrandCreateGenerator : portrandCreateGeneratorHost;
}

static inline bool curand_is_before(int later_version)
{
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    int version = 0;
    return CHECK_OK(portrandGetBackend(&backend)) && backend == PORTRAND_BACKEND_NVIDIA &&
           CHECK_OK(portrandGetVendorVersion(&version)) && version != 0 && version < later_version;
}

/* Whether direct calls lose their place in a block, as docs/vendors.md describes. */
static inline bool is_old_curand_philox(portrandRngType_t type)
{
    return type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 && curand_is_before(10304);
}

/* Whether the vendor is a cuRAND too old for this generator. If so it is refused, and the test is
 * skipped. */
static inline bool old_curand_lacks(portrandRngType_t type, bool on_device)
{
    if (type != PORTRAND_RNG_PSEUDO_MT19937 || on_device || !curand_is_before(10309)) {
        return false;
    }
    portrandGenerator_t generator = NULL;
    CHECK_STATUS(portrandCreateGeneratorHost(&generator, type), PORTRAND_STATUS_NOT_IMPLEMENTED);
    check_skip(portrandGetLastErrorMessage());
    return true;
}

/* The same for rocRAND, which needs a GPU even to say so. */
static inline bool old_rocrand_lacks(portrandRngType_t type, bool on_device)
{
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    if (!CHECK_OK(portrandGetBackend(&backend)) || backend != PORTRAND_BACKEND_AMD) {
        return false;
    }
    if (!check_have_device()) {
        return true;
    }
    portrandGenerator_t generator = NULL;
    if (constructor_of(false, on_device)(&generator, type) == PORTRAND_STATUS_NOT_IMPLEMENTED) {
        check_skip(portrandGetLastErrorMessage());
        return true;
    }
    CHECK_OK(portrandDestroyGenerator(generator));
    return false;
}

#endif
