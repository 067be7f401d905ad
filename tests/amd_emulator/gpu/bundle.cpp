#include "gpu/bundle.hpp"

#include <cstring>
#include <string_view>

namespace emulator
{
namespace
{

constexpr std::string_view magic = "__CLANG_OFFLOAD_BUNDLE__";

/* An entry's name follows it, and looks like "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-". */
struct entry {
    u64 offset;
    u64 bytes;
    u64 name_length;
};

std::span<const u8> code_named(std::string_view processor, const u8 *bundle)
{
    const u8 *next = bundle + magic.size();
    u64 count = 0;
    std::memcpy(&count, next, sizeof count);
    for (next += sizeof count; count > 0; --count) {
        entry it = {};
        std::memcpy(&it, next, sizeof it);
        const std::string_view name(reinterpret_cast<const char *>(next + sizeof it),
                                    it.name_length);
        next += sizeof it + name.size();
        if (name.substr(0, name.find(':')).ends_with(processor) && !name.ends_with("xnack+")) {
            return {bundle + it.offset, it.bytes};
        }
    }
    return {};
}

} // namespace

std::span<const u8> code_for(const target &gpu, const u8 *bundle)
{
    if (std::memcmp(bundle, magic.data(), magic.size()) != 0) {
        stop("compressed kernels are not implemented; compile without --offload-compress");
    }
    const std::span<const u8> own = code_named(gpu.name, bundle);
    return own.empty() ? code_named(gpu.family, bundle) : own;
}

} // namespace emulator
