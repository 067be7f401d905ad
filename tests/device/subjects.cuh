/* Every function on every state. subjects_gpu.cu compiles this text as kernels, and
 * subjects_cpu.cpp as plain C++; each defines TEST_FUNCTION and subjects_are_on_gpu before it, and
 * run_here() after. */
#ifndef PORTRAND_TESTS_DEVICE_SUBJECTS_CUH
#define PORTRAND_TESTS_DEVICE_SUBJECTS_CUH

#include "script.h"

#include <portrand/portrand_kernel.h>

#include <type_traits>

namespace
{

template <class... Value>
TEST_FUNCTION result record(Value... value)
{
    return {{std::is_integral<Value>::value ? portrand_u64(value) : 0 ...}, {double(value)...}};
}

/* Multiplying unwraps the members of HIP's vectors, which are classes on the CPU. */

template <class Values>
TEST_FUNCTION result two(const Values &v)
{
    return record(1 * v.x, 1 * v.y);
}

template <class Values>
TEST_FUNCTION result four(const Values &v)
{
    return record(1 * v.x, 1 * v.y, 1 * v.z, 1 * v.w);
}

/* Passes a Sobol state's init its arguments. */
template <engine Engine, class Offset, class Init>
TEST_FUNCTION void with_sobol_arguments(const call &c, tables &with, Init init)
{
    if constexpr (Engine == engine::sobol32) {
        init(with.vectors32, Offset(c.n));
    } else if constexpr (Engine == engine::scrambled_sobol32) {
        init(with.vectors32, portrand_u32(c.seed >> 32), Offset(c.n));
    } else if constexpr (Engine == engine::sobol64) {
        init(with.vectors64, Offset(c.n));
    } else {
        init(with.vectors64, c.seed, Offset(c.n));
    }
}

namespace ours
{

template <class State>
TEST_FUNCTION portrand_u64 long_long(State *state)
{
    return portrand_long_long(state);
}

template <class State>
TEST_FUNCTION portrand_float2 uniform2(State *state)
{
    return portrand_uniform2(state);
}

#define table_of(distribution) distribution
#define API(suffix) portrand##suffix
#define API_DOUBLES(suffix, count) portrand##suffix##count##_double
#include "draws.cuh"
#undef table_of

template <engine Engine, class State>
TEST_FUNCTION void seek(const call &c, tables &with, State *state)
{
    if (c.id == function::skipahead) {
        portrand_skipahead(c.n, state);
    } else if constexpr (among<Engine, sobols>) {
        with_sobol_arguments<Engine, portrand_u64>(c, with,
                                                   [=](auto... x) { portrand_init(x..., state); });
    } else if (c.id == function::init) {
        portrand_init(c.seed, c.subsequence, c.n, state);
    } else if (c.id == function::skipahead_subsequence) {
        portrand_skipahead_subsequence(c.n, state);
    } else {
        portrand_skipahead_sequence(c.n, state);
    }
}

} // namespace ours

#ifdef PORTRAND_HAS_VENDOR_STATES
namespace theirs
{

template <class State>
TEST_FUNCTION portrand_u64 long_long(State *state)
{
    const auto first = DIRECT()(state);
    return sizeof first == 8 ? first : first + (portrand_u64(DIRECT()(state)) << 32);
}

template <class State>
TEST_FUNCTION float2 uniform2(State *state)
{
    const float first = DIRECT(_uniform)(state);
    return make_float2(first, DIRECT(_uniform)(state));
}

TEST_FUNCTION direct::table table_of(portrandDiscreteDistribution_t distribution)
{
    return static_cast<direct::table>(distribution->vendor_table);
}

#define API DIRECT
#define API_DOUBLES DIRECT_DOUBLES
#include "draws.cuh"

/* Only with counts that the vendor gets right, which for Sobol are 32 bits. */
template <engine Engine, class State>
TEST_FUNCTION void seek(const call &c, tables &with, State *state)
{
    if constexpr (among<Engine, sobols>) {
        if (c.id == function::skipahead) {
            skipahead(portrand_u32(c.n), state);
        } else {
            with_sobol_arguments<Engine, portrand_u32>(c, with, [=](auto... x) {
                DIRECT(_init)(x..., state);
            });
        }
    } else if (c.id == function::skipahead) {
        skipahead(c.n, state);
    } else if (c.id == function::init) {
        DIRECT(_init)(c.seed, c.subsequence, c.n, state);
    } else if (Engine != engine::mrg32k3a || c.id == function::skipahead_sequence) {
        skipahead_sequence(c.n, state);
    } else if constexpr (Engine == engine::mrg32k3a) {
        skipahead_subsequence(c.n, state);
    }
}

} // namespace theirs
#endif

template <engine Engine, api Through, class State>
TEST_FUNCTION result perform(const call &c, tables &with, State *state)
{
    const bool seeks = c.id <= function::skipahead_sequence;
    if constexpr (Through != api::direct) {
        if (!seeks) {
            return ours::draw<Engine>(c, with, state);
        }
        if constexpr (Engine != engine::mtgp32) {
            ours::seek<Engine>(c, with, state);
        }
    } else {
#ifdef PORTRAND_HAS_VENDOR_STATES
        if (!seeks) {
            return theirs::draw<Engine>(c, with, state);
        }
        if constexpr (Engine != engine::mtgp32) {
            theirs::seek<Engine>(c, with, state);
        }
#endif
    }
    return {};
}

template <engine Engine, api Through, class State>
results run_here(const script &calls, std::vector<char> &bytes);

template <engine Engine, api Through, class State>
void add(std::vector<subject> &all)
{
    all.push_back({Engine, Through, subjects_are_on_gpu, run_here<Engine, Through, State>});
}

template <engine Engine, class Ours, class Theirs>
void add_vendor(std::vector<subject> &all)
{
    add<Engine, api::vendor, Ours>(all);
    if constexpr (!std::is_void<Theirs>::value) {
        add<Engine, api::direct, Theirs>(all);
    }
}

std::vector<subject> all_subjects()
{
    std::vector<subject> all;
    add<engine::philox, api::portable, portrandPortableState_t>(all);
    add<engine::xorwow, api::portable, portrandPortableStateXORWOW_t>(all);
    add<engine::mrg32k3a, api::portable, portrandPortableStateMRG32k3a_t>(all);
    add<engine::sobol32, api::portable, portrandPortableStateSobol32_t>(all);
    add<engine::scrambled_sobol32, api::portable, portrandPortableStateScrambledSobol32_t>(all);
    add<engine::sobol64, api::portable, portrandPortableStateSobol64_t>(all);
    add<engine::scrambled_sobol64, api::portable, portrandPortableStateScrambledSobol64_t>(all);
#ifdef PORTRAND_HAS_VENDOR_STATES
    add_vendor<engine::philox, portrandState_t, direct::philox>(all);
    add_vendor<engine::xorwow, portrandStateXORWOW_t, direct::xorwow>(all);
    add_vendor<engine::mrg32k3a, portrandStateMRG32k3a_t, direct::mrg32k3a>(all);
    add_vendor<engine::sobol32, portrandStateSobol32_t, direct::sobol32>(all);
    add_vendor<engine::scrambled_sobol32, portrandStateScrambledSobol32_t,
               direct::scrambled_sobol32>(all);
    add_vendor<engine::sobol64, portrandStateSobol64_t, direct::sobol64>(all);
    add_vendor<engine::scrambled_sobol64, portrandStateScrambledSobol64_t,
               direct::scrambled_sobol64>(all);
    if constexpr (subjects_are_on_gpu || direct::mtgp32_runs_on_cpu) {
        add_vendor<engine::mtgp32, portrandStateMtgp32_t, direct::mtgp32>(all);
    }
#endif
    return all;
}

} // namespace

#endif
