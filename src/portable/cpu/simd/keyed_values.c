/* One loop over try_block() for each variant, which the compiler vectorises where it can. */
#include "portable/cpu/simd/loops.h"

/* Fewer blocks than this, as rows of one value have, are not worth a vector's set-up. */
enum {
    LEAST_VECTOR_BLOCKS = 4
};

void SIMD_NAME(keyed_words)(variant kind, block_place place, size_t blocks, uint32_t *words)
{
    if (blocks >= LEAST_VECTOR_BLOCKS) {
        const philox_run run = {.key = place.key.seed,
                                .low = (uint64_t)use_of_try(kind, 0) << 56 | place.number,
                                .high = place.key.stream,
                                .low_bits = 63,
                                .rounds = place.rounds};
        SIMD_NAME(philox_blocks)(&run, blocks, words);
        return;
    }
    for (size_t i = 0; i < blocks; ++i, ++place.number) {
        const portrand_block block = words_of_try(kind, place, 0);
        __builtin_memcpy(words + 4 * i, block.word, sizeof block.word);
    }
}

PORTRAND_INLINE portrand_block block_at(const uint32_t *words, size_t i)
{
    return (portrand_block){{words[4 * i], words[4 * i + 1], words[4 * i + 2], words[4 * i + 3]}};
}

PORTRAND_INLINE void put_block(variant kind, portrand_block made, uint32_t *output, size_t i)
{
    const unsigned width = block_bytes(kind) / 4;
    for (unsigned word = 0; word < width; ++word) {
        output[i * width + word] = made.word[word];
    }
}

PORTRAND_INLINE void loop(variant kind, const law_plan *shared_plan, const block_place *first,
                          size_t blocks, const uint32_t *restrict words, uint32_t *restrict output)
{
    const law_plan plan = *shared_plan;
    uint32_t stands[KEYED_TILE_BLOCKS];
    for (size_t i = 0; i < blocks; ++i) {
        portrand_block made;
        stands[i] = try_block(kind, &plan, block_at(words, i), &made);
        put_block(kind, made, output, i);
    }
    for (size_t i = 0; (rejects(kind) || refines(kind)) && i < blocks; ++i) {
        if (!stands[i]) {
            const block_place place = {first->key, first->number + i, first->rounds};
            put_block(kind, settle_block(kind, &plan, place, block_at(words, i)), output, i);
        }
    }
}

/* The generators' loops take a pair of words at a time, which vectorises better than a block. */
CONSTANT_FUNCTION bool is_as_generators(variant kind)
{
    return is_gaussian(kind) && !HAS_TYPE(kind, BF16);
}

static void convert_as_generators(variant kind, const law_plan *plan, size_t blocks,
                                  const uint32_t *words, uint32_t *output)
{
    const recipe how = {PAIRED_WORDS, kind};
    const parameters with =
        HAS_TYPE(kind, F64)
            ? (parameters){.mean = plan->f64.first, .stddev = plan->f64.second}
            : (parameters){.mean_f32 = plan->f32.first, .stddev_f32 = plan->f32.second};
    SIMD_NAME(convert)(how, &with, words, 4 * blocks / words_per_visit(how), output);
}

#define EACH_VARIANT(distribution, word, type, type_word)                                          \
    case VARIANT(distribution, type):                                                              \
        if (is_as_generators(VARIANT(distribution, type))) {                                       \
            convert_as_generators(kind, plan, blocks, words, output);                              \
        } else {                                                                                   \
            loop(VARIANT(distribution, type), plan, first, blocks, words, output);                 \
        }                                                                                          \
        return;

void SIMD_NAME(keyed_values)(variant kind, const law_plan *plan, const block_place *first,
                             size_t blocks, uint32_t *output)
{
    if (MAKES(kind, SPLIT) || MAKES(kind, BITS)) {
        SIMD_NAME(keyed_words)(kind, *first, blocks, output);
        return;
    }
    _Alignas(64) uint32_t words[4 * KEYED_TILE_BLOCKS];
    SIMD_NAME(keyed_words)(kind, *first, blocks, words);
    switch (kind) {
        NAMED_VARIANTS
    }
}
