/* The group driver: the position, the lanes' memory and the checkpoints. */
#include "common/dialect.h"
#include "portable/driver.h"

#include <string.h>

#define LANE_BYTES sizeof(lane[GROUP_LANES])

typedef struct groups_state {
    groups_place at;
    buffer lanes;
    bool seeded;
    /* As in lanes_seeding. Lanes from a checkpoint have visit_words of 0. */
    uint64_t steps;
    uint32_t visit_words;
} groups_state;

#define OR_IS(TYPE, ...) case PORTRAND_RNG_##TYPE:
static bool has_lanes(const rng *generator)
{
    switch (generator->type) {
        STEPPED_ENGINES(OR_IS)
        return true;
    default:
        return false;
    }
}

static bool as_rocrand(const rng *generator)
{
    return generator->settings.dialect == PORTRAND_DIALECT_ROCRAND;
}

/* Goes past the offset times `factor` groups of `words`. The product may not fit in 64 bits. */
static void go_to_offset(groups_state *now, const rng *generator, unsigned words, unsigned factor)
{
    const uint64_t offset = generator->settings.offset;
    if (has_lanes(generator)) {
        const uint32_t row = GROUP_LANES / factor;
        const uint64_t steps = offset / row * words;
        const uint32_t cursor = (uint32_t)(offset % row) * factor;
        now->seeded &= steps == now->steps && cursor == now->at.cursor && words == now->visit_words;
        now->steps = steps;
        now->visit_words = words;
        now->at = (groups_place){.cursor = cursor};
    } else {
        const uint32_t in_block = (1u << block_word_bits(generator->type)) / (words * factor);
        now->at = (groups_place){generator->settings.seed, offset / in_block,
                                 (uint32_t)(offset % in_block) * words * factor};
    }
}

static void restart(void *state, const rng *generator)
{
    groups_state *now = state;
    now->seeded = false;
    go_to_offset(now, generator, as_rocrand(generator) && has_trait(generator->type, WIDE) ? 2 : 1,
                 1);
}

static void seek(void *state, const rng *generator, recipe how, unsigned factor)
{
    go_to_offset(state, generator, group_words(how), factor);
}

static portrandStatus_t prepare(void *state, const rng *generator)
{
    groups_state *now = state;
    if (now->seeded || !has_lanes(generator)) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(buffer_reserve(&now->lanes, generator, LANE_BYTES));
    lane first = seeded_lane(generator->type, generator->settings.seed, as_rocrand(generator));
    if (generator->type == PORTRAND_RNG_PSEUDO_LFSR113) {
        first.lfsr113 = lfsr113_start(&generator->settings);
    }
    const lanes_seeding job = {.lanes = {now->lanes.data, GROUP_LANES},
                               .type = generator->type,
                               .first = lane_after(generator->type, first, now->steps),
                               .cursor = now->at.cursor,
                               .visit_words = now->visit_words};
    TRY(RUN_KERNEL(seed_lanes, generator, &job));
    now->seeded = true;
    return PORTRAND_STATUS_SUCCESS;
}

static groups_job job_of(const rng *generator, const fill *job)
{
    groups_job work = {.fill = *job,
                       .type = generator->type,
                       .as_rocrand = as_rocrand(generator),
                       .groups = divide_up(job->count, group_values(job->recipe)),
                       .word_bits = group_words(job->recipe) / 2};
    if (format_of(generator->type) == MRG_OUTPUTS) {
        const bool is_32 = generator->type == PORTRAND_RNG_PSEUDO_MRG32K3A;
        work.norm = is_32 ? PORTRAND_MRG32K3A_NORM : PORTRAND_MRG31K3P_NORM;
        work.stretch = job->recipe.format == ROCRAND_OUTPUTS ? 0
                       : is_32                               ? PORTRAND_MRG32K3A_STRETCH
                                                             : PORTRAND_MRG31K3P_STRETCH;
        work.fair_end = !work.as_rocrand;
    }
    return work;
}

groups_job describe_groups(const void *state, const rng *generator, const fill *job)
{
    const groups_state *now = state;
    groups_job work = job_of(generator, job);
    work.lanes = (lane_array){now->lanes.data, GROUP_LANES};
    work.place = now->at;
    return work;
}

portrandStatus_t convert_staged(const rng *generator, const fill *job, size_t first, size_t count,
                                staged from)
{
    fill piece = *job;
    piece.output = (char *)job->output + first * value_bytes(job->recipe.kind);
    piece.count = count;
    groups_job work = job_of(generator, &piece);
    work.staged = from;
    return RUN_KERNEL(groups, generator, &work);
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    const groups_job work = describe_groups(state, generator, job);
    TRY(RUN_KERNEL(groups, generator, &work));
    pass_groups(&((groups_state *)state)->at, &work);
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t lend(void *state, const rng *generator, replay_state *to, buffer *retired)
{
    groups_state *now = state;
    if (retired && !now->seeded) {
        *retired = now->lanes;
        now->lanes = (buffer){0};
    }
    TRY(prepare(state, generator));
    to->groups = (groups_moving){now->at, {now->lanes.data, GROUP_LANES}};
    return PORTRAND_STATUS_SUCCESS;
}

static void reclaim(void *state, const replay_state *from)
{
    ((groups_state *)state)->at = from->groups.place;
}

static portrandStatus_t release(void *state)
{
    return buffer_release(&((groups_state *)state)->lanes);
}

enum {
    CURSOR,
    BLOCK,            /* two words, for a block engine */
    HAS_SEED = BLOCK, /* these are for the others, though only LFSR113 heeds the first two */
    SEED_WORDS,
    LANES = SEED_WORDS + 4
};

static size_t saved_words(const void *state, const rng *generator)
{
    (void)state;
    return has_lanes(generator) ? LANES + LANE_WORDS * GROUP_LANES : BLOCK + 2;
}

static portrandStatus_t save(const void *state, const rng *generator, uint32_t *words)
{
    const groups_state *now = state;
    words[CURSOR] = now->at.cursor;
    if (!has_lanes(generator)) {
        words[BLOCK] = (uint32_t)now->at.block;
        words[BLOCK + 1] = (uint32_t)(now->at.block >> 32);
        return PORTRAND_STATUS_SUCCESS;
    }
    words[HAS_SEED] = generator->settings.has_seed;
    memcpy(words + SEED_WORDS, generator->settings.seed_words,
           sizeof generator->settings.seed_words);
    return copy_to_host(generator, words + LANES, now->lanes.data, LANE_BYTES);
}

static portrandStatus_t load(void *state, rng *generator, const uint32_t *words)
{
    groups_state *now = state;
    const bool in_lanes = has_lanes(generator);
    const bool splits_word =
        as_rocrand(generator) && has_trait(generator->type, WIDE) && words[CURSOR] % 2 != 0;
    if (in_lanes ? words[CURSOR] >= GROUP_LANES || words[HAS_SEED] > 1
                 : words[CURSOR] >> block_word_bits(generator->type) != 0 || splits_word) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint holds no position of %s",
                    portrandGetRngTypeName(generator->type));
    }
    now->at.cursor = words[CURSOR];
    if (!in_lanes) {
        now->at.block = wide_word(&words[BLOCK]);
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(check_saved_lanes(generator->type, (lane_array){(uint32_t *)words + LANES, GROUP_LANES}));
    TRY(buffer_reserve(&now->lanes, generator, LANE_BYTES));
    TRY(copy_from_host(generator, now->lanes.data, words + LANES, LANE_BYTES));
    generator->settings.has_seed = words[HAS_SEED];
    memcpy(generator->settings.seed_words, words + SEED_WORDS,
           sizeof generator->settings.seed_words);
    now->seeded = true;
    now->visit_words = 0;
    return PORTRAND_STATUS_SUCCESS;
}

const driver groups_driver = {.state_size = sizeof(groups_state),
                              .restart = restart,
                              .seek = seek,
                              .prepare = prepare,
                              .generate = generate,
                              .release = release,
                              .lend = lend,
                              .reclaim = reclaim,
                              .saved_words = saved_words,
                              .save = save,
                              .load = load};
