/* What C++ programs may assume of the portable states. Nothing here runs. */
#include <portrand/portrand_kernel.h>

#include <type_traits>

template <class State>
constexpr bool is_plain(std::size_t bytes, std::size_t alignment)
{
    return std::is_trivial<State>::value && std::is_standard_layout<State>::value &&
           sizeof(State) == bytes && alignof(State) == alignment;
}

static_assert(is_plain<portrandPortableStatePhilox4_32_10_t>(64, 16));
static_assert(is_plain<portrandPortableStateXORWOW_t>(48, 8));
static_assert(is_plain<portrandPortableStateMRG32k3a_t>(48, 8));
static_assert(is_plain<portrandPortableStateSobol32_t>(140, 4));
static_assert(is_plain<portrandPortableStateScrambledSobol32_t>(140, 4));
static_assert(is_plain<portrandPortableStateSobol64_t>(536, 8));
static_assert(is_plain<portrandPortableStateScrambledSobol64_t>(536, 8));

struct particle : portrandPortableStateXORWOW_t {
    float position;
};

/* A derived struct is a state, a call has an address, and a seed of 0 is no null pointer. */
float first_uniform(particle *state, unsigned id)
{
    float (*const draw)(particle *) = portrand_uniform;
    portrand_init(0, id, 0, state);
    return draw(state);
}
