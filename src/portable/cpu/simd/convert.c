/* One loop over put_visit() for each recipe, which the compiler vectorises. */
#include "portable/cpu/simd/convert.h"

PORTRAND_INLINE void loop(recipe how, const parameters *with, const uint32_t *restrict words,
                          size_t visits, void *restrict output)
{
    const parameters local = *with;
    for (size_t i = 0; i < visits; ++i) {
        put_visit(how, &local, words + i * words_per_visit(how), output, i * values_per_visit(how));
    }
}

#define LOOP_CASE(distribution, type)                                                              \
    case OUTPUT_CODE(distribution, type):                                                          \
        loop((recipe){source, distribution, type}, with, words, visits, output);                   \
        return;

PORTRAND_INLINE void loop_of(word_source source, int code, const parameters *with,
                             const uint32_t *restrict words, size_t visits, void *restrict output)
{
    switch (code) {
        DISTRIBUTION_LIST(LOOP_CASE)
    }
    if (source == SOBOL64_WORDS) {
        switch (code) {
            WIDE_BITS_LIST(LOOP_CASE)
        }
    } else {
        switch (code) {
            NARROW_BITS_LIST(LOOP_CASE)
        }
    }
}

void SIMD_NAME(convert)(recipe how, const parameters *with, const uint32_t *words, size_t visits,
                        void *output)
{
    const int code = OUTPUT_CODE(how.distribution, how.type);
    if (how.source == PAIRED_WORDS) {
        loop_of(PAIRED_WORDS, code, with, words, visits, output);
    } else if (how.source == MRG_OUTPUTS) {
        loop_of(MRG_OUTPUTS, code, with, words, visits, output);
    } else if (how.source == SOBOL64_WORDS) {
        loop_of(SOBOL64_WORDS, code, with, words, visits, output);
    } else if (how.source == MT19937_WORDS && how.distribution == UNIFORM) {
        /* Its other values are made as MTGP32's are. */
        const word_source source = MT19937_WORDS;
        switch (code) {
            UNIFORM_LIST(LOOP_CASE)
        }
    } else {
        loop_of(SINGLE_WORDS, code, with, words, visits, output);
    }
}
