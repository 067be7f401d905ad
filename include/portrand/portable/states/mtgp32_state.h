/** @file
 * Drawing from a portable MTGP32 state, in C++. Every thread of the block must make every draw, so
 * each value takes one word, as a 32-bit Sobol state's does.
 */
#ifndef PORTRAND_PORTABLE_STATES_MTGP32_STATE_H
#define PORTRAND_PORTABLE_STATES_MTGP32_STATE_H

#include "../engines/mtgp32.h"
#include "draw.h"
#include "state_traits.h"
#include "vectors.h"

/** @cond */
/* Some threads that draw from a state together, and this one's place among them. */
struct portrand_mtgp32_source {
    portrandPortableStateMtgp32_t *state;
    portrand_u32 thread;
    portrand_u32 threads;
};

PORTRAND_INLINE portrand_mtgp32_source portrand_whole_block(portrandPortableStateMtgp32_t *state)
{
#if defined(PORTRAND_ON_GPU)
    const portrand_u32 row = threadIdx.z * blockDim.y + threadIdx.y;
    return {state, row * blockDim.x + threadIdx.x, blockDim.z * blockDim.y * blockDim.x};
#else
    return {state, 0, 1};
#endif
}

namespace portrand_cpp
{
namespace detail
{
PORTRAND_INLINE portrand_mtgp32_source source_of(tag /* unused */,
                                                 portrandPortableStateMtgp32_t *state)
{
    return portrand_whole_block(state);
}
} // namespace detail
} // namespace portrand_cpp

PORTRAND_INLINE void portrand_wait_for_block()
{
#if defined(PORTRAND_ON_GPU)
    __syncthreads();
#endif
}

/* The parts of a parameter set that a step reads. */
struct portrand_mtgp32_set {
    portrand_u32 pick_up;
    portrand_u32 left_shift;
    portrand_u32 right_shift;
    const portrand_u32 *recursion;
    const portrand_u32 *tempering;
};

template <class State>
PORTRAND_INLINE portrand_u32 portrand_step_together(State *state, portrand_mtgp32_source source,
                                                    portrand_mtgp32_set set)
{
    const portrand_u32 ring = PORTRAND_COUNT(state->s);
    const portrand_u32 oldest = static_cast<portrand_u32>(state->offset) + source.thread;
    const portrand_u32 picked = oldest + set.pick_up;
    const portrand_u32 mixed =
        portrand_mtgp32_mix(state->s[oldest % ring], state->s[(oldest + 1) % ring],
                            state->s[picked % ring], set.left_shift, set.right_shift);
    const portrand_u32 newest = mixed ^ set.recursion[mixed % 16];
    const portrand_u32 folded = portrand_mtgp32_fold(state->s[(picked - 1) % ring]);
    state->s[(oldest + PORTRAND_MTGP32_WORDS) % ring] = newest;
    portrand_wait_for_block();
    if (source.thread == 0) {
        state->offset = static_cast<int>((oldest + source.threads) % ring);
    }
    portrand_wait_for_block();
    return newest ^ set.tempering[folded];
}

PORTRAND_INLINE portrand_u32 portrand_draw_word(portrand_mtgp32_source source)
{
    const portrandPortableMtgp32KernelParams_t *sets = source.state->k;
    const int set = source.state->pIdx;
    return portrand_step_together(source.state, source,
                                  {sets->pos_tbl[set], sets->sh1_tbl[set], sets->sh2_tbl[set],
                                   sets->param_tbl[set], sets->temper_tbl[set]});
}

PORTRAND_INLINE portrand_u64 portrand_draw_u64(portrand_mtgp32_source source)
{
    const portrand_u32 low = portrand_draw_word(source);
    return portrand_join_64(low, portrand_draw_word(source));
}

PORTRAND_INLINE float portrand_draw_uniform_f32(portrand_mtgp32_source source)
{
    return portrand_unit_f32(portrand_draw_word(source));
}

PORTRAND_INLINE double portrand_draw_uniform_f64(portrand_mtgp32_source source)
{
    return portrand_endpoint_f64(portrand_draw_word(source));
}

PORTRAND_INLINE float portrand_normal_for_f32(portrand_mtgp32_source source, int /* use */)
{
    return portrand_quantile_f32(portrand_draw_word(source));
}

PORTRAND_INLINE double portrand_normal_for_f64(portrand_mtgp32_source source, int /* use */)
{
    return portrand_quantile_f64(portrand_draw_word(source));
}

PORTRAND_INLINE portrand_u32 portrand_draw_poisson(portrand_mtgp32_source source, double rate)
{
    return portrand_poisson_quantile(portrand_draw_word(source), portrand_rate_or_zero(rate));
}

/* The barriers also keep the compiler from moving other accesses across the copy. */
template <class State>
PORTRAND_INLINE void portrand_copy_with_block(const State *from, State *to)
{
    typedef portrand_u32 __attribute__((may_alias)) word;
    const portrand_mtgp32_source block = portrand_whole_block(nullptr);
    portrand_wait_for_block();
    for (portrand_u32 i = block.thread; i < sizeof *to / sizeof(word); i += block.threads) {
        reinterpret_cast<word *>(to)[i] = reinterpret_cast<const word *>(from)[i];
    }
    portrand_wait_for_block();
}
/** @endcond */

/** Points an MTGP32 state at another copy of the constants. One thread calls it, and the block
 * synchronises before it draws. */
PORTRAND_INLINE void portrand_mtgp32_set_params(portrandPortableStateMtgp32_t *state,
                                                portrandPortableMtgp32KernelParams_t *params)
{
    state->k = params;
}

/** Copies a whole MTGP32 state, as between global and shared memory. Every thread of a block of any
 * size calls it, and it waits for them all before and after. */
PORTRAND_INLINE void portrand_mtgp32_block_copy(const portrandPortableStateMtgp32_t *from,
                                                portrandPortableStateMtgp32_t *to)
{
    portrand_copy_with_block(from, to);
}

#endif
