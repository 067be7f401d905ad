/* The calls that change a generator's settings, and so restart it. */
#include "common/generator.h"

#include <portrand/portable/mrg32k3a.h>

static portrandStatus_t restart(rng *generator, const settings *next)
{
    int callers_device = 0;
    TRY(enter_device(generator, &callers_device));
    const portrandStatus_t status = generator->provider->restart(generator, next);
    if (status == PORTRAND_STATUS_SUCCESS) {
        generator->settings = *next;
        generator->points_done = 0;
    }
    return leave_device(generator, callers_device, status);
}

portrandStatus_t portrandSetPseudoRandomGeneratorSeed(portrandGenerator_t generator,
                                                      unsigned long long seed)
{
    TRY(require_generator(generator));
    const bool portable = generator->provider->id == PORTRAND_PROVIDER_PORTABLE;
    if (is_quasi(generator->type) && !(portable && is_scrambled(generator->type))) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR,
                    "%s takes no seed; of the quasi-random generators only portable scrambled "
                    "Sobol does",
                    portrandGetRngTypeName(generator->type));
    }
    if (generator->type == PORTRAND_RNG_PSEUDO_MRG32K3A && portrand_mrg32k3a_seed_is_stuck(seed)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the seed 0x%016llX leaves a component of MRG32k3a all zero", seed);
    }
    settings next = generator->settings;
    next.seed = seed;
    return restart(generator, &next);
}

portrandStatus_t portrandSetGeneratorOffset(portrandGenerator_t generator,
                                            unsigned long long offset)
{
    TRY(require_generator(generator));
    const portrandRngType_t type = generator->type;
    if (offset != 0 && is_twister(type)) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR, "the offset is %llu; %s takes none but 0", offset,
                    portrandGetRngTypeName(type));
    }
    if (offset > generator->last_point) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the offset %llu is past %s's last point, %llu",
                    offset, portrandGetRngTypeName(type),
                    (unsigned long long)generator->last_point);
    }
    settings next = generator->settings;
    next.offset = offset;
    return restart(generator, &next);
}

static bool ordering_fits(portrandOrdering_t ordering, portrandRngType_t type)
{
    switch (ordering) {
    case PORTRAND_ORDERING_PSEUDO_BEST:
    case PORTRAND_ORDERING_PSEUDO_DEFAULT:
    case PORTRAND_ORDERING_PSEUDO_LEGACY:
    case PORTRAND_ORDERING_PSEUDO_DYNAMIC:
        return !is_quasi(type);
    case PORTRAND_ORDERING_PSEUDO_SEEDED:
        return type == PORTRAND_RNG_PSEUDO_XORWOW;
    case PORTRAND_ORDERING_QUASI_DEFAULT:
        return is_quasi(type);
    }
    return false;
}

portrandStatus_t portrandSetGeneratorOrdering(portrandGenerator_t generator,
                                              portrandOrdering_t ordering)
{
    TRY(require_generator(generator));
    if (!ordering_fits(ordering, generator->type)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%s has no ordering %d (%s)",
                    portrandGetRngTypeName(generator->type), (int)ordering,
                    portrandGetOrderingName(ordering));
    }
    settings next = generator->settings;
    next.ordering = ordering;
    return restart(generator, &next);
}

portrandStatus_t portrandSetQuasiRandomGeneratorDimensions(portrandGenerator_t generator,
                                                           unsigned int dimensions)
{
    TRY(require_generator(generator));
    if (!is_quasi(generator->type)) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR, "%s is pseudo-random, and has no dimensions",
                    portrandGetRngTypeName(generator->type));
    }
    if (dimensions < 1 || dimensions > PORTRAND_MAX_DIMENSIONS) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the dimensions are %u; they must be from 1 to %d", dimensions,
                    PORTRAND_MAX_DIMENSIONS);
    }
    settings next = generator->settings;
    next.dimensions = dimensions;
    return restart(generator, &next);
}

portrandStatus_t portrandGenerateSeeds(portrandGenerator_t generator)
{
    TRY(require_generator(generator));
    int callers_device = 0;
    TRY(enter_device(generator, &callers_device));
    return leave_device(generator, callers_device, generator->provider->prepare(generator));
}
