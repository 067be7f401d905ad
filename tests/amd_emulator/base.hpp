/* What every part of the emulator uses: the machine's types, and the two ways to give up. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_BASE_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_BASE_HPP

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace emulator
{

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using f16 = _Float16;
using f32 = float;
using f64 = double;

/* Fills registers and memory before their first use, so that a read of them shows. */
constexpr u8 poison = 0xA5;

/* Thrown by what a kernel does wrong. The dispatcher adds the place, and stops. */
struct fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] inline void stop(const std::string &why)
{
    std::fflush(stdout);
    std::fprintf(stderr, "AMD emulator: %s\n", why.c_str());
    std::abort();
}

inline std::string hex(u64 number)
{
    char text[24];
    std::snprintf(text, sizeof text, "0x%llx", static_cast<unsigned long long>(number));
    return text;
}

/* Never destroyed, since a program's own destructors still call HIP. */
template <class State>
State &the()
{
    static auto *const state = new State();
    return *state;
}

} // namespace emulator

#endif
