/** @file
 * The C++ calls that set a state up and move it. portrand_kernel.h adds the same for vendor states.
 */
#ifndef PORTRAND_PORTABLE_STATES_SEEK_OVERLOADS_H
#define PORTRAND_PORTABLE_STATES_SEEK_OVERLOADS_H

#include "rocrand_states.h"
#include "seek.h"

/** @cond */
namespace portrand_cpp
{
namespace detail
{

PORTRAND_INLINE void init(portrand_u64 seed, portrand_u64 subsequence, portrand_u64 offset,
                          portrandPortableStatePhilox4_32_10_t *state)
{
    portrand_philox_state_init(seed, subsequence, offset, state);
}

PORTRAND_INLINE void init(portrand_u64 seed, portrand_u64 subsequence, portrand_u64 offset,
                          portrandPortableStateXORWOW_t *state)
{
    portrand_xorwow_state_init(seed, subsequence, offset, state);
}

PORTRAND_INLINE void init(portrand_u64 seed, portrand_u64 subsequence, portrand_u64 offset,
                          portrandPortableStateMRG32k3a_t *state)
{
    portrand_mrg32k3a_state_init(seed, subsequence, offset, state);
}

PORTRAND_INLINE void init(const portrand_u32 *vectors, portrand_u32 scramble, portrand_u64 offset,
                          portrandPortableStateSobol32_t *state)
{
    portrand_sobol32_state_init(vectors, scramble, offset, state);
}

PORTRAND_INLINE void init(const portrand_u64 *vectors, portrand_u64 scramble, portrand_u64 offset,
                          portrandPortableStateSobol64_t *state)
{
    portrand_sobol64_state_init(vectors, scramble, offset, state);
}

PORTRAND_INLINE void skip(stride by, portrand_u64 n, portrandPortableStatePhilox4_32_10_t *state)
{
    if (by == stride::word) {
        portrand_philox_state_skip(n, state);
    } else {
        portrand_philox_state_skip_subsequences(n, state);
    }
}

PORTRAND_INLINE void skip(stride by, portrand_u64 n, portrandPortableStateXORWOW_t *state)
{
    if (by == stride::word) {
        portrand_xorwow_state_skip(n, state);
    } else {
        portrand_xorwow_state_skip_subsequences(n, state);
    }
}

PORTRAND_INLINE void skip(stride by, portrand_u64 n, portrandPortableStateMRG32k3a_t *state)
{
    if (by == stride::word) {
        portrand_mrg32k3a_state_skip(n, state);
    } else if (by == stride::subsequence) {
        portrand_mrg32k3a_state_skip_subsequences(n, state);
    } else {
        portrand_mrg32k3a_state_skip_sequences(n, state);
    }
}

PORTRAND_INLINE void skip(stride /* word */, portrand_u64 n, portrandPortableStateSobol32_t *state)
{
    portrand_sobol32_state_skip(n, state);
}

PORTRAND_INLINE void skip(stride /* word */, portrand_u64 n, portrandPortableStateSobol64_t *state)
{
    portrand_sobol64_state_skip(n, state);
}

template <class State>
PORTRAND_INLINE void start_at(portrand_u64 subsequence, portrand_u64 offset, State *state)
{
    skip(stride::subsequence, subsequence, state);
    skip(stride::word, offset, state);
}

/* For the further states and rocRAND's. */
template <class State>
PORTRAND_INLINE void init(portrand_u64 seed, portrand_u64 subsequence, portrand_u64 offset,
                          State *state)
{
    State fresh = State();
    put_seed(seed, &fresh);
    start_at(subsequence, offset, &fresh);
    *state = fresh;
}

} // namespace detail
} // namespace portrand_cpp
/** @endcond */

/** Starts any state but MTGP32 and Sobol `offset` words into a subsequence of the seed's stream.
 * Every value of each argument works; a seed that would leave an MRG stuck acts as 0. */
PORTRAND_ON_PORTABLE_STATE void portrand_init(portrand_u64 seed, portrand_u64 subsequence,
                                              portrand_u64 offset, State *state)
{
    portrand_cpp::detail::init(
        seed, subsequence, offset,
        portrand_cpp::detail::portable(portrand_cpp::detail::seeded_state(state)));
}

/** Starts an LFSR113 state from its four words, x to w of `seed`. One that would leave its
 * component zero gets that component's least value added. */
template <class Words, class State>
PORTRAND_INLINE auto portrand_init(Words seed, portrand_u64 subsequence, portrand_u64 offset,
                                   State *state) -> decltype((void)seed.w)
{
    namespace detail = portrand_cpp::detail;
    detail::put_words({{seed.x, seed.y, seed.z, seed.w}}, detail::portable(state));
    detail::start_at(subsequence, offset, detail::portable(state));
}

/** Starts a Sobol state at point `offset` of the dimension with these direction vectors. */
template <class Word, class State, portrand_cpp::detail::unless_vendor<State> = 0>
PORTRAND_INLINE void portrand_init(const Word *vectors, portrand_u64 offset, State *state)
{
    portrand_cpp::detail::init(
        vectors, 0, offset,
        portrand_cpp::detail::portable(portrand_cpp::detail::sobol_state<false, Word>(state)));
}

/** Starts a scrambled Sobol state at point `offset` of the dimension with these scrambled direction
 * vectors and this scramble constant. */
template <class Word, class State, portrand_cpp::detail::unless_vendor<State> = 0>
PORTRAND_INLINE void portrand_init(const Word *vectors,
                                   portrand_cpp::detail::word_of<State> scramble,
                                   portrand_u64 offset, State *state)
{
    portrand_cpp::detail::init(
        vectors, scramble, offset,
        portrand_cpp::detail::portable(portrand_cpp::detail::sobol_state<true, Word>(state)));
}

/** Skips `n` words, or Sobol points. Not for MTGP32. Every skip keeps a spare normal. */
PORTRAND_ON_PORTABLE_STATE void portrand_skipahead(portrand_u64 n, State *state)
{
    namespace detail = portrand_cpp::detail;
    detail::skip(detail::stride::word, n, detail::portable(detail::skipping_state(state)));
}

/** Skips `n` of the subsequences that portrand_init() counts: 2^66 words of Philox, 2^67 of XORWOW
 * or 2^76 of MRG32k3a. further_states.h has the others'. */
PORTRAND_ON_PORTABLE_STATE void portrand_skipahead_subsequence(portrand_u64 n, State *state)
{
    namespace detail = portrand_cpp::detail;
    detail::skip(detail::stride::subsequence, n, detail::portable(detail::seeded_state(state)));
}

/** Skips `n` sequences: 2^127 words of MRG32k3a, 2^134 of MRG31k3p, or a subsequence of the rest.
 */
PORTRAND_ON_PORTABLE_STATE void portrand_skipahead_sequence(portrand_u64 n, State *state)
{
    namespace detail = portrand_cpp::detail;
    detail::skip(detail::stride::sequence, n, detail::portable(detail::seeded_state(state)));
}

#endif
