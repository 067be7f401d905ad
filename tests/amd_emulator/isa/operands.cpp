#include "isa/operands.hpp"

#include <algorithm>

namespace emulator
{
namespace
{

constexpr std::array<u32, 32> lane_bits = [] {
    std::array<u32, 32> bits = {};
    for (unsigned lane = 0; lane < bits.size(); ++lane) {
        bits[lane] = 1U << lane;
    }
    return bits;
}();

void spread_mask(const wave &w, u64 mask, u32 *flags)
{
    for (unsigned first = 0; first < w.lanes; first += 32) {
        for (size_t k = 0; k < 32; ++k) {
            flags[first + k] = (u32(mask >> first) & lane_bits[k]) != 0;
        }
    }
}

void fill(const wave &w, u32 *words, u32 value)
{
    each_lane(w, [=](size_t lane) { words[lane] = value; });
}

void take_part(const wave &w, const operand &from, u32 *words)
{
    const int up = 32 - from.shift - from.bits;
    const int down = 32 - from.bits;
    if (from.sign_extended) {
        each_lane(w, [=](size_t lane) { words[lane] = u32(i32(words[lane] << up) >> down); });
    } else {
        each_lane(w, [=](size_t lane) { words[lane] = words[lane] << up >> down; });
    }
    if (from.widened) {
        each_lane(w, [=](size_t lane) {
            words[lane] = std::bit_cast<u32>(f32(std::bit_cast<f16>(u16(words[lane]))));
        });
    }
}

} // namespace

void expand(const wave &w, const operand &from, width as, u32 *words)
{
    const bool is_pair = as == width::pair || as == width::real_pair;
    u32 *const upper = is_pair ? words + most_lanes : words;
    if (from.is == operand::kind::vector) {
        std::copy_n(w.v(from.number), most_lanes, words);
        std::copy_n(w.v(from.number + is_pair), most_lanes, upper);
    } else {
        const u64 bits = from.is == operand::kind::scalar
                             ? read_scalar<u64>(w, from)
                             : from.constant[size_t(from.widened ? width::half : as)];
        if (as == width::lane_bit) {
            spread_mask(w, bits, words);
            return;
        }
        fill(w, words, u32(bits));
        if (is_pair) {
            fill(w, upper, u32(bits >> 32));
        }
    }
    if (from.bits < 32) {
        take_part(w, from, words);
    }
    if (from.absolute || from.negated) {
        const u32 sign = as == width::half ? 1U << 15 : 1U << 31;
        const u32 kept = from.absolute ? ~sign : ~0U;
        const u32 flipped = from.negated ? sign : 0;
        each_lane(w, [=](size_t lane) { upper[lane] = (upper[lane] & kept) ^ flipped; });
    }
}

void merge(wave &w, const operand &to, unsigned registers, const u32 *words)
{
    const int shift = to.shift;
    const u32 part = ~0U >> (32 - to.bits) << shift;
    const u32 replaced = to.keeps_rest ? part : ~0U;
    for (unsigned number = 0; number < registers; ++number) {
        for (unsigned first = 0; first < w.lanes; first += 32) {
            const u32 active = w.s[exec + first / 32];
            const u32 *fresh = words + number * most_lanes + first;
            u32 *old = w.v(to.number + number) + first;
#pragma GCC ivdep
            for (size_t k = 0; k < 32; ++k) {
                const u32 changed = (active & lane_bits[k]) != 0 ? replaced : 0;
                old[k] ^= (old[k] ^ (fresh[k] << shift & part)) & changed;
            }
        }
    }
}

u64 gather_mask(const wave &w, const u32 *flags)
{
    u64 mask = 0;
    for (unsigned first = 0; first < w.lanes; first += 32) {
        u32 bits = 0;
#pragma GCC unroll 1
        for (size_t k = 0; k < 32; ++k) {
            bits |= lane_bits[k] & -u32(flags[first + k] != 0);
        }
        mask |= u64{bits} << first;
    }
    return mask & w.mask(exec);
}

} // namespace emulator
