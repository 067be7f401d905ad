/* One of the group driver's recipes as a type. */
#ifndef PORTRAND_PORTABLE_GPU_GROUP_OUTPUT_CUH
#define PORTRAND_PORTABLE_GPU_GROUP_OUTPUT_CUH

#include "portable/gpu/output.cuh"
#include "portable/groups.h"

template <word_format Format, variant Kind>
struct group_output {
    using element = typename output<Format, Kind>::element;
    static constexpr variant kind = Kind;
    static constexpr unsigned values = group_values({Format, Kind});
    static constexpr unsigned size = group_words({Format, Kind});

    /* The values of consecutive groups. */
    template <unsigned Groups = 1>
    static __device__ __forceinline__ packet<element, Groups * values> make(const groups_job &job,
                                                                            const uint32_t *words)
    {
        packet<element, Groups * values> made;
        PORTRAND_UNROLL
        for (unsigned i = 0; i < Groups; ++i, words += size) {
            if constexpr (Format < ROCRAND_WORDS) {
                put_visit({Format, Kind}, &job.fill.parameters, words, made.value, i * values);
            } else {
                put_rocrand_group({Format, Kind}, &job.fill.parameters, job.norm, words, made.value,
                                  i * values);
            }
        }
        return made;
    }
};

#endif
