/* A recipe as a type, so that a kernel is compiled once for each output. */
#ifndef PORTRAND_PORTABLE_GPU_OUTPUT_CUH
#define PORTRAND_PORTABLE_GPU_OUTPUT_CUH

#include "portable/gpu/launch.cuh"
#include "portable/values.h"

#include <type_traits>

/* Values that one instruction stores. */
template <class Element, unsigned Count>
struct alignas(sizeof(Element) * (Count & (0u - Count))) packet {
    Element value[Count];
};

/* Stores the packets of a block's threads, in their order, as the elements from `first` on. It goes
 * through shared memory, so the stores coalesce at any alignment. Elements from `count` on are left
 * out, and so are those before 0, for which `first` wraps round. All the threads must call it. */
template <unsigned Threads, class Element, unsigned Count>
__device__ __forceinline__ void store_staged(const packet<Element, Count> &made, Element *elements,
                                             size_t first, size_t count)
{
    __shared__ packet<Element, Count> stage[Threads];
    stage[threadIdx.x] = made;
    __syncthreads();
    PORTRAND_UNROLL
    for (unsigned pass = 0; pass < Count; ++pass) {
        const unsigned i = pass * Threads + threadIdx.x;
        if (first + i < count) {
            elements[first + i] = stage[i / Count].value[i % Count];
        }
    }
    __syncthreads();
}

template <unsigned Bytes>
using unsigned_of = std::conditional_t<
    Bytes >= 8, portrand_u64,
    std::conditional_t<Bytes == 4, uint32_t, std::conditional_t<Bytes == 2, uint16_t, uint8_t>>>;

template <word_format Format, variant Kind>
struct output {
    using element = std::conditional_t<
        HAS_TYPE(Kind, F64), double,
        std::conditional_t<HAS_TYPE(Kind, F32), float, unsigned_of<value_bytes(Kind)>>>;
    static constexpr variant kind = Kind;
    static constexpr unsigned words_per_value = ::words_per_value({Format, Kind});
    static constexpr unsigned visit_values = values_per_visit({Format, Kind});
    static constexpr unsigned visit_words = visit_values * words_per_value;

    /* The values of consecutive visits. */
    template <unsigned Count>
    PORTRAND_INLINE packet<element, Count> make(const parameters &with, const uint32_t *words)
    {
        packet<element, Count> made;
        PORTRAND_UNROLL
        for (unsigned i = 0; i < Count; i += visit_values) {
            put_visit({Format, Kind}, &with, words + i * words_per_value, made.value, i);
        }
        return made;
    }
};

#define OUTPUT_CASE(distribution, type)                                                            \
    case VARIANT(distribution, type):                                                              \
        return launcher(output<Format, VARIANT(distribution, type)>());

/* Calls `launcher` with the output<> that `how` describes. */
template <word_format Format, class Launcher>
portrandStatus_t with_output(recipe how, Launcher launcher)
{
    switch (how.kind) {
        DISTRIBUTION_LIST(OUTPUT_CASE)
    }
    if constexpr (Format == SOBOL64_WORDS) {
        switch (how.kind) {
            WIDE_BITS_LIST(OUTPUT_CASE)
        }
    } else {
        switch (how.kind) {
            NARROW_BITS_LIST(OUTPUT_CASE)
        }
    }
    return FAIL(PORTRAND_STATUS_INTERNAL_ERROR, "there is no kernel for output %x", how.kind);
}

#endif
