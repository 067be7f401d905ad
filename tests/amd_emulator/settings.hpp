/* The machine to emulate. portrand-emulate puts its options in the environment. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_SETTINGS_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_SETTINGS_HPP

#include "base.hpp"

namespace emulator
{

struct target {
    const char *name;
    const char *family; /* the generic target whose code it also runs */
    unsigned generation;
};

struct settings {
    settings();

    target gpu;
    int devices;
    int compute_units;
    bool reverse;          /* blocks and waves run last first */
    unsigned failing_call; /* counted from 1; 0 for none */
    std::string counts_file;
};

} // namespace emulator

#endif
