/* Seeded random sequences of calls on the states with rocRAND's numbers, held against rocRAND's
 * own. Both run on the host. */
#include <cstdio>

#include <hip/hip_runtime.h>
#include <rocrand/rocrand_kernel.h>

#include "check.h"

#include <portrand/portable/kernel.h>

#include <cmath>

namespace
{

namespace detail = portrand_cpp::detail;
uint64_t random_state = 1;

/* Of any size alike. */
portrand_u64 some(unsigned bits = 64)
{
    return check_random(&random_state) >> (64 - bits) >> check_random(&random_state) % bits;
}

void check_near(double ours, double theirs, double tolerance)
{
    CHECK(std::fabs(ours - theirs) <= tolerance * (1 + std::fabs(theirs)));
}

template <class Pair>
void check_near_pair(Pair ours, Pair theirs)
{
    const double tolerance = sizeof ours.x == 4 ? 1e-5 : 1e-12;
    check_near(ours.x, theirs.x, tolerance);
    check_near(ours.y, theirs.y, tolerance);
}

/* rocRAND's quantile is rough, and version 3 keeps a spare double as a float. */
template <class Ours, class Theirs>
void draw_one(Ours *ours, Theirs *theirs, bool has_spare)
{
    const double tolerance = has_spare ? 1e-5 : 4e-3;
    const double wide_tolerance = has_spare && ROCRAND_VERSION >= 400000 ? 1e-12 : tolerance;
    switch (check_random(&random_state) % 7) {
    case 0:
        CHECK_EQUAL(portrand(ours), rocrand(theirs));
        break;
    case 1:
        CHECK(portrand_uniform(ours) == rocrand_uniform(theirs));
        break;
    case 2:
        CHECK(portrand_uniform_double(ours) == rocrand_uniform_double(theirs));
        break;
    case 3:
        check_near(portrand_normal(ours), rocrand_normal(theirs), tolerance);
        break;
    case 4:
        check_near(portrand_normal_double(ours), rocrand_normal_double(theirs), wide_tolerance);
        break;
    case 5:
        check_near(portrand_log_normal(ours, 1, 0.25f), rocrand_log_normal(theirs, 1, 0.25f),
                   tolerance);
        break;
    default:
        check_near(portrand_log_normal_double(ours, 1, 0.25),
                   rocrand_log_normal_double(theirs, 1, 0.25), wide_tolerance);
    }
}

template <class Ours, class Theirs>
void draw_two(Ours *ours, Theirs *theirs)
{
    switch (check_random(&random_state) % 4) {
    case 0:
        check_near_pair(portrand_normal2(ours), rocrand_normal2(theirs));
        break;
    case 1:
        check_near_pair(portrand_normal2_double(ours), rocrand_normal_double2(theirs));
        break;
    case 2:
        check_near_pair(portrand_log_normal2(ours, 1, 0.25f),
                        rocrand_log_normal2(theirs, 1, 0.25f));
        break;
    default:
        check_near_pair(portrand_log_normal2_double(ours, 1, 0.25),
                        rocrand_log_normal_double2(theirs, 1, 0.25));
    }
}

template <class Ours, class Theirs>
void draw_more(Ours * /* unused */, Theirs * /* unused */)
{
}

void draw_more(portrandRocrandStatePhilox4_32_10_t *ours, rocrand_state_philox4x32_10 *theirs)
{
    CHECK(portrand4(ours) == rocrand4(theirs));
    CHECK(portrand_uniform2(ours) == rocrand_uniform2(theirs));
    CHECK(portrand_uniform4(ours) == rocrand_uniform4(theirs));
    CHECK(portrand_uniform2_double(ours) == rocrand_uniform_double2(theirs));
    /* The order in rocrand_uniform_double4() is the compiler's choice. This is a kernel's. */
    const double2 first = rocrand_uniform_double2(theirs);
    const double2 second = rocrand_uniform_double2(theirs);
    CHECK(portrand_uniform4_double(ours) == double4(first.x, first.y, second.x, second.y));
    check_near(portrand_normal4(ours).z, rocrand_normal4(theirs).z, 1e-5);
    check_near(portrand_normal4_double(ours).w, rocrand_normal_double4(theirs).w, 1e-12);
    check_near(portrand_log_normal4(ours, 1, 0.25f).y, rocrand_log_normal4(theirs, 1, 0.25f).y,
               1e-5);
}

/* rocRAND's LFSR113 keeps only 49 bits of a skip, and 32 of a subsequence. */
template <class Ours, class Theirs>
auto skip(Ours *ours, Theirs *theirs, int /* preferred */)
    -> decltype(skipahead_sequence(0, theirs))
{
    const bool lfsr = detail::same<Theirs, rocrand_state_lfsr113>::value;
    const portrand_u64 n = some(lfsr ? 32 : 64);
    const auto count = static_cast<typename detail::choice<lfsr, unsigned, portrand_u64>::type>(n);
    switch (check_random(&random_state) % 3) {
    case 0:
        portrand_skipahead(n, ours);
        skipahead(n, theirs);
        break;
    case 1:
        portrand_skipahead_subsequence(n, ours);
        skipahead_subsequence(count, theirs);
        break;
    default:
        portrand_skipahead_sequence(n, ours);
        skipahead_sequence(count, theirs);
    }
}

template <class Ours, class Theirs>
void skip(Ours *ours, Theirs *theirs, long /* otherwise */)
{
    const portrand_u64 n = some(63);
    portrand_skipahead(n, ours);
    theirs->discard(n);
}

template <class Ours, class Theirs>
void start(Ours *ours, Theirs *theirs)
{
    const portrand_u64 seed = some();
    const portrand_u64 subsequence = some();
    const portrand_u64 offset = some();
    portrand_init(seed, subsequence, offset, ours);
    rocrand_init(seed, subsequence, offset, theirs);
}

void start(portrandRocrandStateLFSR113_t *ours, rocrand_state_lfsr113 *theirs)
{
    const auto word = [] { return static_cast<unsigned>(some(32)); };
    const uint4 seed = {word() | 2, word(), word(), word()};
    const unsigned subsequence = word();
    const portrand_u64 offset = some(48);
    portrand_init(seed, subsequence, offset, ours);
    rocrand_init(seed, subsequence, offset, theirs);
}

template <class Ours, class Theirs, bool HasSpare = false>
void seeded_states_agree()
{
    for (int sequence = 0; sequence < 60; ++sequence) {
        Ours ours;
        Theirs theirs;
        start(&ours, &theirs);
        for (int call = 0; call < 60; ++call) {
            check_context("sequence %d, call %d", sequence, call);
            switch (check_random(&random_state) % 12) {
            case 0:
                skip(&ours, &theirs, 0);
                break;
            case 1:
                draw_more(&ours, &theirs);
                break;
            case 2:
            case 3:
                draw_two(&ours, &theirs);
                break;
            default:
                draw_one(&ours, &theirs, HasSpare);
            }
        }
    }
}

/* Any direction numbers will do. */
template <class Ours, class Theirs, class... Constant>
void sobol_states_agree(Constant... constant)
{
    using word = detail::word_of<Ours>;
    for (int sequence = 0; sequence < 20; ++sequence) {
        word vectors[8 * sizeof(word)];
        for (word &number : vectors) {
            number = static_cast<word>(check_random(&random_state));
        }
        const auto offset = static_cast<unsigned>(some(30) + 1);
        Ours ours;
        Theirs theirs;
        portrand_init(vectors, constant..., offset, &ours);
        rocrand_init(vectors, constant..., offset, &theirs);
        for (int call = 0; call < 60; ++call) {
            check_context("sequence %d, call %d", sequence, call);
            const portrand_u64 n = call % 8 == 0 ? some(20) : 0;
            portrand_skipahead(n, &ours);
            skipahead(n, &theirs);
            draw_one(&ours, &theirs, false);
        }
    }
}

void sobols_agree()
{
    sobol_states_agree<portrandRocrandStateSobol32_t, rocrand_state_sobol32>();
    sobol_states_agree<portrandRocrandStateSobol64_t, rocrand_state_sobol64>();
    sobol_states_agree<portrandRocrandStateScrambledSobol32_t, rocrand_state_scrambled_sobol32>(
        0x9E3779B9u);
    sobol_states_agree<portrandRocrandStateScrambledSobol64_t, rocrand_state_scrambled_sobol64>(
        0x9E3779B97F4A7C15ull);
}

} // namespace

int main()
{
    RUN((seeded_states_agree<portrandRocrandStatePhilox4_32_10_t, rocrand_state_philox4x32_10,
                             true>));
    RUN((seeded_states_agree<portrandRocrandStateXORWOW_t, rocrand_state_xorwow, true>));
    RUN((seeded_states_agree<portrandRocrandStateMRG32k3a_t, rocrand_state_mrg32k3a, true>));
    RUN((seeded_states_agree<portrandRocrandStateMRG31k3p_t, rocrand_state_mrg31k3p, true>));
    RUN((seeded_states_agree<portrandRocrandStateLFSR113_t, rocrand_state_lfsr113>));
    RUN((seeded_states_agree<portrandRocrandStateThreefry2x32_t, rocrand_state_threefry2x32_20>));
    RUN((seeded_states_agree<portrandRocrandStateThreefry2x64_t, rocrand_state_threefry2x64_20>));
    RUN((seeded_states_agree<portrandRocrandStateThreefry4x32_t, rocrand_state_threefry4x32_20>));
    RUN((seeded_states_agree<portrandRocrandStateThreefry4x64_t, rocrand_state_threefry4x64_20>));
    RUN(sobols_agree);
    return check_finish();
}
