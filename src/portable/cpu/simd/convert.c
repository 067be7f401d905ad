/* One loop over put_visit() for each recipe, which the compiler vectorises. */
#include "portable/cpu/simd/loops.h"

PORTRAND_INLINE void loop(recipe how, const parameters *with, const uint32_t *restrict words,
                          size_t visits, void *restrict output)
{
    const parameters local = *with;
    for (size_t i = 0; i < visits; ++i) {
        put_visit(how, &local, words + i * words_per_visit(how), output, i * values_per_visit(how));
    }
}

#define LOOP_CASE(distribution, type)                                                              \
    case VARIANT(distribution, type):                                                              \
        loop((recipe){format, VARIANT(distribution, type)}, with, words, visits, output);          \
        return;

PORTRAND_INLINE void loop_of(word_format format, variant kind, const parameters *with,
                             const uint32_t *restrict words, size_t visits, void *restrict output)
{
    switch (kind) {
        DISTRIBUTION_LIST(LOOP_CASE)
    }
    if (format == SOBOL64_WORDS) {
        switch (kind) {
            WIDE_BITS_LIST(LOOP_CASE)
        }
    } else {
        switch (kind) {
            NARROW_BITS_LIST(LOOP_CASE)
        }
    }
}

void SIMD_NAME(convert)(recipe how, const parameters *with, const uint32_t *words, size_t visits,
                        void *output)
{
    if (how.format == PAIRED_WORDS) {
        loop_of(PAIRED_WORDS, how.kind, with, words, visits, output);
    } else if (how.format == MRG_OUTPUTS) {
        loop_of(MRG_OUTPUTS, how.kind, with, words, visits, output);
    } else if (how.format == SOBOL64_WORDS) {
        loop_of(SOBOL64_WORDS, how.kind, with, words, visits, output);
    } else if (how.format == MT19937_WORDS && MAKES(how.kind, UNIFORM)) {
        /* Its other values are made as MTGP32's are. */
        const word_format format = MT19937_WORDS;
        switch (how.kind) {
            UNIFORM_LIST(LOOP_CASE)
        }
    } else {
        loop_of(SINGLE_WORDS, how.kind, with, words, visits, output);
    }
}
