/** @file
 * The portable states of MRG31k3p, LFSR113 and Threefry, for C++. Each gives 32-bit words, and
 * makes a normal by inverting the CDF, so it keeps no spare.
 */
#ifndef PORTRAND_PORTABLE_STATES_FURTHER_STATES_H
#define PORTRAND_PORTABLE_STATES_FURTHER_STATES_H

#include "../engines/lfsr113.h"
#include "../engines/mrg31k3p.h"
#include "../math/rocrand_unit.h"
#include "draw.h"
#include "state_traits.h"
#include "threefry_state.h"

/** MRG31k3p, in 24 bytes. A subsequence has 2^72 words. */
struct portrandPortableStateMRG31k3p {
    portrand_mrg31k3p engine; /**< The components. */
};

/** LFSR113, in 16 bytes. A subsequence has 2^55 words. */
struct portrandPortableStateLFSR113 {
    portrand_lfsr113 engine; /**< The components. */
};

using portrandPortableStateMRG31k3p_t = portrandPortableStateMRG31k3p;      /**< MRG31k3p. */
using portrandPortableStateLFSR113_t = portrandPortableStateLFSR113;        /**< LFSR113. */
using portrandPortableStateThreefry2x32_t = portrand_threefry_state<2, 32>; /**< Threefry2x32. */
using portrandPortableStateThreefry2x64_t = portrand_threefry_state<2, 64>; /**< Threefry2x64. */
using portrandPortableStateThreefry4x32_t = portrand_threefry_state<4, 32>; /**< Threefry4x32. */
using portrandPortableStateThreefry4x64_t = portrand_threefry_state<4, 64>; /**< Threefry4x64. */

/** @cond */
template <class State>
struct portrand_further_source : portrand_source {
};

PORTRAND_INLINE portrand_u32 portrand_next_word(portrandPortableStateMRG31k3p *state)
{
    return portrand_with_fair_end(
        portrand_stretched(portrand_mrg31k3p_step(&state->engine), PORTRAND_MRG31K3P_STRETCH));
}

PORTRAND_INLINE portrand_u32 portrand_next_word(portrandPortableStateLFSR113 *state)
{
    return portrand_lfsr113_step(&state->engine);
}

template <class State>
PORTRAND_INLINE portrand_u32 portrand_draw_word(portrand_further_source<State> source)
{
    return portrand_next_word(static_cast<State *>(source.state));
}

/* Shifting them in keeps one copy of the step, and the words in registers. */
template <class Source>
PORTRAND_INLINE portrand_block portrand_draw_word_by_word(Source source, portrand_u32 count)
{
    portrand_block words = {{0, 0, 0, 0}};
    PORTRAND_NO_UNROLL
    for (portrand_u32 i = 0; i < 4; ++i) {
        words = {{words.word[1], words.word[2], words.word[3],
                  i < count ? portrand_draw_word(source) : 0}};
    }
    return words;
}

template <class State>
PORTRAND_INLINE portrand_block portrand_draw_words(portrand_further_source<State> source,
                                                   portrand_u32 count)
{
    return portrand_draw_word_by_word(source, count);
}

template <class State>
PORTRAND_INLINE float portrand_normal_for_f32(portrand_further_source<State> source, int /* use */)
{
    return portrand_quantile_f32(portrand_draw_word(source));
}

template <class State>
PORTRAND_INLINE double portrand_normal_for_f64(portrand_further_source<State> source, int /* use */)
{
    return portrand_quantile_53_f64(portrand_draw_u64(source) >> 11);
}

namespace portrand_cpp
{
namespace detail
{

template <class State, family Family = family::further>
using further_description =
    description<Family, State, State, false, portrand_further_source<State>>;

PORTRAND_HOST_DEVICE further_description<portrandPortableStateMRG31k3p>
describe(tag, portrandPortableStateMRG31k3p *);
PORTRAND_HOST_DEVICE further_description<portrandPortableStateLFSR113>
describe(tag, portrandPortableStateLFSR113 *);
template <int Words, int Bits, bool AsRocrand>
PORTRAND_HOST_DEVICE
    further_description<portrand_threefry_state<Words, Bits, AsRocrand>,
                        AsRocrand && Bits == 64 ? family::further_wide : family::further>
    describe(tag, portrand_threefry_state<Words, Bits, AsRocrand> *);

/* For the states whose sources derive from portrand_source. */
template <class Source>
PORTRAND_INLINE Source typed(portrand_source plain)
{
    Source source;
    source.kind = plain.kind;
    source.state = plain.state;
    return source;
}

template <
    class State,
    only_if_t<same<typename traits<State>::source, portrand_further_source<State>>::value> = 0>
PORTRAND_INLINE portrand_further_source<State> source_of(tag /* unused */, State *state)
{
    return typed<portrand_further_source<State>>({PORTRAND_KIND_FURTHER, state});
}

PORTRAND_INLINE void put_seed(portrand_u64 seed, portrandPortableStateMRG31k3p *state)
{
    state->engine = portrand_mrg31k3p_seed(seed);
}

PORTRAND_INLINE void put_seed(portrand_u64 seed, portrandPortableStateLFSR113 *state)
{
    state->engine = portrand_lfsr113_seed(seed);
}

template <int Words, int Bits, bool AsRocrand>
PORTRAND_INLINE void put_seed(portrand_u64 seed,
                              portrand_threefry_state<Words, Bits, AsRocrand> *state)
{
    state->seed = seed;
}

PORTRAND_INLINE void put_words(portrand_lfsr113 words, portrandPortableStateLFSR113 *state)
{
    state->engine = portrand_lfsr113_from_words(words.z[0], words.z[1], words.z[2], words.z[3]);
}

PORTRAND_INLINE void skip(stride by, portrand_u64 n, portrandPortableStateMRG31k3p *state)
{
    if (by == stride::word) {
        portrand_mrg31k3p_skip(&state->engine, n);
    } else if (by == stride::subsequence) {
        portrand_mrg31k3p_skip_subsequences(&state->engine, n);
    } else {
        portrand_mrg31k3p_skip_sequences(&state->engine, n);
    }
}

PORTRAND_INLINE void skip(stride by, portrand_u64 n, portrandPortableStateLFSR113 *state)
{
    if (by == stride::word) {
        portrand_lfsr113_skip(&state->engine, n);
    } else {
        portrand_lfsr113_skip_subsequences(&state->engine, n);
    }
}

template <int Words, int Bits, bool AsRocrand>
PORTRAND_INLINE void skip(stride by, portrand_u64 n,
                          portrand_threefry_state<Words, Bits, AsRocrand> *state)
{
    portrand_threefry_skip(by == stride::word ? n : 0, by == stride::word ? 0 : n, state);
}

} // namespace detail
} // namespace portrand_cpp
/** @endcond */

#endif
