/* A tile of a permutation. The first pass through the network is vectorised. */
#include "portable/cpu/simd/loops.h"

static __attribute__((noinline)) uint64_t permuted(const box_job *job, const portrand_feistel *plan,
                                                   portrandKey_t key, uint64_t x)
{
    return MAKES(job->kind, PERMUTATION)
               ? portrand_permuted(plan, key, job->rounds, job->length, x, 0)
               : portrand_permuted(plan, key, job->rounds, job->length, x, 1);
}

void SIMD_NAME(keyed_permutation)(const box_job *job, portrandKey_t key, const box_place *first,
                                  size_t count)
{
    const portrand_feistel plan = portrand_plan_feistel(key, job->rounds, job->length);
    const bool shuffles = job->length <= PORTRAND_LONGEST_SHUFFLE;
    const uint64_t index = first->index;
    uint64_t values[KEYED_TILE_BLOCKS];
    if (shuffles) {
        for (size_t i = 0; i < count; ++i) {
            values[i] = index + i;
        }
    } else if (MAKES(job->kind, PERMUTATION)) {
        for (size_t i = 0; i < count; ++i) {
            values[i] = portrand_feistel_pass(&plan, index + i, 0);
        }
    } else {
        for (size_t i = 0; i < count; ++i) {
            values[i] = portrand_feistel_pass(&plan, index + i, 1);
        }
    }
    const unsigned bytes = value_bytes(job->kind);
    for (size_t i = 0; i < count; ++i) {
        const uint64_t value =
            shuffles || values[i] >= job->length ? permuted(job, &plan, key, values[i]) : values[i];
        store_bits(job->output + moved(*first, &job->row.step, i).output, bytes, value);
    }
}
