/* Words to values, in bulk. */
#ifndef PORTRAND_PORTABLE_CPU_SIMD_CONVERT_H
#define PORTRAND_PORTABLE_CPU_SIMD_CONVERT_H

#include "portable/cpu/simd.h"
#include "portable/values.h"

/* Makes the values of `visits` visits, whose words lie one visit after another. */
SIMD_DECLARE(void, convert,
             (recipe how, const parameters *with, const uint32_t *words, size_t visits,
              void *output));

static inline void convert(const fill *job, const uint32_t *words, size_t visits, void *output)
{
    SIMD_CALL(convert)(job->recipe, &job->parameters, words, visits, output);
}

#endif
