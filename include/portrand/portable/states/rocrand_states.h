/** @file
 * Portable states with the numbers of rocRAND's device API, for C++ (docs/device-api.md). They take
 * the calls of the other portable states.
 */
#ifndef PORTRAND_PORTABLE_STATES_ROCRAND_STATES_H
#define PORTRAND_PORTABLE_STATES_ROCRAND_STATES_H

#include "further_states.h"
#include "mtgp32_state.h"

/** The state `Own`, seeded and read as rocRAND would. */
template <class Own>
struct portrand_rocrand_state : Own {
};

/** @cond */
struct portrand_mrg31k3p_with_spares : portrandPortableStateMRG31k3p {
    int boxmuller_flag;
    int boxmuller_flag_double;
    float boxmuller_extra;
    portrand_u32 padding;
    double boxmuller_extra_double;
};
/** @endcond */

/* clang-format off */
using portrandRocrandStatePhilox4_32_10_t = portrand_rocrand_state<portrandPortableStatePhilox4_32_10>; /**< Philox. */
using portrandRocrandStateXORWOW_t = portrand_rocrand_state<portrandPortableStateXORWOW>; /**< XORWOW. */
using portrandRocrandStateMRG32k3a_t = portrand_rocrand_state<portrandPortableStateMRG32k3a>; /**< MRG32k3a. */
using portrandRocrandStateMRG31k3p_t = portrand_rocrand_state<portrand_mrg31k3p_with_spares>; /**< MRG31k3p. */
using portrandRocrandStateLFSR113_t = portrand_rocrand_state<portrandPortableStateLFSR113>; /**< LFSR113. */
using portrandRocrandStateThreefry2x32_t = portrand_rocrand_state<portrand_threefry_state<2, 32, true>>; /**< Threefry2x32. */
using portrandRocrandStateThreefry2x64_t = portrand_rocrand_state<portrand_threefry_state<2, 64, true>>; /**< Its words have 64 bits. */
using portrandRocrandStateThreefry4x32_t = portrand_rocrand_state<portrand_threefry_state<4, 32, true>>; /**< Threefry4x32. */
using portrandRocrandStateThreefry4x64_t = portrand_rocrand_state<portrand_threefry_state<4, 64, true>>; /**< Its words have 64 bits. */
using portrandRocrandStateSobol32_t = portrand_rocrand_state<portrandPortableStateSobol32>; /**< Sobol32. */
using portrandRocrandStateScrambledSobol32_t = portrand_rocrand_state<portrandPortableStateScrambledSobol32>; /**< Scrambled. */
using portrandRocrandStateSobol64_t = portrand_rocrand_state<portrandPortableStateSobol64>; /**< Sobol64. */
using portrandRocrandStateScrambledSobol64_t = portrand_rocrand_state<portrandPortableStateScrambledSobol64>; /**< Scrambled. */
/* clang-format on */

/** @cond */
/* `Plain` is the source that gives the engine's words. */
template <class Own, class Plain>
struct portrand_rocrand_source : Plain {
};

namespace portrand_cpp
{
namespace detail
{

PORTRAND_HOST_DEVICE further_description<portrand_mrg31k3p_with_spares>
describe(tag, portrand_mrg31k3p_with_spares *);

template <class Own>
using rocrand_source = portrand_rocrand_source<Own, typename traits<Own>::source>;

template <class Own>
PORTRAND_HOST_DEVICE description<traits<Own>::member_of, portrand_rocrand_state<Own>,
                                 portrand_rocrand_state<Own>, false, rocrand_source<Own>>
describe(tag, portrand_rocrand_state<Own> *);

template <class Own>
PORTRAND_INLINE rocrand_source<Own> source_of(tag /* unused */, portrand_rocrand_state<Own> *state)
{
    return typed<rocrand_source<Own>>(source_of(tag(), static_cast<Own *>(state)));
}

/* MTGP32's has no twin with cuRAND's numbers, so it is described at once. */
using whole_mtgp32_source =
    portrand_rocrand_source<portrandRocrandStateMtgp32,
                            portrand_further_source<portrandRocrandStateMtgp32>>;
PORTRAND_HOST_DEVICE description<family::mtgp32, portrandRocrandStateMtgp32,
                                 portrandRocrandStateMtgp32, false, whole_mtgp32_source>
describe(tag, portrandRocrandStateMtgp32 *);

PORTRAND_INLINE whole_mtgp32_source source_of(tag /* unused */, portrandRocrandStateMtgp32 *state)
{
    return typed<whole_mtgp32_source>({PORTRAND_KIND_FURTHER, state});
}

PORTRAND_INLINE void put_seed(portrand_u64 seed, portrandRocrandStatePhilox4_32_10_t *state)
{
    state->key = {static_cast<portrand_u32>(seed), static_cast<portrand_u32>(seed >> 32)};
}

PORTRAND_INLINE void put_seed(portrand_u64 seed, portrandRocrandStateXORWOW_t *state)
{
    portrand_xorwow_put(portrand_xorwow_rocrand_seed(seed), state);
}

PORTRAND_INLINE void put_seed(portrand_u64 seed, portrandRocrandStateMRG32k3a_t *state)
{
    const portrand_mrg32k3a engine = portrand_mrg32k3a_rocrand_seed(seed);
    portrand_mrg32k3a_put(
        portrand_mrg32k3a_is_live(engine) ? engine : portrand_mrg32k3a_rocrand_seed(0), state);
}

PORTRAND_INLINE void put_seed(portrand_u64 seed, portrandRocrandStateMRG31k3p_t *state)
{
    const portrand_mrg31k3p engine = portrand_mrg31k3p_rocrand_seed(seed);
    state->engine = portrand_mrg31k3p_is_live(engine) ? engine : portrand_mrg31k3p_rocrand_seed(0);
}

/* rocRAND takes the words as they are. Only those that would give nothing but 0 are mended. */
PORTRAND_INLINE void put_words(portrand_lfsr113 words, portrandRocrandStateLFSR113_t *state)
{
    const portrand_u32 *z = words.z;
    state->engine = (z[0] >> 1 | z[1] >> 3 | z[2] >> 4 | z[3] >> 7) != 0
                        ? words
                        : portrand_lfsr113_from_words(z[0], z[1], z[2], z[3]);
}

/* A step's output: z for an MRG, which has a norm and a stretch, and else a word of either width.
 */
struct rocrand_output {
    portrand_u64 bits;
    double norm;
    double stretch;
};

template <class Own, class Plain>
PORTRAND_INLINE rocrand_output step(portrand_rocrand_source<Own, Plain> source)
{
    const Plain &plain = source;
    return {traits<Own>::wide ? portrand_draw_u64(plain) : portrand_draw_word(plain), 0, 0};
}

PORTRAND_INLINE rocrand_output step(rocrand_source<portrandPortableStateMRG32k3a> source)
{
    return {portrand_mrg32k3a_source_step(source), PORTRAND_MRG32K3A_NORM,
            PORTRAND_MRG32K3A_STRETCH};
}

PORTRAND_INLINE rocrand_output step(rocrand_source<portrand_mrg31k3p_with_spares> source)
{
    return {
        portrand_mrg31k3p_step(&static_cast<portrand_mrg31k3p_with_spares *>(source.state)->engine),
        PORTRAND_MRG31K3P_NORM, PORTRAND_MRG31K3P_STRETCH};
}

template <class Own>
struct rocrand_engine {
    static constexpr bool joins_words =
        traits<Own>::philox || traits<Own>::member_of == family::xorwow;
    static constexpr bool mrg = traits<Own>::member_of == family::mrg32k3a ||
                                same<Own, portrand_mrg31k3p_with_spares>::value;
    static constexpr bool keeps_spare = joins_words || mrg;
    static constexpr bool wide = traits<Own>::wide;
    static constexpr bool threefry2x64 = same<Own, portrand_threefry_state<2, 64, true>>::value;
};

} // namespace detail
} // namespace portrand_cpp

PORTRAND_INLINE portrand_u32 portrand_next_word(portrandRocrandStateMtgp32 *state)
{
    const portrandPortableMtgp32Params_t &set = state->set;
    return portrand_step_together(state, portrand_whole_block(nullptr),
                                  {static_cast<portrand_u32>(set.pos),
                                   static_cast<portrand_u32>(set.sh1),
                                   static_cast<portrand_u32>(set.sh2), set.tbl, set.tmp_tbl});
}

PORTRAND_INLINE portrand_u32 portrand_draw_poisson(portrand_cpp::detail::whole_mtgp32_source source,
                                                   double rate)
{
    return portrand_poisson_quantile(
        portrand_next_word(static_cast<portrandRocrandStateMtgp32 *>(source.state)),
        portrand_rate_or_zero(rate));
}
/** @endcond */

/** Gives an MTGP32 state the set of its own number among `params`. One thread calls it, and the
 * block synchronises before it draws. */
PORTRAND_INLINE void portrand_mtgp32_set_params(portrandRocrandStateMtgp32_t *state,
                                                const portrandRocrandMtgp32KernelParams_t *params)
{
    state->set = params->sets[state->pIdx];
}

/** As for a portrandPortableStateMtgp32_t. */
PORTRAND_INLINE void portrand_mtgp32_block_copy(const portrandRocrandStateMtgp32_t *from,
                                                portrandRocrandStateMtgp32_t *to)
{
    portrand_copy_with_block(from, to);
}

#endif
