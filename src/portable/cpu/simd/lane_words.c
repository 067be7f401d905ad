/* One loop over the lanes for each engine and length of visit, which the compiler vectorises. */
#include "portable/cpu/simd/lane_words.h"

PORTRAND_INLINE void loop(word_source source, unsigned visit_words, uint32_t *restrict tile,
                          size_t count, uint32_t *restrict words)
{
    const lane_array lanes = {tile, TILE_LANES};
    for (size_t i = 0; i < count; ++i) {
        lane engine = load_lane(lanes, i);
        take_words(source, &engine, visit_words, words + i * visit_words);
        store_lane(lanes, i, &engine);
    }
}

void SIMD_NAME(lane_words)(recipe how, uint32_t *tile, size_t count, uint32_t *words)
{
    const unsigned visit_words = words_per_visit(how);
    if (how.source == MRG_OUTPUTS) {
        if (visit_words == 1) {
            loop(MRG_OUTPUTS, 1, tile, count, words);
        } else {
            loop(MRG_OUTPUTS, 2, tile, count, words);
        }
    } else if (visit_words == 1) {
        loop(PAIRED_WORDS, 1, tile, count, words);
    } else if (visit_words == 2) {
        loop(PAIRED_WORDS, 2, tile, count, words);
    } else {
        loop(PAIRED_WORDS, 4, tile, count, words);
    }
}
