/* The Philox generator's position. It is a few integers, so nothing lives on the device. */
#include "portable/philox.h"
#include "portable/cpu/loops.h"
#include "portable/engine.h"
#include "portable/gpu/kernels.h"

typedef struct philox_state {
    philox_position position;
    /* Of the last call. The width is 0 before the first. */
    uint32_t width;
    bool made_pairs;
} philox_state;

static void restart(void *state, const rng *generator)
{
    const uint64_t offset = generator->settings.offset;
    *(philox_state *)state = (philox_state){
        .position = {.depth = offset / PHILOX_ROW, .index = (uint32_t)(offset % PHILOX_ROW)}};
}

static void advance(philox_state *state, uint64_t values)
{
    const uint64_t index = state->position.index + values;
    state->position.depth += index / PHILOX_ROW * state->width;
    state->position.index = (uint32_t)(index % PHILOX_ROW);
}

static void advance_to_multiple(philox_state *state, uint32_t values)
{
    advance(state, (0u - state->position.index) % values);
}

/* Skips what a call of another kind has begun, so that no word is used twice. */
static void begin_call(philox_state *state, recipe how)
{
    const uint32_t width = WORDS_PER_VALUE(how.source, how.type);
    const bool makes_pairs = values_per_visit(how) == 2;
    if (state->width == 0) {
        /* The offset took one block from the lanes that it passed; the rest will now give two. */
        state->position.seam = width == 2 ? state->position.index / 4 : 0;
    } else if (state->width != width) {
        advance_to_multiple(state, PHILOX_ROW);
    } else if (state->made_pairs != makes_pairs) {
        advance_to_multiple(state, 4);
    }
    state->width = width;
    state->made_pairs = makes_pairs;
}

static portrandStatus_t generate(void *state, const rng *generator, const fill *job)
{
    philox_state next = *(philox_state *)state;
    begin_call(&next, job->recipe);
    const philox_job work = {*job, generator->settings.seed, next.position};
    if (generator->on_gpu) {
        TRY(gpu->philox(&work, generator->stream));
    } else {
        philox_on_cpu(&work);
    }
    advance(&next, job->count);
    *(philox_state *)state = next;
    return PORTRAND_STATUS_SUCCESS;
}

enum {
    DEPTH_LOW,
    DEPTH_HIGH,
    INDEX,
    SEAM,
    WIDTH,
    MADE_PAIRS,
    SAVED_WORDS
};

static size_t saved_words(const void *state, const rng *generator)
{
    (void)state;
    (void)generator;
    return SAVED_WORDS;
}

static portrandStatus_t save(const void *state, const rng *generator, uint32_t *words)
{
    (void)generator;
    const philox_state *now = state;
    words[DEPTH_LOW] = (uint32_t)now->position.depth;
    words[DEPTH_HIGH] = (uint32_t)(now->position.depth >> 32);
    words[INDEX] = now->position.index;
    words[SEAM] = now->position.seam;
    words[WIDTH] = now->width;
    words[MADE_PAIRS] = now->made_pairs;
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t load(void *state, const rng *generator, const uint32_t *words)
{
    (void)generator;
    if (words[INDEX] >= PHILOX_ROW || words[SEAM] >= PHILOX_LANES || words[WIDTH] > 2 ||
        words[MADE_PAIRS] > 1) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint holds no Philox position");
    }
    *(philox_state *)state =
        (philox_state){.position = {wide_word(&words[DEPTH_LOW]), words[INDEX], words[SEAM]},
                       .width = words[WIDTH],
                       .made_pairs = words[MADE_PAIRS] != 0};
    return PORTRAND_STATUS_SUCCESS;
}

const engine philox_engine = {
    .state_size = sizeof(philox_state),
    .source = PAIRED_WORDS,
    .restart = restart,
    .generate = generate,
    .saved_words = saved_words,
    .save = save,
    .load = load,
};
