/** @file
 * Moving and reading a portable Threefry state, in C++.
 */
#ifndef PORTRAND_PORTABLE_STATES_THREEFRY_STATE_H
#define PORTRAND_PORTABLE_STATES_THREEFRY_STATE_H

#include "../engines/threefry.h"

/** Threefry with `Words` words of `Bits` bits. A subsequence is one step of the counter's upper
 * half, so 2x32 has only 2^32 of them, of 2^33 words each. The members are internal. */
template <int Words, int Bits, bool AsRocrand = false>
struct portrand_threefry_state {
    portrand_u64 seed;                       /**< The key comes from it. */
    portrand_u32 counter[Words * Bits / 32]; /**< The lowest word first. */
    portrand_u32 output[Words * Bits / 32];  /**< What is left of its block. */
    portrand_u32 taken;                      /**< The words of that block that are gone. */
    portrand_u32 padding;                    /**< Zero. */
};

/** @cond */
/* Adds `amount` to the counter's words from `first` on. */
template <int Size>
PORTRAND_INLINE void portrand_count_on(portrand_u32 (&counter)[Size], int first,
                                       portrand_u64 amount)
{
    PORTRAND_UNROLL
    for (int i = first; i < Size; ++i) {
        const portrand_u64 sum = (amount & 0xFFFFFFFFu) + counter[i];
        counter[i] = static_cast<portrand_u32>(sum);
        amount = (amount >> 32) + (sum >> 32);
    }
}

/* Indexing the array instead would put a kernel's state in memory. */
template <int Size>
PORTRAND_INLINE void portrand_drop_first(portrand_u32 (&words)[Size])
{
    PORTRAND_UNROLL
    for (int i = 1; i < Size; ++i) {
        words[i - 1] = words[i];
    }
    words[Size - 1] = 0;
}

template <int Words, int Bits, bool AsRocrand>
PORTRAND_INLINE void portrand_make_block(portrand_threefry_state<Words, Bits, AsRocrand> *state)
{
    portrand_long_block block = {{0, 0, 0, 0, 0, 0, 0, 0}};
    PORTRAND_UNROLL
    for (int i = 0; i < Words * Bits / 32; ++i) {
        block.word[i] = state->counter[i];
    }
    block = Words == 2 ? (Bits == 32 ? portrand_threefry2x32_block(state->seed, block, AsRocrand)
                                     : portrand_threefry2x64_block(state->seed, block, AsRocrand))
                       : (Bits == 32 ? portrand_threefry4x32_block(state->seed, block, AsRocrand)
                                     : portrand_threefry4x64_block(state->seed, block, AsRocrand));
    PORTRAND_UNROLL
    for (int i = 0; i < Words * Bits / 32; ++i) {
        state->output[i] = block.word[i];
    }
}

/* rocRAND counts the engine's own words. */
template <int Words, int Bits, bool AsRocrand>
PORTRAND_INLINE void portrand_threefry_skip(portrand_u64 words, portrand_u64 subsequences,
                                            portrand_threefry_state<Words, Bits, AsRocrand> *state)
{
    constexpr portrand_u32 size = Words * Bits / 32;
    constexpr portrand_u32 unit = AsRocrand ? Bits / 32 : 1;
    const portrand_u32 taken =
        state->taken + static_cast<portrand_u32>(words % (size / unit)) * unit;
    state->taken = taken % size;
    portrand_count_on(state->counter, 0, words / (size / unit) + taken / size);
    portrand_count_on(state->counter, size / 2, subsequences);
    portrand_make_block(state);
    PORTRAND_NO_UNROLL
    for (portrand_u32 i = 0; i < state->taken; ++i) {
        portrand_drop_first(state->output);
    }
}

template <int Words, int Bits, bool AsRocrand>
PORTRAND_INLINE portrand_u32
portrand_next_word(portrand_threefry_state<Words, Bits, AsRocrand> *state)
{
    const portrand_u32 word = state->output[0];
    portrand_drop_first(state->output);
    if (++state->taken == Words * Bits / 32) {
        state->taken = 0;
        portrand_count_on(state->counter, 0, 1);
        portrand_make_block(state);
    }
    return word;
}
/** @endcond */

#endif
