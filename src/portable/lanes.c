/* The driver of lane engines: the lanes' memory, the cursor and the checkpoints. */
#include "portable/driver.h"
#include "portable/lane_chunks.h"

typedef struct lanes_state {
    buffer memory; /* the lanes; on a GPU, room for them twice */
    lanes_place at;
    bool seeded;
    /* As in lanes_seeding. Lanes from a checkpoint have visit_words of 0. */
    uint64_t steps;
    uint32_t visit_words;
    chunk_planner planner;
} lanes_state;

static uint32_t lane_count(const rng *generator)
{
    const bool legacy = generator->settings.ordering == PORTRAND_ORDERING_PSEUDO_LEGACY;
    return traits_of(generator->type).lanes[legacy];
}

static size_t lane_bytes(const rng *generator)
{
    return lane_count(generator) * sizeof(lane);
}

static lane_array lanes_in(const lanes_state *state, const rng *generator, bool second_half)
{
    const uint32_t count = lane_count(generator);
    return (lane_array){(uint32_t *)state->memory.data + (second_half ? LANE_WORDS * count : 0),
                        count};
}

static void restart(void *state, const rng *generator)
{
    lanes_state *now = state;
    now->seeded = false;
    now->steps = starting_offset(generator) / lane_count(generator);
    now->visit_words = 1;
    now->at.cursor = (uint32_t)(starting_offset(generator) % lane_count(generator));
    now->at.spare = NO_SPARE;
}

static void seek(void *state, const rng *generator, recipe how, unsigned factor)
{
    lanes_state *now = state;
    const uint32_t row = lane_count(generator) * values_per_visit(how) / factor;
    const uint64_t steps = generator->settings.offset / row * words_per_visit(how);
    const uint32_t values = (uint32_t)(generator->settings.offset % row) * factor;
    const uint32_t cursor = values / values_per_visit(how);
    /* A set-up that was done early serves if it went to the same place. */
    now->seeded &=
        steps == now->steps && cursor == now->at.cursor && words_per_visit(how) == now->visit_words;
    now->steps = steps;
    now->visit_words = words_per_visit(how);
    now->at.cursor = cursor;
    now->at.spare = values % values_per_visit(how) != 0 ? spare_of(how) : NO_SPARE;
}

static portrandStatus_t reserve(lanes_state *state, const rng *generator)
{
    if (!generator->on_gpu) {
        return buffer_reserve(&state->memory, generator, lane_bytes(generator));
    }
    TRY(prepare_planner(&state->planner, generator));
    return buffer_reserve(&state->memory, generator, 2 * lane_bytes(generator));
}

static portrandStatus_t prepare(void *state, const rng *generator)
{
    lanes_state *now = state;
    if (now->seeded) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(reserve(now, generator));
    const lanes_seeding job = {
        .lanes = lanes_in(now, generator, false),
        .type = generator->type,
        .first =
            lane_after(generator->type,
                       seeded_lane(generator->type, generator->settings.seed, false), now->steps),
        .seed_each = generator->settings.ordering == PORTRAND_ORDERING_PSEUDO_SEEDED,
        .seed = generator->settings.seed,
        .steps = now->steps,
        .cursor = now->at.cursor,
        .visit_words = now->visit_words,
    };
    TRY(RUN_KERNEL(seed_lanes, generator, &job));
    now->seeded = true;
    now->at.in_second_half = false;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    lanes_state *now = state;
    lanes_place next = now->at;
    chunked_job work = {.job = {.fill = *job,
                                .type = generator->type,
                                .lanes = lanes_in(now, generator, next.in_second_half)}};
    take_lanes_call(&next, &work.job);
    TRY(generator->on_gpu ? plan_chunks(&now->planner, generator, &work) : PORTRAND_STATUS_SUCCESS);
    next.in_second_half ^= work.chunks > 1;
    work.next_lanes = lanes_in(now, generator, next.in_second_half);
    TRY(RUN_KERNEL(lanes, generator, &work));
    now->at = next;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t lend(void *state, const rng *generator, replay_state *to, buffer *retired)
{
    lanes_state *now = state;
    if (retired && !now->seeded) {
        *retired = now->memory;
        now->memory = (buffer){0};
    }
    TRY(prepare(state, generator));
    to->lanes.at = now->at;
    to->lanes.first_half = lanes_in(now, generator, false);
    return PORTRAND_STATUS_SUCCESS;
}

static void reclaim(void *state, const replay_state *from)
{
    ((lanes_state *)state)->at = from->lanes.at;
}

static portrandStatus_t release(void *state)
{
    lanes_state *now = state;
    const portrandStatus_t status = buffer_release(&now->memory);
    return FINALLY(status, buffer_release(&now->planner.jumps));
}

enum {
    CURSOR,
    SPARE,
    LANES /* as a lane_array holds them */
};

static size_t saved_words(const void *state, const rng *generator)
{
    (void)state;
    return LANES + LANE_WORDS * (size_t)lane_count(generator);
}

static portrandStatus_t save(const void *state, const rng *generator, uint32_t *words)
{
    const lanes_state *now = state;
    words[CURSOR] = now->at.cursor;
    words[SPARE] = now->at.spare;
    return copy_to_host(generator, words + LANES,
                        lanes_in(now, generator, now->at.in_second_half).words,
                        lane_bytes(generator));
}

#define LIVE_IF(TYPE, name, engine, ...)                                                           \
    type == PORTRAND_RNG_##TYPE ? portrand_##engine##_is_live(state.engine):
static bool is_live(portrandRngType_t type, lane state)
{
    return STEPPED_ENGINES(LIVE_IF) false;
}

portrandStatus_t check_saved_lanes(portrandRngType_t type, lane_array saved)
{
    for (uint32_t index = 0; index < saved.count; ++index) {
        if (!is_live(type, load_lane(saved, index))) {
            return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                        "lane %u of the checkpoint holds no state of %s", index,
                        portrandGetRngTypeName(type));
        }
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t load(void *state, rng *generator, const uint32_t *words)
{
    lanes_state *now = state;
    const char *name = portrandGetRngTypeName(generator->type);
    const lane_array saved = {(uint32_t *)words + LANES, lane_count(generator)};
    if (words[CURSOR] >= saved.count || words[SPARE] > SPARE_F64) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint holds no position of %s", name);
    }
    TRY(check_saved_lanes(generator->type, saved));
    TRY(reserve(now, generator));
    TRY(copy_from_host(generator, now->memory.data, saved.words, lane_bytes(generator)));
    now->seeded = true;
    now->visit_words = 0;
    now->at.cursor = words[CURSOR];
    now->at.spare = (spare)words[SPARE];
    return PORTRAND_STATUS_SUCCESS;
}

const driver lanes_driver = {.state_size = sizeof(lanes_state),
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
