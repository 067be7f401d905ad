/* One loop over blocks for each engine that has no vector code of its own. */
#include "portable/cpu/simd/loops.h"

PORTRAND_INLINE void loop(portrandRngType_t type, bool as_rocrand, uint64_t seed, uint64_t first,
                          size_t count, uint32_t *restrict words)
{
    const unsigned size = 1u << block_word_bits(type);
    for (size_t i = 0; i < count; ++i) {
        const portrand_long_block block = numbered_block(type, as_rocrand, seed, first + i);
        PORTRAND_UNROLL
        for (unsigned k = 0; k < size; ++k) {
            words[i * size + k] = block.word[k];
        }
    }
}

#define LOOP_IF(TYPE, ...)                                                                         \
    if (job->type == PORTRAND_RNG_##TYPE) {                                                        \
        if (has_rocrand_blocks(PORTRAND_RNG_##TYPE) && job->as_rocrand) {                          \
            loop(PORTRAND_RNG_##TYPE, true, job->place.seed, first, count, words);                 \
        } else {                                                                                   \
            loop(PORTRAND_RNG_##TYPE, false, job->place.seed, first, count, words);                \
        }                                                                                          \
    }

void SIMD_NAME(numbered_blocks)(const groups_job *job, uint64_t first, size_t count,
                                uint32_t *words)
{
    ENGINE_TABLE(NO_ROW, NO_ROW, NO_ROW, NO_ROW, LOOP_IF)
}
