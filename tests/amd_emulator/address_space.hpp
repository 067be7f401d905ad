/* All the memory that kernels can reach. Device memory has addresses that the host has not mapped,
 * and none is used twice, so that a stray or late access from either side shows. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_ADDRESS_SPACE_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_ADDRESS_SPACE_HPP

#include "base.hpp"

#include <map>

namespace emulator
{

/* The owner of pinned or managed memory, which every device reaches at the host's address. */
constexpr int the_host = -1;

struct region {
    u64 address = 0;
    u64 bytes = 0;
    u8 *data = nullptr;
    int owner = the_host;

    [[nodiscard]] bool holds(u64 first, u64 count) const
    {
        return first - address < bytes && count <= bytes - (first - address);
    }

    [[nodiscard]] u8 *at(u64 place) const
    {
        return data + (place - address);
    }
};

class address_space
{
  public:
    /* Poisoned. Throws std::bad_alloc. */
    region allocate(u64 bytes, int owner);
    void release(u64 address);

    /* Null if no region has the address. */
    [[nodiscard]] const region *find(u64 address) const;

    [[nodiscard]] bool was_device_memory(u64 address) const
    {
        return address >= first_address && address < next_address_;
    }

    /* Throws a fault unless one region that the device can reach holds all the bytes. */
    [[nodiscard]] const region &reach(u64 address, u64 bytes, int device) const;

  private:
    static constexpr u64 first_address = u64{1} << 44;

    std::map<u64, region> regions_; /* by their ends */
    u64 next_address_ = first_address;
};

} // namespace emulator

#endif
