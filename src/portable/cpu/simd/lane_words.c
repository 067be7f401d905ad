/* One loop over the lanes for each engine and length of visit, which the compiler vectorises. */
#include "portable/cpu/simd/loops.h"

PORTRAND_INLINE void loop(portrandRngType_t type, unsigned visit_words, uint32_t *restrict tile,
                          size_t count, uint32_t *restrict words)
{
    const lane_array lanes = {tile, TILE_LANES};
    for (size_t i = 0; i < count; ++i) {
        lane engine = load_lane(lanes, i);
        take_words(type, &engine, visit_words, words + i * visit_words);
        store_lane(lanes, i, &engine);
    }
}

#define LOOP_IF(TYPE, length)                                                                      \
    if (type == PORTRAND_RNG_##TYPE && visit_words == (length) &&                                  \
        (length) <=                                                                                \
            words_per_visit((recipe){format_of(PORTRAND_RNG_##TYPE), VARIANT(NORMAL, F64)})) {     \
        loop(PORTRAND_RNG_##TYPE, length, tile, count, words);                                     \
    }
#define LOOPS_OF(TYPE, ...) LOOP_IF(TYPE, 1) LOOP_IF(TYPE, 2) LOOP_IF(TYPE, 4)

void SIMD_NAME(lane_words)(portrandRngType_t type, unsigned visit_words, uint32_t *tile,
                           size_t count, uint32_t *words)
{
    STEPPED_ENGINES(LOOPS_OF)
}
