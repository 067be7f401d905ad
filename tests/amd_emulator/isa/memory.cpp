/* Loads, stores and atomics. Every access is checked against the bounds of its memory. */
#include "isa/table.hpp"

#include <cstring>

namespace emulator
{
namespace
{

/* The places of the operands. */
enum place : size_t {
    loaded,
    address,
    data,
    base, /* a scalar that is added to the address */
    second_data = base
};

[[noreturn]] void out_of_bounds(const char *memory, u32 at, u32 bytes, size_t size)
{
    throw fault(std::to_string(bytes) + " bytes at " + std::to_string(at) + " are outside the " +
                std::to_string(size) + " bytes of " + memory);
}

u8 *in_shared(std::span<u8> shared, u32 at, u32 bytes)
{
    if (u64{at} + bytes > shared.size()) {
        out_of_bounds("shared memory", at, bytes, shared.size());
    }
    return &shared[at];
}

u8 *in_stack(wave &w, size_t lane, u32 at, u32 bytes)
{
    if (u64{at} + bytes > w.stack_bytes) {
        out_of_bounds("the stack", at, bytes, w.stack_bytes);
    }
    return &w.stacks[lane * w.stack_bytes + at];
}

[[gnu::noinline]] u8 *anywhere(wave &w, size_t lane, u64 at, u32 bytes)
{
    if (at >> 32 == shared_aperture) {
        return in_shared(w.shared, u32(at), bytes);
    }
    if (at >> 32 == private_aperture) {
        return in_stack(w, lane, u32(at), bytes);
    }
    w.last_reached = the<address_space>().reach(at, bytes, w.device);
    return w.last_reached.at(at);
}

u8 *in_memory(wave &w, size_t lane, u64 at, u32 bytes)
{
    return w.last_reached.holds(at, bytes) ? w.last_reached.at(at) : anywhere(w, lane, at, bytes);
}

/* Each kind of address below gives, for an instruction, a function from a lane to its bytes. */

struct global_address {
    static auto locator(wave &w, const instruction &i)
    {
        const u32 *words = w.v(i.operands[address].number);
        const u64 start = read_scalar<u64>(w, i.operands[base]) + u64(i.offsets[0]);
        const u64 upper = i.operands[base].is == operand::kind::scalar ? 0 : u64{1} << 32;
        return [=, &w](size_t lane, u32 bytes) {
            return in_memory(w, lane, start + words[lane] + upper * words[most_lanes + lane],
                             bytes);
        };
    }
};

struct shared_address {
    static auto locator(wave &w, const instruction &i)
    {
        return [words = w.v(i.operands[address].number), offset = u32(i.offsets[0]),
                shared = w.shared](size_t lane, u32 bytes) {
            return in_shared(shared, words[lane] + offset, bytes);
        };
    }
};

/* Compilers use buffer instructions for the stack alone. Their scalar counts all lanes' bytes. */
template <bool InBuffer>
struct stack_address {
    static auto locator(wave &w, const instruction &i)
    {
        const operand &each = i.operands[address];
        const u32 start =
            read_scalar<u32>(w, i.operands[base]) / (InBuffer ? w.lanes : 1) + u32(i.offsets[0]);
        return [=, &w, &each](size_t lane, u32 bytes) {
            return in_stack(w, lane, start + (each.plain ? w.v(each.number)[lane] : 0), bytes);
        };
    }
};

/* The "d16" instructions use one half of a register. */
enum class part {
    whole,
    lower,
    upper
};

template <class Address, class T, unsigned Count, part Part>
void load(wave &w, const instruction &i)
{
    const auto locate = Address::locator(w, i);
    u32 *words = w.v(i.operands[loaded].number);
    each_active_lane(w, [&](size_t lane) {
        const u8 *bytes = locate(lane, Count * sizeof(T));
        for (size_t k = 0; k < Count; ++k) {
            T value;
            std::memcpy(&value, bytes + k * sizeof value, sizeof value);
            u32 &word = words[k * most_lanes + lane];
            word = Part == part::whole   ? u32(value)
                   : Part == part::lower ? (word & 0xFFFF0000) | u16(value)
                                         : (word & 0xFFFF) | u32(value) << 16;
        }
    });
}

template <class Address, class T, unsigned Count, part Part>
void store(wave &w, const instruction &i)
{
    const auto locate = Address::locator(w, i);
    const u32 *words = w.v(i.operands[data].number);
    each_active_lane(w, [&](size_t lane) {
        u8 *bytes = locate(lane, Count * sizeof(T));
        for (size_t k = 0; k < Count; ++k) {
            const T value = T(words[k * most_lanes + lane] >> (Part == part::upper ? 16 : 0));
            std::memcpy(bytes + k * sizeof value, &value, sizeof value);
        }
    });
}

struct family {
    table &set;
    std::string prefix;
    std::string_view load_places;
    std::string_view store_places;

    template <class Address, class T, unsigned Count = 1, part Part = part::whole>
    void add_both(std::string_view names) const
    {
        for (const char *verb : {"_load_", "_read_"}) {
            set.add(names, {load<Address, T, Count, Part>, load_places}, prefix + verb);
        }
        for (const char *verb : {"_store_", "_write_"}) {
            set.add(names, {store<Address, T, Count, Part>, store_places}, prefix + verb);
        }
    }
};

template <class Address>
void add_accesses(const family &of)
{
    of.add_both<Address, u32>("#dword #b32");
    of.add_both<Address, u32, 2>("#dwordx2 #b64");
    of.add_both<Address, u32, 3>("#dwordx3 #b96");
    of.add_both<Address, u32, 4>("#dwordx4 #b128");
    of.add_both<Address, u8>("#ubyte #u8 #byte #b8");
    of.add_both<Address, u16>("#ushort #u16 #short #b16");
    of.add_both<Address, i8>("#sbyte #i8");
    of.add_both<Address, i16>("#sshort #i16");
    of.add_both<Address, u8, 1, part::lower>("#ubyte_d16 #d16_u8 #u8_d16");
    of.add_both<Address, u16, 1, part::lower>("#short_d16 #d16_b16 #u16_d16");
    of.add_both<Address, u8, 1, part::upper>(
        "#ubyte_d16_hi #byte_d16_hi #d16_hi_u8 #d16_hi_b8 #u8_d16_hi #b8_d16_hi");
    of.add_both<Address, u16, 1, part::upper>("#short_d16_hi #d16_hi_b16 #u16_d16_hi #b16_d16_hi");
}

/* Two accesses to shared memory, whose offsets count `Stride` values of `Words` words. */
template <unsigned Words, unsigned Stride, bool Loads>
void access_twice(wave &w, const instruction &i)
{
    const u32 *addresses = w.v(i.operands[address].number);
    u32 *const words[] = {
        w.v(i.operands[Loads ? loaded : data].number),
        w.v(Loads ? i.operands[loaded].number + Words : i.operands[second_data].number)};
    each_active_lane(w, [&](size_t lane) {
        const u32 start = addresses[lane];
        for (size_t half = 0; half < 2; ++half) {
            const u32 at = start + u32(i.offsets[half]) * 4 * Words * Stride;
            u8 *bytes = in_shared(w.shared, at, 4 * Words);
            for (size_t k = 0; k < Words; ++k) {
                void *word = &words[half][k * most_lanes + lane];
                std::memcpy(Loads ? word : bytes + 4 * k, Loads ? bytes + 4 * k : word, 4);
            }
        }
    });
}

template <unsigned Words>
void add_double_accesses(table &set, std::string_view type)
{
    set.add("ds_read2_# ds_load_2addr_#", {access_twice<Words, 1, true>}, type);
    set.add("ds_read2st64_# ds_load_2addr_stride64_#", {access_twice<Words, 64, true>}, type);
    set.add("ds_write2_# ds_store_2addr_#", {access_twice<Words, 1, false>, "-012"}, type);
    set.add("ds_write2st64_# ds_store_2addr_stride64_#", {access_twice<Words, 64, false>, "-012"},
            type);
}

/* One wave runs at a time, so taking its lanes in turn is atomic. A comparison's operand lies in
 * the registers after the data. */
template <class Address, class T, class Formula>
meaning atomic(Formula)
{
    return {[](wave &w, const instruction &i) {
        const auto locate = Address::locator(w, i);
        operand following = i.operands[data];
        following.number += words_of<T>;
        const source<T> value(w, i.operands[data]);
        const source<T> compared(w, following);
        u32 before[words_of<T> * most_lanes] = {};
        each_active_lane(w, [&](size_t lane) {
            u8 *bytes = locate(lane, sizeof(T));
            T old;
            std::memcpy(&old, bytes, sizeof old);
            for (size_t k = 0; k < words_of<T>; ++k) {
                std::memcpy(&before[k * most_lanes + lane], bytes + 4 * k, 4);
            }
            const T updated = Formula()(old, value[lane], compared[lane]);
            std::memcpy(bytes, &updated, sizeof updated);
        });
        if (i.operands[loaded].plain) {
            merge(w, i.operands[loaded], words_of<T>, before);
        }
    }};
}

void add_atomics(table &set)
{
    constexpr auto sum = [](auto old, auto value, auto) { return old + value; };
    constexpr auto exchange = [](auto old, auto value, auto if_equal) {
        return old == if_equal ? value : old;
    };
    for (const char *prefix : {"global_atomic", "flat_atomic"}) {
        set.add("#_add #_add_u32", atomic<global_address, u32>(sum), prefix);
        set.add("#_add_x2 #_add_u64", atomic<global_address, u64>(sum), prefix);
        set.add("#_add_f32", atomic<global_address, f32>(sum), prefix);
        set.add("#_add_f64", atomic<global_address, f64>(sum), prefix);
        set.add("#_cmpswap #_cmpswap_b32", atomic<global_address, u32>(exchange), prefix);
        set.add("#_cmpswap_x2 #_cmpswap_b64", atomic<global_address, u64>(exchange), prefix);
    }
    set.add("ds_add_u32", atomic<shared_address, u32>(sum).placed("-01"));
    set.add("ds_xor_b32",
            atomic<shared_address, u32>([](u32 a, u32 b, u32) { return a ^ b; }).placed("-01"));
}

/* The operands are the result, the address, and a constant or scalar to add. */
template <class T>
void load_scalars(wave &w, const instruction &i)
{
    const operand &to = i.operands[0];
    const u64 at = read_scalar<u64>(w, i.operands[1]) + u64(i.offsets[0]) +
                   (i.operands[2].is == operand::kind::scalar ? read_scalar<u32>(w, i.operands[2])
                                                              : read_scalar<u64>(w, i.operands[2]));
    const u8 *bytes = in_memory(w, 0, at & -sizeof(T), to.count * u32{sizeof(T)});
    for (size_t k = 0; k < to.count; ++k) {
        T value;
        std::memcpy(&value, bytes + k * sizeof value, sizeof value);
        w.s[to.number + k] = u32(value);
    }
}

} // namespace

void add_memory(table &set)
{
    add_accesses<global_address>({set, "global", "01-2", "-012"});
    add_accesses<global_address>({set, "flat", "01", "-01"});
    add_accesses<shared_address>({set, "ds", "01", "-01"});
    add_accesses<stack_address<false>>({set, "scratch", "01-2", "-012"});
    add_accesses<stack_address<true>>({set, "buffer", "01-3", "-103"});
    add_double_accesses<1>(set, "b32");
    add_double_accesses<2>(set, "b64");
    add_atomics(set);
    set.add("#dword #dwordx2 #dwordx4 #dwordx8 #dwordx16 #b32 #b64 #b96 #b128 #b256 #b512",
            {load_scalars<u32>}, "s_load_");
    set.add("s_load_u8", {load_scalars<u8>});
    set.add("s_load_u16", {load_scalars<u16>});
    set.add("s_load_i16", {load_scalars<i16>});
}

} // namespace emulator
