/** @file
 * Portable states for `<random>` and `<algorithm>`.
 */
#ifndef PORTRAND_CPP_BIT_GENERATOR_HPP
#define PORTRAND_CPP_BIT_GENERATOR_HPP

/* Not kernel.h: it would choose the vector types before a later kernel header could. */
#include "../portable/states/seek_overloads.h"

namespace portrand_cpp
{

/** Any portable state but MTGP32 and Sobol as a UniformRandomBitGenerator, on the host or in a
 * kernel. It is plain data, gives the state's raw words and needs no library to link. */
template <class State>
class bit_generator
{
    static_assert(detail::traits<State>::seeded && !detail::traits<State>::vendor,
                  "portrand: a bit_generator needs a portable Philox, XORWOW or MRG32k3a state");

  public:
    using result_type = portrand_u32; /**< A raw word. */

    /** Starts as portrand_init() does. */
    PORTRAND_HOST_DEVICE explicit bit_generator(portrand_u64 seed = 0, portrand_u64 subsequence = 0,
                                                portrand_u64 offset = 0)
    {
        portrand_init(seed, subsequence, offset, &state_);
    }

    /** Continues from a copy of a state. */
    PORTRAND_HOST_DEVICE explicit bit_generator(const State &state) : state_(state)
    {
    }

    /** A bound that no word is below. */
    PORTRAND_HOST_DEVICE static constexpr result_type min()
    {
        return 0;
    }

    /** A bound that no word is above. */
    PORTRAND_HOST_DEVICE static constexpr result_type max()
    {
        return 0xFFFFFFFFu;
    }

    /** The next word. */
    PORTRAND_HOST_DEVICE result_type operator()()
    {
        return portrand_draw_word(detail::any_source(&state_));
    }

    /** Skips `n` words without making them. */
    PORTRAND_HOST_DEVICE void discard(portrand_u64 n)
    {
        portrand_skipahead(n, &state_);
    }

    /** The state, for the calls of portrand_kernel.h. */
    PORTRAND_HOST_DEVICE State &state()
    {
        return state_;
    }

    /** The state, to keep or to send to a device. */
    PORTRAND_HOST_DEVICE const State &state() const
    {
        return state_;
    }

  private:
    State state_;
};

/** The same for Thrust's distributions, which want `min` and `max` as constants. */
template <class State>
class thrust_engine : public bit_generator<State>
{
  public:
    using bit_generator<State>::bit_generator;

    static constexpr portrand_u32 min = 0;           /**< A bound that no word is below. */
    static constexpr portrand_u32 max = 0xFFFFFFFFu; /**< A bound that no word is above. */
};

using philox_bits = bit_generator<portrandPortableStatePhilox4_32_10_t>; /**< Philox4x32-10. */
using xorwow_bits = bit_generator<portrandPortableStateXORWOW_t>;        /**< XORWOW. */
using mrg32k3a_bits = bit_generator<portrandPortableStateMRG32k3a_t>;    /**< MRG32k3a. */

} // namespace portrand_cpp

#endif
