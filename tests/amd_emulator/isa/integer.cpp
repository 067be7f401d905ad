/* Each lane's integer arithmetic. In a name, "rev" means that the sources come in reverse order. */
#include "isa/table.hpp"

#include <algorithm>

namespace emulator
{
namespace
{

constexpr std::string_view reversed = "021";

u64 low_24(u32 word)
{
    return word & 0xFFFFFF;
}

i64 signed_24(i32 word)
{
    return bit_field(word, 0, 24);
}

/* Selectors 8 to 11 spread the sign of an odd byte, 12 is zeros, and the rest are ones. */
u32 permute_bytes(u32 upper, u32 lower, u32 selectors)
{
    const u64 bytes = u64{upper} << 32 | lower;
    u32 word = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const u32 selector = selectors >> shift & 255;
        const u64 byte = selector < 8    ? bytes >> 8 * selector
                         : selector < 12 ? -(bytes >> (16 * (selector - 8) + 15) & 1)
                                         : -u64{selector > 12};
        word |= u32(byte & 255) << shift;
    }
    return word;
}

void apply_truth_table(wave &w, const instruction &i)
{
    const source<u32> a(w, i.operands[1]);
    const source<u32> b(w, i.operands[2]);
    const source<u32> c(w, i.operands[3]);
    result<u32> out(w, i.operands[0]);
    const u32 truth = i.variant;
    each_lane(w, [&](size_t lane) {
        u32 word = 0;
        for (u32 row = 0; row < 8; ++row) {
            word |= (a[lane] ^ ((row >> 2 & 1) - 1)) & (b[lane] ^ ((row >> 1 & 1) - 1)) &
                    (c[lane] ^ ((row & 1) - 1)) & -(truth >> row & 1);
        }
        out.set(lane, word);
    });
}

void add_logic(table &set)
{
    const meaning select = per_lane([](u32 a, u32 b, flag second) { return second ? b : a; });
    set.add("v_cndmask_b32", select);
    set.add("v_dual_cndmask_b32", select.placed("012v"));
    set.add("v_not_b32", per_lane([](u32 a) { return ~a; }));
    set.add("v_and_b32", per_lane([](u32 a, u32 b) { return a & b; }));
    set.add("v_or_b32", per_lane([](u32 a, u32 b) { return a | b; }));
    set.add("v_xor_b32", per_lane([](u32 a, u32 b) { return a ^ b; }));
    set.add("v_xnor_b32", per_lane([](u32 a, u32 b) { return ~(a ^ b); }));
    set.add("v_or3_b32", per_lane([](u32 a, u32 b, u32 c) { return a | b | c; }));
    set.add("v_xor3_b32", per_lane([](u32 a, u32 b, u32 c) { return a ^ b ^ c; }));
    set.add("v_and_or_b32", per_lane([](u32 a, u32 b, u32 c) { return (a & b) | c; }));
    set.add("v_bfi_b32", per_lane([](u32 a, u32 b, u32 c) { return (a & b) | (~a & c); }));
    set.add("v_bitop3_b32", {apply_truth_table});
    set.add("v_bitop3_b16", {.run = apply_truth_table, .half_result = true});
    set.add("v_perm_b32", per_lane([](u32 a, u32 b, u32 c) { return permute_bytes(a, b, c); }));
    set.add("v_bfrev_b32", per_lane([](u32 a) { return reverse_bits(a); }));
    set.add("v_bcnt_u32_b32", per_lane([](u32 a, u32 b) { return u32(std::popcount(a)) + b; }));
    set.add("v_ffbh_u32 v_clz_i32_u32", per_lane([](u32 a) { return leading_zeros(a); }));
    set.add("v_ffbl_b32 v_ctz_i32_b32", per_lane([](u32 a) { return trailing_zeros(a); }));
    set.add("v_ffbh_i32 v_cls_i32", per_lane([](i32 a) { return leading_sign_bits(a); }));
}

void add_shifts(table &set)
{
    set.add("v_lshlrev_b32", per_lane([](u32 a, u32 b) { return b << a % 32; }));
    set.add("v_lshrrev_b32", per_lane([](u32 a, u32 b) { return b >> a % 32; }));
    set.add("v_ashrrev_i32", per_lane([](u32 a, i32 b) { return b >> a % 32; }));
    set.add("v_lshlrev_b64", per_lane([](u32 a, u64 b) { return b << a % 64; }));
    set.add("v_lshrrev_b64", per_lane([](u32 a, u64 b) { return b >> a % 64; }));
    set.add("v_ashrrev_i64", per_lane([](u32 a, i64 b) { return b >> a % 64; }));
    set.add("v_lshl_or_b32", per_lane([](u32 a, u32 b, u32 c) { return a << b % 32 | c; }));
    set.add("v_lshl_add_u32", per_lane([](u32 a, u32 b, u32 c) { return (a << b % 32) + c; }));
    set.add("v_lshl_add_u64", per_lane([](u64 a, u32 b, u64 c) { return (a << b % 8) + c; }));
    set.add("v_add_lshl_u32", per_lane([](u32 a, u32 b, u32 c) { return (a + b) << c % 32; }));
    set.add("v_alignbit_b32",
            per_lane([](u32 a, u32 b, u32 c) { return a << 1 << ~c % 32 | b >> c % 32; }));
    set.add("v_bfe_u32",
            per_lane([](u32 a, u32 b, u32 c) { return bit_field(a, b % 32, c % 32); }));
    set.add("v_bfe_i32",
            per_lane([](i32 a, u32 b, u32 c) { return bit_field(a, b % 32, c % 32); }));
    set.add("v_bfm_b32", per_lane([](u32 a, u32 b) { return ((1U << a % 32) - 1) << b % 32; }));
}

void add_arithmetic(table &set)
{
    const meaning subtract = per_lane([](u32 a, u32 b) { return a - b; });
    const meaning subtract_to_0 = per_lane([](u32 a, u32 b) { return a - std::min(a, b); });
    set.add("v_sub_u32 v_sub_nc_u32", subtract);
    set.add("v_subrev_u32 v_subrev_nc_u32", subtract.placed(reversed));
    set.add("v_sub_u32:clamp v_sub_nc_u32:clamp", subtract_to_0);
    set.add("v_add_u32 v_add_nc_u32", per_lane([](u32 a, u32 b) { return a + b; }));
    set.add("v_add_u32:clamp v_add_nc_u32:clamp",
            per_lane([](u32 a, u32 b) { return a + std::min(~a, b); }));
    set.add("v_add3_u32", per_lane([](u32 a, u32 b, u32 c) { return a + b + c; }));
    set.add("v_xad_u32", per_lane([](u32 a, u32 b, u32 c) { return (a ^ b) + c; }));
    set.add("v_mul_lo_u32", per_lane([](u32 a, u32 b) { return a * b; }));
    set.add("v_mul_hi_u32", per_lane([](u32 a, u32 b) { return u32(u64{a} * b >> 32); }));
    set.add("v_mul_hi_i32", per_lane([](i32 a, i32 b) { return i32(i64{a} * b >> 32); }));
    set.add("v_mul_u32_u24", per_lane([](u32 a, u32 b) { return u32(low_24(a) * low_24(b)); }));
    set.add("v_mul_i32_i24",
            per_lane([](i32 a, i32 b) { return u32(signed_24(a) * signed_24(b)); }));
    set.add("v_mul_hi_u32_u24",
            per_lane([](u32 a, u32 b) { return u32(low_24(a) * low_24(b) >> 32); }));
    set.add("v_mul_hi_i32_i24",
            per_lane([](i32 a, i32 b) { return u32(signed_24(a) * signed_24(b) >> 32); }));
    set.add("v_mad_u32_u24",
            per_lane([](u32 a, u32 b, u32 c) { return u32(low_24(a) * low_24(b)) + c; }));
    set.add("v_mad_i32_i24",
            per_lane([](i32 a, i32 b, u32 c) { return u32(signed_24(a) * signed_24(b)) + c; }));
    set.add("v_mad_u32_u16", per_lane([](u16 a, u16 b, u32 c) { return u32{a} * b + c; }));
}

template <class T>
void add_extremes(table &set, std::string_view type)
{
    using std::max;
    using std::min;
    set.add("v_min_#", per_lane([](T a, T b) { return min(a, b); }), type);
    set.add("v_max_#", per_lane([](T a, T b) { return max(a, b); }), type);
    if constexpr (sizeof(T) == 4) {
        set.add("v_min3_#", per_lane([](T a, T b, T c) { return min(min(a, b), c); }), type);
        set.add("v_max3_#", per_lane([](T a, T b, T c) { return max(max(a, b), c); }), type);
        set.add("v_med3_#",
                per_lane([](T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); }), type);
    }
}

/* The low bits of a sum, product or logical operation do not depend on the high ones. */
void add_halves(table &set)
{
    const auto add_as = [&](std::string_view names, const char *whole) {
        meaning half = set.find(whole);
        half.half_result = true;
        set.add(names, half);
    };
    add_as("v_cndmask_b16", "v_cndmask_b32");
    add_as("v_not_b16", "v_not_b32");
    add_as("v_and_b16", "v_and_b32");
    add_as("v_or_b16", "v_or_b32");
    add_as("v_xor_b16", "v_xor_b32");
    add_as("v_add_u16 v_add_nc_u16", "v_add_u32");
    add_as("v_sub_u16 v_sub_nc_u16 v_sub_i16", "v_sub_u32");
    add_as("v_subrev_u16", "v_subrev_u32");
    add_as("v_mul_lo_u16", "v_mul_lo_u32");
    add_as("v_mad_u16 v_mad_legacy_u16", "v_mad_u32_u16");
    set.add("v_mov_b16", per_lane([](u16 a) { return a; }));
    set.add("v_lshlrev_b16", per_lane([](u16 a, u16 b) { return u16(b << a % 16); }));
    set.add("v_lshrrev_b16", per_lane([](u16 a, u16 b) { return u16(b >> a % 16); }));
    set.add("v_ashrrev_i16", per_lane([](u16 a, i16 b) { return i16(b >> a % 16); }));
    set.add("v_pack_b32_f16", per_lane([](u16 a, u16 b) { return a | u32{b} << 16; }));
}

template <class T>
struct carrying {
    T value;
    u32 carry;
};

/* The operands are the result, the mask of carries, and three sources. */
template <class Formula, class T, class A, class B, class C>
meaning with_carry_out(carrying<T> (*)(A, B, C))
{
    return {[](wave &w, const instruction &i) {
        const source<A> a(w, i.operands[2]);
        const source<B> b(w, i.operands[3]);
        const source<C> c(w, i.operands[4]);
        result<T> out(w, i.operands[0]);
        alignas(64) u32 carries[most_lanes];
        each_lane(w, [&](size_t lane) {
            const carrying<T> made = Formula()(a[lane], b[lane], c[lane]);
            out.set(lane, made.value);
            carries[lane] = made.carry;
        });
        /* The mask is never exec, so the result can still be merged after this. */
        w.set_mask(i.operands[1].number, gather_mask(w, carries));
    }};
}

template <class Formula>
meaning with_carry_out(Formula formula)
{
    return with_carry_out<Formula>(+formula);
}

/* A carry that is not in the text reads as 0. */
void add_carries(table &set)
{
    const meaning subtract = with_carry_out([](u32 a, u32 b, flag borrow) {
        return carrying<u32>{a - b - borrow, u32(a < b) | u32(a - b < borrow)};
    });
    set.add("v_sub_co_u32 v_subb_co_u32 v_sub_co_ci_u32", subtract);
    set.add("v_subrev_co_u32 v_subbrev_co_u32 v_subrev_co_ci_u32", subtract.placed("01324"));
    set.add("v_add_co_u32 v_addc_co_u32 v_add_co_ci_u32",
            with_carry_out([](u32 a, u32 b, flag carry) {
                return carrying<u32>{a + b + carry, u32(a + b < a) | u32(a + b + carry < carry)};
            }));
    set.add("v_mad_u64_u32 v_mad_co_u64_u32", with_carry_out([](u32 a, u32 b, u64 c) {
                const u64 sum = u64{a} * b + c;
                return carrying<u64>{sum, sum < c};
            }));
    set.add("v_mad_i64_i32 v_mad_co_i64_i32", with_carry_out([](i32 a, i32 b, i64 c) {
                const i64 product = i64{a} * b;
                return carrying<u64>{u64(product) + u64(c), c < -product};
            }));
}

} // namespace

void add_integer(table &set)
{
    add_logic(set);
    add_shifts(set);
    add_arithmetic(set);
    add_extremes<u32>(set, "u32");
    add_extremes<i32>(set, "i32");
    add_extremes<u16>(set, "u16");
    add_extremes<i16>(set, "i16");
    add_halves(set);
    add_carries(set);
}

} // namespace emulator
