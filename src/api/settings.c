/* The calls that read or change a generator's settings. */
#include "common/dialect.h"

#include <string.h>

static portrandStatus_t require_seeded(const rng *generator)
{
    TRY(require_generator(generator));
    const bool portable = generator->provider->id == PORTRAND_PROVIDER_PORTABLE;
    if (has_trait(generator->type, QUASI) && !(portable && has_trait(generator->type, SCRAMBLED))) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR,
                    "%s takes no seed; of the quasi-random generators only portable scrambled "
                    "Sobol does",
                    portrandGetRngTypeName(generator->type));
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t require_quasi(const rng *generator)
{
    TRY(require_generator(generator));
    if (!has_trait(generator->type, QUASI)) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR,
                    "%s is pseudo-random, and has no dimensions or points",
                    portrandGetRngTypeName(generator->type));
    }
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandSetPseudoRandomGeneratorSeed(portrandGenerator_t generator,
                                                      unsigned long long seed)
{
    TRY(require_seeded(generator));
    settings next = generator->settings;
    next.seed = seed;
    next.has_seed = true;
    return change_settings(generator, &next);
}

portrandStatus_t portrandSetPseudoRandomGeneratorSeedWords(portrandGenerator_t generator,
                                                           const unsigned int words[4])
{
    TRY(require_generator(generator));
    TRY(require_pointer(words, "words"));
    if (generator->type != PORTRAND_RNG_PSEUDO_LFSR113) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR, "%s takes no seed of four words; only LFSR113 does",
                    portrandGetRngTypeName(generator->type));
    }
    settings next = generator->settings;
    const portrand_lfsr113 start =
        portrand_lfsr113_from_words(words[0], words[1], words[2], words[3]);
    memcpy(next.seed_words, start.z, sizeof next.seed_words);
    next.has_seed = false;
    return restart_with(generator, &next);
}

portrandStatus_t portrandSetGeneratorOffset(portrandGenerator_t generator,
                                            unsigned long long offset)
{
    TRY(require_generator(generator));
    const portrandRngType_t type = generator->type;
    if (offset != 0 && has_trait(type, TWISTER)) {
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
    return restart_with(generator, &next);
}

static bool ordering_fits(portrandOrdering_t ordering, portrandRngType_t type)
{
    switch (ordering) {
    case PORTRAND_ORDERING_PSEUDO_BEST:
    case PORTRAND_ORDERING_PSEUDO_DEFAULT:
    case PORTRAND_ORDERING_PSEUDO_LEGACY:
    case PORTRAND_ORDERING_PSEUDO_DYNAMIC:
        return !has_trait(type, QUASI);
    case PORTRAND_ORDERING_PSEUDO_SEEDED:
        return type == PORTRAND_RNG_PSEUDO_XORWOW;
    case PORTRAND_ORDERING_QUASI_DEFAULT:
        return has_trait(type, QUASI);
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
    return change_settings(generator, &next);
}

portrandStatus_t portrandSetQuasiRandomGeneratorDimensions(portrandGenerator_t generator,
                                                           unsigned int dimensions)
{
    TRY(require_quasi(generator));
    if (dimensions < 1 || dimensions > PORTRAND_MAX_DIMENSIONS) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the dimensions are %u; they must be from 1 to %d", dimensions,
                    PORTRAND_MAX_DIMENSIONS);
    }
    settings next = generator->settings;
    next.dimensions = dimensions;
    return change_settings(generator, &next);
}

portrandStatus_t portrandSetGeneratorDialect(portrandGenerator_t generator,
                                             portrandDialect_t dialect)
{
    TRY(require_generator(generator));
    if ((unsigned)dialect > PORTRAND_DIALECT_ROCRAND) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no dialect %d", (int)dialect);
    }
    settings next = generator->settings;
    next.dialect = dialect;
    return restart_with(generator, &next);
}

portrandStatus_t portrandGenerateSeeds(portrandGenerator_t generator)
{
    TRY(require_generator(generator));
    int callers_device = 0;
    TRY(enter_device(generator, &callers_device));
    return leave_device(generator, callers_device, generator->provider->prepare(generator));
}

portrandStatus_t portrandGetGeneratorDialect(portrandGenerator_t generator,
                                             portrandDialect_t *dialect)
{
    TRY(require_generator(generator));
    TRY(require_pointer(dialect, "dialect"));
    *dialect = generator->settings.dialect;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetPseudoRandomGeneratorSeed(portrandGenerator_t generator,
                                                      unsigned long long *seed)
{
    TRY(require_seeded(generator));
    TRY(require_pointer(seed, "seed"));
    *seed = generator->settings.seed;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetGeneratorOffset(portrandGenerator_t generator,
                                            unsigned long long *offset)
{
    TRY(require_generator(generator));
    TRY(require_pointer(offset, "offset"));
    *offset = generator->settings.offset;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetGeneratorOrdering(portrandGenerator_t generator,
                                              portrandOrdering_t *ordering)
{
    TRY(require_generator(generator));
    TRY(require_pointer(ordering, "ordering"));
    *ordering = generator->settings.ordering;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetQuasiRandomGeneratorDimensions(portrandGenerator_t generator,
                                                           unsigned int *dimensions)
{
    TRY(require_quasi(generator));
    TRY(require_pointer(dimensions, "dimensions"));
    *dimensions = generator->settings.dimensions;
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t portrandGetQuasiRandomGeneratorNextPoint(portrandGenerator_t generator,
                                                          unsigned long long *point)
{
    TRY(require_quasi(generator));
    TRY(require_pointer(point, "point"));
    if (generator->progress.passed > generator->last_point - generator->settings.offset) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%s has given its last point, %llu",
                    portrandGetRngTypeName(generator->type),
                    (unsigned long long)generator->last_point);
    }
    *point = starting_offset(generator);
    return PORTRAND_STATUS_SUCCESS;
}
