/* The MT19937 generator's set-up and position. */
#include "portable/driver.h"
#include "portable/twister.h"

/* Polynomial j moves a lane on by 2^j lanes. */
static const mt19937_polynomial jumps[MT19937_LOG_LANES] = {
#include "portable/data/mt19937_jumps.inc"
};

static const twister_layout layout = {.name = "MT19937",
                                      .lanes = MT19937_LANES,
                                      .lane_words = MT19937_SIZE,
                                      .lane_stride = 1,
                                      .word_stride = MT19937_LANES,
                                      .oldest_bits = MT19937_OLDEST_BITS,
                                      .last_index = MT19937_ROUND};

typedef struct mt19937_state {
    twister lanes;
    /* While the lanes are as `seed` left them, a restart with that seed needs no set-up. */
    bool in_first_round;
    uint64_t seed;
} mt19937_state;

static void restart(void *state, const rng *generator)
{
    mt19937_state *now = state;
    const bool as_curand = generator->settings.dialect == PORTRAND_DIALECT_CURAND;
    const uint64_t seed = generator->settings.seed & (as_curand ? UINT32_MAX : UINT64_MAX);
    now->in_first_round = now->in_first_round && now->seed == seed;
    now->seed = seed;
    now->lanes.layout = &layout;
    now->lanes.index = 0;
    now->lanes.seeded = now->in_first_round;
}

static uint32_t spread(uint32_t word, uint32_t multiplier)
{
    return (word ^ word >> 30) * multiplier;
}

static void seed_from_word(uint32_t *x, uint32_t seed)
{
    x[0] = seed;
    for (uint32_t n = 1; n < MT19937_SIZE; ++n) {
        x[n] = spread(x[n - 1], 1812433253u) + n;
    }
}

/* The authors' seeding from an array, here of the seed's two halves. It goes round words 1 to 623
 * twice, and once more over the first. */
static void seed_from_halves(uint32_t *x, uint64_t seed)
{
    const uint32_t ring = MT19937_SIZE - 1;
    seed_from_word(x, 19650218);
    uint32_t last = x[0];
    for (uint32_t i = 0; i < MT19937_SIZE + ring; ++i) {
        const uint32_t n = 1 + i % ring;
        last = i < MT19937_SIZE
                   ? (x[n] ^ spread(last, 1664525u)) + (uint32_t)(seed >> i % 2 * 32) + i % 2
                   : (x[n] ^ spread(last, 1566083941u)) - n;
        x[n] = last;
    }
    x[0] = MT19937_OLDEST_BITS;
}

/* Seeds lane 0, and twists it. */
static portrandStatus_t seed_first_lane(uint32_t *words, uint64_t seed, const rng *generator)
{
    mt19937_seeding seeding = {.words = words};
    uint32_t *x = seeding.first_lane;
    if (seed > UINT32_MAX) {
        seed_from_halves(x, seed);
    } else {
        seed_from_word(x, (uint32_t)seed);
    }
    for (size_t n = 0; n < MT19937_SIZE; ++n) {
        x[n] =
            mt19937_next(x[n], x[(n + 1) % MT19937_SIZE], x[(n + MT19937_MIDDLE) % MT19937_SIZE]);
    }
    return RUN_KERNEL(mt19937_seeding, generator, &seeding);
}

static portrandStatus_t prepare(void *state, const rng *generator)
{
    mt19937_state *now = state;
    if (now->lanes.seeded) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(twister_reserve(&now->lanes, generator));
    TRY(seed_first_lane(now->lanes.words.data, now->seed, generator));
    for (unsigned j = 0; j < MT19937_LOG_LANES; ++j) {
        const mt19937_jump_job doubling = {now->lanes.words.data, 1u << j, 1u << j, jumps[j]};
        TRY(RUN_KERNEL(mt19937_jump, generator, &doubling));
    }
    now->lanes.seeded = true;
    now->in_first_round = true;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    mt19937_state *now = state;
    const mt19937_job work = {*job, now->lanes.words.data, now->lanes.index};
    TRY(RUN_KERNEL(mt19937, generator, &work));
    const size_t last = work.index + job->count - 1;
    now->lanes.index = (uint32_t)(last % MT19937_ROUND) + 1;
    now->in_first_round = now->in_first_round && last < MT19937_ROUND;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t release(void *state)
{
    return buffer_release(&((mt19937_state *)state)->lanes.words);
}

const driver mt19937_driver = {
    .state_size = sizeof(mt19937_state),
    .restart = restart,
    .prepare = prepare,
    .generate = generate,
    .release = release,
    .saved_words = twister_saved_words,
    .save = twister_save,
    .load = twister_load,
};
