/* The scalar unit's arithmetic, which a wave does once for all its lanes. */
#include "isa/table.hpp"

#include <cmath>

namespace emulator
{
namespace
{

/* A result, with the bit that goes into scc. */
template <class T>
struct with_scc {
    T value;
    bool condition;
};

template <class T>
with_scc<T> tested(T value)
{
    return {value, value != 0};
}

with_scc<u32> carried(u64 wide)
{
    return {u32(wide), wide >> 32 != 0};
}

with_scc<i32> overflowed(i64 wide)
{
    return {i32(wide), wide != i32(wide)};
}

template <class T>
void finish(wave &w, const operand &to, T value)
{
    write_scalar(w, to, value);
}

template <class T>
void finish(wave &w, const operand &to, with_scc<T> made)
{
    write_scalar(w, to, made.value);
    w.s[scc] = made.condition;
}

template <class T>
T argument(const wave &w, const operand &from)
{
    if constexpr (std::is_same_v<T, flag>) {
        return flag(w.s[scc]);
    } else {
        return read_scalar<T>(w, from);
    }
}

template <class Formula, class Result, class... Sources, size_t... k>
meaning once(Result (*)(Sources...), std::index_sequence<k...>)
{
    return {[](wave &w, const instruction &i) {
        finish(w, i.operands[0], Formula()(argument<Sources>(w, i.operands[k + 1])...));
    }};
}

/* As per_lane(). A last argument of type flag is scc. */
template <class Formula>
meaning once(Formula formula)
{
    return once<Formula>(+formula, indices_of_sources(+formula));
}

template <class T>
void add_bits(table &set, std::string_view size)
{
    using signed_type = std::make_signed_t<T>;
    static constexpr u32 top = 8 * sizeof(T) - 1;
    const auto add = [&](std::string_view names, const meaning &it) { set.add(names, it, size); };
    add("s_mov_b#", once([](T a) { return a; }));
    add("s_cselect_b#", once([](T a, T b, flag first) { return first ? a : b; }));
    add("s_not_b#", once([](T a) { return tested(~a); }));
    add("s_and_b#", once([](T a, T b) { return tested(a & b); }));
    add("s_or_b#", once([](T a, T b) { return tested(a | b); }));
    add("s_xor_b#", once([](T a, T b) { return tested(a ^ b); }));
    add("s_andn2_b# s_and_not1_b#", once([](T a, T b) { return tested(a & ~b); }));
    add("s_orn2_b# s_or_not1_b#", once([](T a, T b) { return tested(a | ~b); }));
    add("s_nand_b#", once([](T a, T b) { return tested(~(a & b)); }));
    add("s_nor_b#", once([](T a, T b) { return tested(~(a | b)); }));
    add("s_xnor_b#", once([](T a, T b) { return tested(~(a ^ b)); }));
    add("s_lshl_b#", once([](T a, u32 b) { return tested(a << (b & top)); }));
    add("s_lshr_b#", once([](T a, u32 b) { return tested(a >> (b & top)); }));
    add("s_ashr_i#", once([](signed_type a, u32 b) { return tested(a >> (b & top)); }));
    add("s_bcnt1_i32_b#", once([](T a) { return tested(std::popcount(a)); }));
    add("s_ff1_i32_b# s_ctz_i32_b#", once([](T a) { return trailing_zeros(a); }));
    add("s_flbit_i32_b# s_clz_i32_u#", once([](T a) { return leading_zeros(a); }));
    add("s_bfe_u#", once([](T a, u32 b) { return tested(bit_field(a, b & top, b >> 16 & 127)); }));
    add("s_bfe_i#",
        once([](signed_type a, u32 b) { return tested(bit_field(a, b & top, b >> 16 & 127)); }));
    add("s_bfm_b#", once([](u32 a, u32 b) { return ((T{1} << (a & top)) - 1) << (b & top); }));
    add("s_bitset0_b#", once([](T a, u32 b) { return a & ~(T{1} << (b & top)); }).placed("001"));
    add("s_bitset1_b#", once([](T a, u32 b) { return a | T{1} << (b & top); }).placed("001"));
}

template <unsigned Shift>
void add_shifted_sum(table &set)
{
    set.add("s_lshl#_add_u32", once([](u32 a, u32 b) { return carried((u64{a} << Shift) + b); }),
            std::to_string(Shift));
}

template <class T>
void add_extremes(table &set, std::string_view type)
{
    set.add("s_min_#", once([](T a, T b) { return with_scc<T>{std::min(a, b), a < b}; }), type);
    set.add("s_max_#", once([](T a, T b) { return with_scc<T>{std::max(a, b), a > b}; }), type);
}

void add_arithmetic(table &set)
{
    set.add("s_add_u32 s_add_co_u32", once([](u32 a, u32 b) { return carried(u64{a} + b); }));
    set.add("s_sub_u32 s_sub_co_u32", once([](u32 a, u32 b) { return carried(u64{a} - b); }));
    set.add("s_addc_u32 s_add_co_ci_u32",
            once([](u32 a, u32 b, flag carry) { return carried(u64{a} + b + carry); }));
    set.add("s_subb_u32 s_sub_co_ci_u32",
            once([](u32 a, u32 b, flag borrow) { return carried(u64{a} - b - borrow); }));
    set.add("s_add_i32 s_add_co_i32", once([](i32 a, i32 b) { return overflowed(i64{a} + b); }));
    set.add("s_sub_i32 s_sub_co_i32", once([](i32 a, i32 b) { return overflowed(i64{a} - b); }));
    set.add("s_add_nc_u64", once([](u64 a, u64 b) { return a + b; }));
    set.add("s_sub_nc_u64", once([](u64 a, u64 b) { return a - b; }));
    set.add("s_mul_i32", once([](u32 a, u32 b) { return a * b; }));
    set.add("s_mul_u64", once([](u64 a, u64 b) { return a * b; }));
    set.add("s_mul_hi_u32", once([](u32 a, u32 b) { return u32(u64{a} * b >> 32); }));
    set.add("s_mul_hi_i32", once([](i32 a, i32 b) { return i32(i64{a} * b >> 32); }));
    set.add("s_abs_i32", once([](i32 a) { return tested(u32(std::abs(i64{a}))); }));
    set.add("s_movk_i32 s_sext_i32_i16", once([](i16 a) { return i32{a}; }));
    set.add("s_sext_i32_i8", once([](i32 a) { return bit_field(a, 0, 8); }));
    set.add("s_addk_i32 s_addk_co_i32",
            once([](i32 a, i16 b) { return overflowed(i64{a} + b); }).placed("001"));
    set.add("s_mulk_i32", once([](i32 a, i16 b) { return u32(i64{a} * b); }).placed("001"));
    set.add("s_brev_b32", once([](u32 a) { return reverse_bits(a); }));
    set.add("s_flbit_i32 s_cls_i32", once([](i32 a) { return leading_sign_bits(a); }));
    set.add("s_pack_ll_b32_b16", once([](u32 a, u32 b) { return (a & 0xFFFF) | b << 16; }));
    set.add("s_pack_lh_b32_b16", once([](u32 a, u32 b) { return (a & 0xFFFF) | b >> 16 << 16; }));
    set.add("s_pack_hh_b32_b16", once([](u32 a, u32 b) { return a >> 16 | b >> 16 << 16; }));
}

/* From gfx12 on. */
void add_floats(table &set)
{
    const meaning fused = once([](f32 a, f32 b, f32 c) { return std::fma(a, b, c); });
    set.add("s_fmaak_f32 s_fmamk_f32", fused);
    set.add("s_fmac_f32", fused.placed("0120"));
    set.add("s_add_f32", once([](f32 a, f32 b) { return a + b; }));
    set.add("s_sub_f32", once([](f32 a, f32 b) { return a - b; }));
    set.add("s_mul_f32", once([](f32 a, f32 b) { return a * b; }));
    set.add("s_trunc_f32", once([](f32 a) { return std::trunc(a); }));
    set.add("s_cvt_f32_u32", once([](u32 a) { return f32(a); }));
    set.add("s_cvt_f32_i32", once([](i32 a) { return f32(a); }));
    set.add("s_cvt_u32_f32", once([](f32 a) { return saturate<u32>(a); }));
    set.add("s_cvt_f32_f16", once([](f16 a) { return f32(a); }));
    set.add("v_s_rcp_f32", once([](f32 a) { return 1 / a; }));
}

} // namespace

void add_scalar(table &set)
{
    add_bits<u32>(set, "32");
    add_bits<u64>(set, "64");
    add_shifted_sum<1>(set);
    add_shifted_sum<2>(set);
    add_shifted_sum<3>(set);
    add_shifted_sum<4>(set);
    add_extremes<u32>(set, "u32");
    add_extremes<i32>(set, "i32");
    add_arithmetic(set);
    add_floats(set);
}

} // namespace emulator
