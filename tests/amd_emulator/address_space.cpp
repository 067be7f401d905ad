#include "address_space.hpp"

#include <cstring>
#include <new>

namespace emulator
{
namespace
{

constexpr std::align_val_t alignment{256};
constexpr u64 gap = 1 << 20;

} // namespace

region address_space::allocate(u64 bytes, int owner)
{
    region made{next_address_, bytes, static_cast<u8 *>(::operator new(bytes, alignment)), owner};
    std::memset(made.data, poison, bytes);
    if (owner == the_host) {
        made.address = reinterpret_cast<u64>(made.data);
    } else {
        next_address_ += (bytes / gap + 2) * gap;
    }
    return regions_[made.address + bytes] = made;
}

void address_space::release(u64 address)
{
    const auto found = regions_.upper_bound(address);
    ::operator delete(found->second.data, alignment);
    regions_.erase(found);
}

const region *address_space::find(u64 address) const
{
    const auto found = regions_.upper_bound(address);
    return found != regions_.end() && found->second.address <= address ? &found->second : nullptr;
}

const region &address_space::reach(u64 address, u64 bytes, int device) const
{
    const region *found = find(address);
    const bool inside = found && found->holds(address, bytes);
    if (inside && (found->owner == device || found->owner == the_host)) {
        return *found;
    }
    throw fault(std::to_string(bytes) + " bytes at " + hex(address) + " are " +
                (inside ? "in the memory of device " + std::to_string(found->owner)
                        : "outside device memory"));
}

} // namespace emulator
