/* The instruction set: what each name does. The names are those that LLVM prints. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_ISA_TABLE_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_ISA_TABLE_HPP

#include "isa/operands.hpp"

#include <string_view>
#include <unordered_map>
#include <utility>

namespace emulator
{

struct meaning {
    behaviour run = nullptr;
    /* Which operand of the text goes into each place; '-' is none, and 'v' is vcc. */
    std::string_view places = "01234";
    u32 variant = 0;
    bool half_result = false;

    [[nodiscard]] meaning placed(std::string_view order) const
    {
        return {run, order, variant, half_result};
    }
};

class table
{
  public:
    table();

    /* Generations spell some names differently, so `names` may have several, with spaces between.
     * `infix` takes the place of each '#' in them. */
    void add(std::string_view names, const meaning &what, std::string_view infix = "");

    /* Throws a fault for an unknown name. */
    [[nodiscard]] const meaning &find(const std::string &name) const;

  private:
    std::unordered_map<std::string, meaning> rows_;
};

void add_control(table &set);
void add_scalar(table &set);
void add_integer(table &set);
void add_real(table &set);
void add_comparisons(table &set);
void add_moves(table &set);
void add_memory(table &set);

template <class Formula, class Result, class... Sources, size_t... k>
meaning per_lane(Result (*)(Sources...), std::index_sequence<k...>)
{
    const behaviour run = [](wave &w, const instruction &i) {
        const auto compute = [&](const source<Sources> &...in) {
            result<Result> out(w, i.operands[0]);
            each_lane(w, [&](size_t lane) { out.set(lane, Formula()(in[lane]...)); });
        };
        compute(source<Sources>(w, i.operands[k + 1])...);
    };
    return {.run = run, .half_result = sizeof(Result) == 2};
}

template <class Result, class... Sources>
constexpr auto indices_of_sources(Result (*)(Sources...))
{
    return std::index_sequence_for<Sources...>();
}

/* A vector instruction, from a lambda for one lane. Its types say how the operands are taken. */
template <class Formula>
meaning per_lane(Formula formula)
{
    return per_lane<Formula>(+formula, indices_of_sources(+formula));
}

/* Formulas that the scalar and the vector unit share. */

inline u32 reverse_bits(u32 word)
{
    u32 reversed = 0;
    for (unsigned bit = 0; bit < 32; ++bit) {
        reversed |= (word >> bit & 1) << (31 - bit);
    }
    return reversed;
}

/* Both give all ones for 0. */
template <class T>
u32 leading_zeros(T word)
{
    return word == 0 ? ~0U : u32(std::countl_zero(word));
}

template <class T>
u32 trailing_zeros(T word)
{
    return word == 0 ? ~0U : u32(std::countr_zero(word));
}

inline u32 leading_sign_bits(i32 word)
{
    return leading_zeros(u32(word ^ word >> 31));
}

/* Sign-extended if T is signed. */
template <class T>
T bit_field(T word, u32 first, u32 count)
{
    constexpr u32 size = 8 * sizeof(T);
    const T shifted = word >> first;
    return count == 0      ? 0
           : count >= size ? shifted
                           : T(shifted << (size - count)) >> (size - count);
}

/* Conversions saturate, and make 0 of NaN. */
template <class Integer>
Integer saturate(f64 real)
{
    using limits = std::numeric_limits<Integer>;
    const f64 inside = real > limits::max() ? limits::max() : real;
    return Integer(inside >= limits::min() ? inside : real < 0 ? limits::min() : 0);
}

} // namespace emulator

#endif
