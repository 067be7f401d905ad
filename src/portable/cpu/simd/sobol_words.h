/* Sobol points, in bulk. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_SOBOL_WORDS_H
#define PORTRAND_PORTABLE_CPU_SIMD_SOBOL_WORDS_H

#include "portable/cpu/simd.h"
#include "portable/sobol.h"

/* Makes the words of `count` of the job's values, from value `first` on. */
SIMD_DECLARE(void, sobol_words,
             (const sobol_job *job, size_t first, size_t count, uint32_t *words));

#endif
