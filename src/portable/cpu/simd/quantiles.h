/* Standard normals by the inverse CDF, in bulk. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_QUANTILES_H
#define PORTRAND_PORTABLE_CPU_SIMD_QUANTILES_H

#include "portable/cpu/simd.h"
#include "portable/values.h"

enum {
    QUANTILE_BATCH = 256 /* the greatest count */
};

SIMD_DECLARE(void, quantiles_f32,
             (word_source source, const uint32_t *words, size_t count, float *z));
SIMD_DECLARE(void, quantiles_f64,
             (word_source source, const uint32_t *words, size_t count, double *z));

#endif
