/** @file
 * What C++ knows of a state's type, and the messages for a call that a type does not have.
 */
#ifndef PORTRAND_PORTABLE_STATES_STATE_TRAITS_H
#define PORTRAND_PORTABLE_STATES_STATE_TRAITS_H

#include "source.h"

/** @cond */
struct portrand_mtgp32_source;

namespace portrand_cpp
{
namespace detail
{

enum class family {
    none,
    philox,
    xorwow,
    mrg32k3a,
    further,
    further_wide,
    mtgp32,
    sobol32,
    scrambled_sobol32,
    sobol64,
    scrambled_sobol64
};

enum class stride {
    word,
    subsequence,
    sequence
};

template <bool Condition, class Yes, class No>
struct choice {
    using type = Yes;
};

template <class Yes, class No>
struct choice<false, Yes, No> {
    using type = No;
};

template <class A, class B>
struct same {
    static constexpr bool value = false;
};

template <class A>
struct same<A, A> {
    static constexpr bool value = true;
};

/* `Described` is the state itself, where a program's struct derives from it. A drop-in's state is
 * used as its `Portable` twin. */
template <family Family, class Described, class Portable = Described, bool Vendor = false,
          class Source = typename choice<Family == family::mtgp32, portrand_mtgp32_source,
                                         portrand_source>::type>
struct description {
    using type = Described;
    using portable = Portable;
    using source = Source;
    static constexpr family member_of = Family;
    static constexpr bool vendor = Vendor;
    static constexpr bool known = Family != family::none;
    static constexpr bool philox = Family == family::philox;
    static constexpr bool mtgp32 = Family == family::mtgp32;
    static constexpr bool seeded = known && Family < family::mtgp32;
    static constexpr bool quasi = Family >= family::sobol32;
    static constexpr bool wide = Family >= family::sobol64 || Family == family::further_wide;
    static constexpr bool scrambled =
        Family == family::scrambled_sobol32 || Family == family::scrambled_sobol64;
    using word = typename choice<wide, portrand_u64, portrand_u32>::type;
};

/* Overloads and not specialisations, so that a user's struct may derive from a state. The tag lets
 * the vendor's be found, though they are declared later. */
struct tag {
};
PORTRAND_HOST_DEVICE description<family::none, void> describe(tag, const volatile void *);

/* As X(family, the end of the types' names). */
#define PORTRAND_STATE_LIST(X)                                                                     \
    X(philox, Philox4_32_10)                                                                       \
    X(xorwow, XORWOW)                                                                              \
    X(mrg32k3a, MRG32k3a)                                                                          \
    X(mtgp32, Mtgp32)                                                                              \
    X(sobol32, Sobol32)                                                                            \
    X(scrambled_sobol32, ScrambledSobol32)                                                         \
    X(sobol64, Sobol64) X(scrambled_sobol64, ScrambledSobol64)

#define PORTRAND_DESCRIBE(name, Name)                                                              \
    PORTRAND_HOST_DEVICE description<family::name, portrandPortableState##Name> describe(          \
        tag, portrandPortableState##Name *);
PORTRAND_STATE_LIST(PORTRAND_DESCRIBE)
#undef PORTRAND_DESCRIBE

template <class State>
struct traits : decltype(describe(tag(), static_cast<State *>(nullptr))) {
};

template <class State>
using word_of = typename traits<State>::word;

template <bool Condition>
struct only_if {
    using type = int;
};

template <>
struct only_if<false> {
};

template <bool Condition>
using only_if_t = typename only_if<Condition>::type;

/* Each call has one overload for vendor states, which only kernels may use, and one for the rest.
 */
template <class State>
using if_vendor = only_if_t<traits<State>::vendor>;
template <class State>
using unless_vendor = only_if_t<!traits<State>::vendor>;

template <class Word>
PORTRAND_INLINE portrand_u32 top_32(Word word)
{
    return static_cast<portrand_u32>(word >> (8 * sizeof word - 32));
}

/* Each gives its argument back if the call is allowed. `auto` makes the check come before any other
 * error, after which newer gcc would leave it out. */
#if __cplusplus >= 201402L
#define PORTRAND_CHECKED auto
#else
#define PORTRAND_CHECKED State *
#endif

template <class State>
PORTRAND_INLINE PORTRAND_CHECKED any_state(State *state)
{
    static_assert(traits<State>::known, "portrand: this argument must point at a state that is not "
                                        "const, such as a portrandState_t");
    return state;
}

template <class State>
PORTRAND_INLINE PORTRAND_CHECKED seeded_state(State *state)
{
    static_assert(!traits<State>::mtgp32,
                  "portrand: this call needs a state that portrand_init seeds, such as Philox; "
                  "MTGP32 states are "
                  "set up by portrandMakeMTGP32KernelState and give one value at a time");
    static_assert(!traits<State>::quasi,
                  "portrand: this call needs a state that portrand_init seeds, such as Philox; "
                  "Sobol states are "
                  "set up from direction vectors and give one value at a time");
    return any_state(state);
}

template <class State>
PORTRAND_INLINE PORTRAND_CHECKED philox_state(State *state)
{
    static_assert(traits<State>::philox, "portrand: this call needs a Philox state");
    return state;
}

template <class State>
PORTRAND_INLINE PORTRAND_CHECKED skipping_state(State *state)
{
    static_assert(!traits<State>::mtgp32, "portrand: an MTGP32 state cannot skip ahead");
    return any_state(state);
}

template <class State>
PORTRAND_INLINE PORTRAND_CHECKED long_long_state(State *state)
{
    static_assert(!traits<State>::quasi || traits<State>::wide,
                  "portrand: a 32-bit Sobol state has no 64-bit values; use a 64-bit one");
    return any_state(state);
}

template <bool Scrambled, class Word, class State>
PORTRAND_INLINE PORTRAND_CHECKED sobol_state(State *state)
{
    static_assert(traits<State>::quasi, "portrand: only Sobol states take direction vectors");
    static_assert(traits<State>::scrambled == Scrambled,
                  "portrand: scrambled Sobol states take a scramble constant, and no others do");
    static_assert(sizeof(Word) == sizeof(word_of<State>),
                  "portrand: the direction vectors and the Sobol state differ in width");
    return state;
}

/* With the tag, later headers can add theirs. */
PORTRAND_INLINE portrand_source source_of(tag /* unused */,
                                          portrandPortableStatePhilox4_32_10_t *state)
{
    return portrand_philox_source(state);
}

PORTRAND_INLINE portrand_source source_of(tag /* unused */, portrandPortableStateXORWOW_t *state)
{
    return portrand_xorwow_source(state);
}

PORTRAND_INLINE portrand_source source_of(tag /* unused */, portrandPortableStateMRG32k3a_t *state)
{
    return portrand_mrg32k3a_source(state);
}

PORTRAND_INLINE portrand_source source_of(tag /* unused */, portrandPortableStateSobol32_t *state)
{
    return portrand_sobol32_source(state);
}

PORTRAND_INLINE portrand_source source_of(tag /* unused */, portrandPortableStateSobol64_t *state)
{
    return portrand_sobol64_source(state);
}

template <class State>
PORTRAND_INLINE typename traits<State>::portable *portable(State *state)
{
    typename traits<State>::type *described = state;
    return reinterpret_cast<typename traits<State>::portable *>(described);
}

template <class State>
PORTRAND_INLINE typename traits<State>::source any_source(State *state)
{
    static_assert(!traits<State>::vendor, "portrand: this call needs a portable state, such as a "
                                          "portrandPortableStatePhilox4_32_10_t");
    return source_of(tag(), portable(any_state(state)));
}

template <class State>
PORTRAND_INLINE typename traits<State>::source pseudo_source(State *state)
{
    return any_source(seeded_state(state));
}

template <class State>
PORTRAND_INLINE typename traits<State>::source philox_source(State *state)
{
    return any_source(philox_state(state));
}

} // namespace detail
} // namespace portrand_cpp

/* The head of a call's overload for portable states. It also takes, and refuses, other types. */
#define PORTRAND_ON_PORTABLE_STATE                                                                 \
    template <class State, portrand_cpp::detail::unless_vendor<State> = 0>                         \
    PORTRAND_INLINE
/** @endcond */

#endif
