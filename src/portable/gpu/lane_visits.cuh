/* One visit to a lane, in a kernel. */
#ifndef PORTRAND_PORTABLE_GPU_LANE_VISITS_CUH
#define PORTRAND_PORTABLE_GPU_LANE_VISITS_CUH

#include "portable/gpu/output.cuh"
#include "portable/lanes.h"

template <class Output>
using visit_values = packet<typename Output::element, Output::visit_values>;

template <portrandRngType_t Type, class Output>
__device__ __forceinline__ visit_values<Output> visit_lane(lane &engine, const lanes_job &job)
{
    uint32_t words[Output::visit_words];
    take_words(Type, &engine, Output::visit_words, words);
    return Output::template make<Output::visit_values>(job.fill.parameters, words);
}

/* Makes a visit at an edge of the call, where a value may not be wanted. */
template <portrandRngType_t Type, class Output>
__device__ __forceinline__ void visit_edge(lane &engine, const lanes_job &job, size_t visit)
{
    lane ahead = engine;
    const visit_values<Output> made = visit_lane<Type, Output>(ahead, job);
    PORTRAND_UNROLL
    for (unsigned slot = 0; slot < Output::visit_values; ++slot) {
        /* A skipped value wraps round to past the count. */
        const size_t i = visit * Output::visit_values + slot - job.skipped;
        if (i < job.fill.count) {
            static_cast<typename Output::element *>(job.fill.output)[i] = made.value[slot];
        }
    }
    if (visit < job.visits) {
        engine = ahead;
    }
}

#endif
