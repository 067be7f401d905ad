#include "portable/twister.h"

static size_t state_bytes(const twister_layout *layout)
{
    return layout->lanes * layout->lane_words * sizeof(uint32_t);
}

portrandStatus_t twister_reserve(twister *state, const rng *generator)
{
    return buffer_reserve(&state->words, generator, state_bytes(state->layout));
}

size_t twister_saved_words(const void *state, const rng *generator)
{
    (void)generator;
    const twister *now = state;
    return 1 + now->layout->lanes * now->layout->lane_words;
}

portrandStatus_t twister_save(const void *state, const rng *generator, uint32_t *saved)
{
    const twister *now = state;
    saved[0] = now->index;
    return copy_to_host(generator, saved + 1, now->words.data, state_bytes(now->layout));
}

/* No seed leads to such a lane, and it would give zeros for ever. */
static bool is_stuck(const twister_layout *layout, const uint32_t *lane)
{
    uint32_t bits = lane[0] & layout->oldest_bits;
    for (size_t n = 1; n < layout->lane_words && bits == 0; ++n) {
        bits = lane[n * layout->word_stride];
    }
    return bits == 0;
}

portrandStatus_t twister_load(void *state, rng *generator, const uint32_t *saved)
{
    twister *now = state;
    const twister_layout *layout = now->layout;
    const uint32_t *words = saved + 1;
    if (saved[0] > layout->last_index) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the checkpoint holds no %s position",
                    layout->name);
    }
    for (size_t lane = 0; lane < layout->lanes; ++lane) {
        if (is_stuck(layout, words + lane * layout->lane_stride)) {
            return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%s lane %zu of the checkpoint is all zero",
                        layout->name, lane);
        }
    }
    TRY(twister_reserve(now, generator));
    TRY(copy_from_host(generator, now->words.data, words, state_bytes(layout)));
    now->index = saved[0];
    now->seeded = true;
    return PORTRAND_STATUS_SUCCESS;
}
