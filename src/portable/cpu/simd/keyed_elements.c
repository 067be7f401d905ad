/* One loop for each sampler, and the vectors. They gain from a level's fma instruction alone. */
#include "portable/cpu/simd/loops.h"
#include "portable/keyed/samplers.h"
#include "portable/keyed/vectors.h"

#define EACH_SAMPLER(name, values, element_bytes, serves)                                          \
    static __attribute__((noinline)) void sample_##name(const box_job *job, portrandKey_t key,     \
                                                        box_place at, size_t count)                \
    {                                                                                              \
        const unsigned bytes = value_bytes(job->kind);                                             \
        const block_place first = {key, at.index / (values), job->rounds};                         \
        _Alignas(64) portrand_block words[KEYED_TILE_BLOCKS];                                      \
        SIMD_NAME(keyed_words)                                                                     \
        (job->kind, first, divide_up(at.index % (values) + count, values), (uint32_t *)words);     \
        name##_plan plan;                                                                          \
        memset(&plan, 0, sizeof plan);                                                             \
        bool good = true;                                                                          \
        for (size_t i = 0; i < count; ++i, at = moved(at, &job->row.step, 1)) {                    \
            good = i == 0 || job->by_element ? start_##name(job, at, &plan) : good;                \
            const block_place place = {key, at.index / (values), job->rounds};                     \
            attempt it = {words[place.number - first.number], (uint32_t)(at.index % (values)), 0}; \
            uint64_t bits = job->bad_bits;                                                         \
            while (good && !try_##name(job, &plan, it, &bits) &&                                   \
                   ++it.number < PORTRAND_MOST_TRIES) {                                            \
                it.words = words_of_try(job->kind, place, it.number);                              \
            }                                                                                      \
            raise_flag(good ? NULL : job->bad);                                                    \
            store_bits(job->output + at.output, bytes, bits);                                      \
        }                                                                                          \
    }
ALL_SAMPLERS
#undef EACH_SAMPLER

void SIMD_NAME(keyed_elements)(const box_job *job, portrandKey_t key, const box_place *first,
                               size_t count)
{
    const variant kind = job->kind;
#define EACH_SAMPLER(name, values, bytes, serves)                                                  \
    if (serves) {                                                                                  \
        sample_##name(job, key, *first, count);                                                    \
        return;                                                                                    \
    }
    ALL_SAMPLERS
}

void SIMD_NAME(keyed_vector)(const box_job *job, portrandKey_t key, const box_place *row)
{
    fill_vector(job, key, *row);
}
