/* Which seeds stick rocRAND's MRG32k3a depends on overflows in its seeding, so that is asked. */
#include <hip/hip_runtime.h>

/* Older rocRAND's functions are otherwise for the device alone. */
#define FQUALIFIERS __forceinline__ __device__ __host__
#include <rocrand/rocrand_mrg32k3a.h>

namespace
{

struct opened_engine : rocrand_state_mrg32k3a {
    using rocrand_state_mrg32k3a::m_state;
};

} // namespace

extern "C" bool library_mrg32k3a_is_stuck(unsigned long long seed)
{
    opened_engine engine;
    rocrand_init(seed, 0, 0, &engine);
    const auto &state = engine.m_state;
    return (state.g1[0] | state.g1[1]) == 0 || (state.g2[0] | state.g2[1]) == 0;
}
