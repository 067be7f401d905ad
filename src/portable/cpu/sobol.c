/* Sobol on the CPU. The dimensions' runs adjoin in the output, so one tile may hold many. */
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"
#include "portable/sobol_vectors.h"

enum {
    TILE_WORDS = 4096
};

static void fill_range(const void *context, size_t begin, size_t end)
{
    const sobol_job *job = context;
    const size_t tile_values = TILE_WORDS / words_per_visit(job->fill.recipe);
    const size_t size = value_bytes(job->fill.recipe.kind);
    _Alignas(64) uint32_t words[TILE_WORDS];
    for (size_t first = begin; first < end; first += tile_values) {
        const size_t count = least(tile_values, end - first);
        SIMD_CALL(sobol_words)(job, first, count, words);
        convert(&job->fill, words, count, (char *)job->fill.output + first * size);
    }
}

portrandStatus_t sobol_on_cpu(const sobol_job *job)
{
    parallel_for(job->fill.count, job->fill.count, fill_range, job);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t sobol_scramble_on_cpu(const sobol_scramble_job *job)
{
    sobol_fill_table(&job->table, 0, job->seed);
    return PORTRAND_STATUS_SUCCESS;
}
