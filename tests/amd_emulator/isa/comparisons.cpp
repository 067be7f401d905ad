/* Comparisons: scalar ones set scc, and vector ones a mask. */
#include "isa/table.hpp"

#include <cmath>

namespace emulator
{
namespace
{

/* A comparison is the set of relations for which it holds. */
enum relation : u32 {
    less = 1,
    equal = 2,
    greater = 4,
    unordered = 8,
    any_relation = 15
};

constexpr u32 sets_exec = 16;

constexpr std::pair<const char *, u32> conditions[] = {
    {"lt", less},
    {"le", less | equal},
    {"eq", equal},
    {"ge", greater | equal},
    {"gt", greater},
    {"lg", less | greater},
    {"ne", less | greater},
    {"o", any_relation & ~unordered},
    {"u", unordered},
    {"nlt", any_relation & ~less},
    {"nle", greater | unordered},
    {"neq", any_relation & ~equal},
    {"nge", less | unordered},
    {"ngt", any_relation & ~greater},
    {"nlg", equal | unordered},
};

template <class T>
u32 relation_of(T a, T b)
{
    const u32 ordered = u32(a < b) * less | u32(a == b) * equal | u32(a > b) * greater;
    return ordered != 0 ? ordered : unordered;
}

void set_masks(wave &w, const instruction &i, const u32 *flags)
{
    const u64 mask = gather_mask(w, flags);
    if (i.operands[0].is == operand::kind::scalar) {
        w.set_mask(i.operands[0].number, mask);
    }
    if (i.variant & sets_exec) {
        w.set_mask(exec, mask);
    }
}

template <class T>
void compare_lanes(wave &w, const instruction &i)
{
    const source<T> a(w, i.operands[1]);
    const source<T> b(w, i.operands[2]);
    const u32 wanted = i.variant;
    alignas(64) u32 flags[most_lanes];
    each_lane(w, [&](size_t lane) { flags[lane] = relation_of(a[lane], b[lane]) & wanted; });
    set_masks(w, i, flags);
}

/* The classes are signalling and quiet NaN, then -infinity, -normal, -denormal, -0, and back up. */
template <class T, unsigned FractionBits>
void classify_lanes(wave &w, const instruction &i)
{
    using bits = bits_of<T>;
    constexpr unsigned sign = 8 * sizeof(T) - 1;
    constexpr bits least_normal = bits{1} << FractionBits;
    constexpr bits infinity = bits((bits{1} << sign) - least_normal);
    const source<T> a(w, i.operands[1]);
    const source<u32> classes(w, i.operands[2]);
    alignas(64) u32 flags[most_lanes];
    each_lane(w, [&](size_t lane) {
        const auto all = std::bit_cast<bits>(a[lane]);
        const bits size = all & (infinity | (least_normal - 1));
        const u32 rank = u32(size > 0) + u32(size >= least_normal) + u32(size == infinity);
        const u32 its_class = size > infinity ? u32(size >> (FractionBits - 1) & 1)
                              : all >> sign   ? 5 - rank
                                              : 6 + rank;
        flags[lane] = classes[lane] >> its_class & 1;
    });
    set_masks(w, i, flags);
}

template <class T, class Second = T>
void compare_scalars(wave &w, const instruction &i)
{
    const T second = read_scalar<Second>(w, i.operands[1]);
    w.s[scc] = (relation_of(read_scalar<T>(w, i.operands[0]), second) & i.variant) != 0;
}

template <class T>
void test_bit(wave &w, const instruction &i)
{
    const u32 place = read_scalar<u32>(w, i.operands[1]) % (8 * sizeof(T));
    w.s[scc] = (read_scalar<T>(w, i.operands[0]) >> place & 1) == i.variant;
}

void add_vector_forms(table &set, const std::string &name, behaviour run, u32 variant)
{
    set.add("v_cmp_#", {.run = run, .variant = variant}, name);
    set.add("v_cmpx_#", {.run = run, .variant = variant | sets_exec}, name);
}

template <class T>
void add_type(table &set, const std::string &type)
{
    for (const auto &[condition, relations] : conditions) {
        const std::string name = condition + ("_" + type);
        add_vector_forms(set, name, compare_lanes<T>, relations);
        set.add("s_cmp_#", {.run = compare_scalars<T>, .variant = relations}, name);
    }
}

} // namespace

void add_comparisons(table &set)
{
    add_type<u16>(set, "u16");
    add_type<i16>(set, "i16");
    add_type<u32>(set, "u32");
    add_type<i32>(set, "i32");
    add_type<u64>(set, "u64");
    add_type<i64>(set, "i64");
    add_type<f16>(set, "f16");
    add_type<f32>(set, "f32");
    add_type<f64>(set, "f64");
    for (const auto &[name, relations] : conditions) {
        set.add("s_cmpk_#_u32", {.run = compare_scalars<u32, u16>, .variant = relations}, name);
        set.add("s_cmpk_#_i32", {.run = compare_scalars<i32, i16>, .variant = relations}, name);
    }
    add_vector_forms(set, "class_f16", classify_lanes<f16, 10>, 0);
    add_vector_forms(set, "class_f32", classify_lanes<f32, 23>, 0);
    add_vector_forms(set, "class_f64", classify_lanes<f64, 52>, 0);
    for (const u32 bit : {0U, 1U}) {
        set.add("s_bitcmp#_b32", {.run = test_bit<u32>, .variant = bit}, std::to_string(bit));
        set.add("s_bitcmp#_b64", {.run = test_bit<u64>, .variant = bit}, std::to_string(bit));
    }
}

} // namespace emulator
