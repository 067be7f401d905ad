/* Portable states under the standard library. */
#include "support.hpp"

/* A vendor's kernel header, included after portrand.hpp, must still choose the vector types. */
#ifdef PORTRAND_PORTABLE_VECTORS_H
#error "portrand.hpp includes portable/vectors.h"
#endif

#include <portrand/portable/kernel.h>

#include <algorithm>
#include <numeric>

static_assert(std::is_trivially_copyable<rng::philox_bits>::value, "");

/* A host generator's first word is that of subsequence 0. */
template <class Bits, class Engine>
void check_bits()
{
    unsigned first = 0;
    rng::portable<Engine>(rng::memory::host, 7)(&first, 1);
    Bits bits(7);
    CHECK_EQUAL(bits(), first);

    Bits copy(bits.state());
    Bits skipped(7);
    skipped.discard(3);
    bits();
    bits();
    const unsigned fourth = bits();
    CHECK_EQUAL(skipped(), fourth);
    CHECK_EQUAL(Bits(7, 0, 3)(), fourth);
    copy.discard(2);
    CHECK_EQUAL(portrand(&copy.state()), fourth);
    CHECK(Bits(7, 1)() != first);
}

inline void a_bit_generator_gives_its_states_words()
{
    check_bits<rng::philox_bits, rng::philox4x32_10>();
    check_bits<rng::xorwow_bits, rng::xorwow>();
    check_bits<rng::mrg32k3a_bits, rng::mrg32k3a>();
}

inline void the_standard_library_takes_a_bit_generator()
{
    rng::philox_bits bits(1);
    std::vector<int> ordered(52);
    std::iota(ordered.begin(), ordered.end(), 0);
    std::vector<int> deck = ordered;
    std::shuffle(deck.begin(), deck.end(), bits);
    CHECK(deck != ordered && std::is_permutation(deck.begin(), deck.end(), ordered.begin()));

    /* A wrong min() or max() would move this mean, whose deviation is 0.003. */
    double sum = 0;
    for (int i = 0; i < 10000; ++i) {
        sum += std::uniform_real_distribution<double>()(bits);
    }
    CHECK_NEAR(sum / 10000, 0.5, 0.015);
}
