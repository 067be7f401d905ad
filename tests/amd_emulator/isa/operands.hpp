/* Reading and writing operands, as values of a C++ type. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_ISA_OPERANDS_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_ISA_OPERANDS_HPP

#include "isa/instruction.hpp"

#include <bit>
#include <type_traits>

namespace emulator
{

/* A lane's bit of a mask: 0 or 1. */
enum flag : u32 {
    lane_clear,
    lane_set
};

template <class T>
constexpr width width_of = std::is_same_v<T, flag>  ? width::lane_bit
                           : std::is_same_v<T, f64> ? width::real_pair
                           : sizeof(T) == 8         ? width::pair
                           : sizeof(T) == 4         ? width::word
                                                    : width::half;

template <class T>
using bits_of =
    std::conditional_t<sizeof(T) == 8, u64, std::conditional_t<sizeof(T) == 4, u32, u16>>;

template <class T>
constexpr unsigned words_of = sizeof(T) == 8 ? 2 : 1;

template <class T>
T read_scalar(const wave &w, const operand &from)
{
    const u32 *words = &w.s[from.number];
    const u64 bits = from.is == operand::kind::scalar ? words[0] | u64{words[1]} << 32
                                                      : from.constant[size_t(width_of<T>)];
    return std::bit_cast<T>(bits_of<T>(bits));
}

template <class T>
void write_scalar(wave &w, const operand &to, T value)
{
    const u64 bits = std::bit_cast<bits_of<T>>(value);
    for (unsigned k = 0; k < words_of<T> && to.number != null_scalar; ++k) {
        w.s[to.number + k] = u32(bits >> 32 * k);
    }
}

/* The slow ways of the two classes below. `words` is laid out as vector registers are. */
void expand(const wave &w, const operand &from, width as, u32 *words);
void merge(wave &w, const operand &to, unsigned registers, const u32 *words);

/* The active lanes whose flag is not 0. */
u64 gather_mask(const wave &w, const u32 *flags);

/* An operand's value in each lane. */
template <class T>
class source
{
  public:
    source(const wave &w, const operand &from) : words_(from.plain ? w.v(from.number) : copy_)
    {
        if (!from.plain) {
            expand(w, from, width_of<T>, copy_);
        }
    }
    source(const source &) = delete;

    T operator[](size_t lane) const
    {
        if constexpr (sizeof(T) == 8) {
            return std::bit_cast<T>(words_[lane] | u64{words_[most_lanes + lane]} << 32);
        } else {
            return std::bit_cast<T>(bits_of<T>(words_[lane]));
        }
    }

  private:
    const u32 *words_;
    alignas(64) u32 copy_[words_of<T> * most_lanes];
};

/* Takes a value for every lane, and in the end keeps those of the active ones. It may be the
 * register itself, so a lane must have read its sources before it sets its result. */
template <class T>
class result
{
  public:
    result(wave &w, const operand &to)
        : wave_(w), to_(to), words_(to.plain && w.all_active() ? w.v(to.number) : copy_)
    {
    }
    result(const result &) = delete;

    ~result()
    {
        if (words_ == copy_) {
            merge(wave_, to_, words_of<T>, copy_);
        }
    }

    void set(size_t lane, T value)
    {
        const auto bits = std::bit_cast<bits_of<T>>(value);
        words_[lane] = u32(bits);
        if constexpr (sizeof(T) == 8) {
            words_[most_lanes + lane] = u32(bits >> 32);
        }
    }

  private:
    wave &wave_;
    const operand &to_;
    u32 *words_;
    alignas(64) u32 copy_[words_of<T> * most_lanes];
};

/* For every lane, active or not. A fixed count lets the compiler use the CPU's vectors. */
template <class Body>
[[gnu::always_inline]] inline void each_lane(const wave &w, Body body)
{
    for (size_t first = 0, lanes = w.lanes; first < lanes; first += 32) {
#pragma GCC ivdep
        for (size_t k = 0; k < 32; ++k) {
            body(first + k);
        }
    }
}

template <class Body>
[[gnu::always_inline]] inline void each_active_lane(const wave &w, Body body)
{
    for (u64 left = w.mask(exec); left != 0; left &= left - 1) {
        body(size_t(std::countr_zero(left)));
    }
}

} // namespace emulator

#endif
