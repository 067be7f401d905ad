/* The group driver's jobs on the CPU. */
#include "portable/cpu/parallel.h"
#include "portable/cpu/simd/loops.h"

#include <string.h>

enum {
    TILE_GROUPS = TILE_LANES,
    TILE_WORDS = MOST_VISIT_WORDS * TILE_GROUPS,
    /* Threads take columns in runs of this many, so that they seldom write to one cache line. */
    RUN = 64
};

static void convert_whole(const groups_job *job, const uint32_t *words, size_t groups, void *output)
{
    if (job->fill.recipe.format < ROCRAND_WORDS) {
        convert(&job->fill, words, groups, output);
    } else {
        SIMD_CALL(convert_rocrand)(job, words, groups, output);
    }
}

/* Stores the values of some groups, from the call's group `first` on. */
static void put_groups(const groups_job *job, const uint32_t *words, size_t first, size_t groups)
{
    const unsigned values = group_values(job->fill.recipe);
    const size_t size = value_bytes(job->fill.recipe.kind);
    const size_t whole = least(groups, job->fill.count / values - first);
    char *output = (char *)job->fill.output + first * values * size;
    convert_whole(job, words, whole, output);
    if (whole < groups) {
        double last[2];
        convert_whole(job, words + (whole << job->word_bits), 1, last);
        for (unsigned k = 0; k < job->fill.count % values; ++k) {
            memcpy(output + (whole * values + k) * size,
                   (char *)last + last_groups_value(job, values, k) * size, size);
        }
    }
}

/* Does every row of `columns` columns, whose lanes are consecutive from `lane`. */
static void fill_columns(const groups_job *job, size_t column, size_t lane, size_t columns)
{
    _Alignas(64) uint32_t tile[LANE_WORDS * TILE_LANES];
    _Alignas(64) uint32_t words[TILE_WORDS];
    copy_lanes((lane_array){tile, TILE_LANES}, (lane_array){job->lanes.words + lane, GROUP_LANES},
               columns);
    for (size_t first = column; first < job->groups; first += GROUP_LANES) {
        const size_t groups = least(columns, job->groups - first);
        SIMD_CALL(lane_words)(job->type, 1u << job->word_bits, tile, groups, words);
        if (job->stretch != 0) {
            SIMD_CALL(stretch_outputs)(job, words, groups << job->word_bits);
        }
        put_groups(job, words, first, groups);
    }
    copy_lanes((lane_array){job->lanes.words + lane, GROUP_LANES}, (lane_array){tile, TILE_LANES},
               columns);
}

static void fill_runs(const void *context, size_t begin, size_t end)
{
    const groups_job *job = context;
    const size_t last = least(end * RUN, job->groups);
    for (size_t column = begin * RUN; column < last;) {
        const size_t lane = (job->place.cursor + column) % GROUP_LANES;
        const size_t columns = least(least(TILE_LANES, GROUP_LANES - lane), last - column);
        fill_columns(job, column, lane, columns);
        column += columns;
    }
}

/* Gives where the groups' words start. */
static const uint32_t *make_words(const groups_job *job, size_t first, size_t groups,
                                  uint32_t *words)
{
    const unsigned count = (unsigned)groups << job->word_bits;
    if (job->staged.words) {
        for (unsigned i = 0; i < count; ++i) {
            words[i] =
                staged_word(job, first + (i >> job->word_bits), i & ((1u << job->word_bits) - 1));
        }
        return words;
    }
    const unsigned size = 1u << block_word_bits(job->type);
    const uint64_t start = job->place.cursor + ((uint64_t)first << job->word_bits);
    const philox_run run = {job->place.seed, job->place.block + start / size, 0, 63,
                            PORTRAND_PHILOX_ROUNDS};
    const size_t blocks = divide_up(start % size + count, size);
    if (job->type == PORTRAND_RNG_PSEUDO_PHILOX4_32_10) {
        SIMD_CALL(philox_blocks)(&run, blocks, words);
    } else {
        SIMD_CALL(numbered_blocks)(job, run.low, blocks, words);
    }
    return words + start % size;
}

static void fill_range(const void *context, size_t begin, size_t end)
{
    _Alignas(64) uint32_t words[TILE_WORDS + 4 * (PHILOX_GROUP + 1)];
    for (size_t first = begin; first < end; first += TILE_GROUPS) {
        const size_t groups = least(TILE_GROUPS, end - first);
        put_groups(context, make_words(context, first, groups, words), first, groups);
    }
}

portrandStatus_t groups_on_cpu(const groups_job *job)
{
    if (job->lanes.words) {
        parallel_for(divide_up(least(job->groups, GROUP_LANES), RUN), job->fill.count, fill_runs,
                     job);
    } else {
        parallel_for(job->groups, job->fill.count, fill_range, job);
    }
    return PORTRAND_STATUS_SUCCESS;
}
