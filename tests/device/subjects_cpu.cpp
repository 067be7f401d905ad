/* The subjects as plain C++. */
#ifdef TEST_VENDOR
#include "direct.h"
#endif

#include <cstring>

#define TEST_FUNCTION
constexpr bool subjects_are_on_gpu = false;

#include "subjects.cuh"

namespace
{

template <engine Engine, api Through, class State>
results run_here(const script &calls, std::vector<char> &bytes)
{
    State state{};
    if (!bytes.empty()) {
        std::memcpy(static_cast<void *>(&state), bytes.data(), sizeof state);
    } else if constexpr (Engine == engine::mtgp32) {
#ifdef TEST_VENDOR
        static direct::mtgp32_constants constants;
        CHECK(direct::make_mtgp32(&state, &constants, 1, 7));
#endif
    }
    tables with = tables_for(false);
    results made;
    for (const call &c : calls) {
        made.push_back(perform<Engine, Through>(c, with, &state));
    }
    bytes.resize(sizeof state);
    std::memcpy(bytes.data(), &state, sizeof state);
    return made;
}

} // namespace

std::vector<subject> cpu_subjects()
{
    return all_subjects();
}

#ifdef TEST_VENDOR
const char *const vendor_name = DIRECT_NAME;
#else
const char *const vendor_name = nullptr;
#endif
