#include "settings.hpp"

#include <charconv>
#include <string_view>

namespace emulator
{
namespace
{

constexpr target targets[] = {
    {"gfx90a", "gfx90a", 9},          {"gfx942", "gfx9-4-generic", 9},
    {"gfx950", "gfx9-4-generic", 9},  {"gfx1030", "gfx10-3-generic", 10},
    {"gfx1100", "gfx11-generic", 11}, {"gfx1201", "gfx12-generic", 12},
};

std::string_view variable(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

target target_named(std::string_view name)
{
    std::string known;
    for (const target &candidate : targets) {
        if (name == candidate.name) {
            return candidate;
        }
        known += std::string(" ") + candidate.name;
    }
    stop("there is no GPU \"" + std::string(name) + "\"; there are:" + known);
}

u16 number(const char *name, u16 otherwise)
{
    const std::string_view text = variable(name);
    u16 value = otherwise;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (!text.empty() && (error != std::errc() || end != text.end())) {
        stop(std::string(name) + " is \"" + std::string(text) + "\"; it must be from 0 to 65535");
    }
    return value;
}

} // namespace

settings::settings()
    : gpu(target_named(variable("PORTRAND_EMULATED_GPU"))),
      devices(variable("HIP_VISIBLE_DEVICES") == "-1" ? 0 : number("PORTRAND_EMULATED_DEVICES", 1)),
      compute_units(number("PORTRAND_EMULATED_MULTIPROCESSORS", 8)),
      reverse(number("PORTRAND_EMULATED_REVERSE", 0) != 0),
      failing_call(number("PORTRAND_EMULATED_FAILURE", 0)),
      counts_file(variable("PORTRAND_EMULATED_COUNTS"))
{
}

} // namespace emulator
