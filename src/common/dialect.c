#include "common/dialect.h"

#include <portrand/portable/engines/mrg31k3p.h>

counting counting_of(const rng *generator)
{
    if (generator->settings.dialect != PORTRAND_DIALECT_CURAND ||
        has_trait(generator->type, QUASI | TWISTER)) {
        return COUNTS_NOTHING;
    }
    return generator->type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10 ? COUNTS_SLOTS : COUNTS_VISITS;
}

static bool offset_counts_values(const rng *generator)
{
    return generator->settings.dialect == PORTRAND_DIALECT_OWN && generator->settings.offset != 0 &&
           !has_trait(generator->type, QUASI);
}

static bool is_stuck(portrandRngType_t type, const settings *next)
{
    if (type == PORTRAND_RNG_PSEUDO_MRG31K3P) {
        return !portrand_mrg31k3p_is_live(portrand_mrg31k3p_rocrand_seed(next->seed));
    }
    return type == PORTRAND_RNG_PSEUDO_MRG32K3A &&
           (portrand_mrg32k3a_seed_is_stuck(next->seed) ||
            (next->dialect == PORTRAND_DIALECT_ROCRAND &&
             !portrand_mrg32k3a_is_live(portrand_mrg32k3a_rocrand_seed(next->seed))));
}

static portrandStatus_t start_again(rng *generator, const settings *next, bool keeps_progress)
{
    if (is_stuck(generator->type, next)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the seed 0x%016llX leaves a component of %s all zero",
                    (unsigned long long)next->seed,
                    generator->type == PORTRAND_RNG_PSEUDO_MRG32K3A ? "MRG32k3a" : "MRG31k3p");
    }
    TRY(generator->provider->check_settings(generator, next));
    TRY(generator->provider->recall ? generator->provider->recall(generator)
                                    : PORTRAND_STATUS_SUCCESS);
    generator->settings = *next;
    generator->progress = keeps_progress ? generator->progress : (progress){0};
    generator->progress.offset_is_open = offset_counts_values(generator);
    if (counting_of(generator) == COUNTS_SLOTS) {
        generator->progress.slot = starting_offset(generator) % PHILOX_SLOTS;
    }
    const portrandStatus_t status = generator->provider->restart(generator);
    generator->position_lost = status != PORTRAND_STATUS_SUCCESS;
    return status;
}

portrandStatus_t restart_with(rng *generator, const settings *next)
{
    return start_again(generator, next, false);
}

portrandStatus_t change_settings(rng *generator, const settings *next)
{
    const settings *now = &generator->settings;
    /* rocRAND's Sobol pays no heed to a seed. */
    if (now->dialect == PORTRAND_DIALECT_ROCRAND && has_trait(generator->type, QUASI) &&
        next->seed != now->seed) {
        generator->settings.seed = next->seed;
        return PORTRAND_STATUS_SUCCESS;
    }
    /* cuRAND's Sobol takes no seed. A new one is a new replicate, which has every point. */
    if (now->dialect != PORTRAND_DIALECT_CURAND ||
        (has_trait(generator->type, QUASI) && next->seed != now->seed)) {
        return restart_with(generator, next);
    }
    const bool same = next->seed == now->seed && next->ordering == now->ordering &&
                      next->dimensions == now->dimensions;
    return same && !generator->position_lost ? PORTRAND_STATUS_SUCCESS
                                             : start_again(generator, next, true);
}

void record_call(rng *generator, const request *call)
{
    count_call(&generator->progress, counting_of(generator), call->kind, call->count);
    if (has_trait(generator->type, QUASI)) {
        generator->progress.passed += call->count / generator->settings.dimensions;
    }
}

bool is_possible_progress(const rng *generator, const progress *made)
{
    const bool has_points = has_trait(generator->type, QUASI) &&
                            made->passed - 1 <= generator->last_point - generator->settings.offset;
    return (made->passed == 0 || has_points || counting_of(generator) != COUNTS_NOTHING) &&
           made->slot < (counting_of(generator) == COUNTS_SLOTS ? PHILOX_SLOTS : 1) &&
           (!made->offset_is_open || offset_counts_values(generator));
}
