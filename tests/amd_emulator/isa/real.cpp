/* Each lane's floating-point arithmetic, rounded to nearest with denormals kept. */
#include "isa/table.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace emulator
{
namespace
{

/* A number beats NaN, and -0 is less than 0. */
template <class T>
T least(T a, T b)
{
    return std::isnan(a) || b < a || (b == a && std::signbit(b)) ? b : a;
}

f64 power_of_2(i32 exponent)
{
    return std::bit_cast<f64>(u64(exponent + 1023) << 52);
}

f32 scaled(f32 a, i32 exponent)
{
    return f32(a * power_of_2(std::clamp(exponent, -400, 400)));
}

f64 scaled(f64 a, i32 exponent)
{
    return exponent > -1023 && exponent < 1024 ? a * power_of_2(exponent) : std::ldexp(a, exponent);
}

template <class T>
i32 exponent_of(T a)
{
    return a != 0 && std::isfinite(a) ? std::ilogb(a) + 1 : 0;
}

template <class T>
void add_exact(table &set, std::string_view type)
{
    const auto add = [&](std::string_view names, const meaning &it) { set.add(names, it, type); };
    const meaning subtract = per_lane([](T a, T b) { return a - b; });
    const meaning fused = per_lane([](T a, T b, T c) { return std::fma(a, b, c); });
    add("v_add_#", per_lane([](T a, T b) { return a + b; }));
    add("v_sub_#", subtract);
    add("v_subrev_#", subtract.placed("021"));
    add("v_mul_#", per_lane([](T a, T b) { return a * b; }));
    add("v_fma_# v_fmaak_# v_fmamk_# v_fma_mix_#", fused);
    add("v_fmac_#", fused.placed("0120"));
    add("v_min_# v_min_num_#", per_lane([](T a, T b) { return least(a, b); }));
    add("v_max_# v_max_num_#", per_lane([](T a, T b) { return -least(-a, -b); }));
    add("v_floor_#", per_lane([](T a) { return std::floor(a); }));
    add("v_ceil_#", per_lane([](T a) { return std::ceil(a); }));
    add("v_trunc_#", per_lane([](T a) { return std::trunc(a); }));
    add("v_rndne_#", per_lane([](T a) { return std::nearbyint(a); }));
    add("v_fract_#", per_lane([](T a) {
            return std::min(a - std::floor(a), 1 - std::numeric_limits<T>::epsilon() / 2);
        }));
    add("v_ldexp_#", per_lane([](T a, i32 b) { return scaled(a, b); }));
    add("v_frexp_mant_#", per_lane([](T a) { return scaled(a, -exponent_of(a)); }));
    add("v_frexp_exp_i32_#", per_lane([](T a) { return exponent_of(a); }));
    add("v_cvt_#_u32", per_lane([](u32 a) { return T(a); }));
    add("v_cvt_#_i32", per_lane([](i32 a) { return T(a); }));
    add("v_cvt_u32_#", per_lane([](T a) { return saturate<u32>(a); }));
    add("v_cvt_i32_#", per_lane([](T a) { return saturate<i32>(a); }));
}

/* The hardware only approximates these, and here they are as good as the C library's. No portable
 * number depends on one: .ci/check-amdgcn sees to that. */
template <class T>
void add_approximate(table &set, std::string_view type)
{
    const auto add = [&](std::string_view names, const meaning &it) { set.add(names, it, type); };
    add("v_rcp_# v_rcp_iflag_#", per_lane([](T a) { return 1 / a; }));
    add("v_sqrt_#", per_lane([](T a) { return std::sqrt(a); }));
    add("v_rsq_#", per_lane([](T a) { return T(1 / std::sqrt(f64{a})); }));
    /* A division is a fixed run from scale to fixup. This fixup divides, as the whole run would. */
    add("v_div_scale_#", per_lane([](T a) { return a; }).placed("02"));
    add("v_div_fmas_#", per_lane([](T a) { return a; }));
    add("v_div_fixup_#", per_lane([](T, T b, T c) { return c / b; }));
}

void add_transcendental(table &set)
{
    static constexpr f64 turn = 2 * std::numbers::pi;
    set.add("v_log_f32", per_lane([](f32 a) { return std::log2(a); }));
    set.add("v_exp_f32", per_lane([](f32 a) { return std::exp2(a); }));
    set.add("v_sin_f32", per_lane([](f32 a) { return f32(std::sin(turn * a)); }));
    set.add("v_cos_f32", per_lane([](f32 a) { return f32(std::cos(turn * a)); }));
    set.add("v_log_f16", per_lane([](f16 a) { return f16(std::log2(f32(a))); }));
    set.add("v_exp_f16", per_lane([](f16 a) { return f16(std::exp2(f32(a))); }));
    set.add("v_sqrt_f16", per_lane([](f16 a) { return f16(std::sqrt(f32(a))); }));
}

/* A float has the digits to round a sum or product of halves only once, and a double their fma. */
void add_halves(table &set)
{
    const meaning fused =
        per_lane([](f16 a, f16 b, f16 c) { return f16(f64(a) * f64(b) + f64(c)); });
    set.add("v_fma_f16 v_fmaak_f16 v_fmamk_f16", fused);
    set.add("v_fmac_f16", fused.placed("0120"));
    set.add("v_add_f16", per_lane([](f16 a, f16 b) { return f16(f32(a) + f32(b)); }));
    set.add("v_sub_f16", per_lane([](f16 a, f16 b) { return f16(f32(a) - f32(b)); }));
    set.add("v_mul_f16", per_lane([](f16 a, f16 b) { return f16(f32(a) * f32(b)); }));
    set.add("v_fma_mixlo_f16 v_fma_mixhi_f16",
            per_lane([](f32 a, f32 b, f32 c) { return f16(std::fma(a, b, c)); }));
}

template <unsigned Byte>
void add_byte_conversion(table &set)
{
    set.add("v_cvt_f32_ubyte#", per_lane([](u32 a) { return f32(a >> 8 * Byte & 255); }),
            std::to_string(Byte));
}

void add_conversions(table &set)
{
    set.add("v_cvt_f32_f64", per_lane([](f64 a) { return f32(a); }));
    set.add("v_cvt_f64_f32", per_lane([](f32 a) { return f64{a}; }));
    set.add("v_cvt_f16_f32", per_lane([](f32 a) { return f16(a); }));
    set.add("v_cvt_f32_f16", per_lane([](f16 a) { return f32(a); }));
    add_byte_conversion<0>(set);
    add_byte_conversion<1>(set);
    add_byte_conversion<2>(set);
    add_byte_conversion<3>(set);
}

} // namespace

void add_real(table &set)
{
    add_exact<f32>(set, "f32");
    add_exact<f64>(set, "f64");
    add_approximate<f32>(set, "f32");
    add_approximate<f64>(set, "f64");
    add_transcendental(set);
    add_halves(set);
    add_conversions(set);

    set.add("v_minmax_f32", per_lane([](f32 a, f32 b, f32 c) { return -least(-least(a, b), -c); }));

    const meaning rounding_twice = per_lane([](f32 a, f32 b, f32 c) { return a * b + c; });
    set.add("v_mad_f32", rounding_twice);
    set.add("v_mac_f32", rounding_twice.placed("0120"));
}

} // namespace emulator
