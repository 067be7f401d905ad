#include "common/dialect.h"
#include "common/philox_slots.h"

static bool keeps_curands_count(const rng *generator)
{
    return generator->settings.dialect == PORTRAND_DIALECT_CURAND &&
           !has_trait(generator->type, QUASI) && !has_trait(generator->type, TWISTER);
}

static bool counts_slots(const rng *generator)
{
    return keeps_curands_count(generator) && generator->type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10;
}

static bool offset_counts_values(const rng *generator)
{
    return generator->settings.dialect == PORTRAND_DIALECT_OWN && generator->settings.offset != 0 &&
           !has_trait(generator->type, QUASI);
}

static portrandStatus_t start_after(progress made, rng *generator, const settings *next)
{
    TRY(generator->provider->check_settings(generator, next));
    generator->settings = *next;
    generator->progress = made;
    generator->progress.offset_is_open = offset_counts_values(generator);
    if (counts_slots(generator)) {
        generator->progress.slot = starting_offset(generator) % PHILOX_SLOTS;
    }
    generator->position_lost = false;
    generator->provider->restart(generator);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t restart_with(rng *generator, const settings *next)
{
    return start_after((progress){0}, generator, next);
}

portrandStatus_t change_settings(rng *generator, const settings *next)
{
    const settings *now = &generator->settings;
    /* cuRAND's Sobol takes no seed. A new one is a new replicate, which has every point. */
    if (now->dialect != PORTRAND_DIALECT_CURAND ||
        (has_trait(generator->type, QUASI) && next->seed != now->seed)) {
        return restart_with(generator, next);
    }
    const bool same = next->seed == now->seed && next->ordering == now->ordering &&
                      next->dimensions == now->dimensions;
    return same && !generator->position_lost ? PORTRAND_STATUS_SUCCESS
                                             : start_after(generator->progress, generator, next);
}

/* cuRAND counts its visits to lanes: each is a value, a pair of normals, or Philox's four slots. */
void record_call(rng *generator, const request *call)
{
    progress *made = &generator->progress;
    made->offset_is_open = false;
    if (has_trait(generator->type, QUASI)) {
        made->passed += call->count / generator->settings.dimensions;
    } else if (counts_slots(generator)) {
        made->passed += (made->slot + call->count) / PHILOX_SLOTS;
        made->slot = (uint32_t)((made->slot + call->count) % PHILOX_SLOTS);
    } else if (keeps_curands_count(generator)) {
        made->passed += is_gaussian(call->kind) ? (call->count + 1) / 2 : call->count;
    }
}

bool is_possible_progress(const rng *generator, const progress *made)
{
    const bool has_points = has_trait(generator->type, QUASI) &&
                            made->passed - 1 <= generator->last_point - generator->settings.offset;
    return (made->passed == 0 || has_points || keeps_curands_count(generator)) &&
           made->slot < (counts_slots(generator) ? PHILOX_SLOTS : 1) &&
           (!made->offset_is_open || offset_counts_values(generator));
}
