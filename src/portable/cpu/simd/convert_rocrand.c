/* rocRAND's recipes, in loops that the compiler vectorises. Normals take two passes, so that the
 * code is that of the formulas plus that of the outputs, and not their product. */
#include "portable/cpu/simd/loops.h"

typedef union standard_normals {
    float f32[2 * TILE_LANES];
    double f64[2 * TILE_LANES];
} standard_normals;

PORTRAND_INLINE void first_pass(recipe how, const groups_job *job, const uint32_t *restrict words,
                                size_t groups, void *restrict output)
{
    const parameters with = job->fill.parameters;
    const double norm = job->norm;
    const unsigned values = group_values(how);
    for (size_t i = 0; i < groups; ++i) {
        const uint32_t *own = words + i * group_words(how);
        if (!is_gaussian(how.kind)) {
            put_rocrand_group(how, &with, norm, own, output, i * values);
        } else if (HAS_TYPE(how.kind, F64)) {
            const portrand_pair_f64 z = rocrand_normals_f64(how, norm, own);
            ((double *)output)[i * values + values - 1] = z.y;
            ((double *)output)[i * values] = z.x;
        } else {
            const portrand_pair_f32 z = rocrand_normals_f32(how, norm, own);
            ((float *)output)[i * values + values - 1] = z.y;
            ((float *)output)[i * values] = z.x;
        }
    }
}

PORTRAND_INLINE void second_pass(recipe how, const groups_job *job,
                                 const standard_normals *restrict z, size_t count,
                                 void *restrict output)
{
    const parameters with = job->fill.parameters;
    for (size_t i = 0; i < count; ++i) {
        if (HAS_TYPE(how.kind, F64)) {
            put_normal_f64(how, &with, z->f64[i], output, i);
        } else {
            put_normal_f32(how, &with, z->f32[i], output, i);
        }
    }
}

/* Log-normals take the first pass of normals. */
#define FIRST_CASE(format, distribution, type)                                                     \
    FIRST_##distribution(format, VARIANT(distribution, type))
#define FIRST_LOG_NORMAL(format, kind)
#define FIRST_NORMAL FIRST_BITS
#define FIRST_UNIFORM FIRST_BITS
#define FIRST_BITS(format, kind)                                                                   \
    case RECIPE_CODE(format, kind):                                                                \
        first_pass((recipe){format, kind}, job, words, groups, gaussian ? &z : output);            \
        break;
#define SECOND_CASE(format, distribution, type)                                                    \
    case VARIANT(distribution, type):                                                              \
        second_pass((recipe){format, VARIANT(distribution, type)}, job, &z,                        \
                    groups *group_values(how), output);                                            \
        break;

/* At most TILE_LANES groups. */
void SIMD_NAME(convert_rocrand)(const groups_job *job, const uint32_t *words, size_t groups,
                                void *output)
{
    const recipe how = job->fill.recipe;
    const bool gaussian = is_gaussian(how.kind);
    _Alignas(64) standard_normals z;
    switch (RECIPE_CODE(how.format,
                        gaussian ? VARIANT_OF(PORTRAND_DISTRIBUTION_NORMAL, TYPE_OF(how.kind))
                                 : how.kind)) {
        ROCRAND_RECIPES(FIRST_CASE)
    default:
        return;
    }
    switch (how.kind) {
        GAUSSIAN_RECIPES(SECOND_CASE, ROCRAND_WORDS, F16)
        GAUSSIAN_RECIPES(SECOND_CASE, ROCRAND_WORDS, F32)
        GAUSSIAN_RECIPES(SECOND_CASE, ROCRAND_WORDS, F64)
    }
}

void SIMD_NAME(stretch_outputs)(const groups_job *job, uint32_t *words, size_t count)
{
    const double stretch = job->stretch;
    const bool fair_end = job->fair_end;
    for (size_t i = 0; i < count; ++i) {
        words[i] = word_of_output(words[i], stretch, fair_end);
    }
}
