/* A quantile is one long chain of dependent steps. Cut into passes over a batch, the chains are
 * short enough for the processor to overlap. The few values in a tail are made again one by one. */
#include "portable/cpu/simd/quantiles.h"

#include <string.h>

/* Lists the values that are in a tail, and gives how many there are. */
static size_t find_tails(const int *in_tail, size_t count, size_t *tails)
{
    char marks[QUANTILE_BATCH]; /* bytes in the first pass would make its vectors far too long */
    for (size_t i = 0; i < count; ++i) {
        marks[i] = (char)in_tail[i];
    }
    size_t found = 0;
    for (const char *at = marks; (at = memchr(at, 1, count - (size_t)(at - marks))); ++at) {
        tails[found++] = (size_t)(at - marks);
    }
    return found;
}

PORTRAND_INLINE void passes_f32(word_source source, const uint32_t *words, size_t count,
                                float *restrict z)
{
    const size_t width = WORDS_PER_VALUE(source, F32);
    float y[QUANTILE_BATCH];
    int in_tail[QUANTILE_BATCH];
    for (size_t i = 0; i < count; ++i) {
        const portrand_probability_f32 p = probability_f32(source, words + i * width);
        z[i] = p.x;
        y[i] = p.y;
        in_tail[i] = p.in_tail;
    }
    for (size_t i = 0; i < count; ++i) {
        z[i] = portrand_central_quantile_f32((portrand_probability_f32){z[i], y[i], 0});
    }
    size_t tails[QUANTILE_BATCH];
    for (size_t n = find_tails(in_tail, count, tails); n-- > 0;) {
        z[tails[n]] = normals_f32(source, words + tails[n] * width).x;
    }
}

PORTRAND_INLINE void passes_f64(word_source source, const uint32_t *words, size_t count,
                                double *restrict z)
{
    const size_t width = WORDS_PER_VALUE(source, F64);
    double y[QUANTILE_BATCH];
    int in_tail[QUANTILE_BATCH];
    for (size_t i = 0; i < count; ++i) {
        const portrand_probability_f64 p = probability_f64(source, words + i * width);
        z[i] = p.x;
        y[i] = p.y;
        in_tail[i] = p.in_tail;
    }
    for (size_t i = 0; i < count; ++i) {
        z[i] = portrand_central_quantile_f64((portrand_probability_f64){z[i], y[i], 0});
    }
    size_t tails[QUANTILE_BATCH];
    for (size_t n = find_tails(in_tail, count, tails); n-- > 0;) {
        z[tails[n]] = normals_f64(source, words + tails[n] * width).x;
    }
}

void SIMD_NAME(quantiles_f32)(word_source source, const uint32_t *words, size_t count, float *z)
{
    if (source == SOBOL64_WORDS) {
        passes_f32(SOBOL64_WORDS, words, count, z);
    } else {
        passes_f32(SINGLE_WORDS, words, count, z);
    }
}

void SIMD_NAME(quantiles_f64)(word_source source, const uint32_t *words, size_t count, double *z)
{
    if (source == SOBOL64_WORDS) {
        passes_f64(SOBOL64_WORDS, words, count, z);
    } else {
        passes_f64(SINGLE_WORDS, words, count, z);
    }
}
