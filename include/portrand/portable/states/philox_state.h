/** @file
 * Setting up, moving and reading a portable Philox state. Skips keep a spare normal.
 */
#ifndef PORTRAND_PORTABLE_STATES_PHILOX_STATE_H
#define PORTRAND_PORTABLE_STATES_PHILOX_STATE_H

#include "../engines/philox.h"
#include "states.h"

/** @cond */
/** The number with these halves. */
PORTRAND_INLINE portrand_u64 portrand_join_64(portrand_u32 low, portrand_u32 high)
{
    return (portrand_u64)high << 32 | low;
}

/** Adds the 128-bit number (`low`, `high`) to the counter, and makes its block. */
PORTRAND_INLINE void portrand_philox_state_add(portrandPortableStatePhilox4_32_10_t *state,
                                               portrand_u64 low, portrand_u64 high)
{
    const portrand_u64 number = portrand_join_64(state->ctr.x, state->ctr.y) + low;
    const portrand_u64 subsequence =
        portrand_join_64(state->ctr.z, state->ctr.w) + high + (number < low);
    const portrand_block block = portrand_philox_block(portrand_join_64(state->key.x, state->key.y),
                                                       number, subsequence, PORTRAND_PHILOX_ROUNDS);
    const portrand_words4 ctr = {(portrand_u32)number, (portrand_u32)(number >> 32),
                                 (portrand_u32)subsequence, (portrand_u32)(subsequence >> 32)};
    const portrand_words4 output = {block.word[0], block.word[1], block.word[2], block.word[3]};
    state->ctr = ctr;
    state->output = output;
}

/** Moves on to the next block. */
PORTRAND_INLINE void portrand_philox_state_advance(portrandPortableStatePhilox4_32_10_t *state)
{
#if defined(PORTRAND_ON_CUDA)
    /* nvcc would find the carry between the halves by comparing, in three more instructions. */
    asm("add.cc.u32 %0, %0, 1; addc.cc.u32 %1, %1, 0; addc.cc.u32 %2, %2, 0; addc.u32 %3, %3, 0;"
        : "+r"(state->ctr.x), "+r"(state->ctr.y), "+r"(state->ctr.z), "+r"(state->ctr.w));
    portrand_philox_state_add(state, 0, 0);
#else
    portrand_philox_state_add(state, 1, 0);
#endif
}
/** @endcond */

/** Starts `offset` words into a subsequence of the seed's stream. */
PORTRAND_INLINE void portrand_philox_state_init(portrand_u64 seed, portrand_u64 subsequence,
                                                portrand_u64 offset,
                                                portrandPortableStatePhilox4_32_10_t *state)
{
    const portrand_words2 key = {(portrand_u32)seed, (portrand_u32)(seed >> 32)};
    portrandPortableStatePhilox4_32_10_t fresh = {
        {0, 0, 0, 0}, {0, 0, 0, 0}, key, (portrand_u32)offset % 4, 0, 0, 0, 0};
    portrand_philox_state_add(&fresh, offset / 4, subsequence);
    *state = fresh;
}

/** Skips `n` words. */
PORTRAND_INLINE void portrand_philox_state_skip(portrand_u64 n,
                                                portrandPortableStatePhilox4_32_10_t *state)
{
    const portrand_u32 word = state->STATE + (portrand_u32)n % 4;
    state->STATE = word % 4;
    portrand_philox_state_add(state, n / 4 + word / 4, 0);
}

/** Skips `n` subsequences of 2^66 words. */
PORTRAND_INLINE void
portrand_philox_state_skip_subsequences(portrand_u64 n, portrandPortableStatePhilox4_32_10_t *state)
{
    portrand_philox_state_add(state, 0, n);
}

/** @cond */
/** Takes the next word. */
PORTRAND_INLINE portrand_u32 portrand_philox_state_step(portrandPortableStatePhilox4_32_10_t *state)
{
    const portrand_u32 at = state->STATE++;
    const portrand_words4 old = state->output;
    portrand_u32 word = at == 0 ? old.x : old.y;
    word = at == 2 ? old.z : word;
    if (at > 2) {
        word = old.w;
        state->STATE = 0;
        portrand_philox_state_advance(state);
    }
    return word;
}

/** Word `i` of four. Indexing an array instead would put a kernel's state in memory. */
PORTRAND_INLINE portrand_u32 portrand_pick_word(portrand_u32 i, portrand_u32 w0, portrand_u32 w1,
                                                portrand_u32 w2, portrand_u32 w3)
{
    const portrand_u32 even = i & 2 ? w2 : w0;
    const portrand_u32 odd = i & 2 ? w3 : w1;
    return i & 1 ? odd : even;
}

/** Takes the next `count` words, from 1 to 4. The rest of the result means nothing. */
PORTRAND_INLINE portrand_block
portrand_philox_state_take(portrandPortableStatePhilox4_32_10_t *state, portrand_u32 count)
{
    const portrand_u32 at = state->STATE;
    const portrand_words4 old = state->output;
    /* Spelling out the case of a whole block lets compilers see that it keeps the place. */
    state->STATE = count == 4 ? at : (at + count) % 4;
    if (count == 4 || at + count >= 4) {
        portrand_philox_state_advance(state);
    }
    if (count == 4 && at == 0) {
        const portrand_block whole = {{old.x, old.y, old.z, old.w}};
        return whole;
    }
    const portrand_words4 next = state->output;
    const portrand_block taken = {{portrand_pick_word(at, old.x, old.y, old.z, old.w),
                                   portrand_pick_word(at, old.y, old.z, old.w, next.x),
                                   portrand_pick_word(at, old.z, old.w, next.x, next.y),
                                   portrand_pick_word(at, old.w, next.x, next.y, next.z)}};
    return taken;
}
/** @endcond */

#endif
