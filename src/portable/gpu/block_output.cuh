/* A block of keyed values, as it is stored. */
#ifndef PORTRAND_PORTABLE_GPU_BLOCK_OUTPUT_CUH
#define PORTRAND_PORTABLE_GPU_BLOCK_OUTPUT_CUH

#include "portable/gpu/output.cuh"
#include "portable/keyed/values.h"

template <class Packet>
__device__ __forceinline__ Packet pack(const portrand_block &made)
{
    Packet packed;
    using part = std::remove_reference_t<decltype(packed.value[0])>;
    PORTRAND_UNROLL
    for (unsigned i = 0; i < sizeof packed / sizeof(part); ++i) {
        packed.value[i] = static_cast<part>(field(&made, sizeof(part), i));
    }
    return packed;
}

#endif
