/* Points are linear in their index's bits, so every aligned group of points is its first one xor
 * the same pattern. */
#include "portable/cpu/simd/loops.h"

#include <string.h>

enum {
    GROUP_POWER = 4,
    GROUP = 1 << GROUP_POWER
};

/* Makes `count` points one by one, starting with `point`, and gives the next. */
PORTRAND_INLINE uint64_t walk(sobol_dimension of, uint64_t point, uint64_t index, size_t count,
                              uint32_t *words)
{
    for (size_t i = 0; i < count; ++i) {
        sobol_put_words(of.wide, words, i, point);
        point ^= sobol_step(of, index + i);
    }
    return point;
}

PORTRAND_INLINE void put_group(bool wide, const uint32_t *pattern, uint64_t first, uint32_t *words)
{
    /* Compilers leave a plain loop over so few words scalar. */
    typedef uint64_t vector __attribute__((vector_size(32)));
    const uint32_t two_words[] = {(uint32_t)first, (uint32_t)(wide ? first >> 32 : first)};
    uint64_t repeated = 0;
    memcpy(&repeated, two_words, sizeof repeated);
    for (size_t byte = 0; byte < sobol_bytes(wide, GROUP); byte += sizeof(vector)) {
        vector part;
        memcpy(&part, (const char *)pattern + byte, sizeof part);
        part ^= repeated;
        memcpy((char *)words + byte, &part, sizeof part);
    }
}

PORTRAND_INLINE void fill_run(sobol_dimension of, uint64_t index, size_t count,
                              uint32_t *restrict words)
{
    const size_t width = of.wide ? 2 : 1;
    uint64_t point = sobol_point(of, index);
    size_t done = 0;
    if (count >= 2 * GROUP) {
        uint32_t pattern[2 * GROUP];
        walk(of, 0, 0, GROUP, pattern);
        done = (0 - index) % GROUP;
        point = walk(of, point, index, done, words);
        for (; done + GROUP <= count; done += GROUP) {
            put_group(of.wide, pattern, point, words + done * width);
            point ^= sobol_leap(of, index + done, GROUP_POWER);
        }
    }
    walk(of, point, index + done, count - done, words + done * width);
}

PORTRAND_INLINE void fill_runs(bool wide, const sobol_job *job, size_t first, size_t count,
                               uint32_t *words)
{
    size_t skipped = first % job->points;
    for (size_t dimension = first / job->points; count > 0; ++dimension) {
        const size_t run = least(count, job->points - skipped);
        fill_run(sobol_dimension_of(wide, &job->table, dimension), job->first_point + skipped, run,
                 words);
        words += wide ? 2 * run : run;
        count -= run;
        skipped = 0;
    }
}

void SIMD_NAME(sobol_words)(const sobol_job *job, size_t first, size_t count, uint32_t *words)
{
    if (job->table.wide) {
        fill_runs(true, job, first, count, words);
    } else {
        fill_runs(false, job, first, count, words);
    }
}
