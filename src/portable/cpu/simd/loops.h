/* The inner loops, each in the file of its name, which the compiler vectorises. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_LOOPS_H
#define PORTRAND_PORTABLE_CPU_SIMD_LOOPS_H

#include "portable/cpu/simd.h"
#include "portable/kernels.h"

#include <string.h>

/* Makes the values of `visits` visits, whose words lie one visit after another. */
SIMD_DECLARE(void, convert,
             (recipe how, const parameters *with, const uint32_t *words, size_t visits,
              void *output));

static inline void convert(const fill *job, const uint32_t *words, size_t visits, void *output)
{
    SIMD_CALL(convert)(job->recipe, &job->parameters, words, visits, output);
}

/* Block i has the counter (low + i mod 2^low_bits, high + i / 2^low_bits). `low_bits` is 0, 1, or
 * 63 for a run in which only the low half counts. */
typedef struct philox_run {
    uint64_t key;
    uint64_t low;
    uint64_t high;
    unsigned low_bits;
    int rounds;
} philox_run;

/* Blocks are made in groups of up to this many, so `words` needs room for a multiple of it. */
enum {
    PHILOX_GROUP = 48
};

SIMD_DECLARE(void, philox_blocks, (const philox_run *run, size_t count, uint32_t *words));

/* The words' uniforms, for a run along a row of the generator's lanes. Converting at once uses the
 * time that the rounds spend waiting for their products. */
SIMD_DECLARE(void, philox_lane_uniforms, (const philox_run *run, size_t count, float *uniforms));

enum {
    KEYED_TILE_BLOCKS = 8 * PHILOX_GROUP
};

/* The words of the first try at consecutive blocks. `words` has room for a whole tile. */
SIMD_DECLARE(void, keyed_words, (variant kind, block_place place, size_t blocks, uint32_t *words));

/* Makes a named variant's values, of up to a tile of consecutive blocks. `output` has room for a
 * whole tile. */
SIMD_DECLARE(void, keyed_values,
             (variant kind, const law_plan *plan, const block_place *first, size_t blocks,
              uint32_t *output));

/* The same for the other laws of inversion. */
SIMD_DECLARE(void, keyed_inversions,
             (variant kind, const law_plan *plan, const block_place *first, size_t blocks,
              uint32_t *output));

/* These write up to KEYED_TILE_BLOCKS elements of a row, from `first` on. */
SIMD_DECLARE(void, keyed_elements,
             (const box_job *job, portrandKey_t key, const box_place *first, size_t count));
SIMD_DECLARE(void, keyed_permutation,
             (const box_job *job, portrandKey_t key, const box_place *first, size_t count));

SIMD_DECLARE(void, keyed_vector, (const box_job *job, portrandKey_t key, const box_place *row));

/* These lanes and the words of a visit to each fit the first-level cache. */
enum {
    TILE_LANES = 512,
    MOST_VISIT_WORDS = 4
};

/* Visits the first `count` lanes of `tile`, the words of a lane_array of TILE_LANES. */
SIMD_DECLARE(void, lane_words,
             (portrandRngType_t type, unsigned visit_words, uint32_t *tile, size_t count,
              uint32_t *words));

static inline void copy_lanes(lane_array to, lane_array from, size_t count)
{
    for (size_t i = 0; i < LANE_WORDS; ++i) {
        memcpy(to.words + i * to.count, from.words + i * from.count, count * sizeof *to.words);
    }
}

/* For the group driver: convert() by rocRAND's formulas, an MRG's outputs to raw words, and the
 * blocks from number `first` on. */
SIMD_DECLARE(void, convert_rocrand,
             (const groups_job *job, const uint32_t *words, size_t groups, void *output));
SIMD_DECLARE(void, stretch_outputs, (const groups_job *job, uint32_t *words, size_t count));
SIMD_DECLARE(void, numbered_blocks,
             (const groups_job *job, uint64_t first, size_t count, uint32_t *words));

/* These two take one MT19937 lane to each element of a vector, and `words` points at word 0 of the
 * first. */
SIMD_DECLARE(void, mt19937_twist, (uint32_t * words, size_t lanes));

/* Gives the lanes' runs of a row. */
SIMD_DECLARE(void, mt19937_runs,
             (const uint32_t *words, size_t lanes, uint32_t row, uint32_t *outputs));

enum {
    MT19937_FILTER_LANES = 8,
    MT19937_FILTER_ALIGNMENT = MT19937_FILTER_LANES * sizeof(uint32_t),
    MT19937_FILTER_SCRATCH = 12 * 1024 * MT19937_FILTER_ALIGNMENT /* bytes */
};

/* Jumps the groups of MT19937_FILTER_LANES lanes from `begin` to `end`; the last may be short. */
SIMD_DECLARE(void, mt19937_filter,
             (const mt19937_jump_job *job, size_t begin, size_t end, void *scratch));

/* Gives an MTGP32 step's outputs, and moves the lane's words past it if `advance` is set. */
SIMD_DECLARE(void, mtgp32_step,
             (const mtgp32_parameters *set, uint32_t *words, bool advance, uint32_t *outputs));

/* Makes the words of `count` of a Sobol job's values, from value `first` on. */
SIMD_DECLARE(void, sobol_words,
             (const sobol_job *job, size_t first, size_t count, uint32_t *words));

#endif
