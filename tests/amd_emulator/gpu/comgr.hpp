/* What AMD's Code Object Manager, a part of every HIP, does for the emulator. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_GPU_COMGR_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_GPU_COMGR_HPP

#include "base.hpp"

#include <functional>
#include <map>
#include <span>
#include <vector>

namespace emulator
{

struct disassembly {
    std::string text;
    u32 bytes;
};

/* The first instruction of `code`, for the emulated GPU. Throws a fault if it is none. */
disassembly disassemble(std::span<const u8> code);

struct kernel_metadata {
    struct argument {
        std::string kind; /* "hidden_…" for those that the runtime supplies */
        u32 offset;
        u32 bytes;
    };

    std::vector<argument> arguments;
    u32 argument_bytes;
    u32 most_threads;
    u32 vector_registers;
};

/* For each kernel's name, a function that reads its metadata: rocRAND has thousands. */
using metadata_index = std::map<std::string, std::function<kernel_metadata()>>;
metadata_index index_metadata(std::span<const u8> code_object);

} // namespace emulator

#endif
