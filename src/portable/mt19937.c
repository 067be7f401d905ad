/* The MT19937 generator's set-up and position. */
#include "portable/driver.h"
#include "portable/twister.h"

/* Polynomial j moves a lane on by 2^j lanes. The second half is for rocRAND's, which are closer. */
static const mt19937_polynomial jumps[2 * MT19937_LOG_LANES] = {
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
    bool as_rocrand;
    /* Those of the last call in the ROCRAND dialect, where the index counts such groups. */
    uint32_t group_words;
} mt19937_state;

static void restart(void *state, const rng *generator)
{
    mt19937_state *now = state;
    const settings *with = &generator->settings;
    const bool as_rocrand = with->dialect == PORTRAND_DIALECT_ROCRAND;
    const uint64_t seed = with->dialect == PORTRAND_DIALECT_OWN
                              ? with->seed
                              : (uint32_t)(with->seed ^ (as_rocrand ? with->seed >> 32 : 0));
    now->group_words = 1;
    now->in_first_round &= now->seed == seed && now->as_rocrand == as_rocrand;
    now->as_rocrand = as_rocrand;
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
        const mt19937_jump_job doubling = {now->lanes.words.data, 1u << j, 1u << j,
                                           jumps[j + (now->as_rocrand ? MT19937_LOG_LANES : 0)]};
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

/* A group takes a column of consecutive rows. Rows that a call of other groups has begun, or that
 * are too few for a group at the round's end, are lost. */
static portrandStatus_t generate_staged(void *state, const rng *generator, const fill *job,
                                        uint32_t *stage)
{
    mt19937_state *now = state;
    const unsigned values = group_values(job->recipe);
    const uint32_t words = group_words(job->recipe);
    const size_t end = (size_t)MT19937_ROWS / words * MT19937_ROW;
    size_t next = now->lanes.index;
    if (words != now->group_words) {
        next = divide_up(divide_up(next, MT19937_ROW) * now->group_words, words) * MT19937_ROW;
    }
    for (size_t done = 0; done < job->count;) {
        const bool twists = next >= end;
        next = twists ? 0 : next;
        const size_t count = least(job->count - done, (end - next) * values);
        const size_t last = next + (count - 1) / values;
        const size_t column = next % MT19937_ROW;
        const size_t first_word = (next - column) * words + column;
        const size_t last_word =
            (last / MT19937_ROW * words + words - 1) * MT19937_ROW + last % MT19937_ROW;
        const mt19937_job work = {{.recipe = {MT19937_WORDS, VARIANT(BITS, U32)},
                                   .output = stage + column,
                                   .count = last_word + 1 - first_word},
                                  now->lanes.words.data,
                                  twists ? MT19937_ROUND : (uint32_t)first_word};
        now->in_first_round &= !twists;
        TRY(RUN_KERNEL(mt19937, generator, &work));
        TRY(convert_staged(generator, job, done, count,
                           (staged){stage, 16, (uint32_t)column, true}));
        done += count;
        next = last + 1;
    }
    now->lanes.index = (uint32_t)next;
    now->group_words = words;
    return PORTRAND_STATUS_SUCCESS;
}

/* In the ROCRAND dialect, one more word comes last. */
static size_t saved_words(const void *state, const rng *generator)
{
    return twister_saved_words(state, generator) +
           (generator->settings.dialect == PORTRAND_DIALECT_ROCRAND);
}

static portrandStatus_t save(const void *state, const rng *generator, uint32_t *words)
{
    if (generator->settings.dialect == PORTRAND_DIALECT_ROCRAND) {
        words[twister_saved_words(state, generator)] = ((const mt19937_state *)state)->group_words;
    }
    return twister_save(state, generator, words);
}

static portrandStatus_t load(void *state, rng *generator, const uint32_t *words)
{
    if (generator->settings.dialect == PORTRAND_DIALECT_ROCRAND) {
        const uint32_t last = words[twister_saved_words(state, generator)];
        if (last != 1 && last != 2 && last != 4) {
            return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint holds no MT19937 position");
        }
        ((mt19937_state *)state)->group_words = last;
    }
    return twister_load(state, generator, words);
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
    .generate_staged = generate_staged,
    .release = release,
    .saved_words = saved_words,
    .save = save,
    .load = load,
};
