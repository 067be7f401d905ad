/** @file
 * The generators as engines. The names and the default seeds are hipRAND's, or else rocRAND's.
 * Those that cuRAND lacks are portable unless told otherwise, so that they work on every backend.
 */
#ifndef PORTRAND_CPP_ENGINES_HPP
#define PORTRAND_CPP_ENGINES_HPP

#include "engine.hpp"

namespace portrand_cpp
{

/** Philox4x32-10. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::vendor>
using philox4x32_10_engine = engine<PORTRAND_RNG_PSEUDO_PHILOX4_32_10, DefaultSeed, Provider>;

/** XORWOW. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::vendor>
using xorwow_engine = engine<PORTRAND_RNG_PSEUDO_XORWOW, DefaultSeed, Provider>;

/** MRG32k3a. */
template <unsigned long long DefaultSeed = 12345, provider Provider = provider::vendor>
using mrg32k3a_engine = engine<PORTRAND_RNG_PSEUDO_MRG32K3A, DefaultSeed, Provider>;

/** MTGP32. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::vendor>
using mtgp32_engine = engine<PORTRAND_RNG_PSEUDO_MTGP32, DefaultSeed, Provider>;

/** MT19937. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::vendor>
using mt19937_engine = engine<PORTRAND_RNG_PSEUDO_MT19937, DefaultSeed, Provider>;

/** MRG31k3p. */
template <unsigned long long DefaultSeed = 12345, provider Provider = provider::portable>
using mrg31k3p_engine = engine<PORTRAND_RNG_PSEUDO_MRG31K3P, DefaultSeed, Provider>;

/** LFSR113. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::portable>
using lfsr113_engine = engine<PORTRAND_RNG_PSEUDO_LFSR113, DefaultSeed, Provider>;

/** Threefry2x32-20. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::portable>
using threefry2x32_20_engine = engine<PORTRAND_RNG_PSEUDO_THREEFRY2_32_20, DefaultSeed, Provider>;

/** Threefry2x64-20. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::portable>
using threefry2x64_20_engine = engine<PORTRAND_RNG_PSEUDO_THREEFRY2_64_20, DefaultSeed, Provider>;

/** Threefry4x32-20. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::portable>
using threefry4x32_20_engine = engine<PORTRAND_RNG_PSEUDO_THREEFRY4_32_20, DefaultSeed, Provider>;

/** Threefry4x64-20. */
template <unsigned long long DefaultSeed = 0, provider Provider = provider::portable>
using threefry4x64_20_engine = engine<PORTRAND_RNG_PSEUDO_THREEFRY4_64_20, DefaultSeed, Provider>;

/** 32-bit Sobol. */
template <unsigned DefaultDimensions = 1, provider Provider = provider::vendor>
using sobol32_engine = engine<PORTRAND_RNG_QUASI_SOBOL32, DefaultDimensions, Provider>;

/** Scrambled 32-bit Sobol. */
template <unsigned DefaultDimensions = 1, provider Provider = provider::vendor>
using scrambled_sobol32_engine =
    engine<PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL32, DefaultDimensions, Provider>;

/** 64-bit Sobol. */
template <unsigned DefaultDimensions = 1, provider Provider = provider::vendor>
using sobol64_engine = engine<PORTRAND_RNG_QUASI_SOBOL64, DefaultDimensions, Provider>;

/** Scrambled 64-bit Sobol. */
template <unsigned DefaultDimensions = 1, provider Provider = provider::vendor>
using scrambled_sobol64_engine =
    engine<PORTRAND_RNG_QUASI_SCRAMBLED_SOBOL64, DefaultDimensions, Provider>;

using philox4x32_10 = philox4x32_10_engine<>;         /**< The vendor's Philox4x32-10. */
using xorwow = xorwow_engine<>;                       /**< The vendor's XORWOW. */
using mrg32k3a = mrg32k3a_engine<>;                   /**< The vendor's MRG32k3a. */
using mtgp32 = mtgp32_engine<>;                       /**< The vendor's MTGP32. */
using mt19937 = mt19937_engine<>;                     /**< The vendor's MT19937. */
using sobol32 = sobol32_engine<>;                     /**< The vendor's 32-bit Sobol. */
using scrambled_sobol32 = scrambled_sobol32_engine<>; /**< The vendor's scrambled 32-bit Sobol. */
using sobol64 = sobol64_engine<>;                     /**< The vendor's 64-bit Sobol. */
using scrambled_sobol64 = scrambled_sobol64_engine<>; /**< The vendor's scrambled 64-bit Sobol. */
using mrg31k3p = mrg31k3p_engine<>;                   /**< The portable MRG31k3p. */
using lfsr113 = lfsr113_engine<>;                     /**< The portable LFSR113. */
using threefry2x32 = threefry2x32_20_engine<>;        /**< The portable Threefry2x32-20. */
using threefry2x64 = threefry2x64_20_engine<>;        /**< The portable Threefry2x64-20. */
using threefry4x32 = threefry4x32_20_engine<>;        /**< The portable Threefry4x32-20. */
using threefry4x64 = threefry4x64_20_engine<>;        /**< The portable Threefry4x64-20. */
using default_random_engine = xorwow;                 /**< XORWOW, as in cuRAND and hipRAND. */

/** The same engine under the portable provider, as in `portable<philox4x32_10>`. */
template <class Engine>
using portable = typename Engine::template with_provider<provider::portable>;

} // namespace portrand_cpp

#endif
