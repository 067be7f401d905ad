/* A wavefront: 32 or 64 threads, called lanes, that execute each instruction together. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_ISA_WAVE_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_ISA_WAVE_HPP

#include "address_space.hpp"

#include <span>
#include <vector>

namespace emulator
{

constexpr unsigned most_lanes = 64;

/* Vector registers by number: v0 to v255, a0 to a255, and one for the decoder's own use. */
constexpr unsigned first_accumulator = 256;
constexpr unsigned spare_vector = 512;

/* Scalar registers beyond the numbered ones. */
enum named_scalar : unsigned {
    flat_scratch = 102,
    vcc = 106,
    first_ttmp = 108,
    m0 = 124,
    exec = 126,
    null_scalar = 128, /* reads as 0, and drops what is written */
    scc = 130,
    shared_base = 132,
    private_base = 134,
    scalar_count = 136
};

/* The upper halves of flat addresses in a block's shared memory and in a lane's stack. */
constexpr u32 shared_aperture = 0xFFFF0000;
constexpr u32 private_aperture = 0xFFFE0000;

struct wave {
    enum class state {
        running,
        at_barrier,
        ended
    };

    alignas(64) u32 vectors[(spare_vector + 1) * most_lanes];
    u32 s[scalar_count];
    unsigned lanes;
    u64 pc;
    state now;
    /* What s_set_gpr_idx_on adds to the registers of a move. */
    u32 source_index;
    u32 result_index;

    int device;
    region last_reached; /* spares most accesses a search */
    std::span<u8> shared;
    std::vector<u8> stacks; /* one lane's after another's */
    u32 stack_bytes;

    /* A register's word for each lane. Those of the next register follow, most_lanes on. */
    u32 *v(unsigned number)
    {
        return &vectors[number * most_lanes];
    }

    [[nodiscard]] const u32 *v(unsigned number) const
    {
        return &vectors[number * most_lanes];
    }

    /* A bit for each lane, in one scalar register or two. */
    [[nodiscard]] u64 mask(unsigned number) const
    {
        return lanes == 32 ? s[number] : s[number] | u64{s[number + 1]} << 32;
    }

    void set_mask(unsigned number, u64 bits)
    {
        if (number != null_scalar) {
            s[number] = u32(bits);
            if (lanes == 64) {
                s[number + 1] = u32(bits >> 32);
            }
        }
    }

    [[nodiscard]] bool all_active() const
    {
        return (s[exec] & s[exec + (lanes == 64)]) == ~u32{0};
    }
};

} // namespace emulator

#endif
