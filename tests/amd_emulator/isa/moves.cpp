/* Moves between registers and between lanes. */
#include "isa/table.hpp"

namespace emulator
{
namespace
{

void move(wave &w, const operand &to, const operand &from)
{
    const source<u32> in(w, from);
    result<u32> out(w, to);
    each_lane(w, [&](size_t lane) { out.set(lane, in[lane]); });
}

operand indexed(operand first, u32 index)
{
    if (index > 0 && (first.is != operand::kind::vector || index > 255U - first.number)) {
        throw fault("register index " + std::to_string(index) + " is out of bounds");
    }
    first.number = u16(first.number + index);
    return first;
}

/* Compilers put nothing but these moves between s_set_gpr_idx_on and _off. */
void move_word(wave &w, const instruction &i)
{
    if ((w.source_index | w.result_index) == 0) {
        move(w, i.operands[0], i.operands[1]);
    } else {
        move(w, indexed(i.operands[0], w.result_index), indexed(i.operands[1], w.source_index));
    }
}

void swap_words(wave &w, const instruction &i)
{
    each_active_lane(w, [&](size_t lane) {
        std::swap(w.v(i.operands[0].number)[lane], w.v(i.operands[1].number)[lane]);
    });
}

void read_first_lane(wave &w, const instruction &i)
{
    const u32 lane = u32(std::countr_zero(w.mask(exec))) % w.lanes;
    write_scalar(w, i.operands[0], w.v(i.operands[1].number)[lane]);
}

void read_lane(wave &w, const instruction &i)
{
    const u32 lane = read_scalar<u32>(w, i.operands[2]) % w.lanes;
    write_scalar(w, i.operands[0], w.v(i.operands[1].number)[lane]);
}

void write_lane(wave &w, const instruction &i)
{
    const u32 lane = read_scalar<u32>(w, i.operands[2]) % w.lanes;
    w.v(i.operands[0].number)[lane] = read_scalar<u32>(w, i.operands[1]);
}

/* Counts the bits of one half of a mask that lie below each lane. */
template <unsigned First>
void count_lower_lanes(wave &w, const instruction &i)
{
    const source<u32> mask(w, i.operands[1]);
    const source<u32> sum(w, i.operands[2]);
    result<u32> out(w, i.operands[0]);
    each_lane(w, [&](size_t lane) {
        const u64 lower = ((u64{1} << lane) - 1) >> First;
        out.set(lane, sum[lane] + u32(std::popcount(mask[lane] & lower)));
    });
}

/* Each lane names another by its address, and gets 0 from one that is not active. */
void fetch_from_lanes(wave &w, const instruction &i)
{
    const u32 *addresses = w.v(i.operands[1].number);
    u32 fetched[most_lanes] = {};
    each_active_lane(w, [&](size_t lane) {
        const u32 other = (addresses[lane] + u32(i.offsets[0])) / 4 % w.lanes;
        fetched[lane] = w.mask(exec) >> other & 1 ? w.v(i.operands[2].number)[other] : 0;
    });
    merge(w, i.operands[0], 1, fetched);
}

} // namespace

void add_moves(table &set)
{
    set.add("v_mov_b32 v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32", {move_word});
    set.add("v_mov_b64", per_lane([](u64 a) { return a; }));
    set.add("v_movrels_b32", {[](wave &w, const instruction &i) {
                move(w, i.operands[0], indexed(i.operands[1], w.s[m0]));
            }});
    set.add("v_movreld_b32", {[](wave &w, const instruction &i) {
                move(w, indexed(i.operands[0], w.s[m0]), i.operands[1]);
            }});
    set.add("v_swap_b32", {swap_words});
    set.add("v_readfirstlane_b32", {read_first_lane});
    set.add("v_readlane_b32", {read_lane});
    set.add("v_writelane_b32", {write_lane});
    set.add("v_mbcnt_lo_u32_b32", {count_lower_lanes<0>});
    set.add("v_mbcnt_hi_u32_b32", {count_lower_lanes<32>});
    set.add("ds_bpermute_b32", {fetch_from_lanes});
}

} // namespace emulator
