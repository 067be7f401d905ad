/* Branches, calls, barriers and the mask of active lanes. */
#include "isa/table.hpp"

namespace emulator
{
namespace
{

template <class Condition>
meaning branch_if(Condition)
{
    return {[](wave &w, const instruction &i) {
        if (Condition()(w)) {
            w.pc += u64(4 * read_scalar<i16>(w, i.operands[0]));
        }
    }};
}

void add_jumps(table &set)
{
    set.add("s_branch", branch_if([](wave &) { return true; }));
    set.add("s_cbranch_scc0", branch_if([](wave &w) { return w.s[scc] == 0; }));
    set.add("s_cbranch_scc1", branch_if([](wave &w) { return w.s[scc] != 0; }));
    set.add("s_cbranch_vccz", branch_if([](wave &w) { return w.mask(vcc) == 0; }));
    set.add("s_cbranch_vccnz", branch_if([](wave &w) { return w.mask(vcc) != 0; }));
    set.add("s_cbranch_execz", branch_if([](wave &w) { return w.mask(exec) == 0; }));
    set.add("s_cbranch_execnz", branch_if([](wave &w) { return w.mask(exec) != 0; }));
    set.add("s_getpc_b64",
            {[](wave &w, const instruction &i) { write_scalar(w, i.operands[0], w.pc); }});
    set.add("s_setpc_b64",
            {[](wave &w, const instruction &i) { w.pc = read_scalar<u64>(w, i.operands[0]); }});
    set.add("s_swappc_b64", {[](wave &w, const instruction &i) {
                const u64 callee = read_scalar<u64>(w, i.operands[1]);
                write_scalar(w, i.operands[0], std::exchange(w.pc, callee));
            }});
    set.add("s_endpgm", {[](wave &w, const instruction &) { w.now = wave::state::ended; }});
    set.add("s_barrier s_barrier_wait",
            {[](wave &w, const instruction &) { w.now = wave::state::at_barrier; }});
    set.add("s_trap", {[](wave &, const instruction &) { throw fault("the kernel trapped"); }});
}

template <class Formula>
void add_save_exec(table &set, std::string_view name, Formula)
{
    const behaviour run = [](wave &w, const instruction &i) {
        const u64 old = w.mask(exec);
        w.set_mask(exec, Formula()(read_scalar<u64>(w, i.operands[1]), old));
        w.set_mask(i.operands[0].number, old);
        w.s[scc] = w.mask(exec) != 0;
    };
    set.add("s_#_saveexec_b32 s_#_saveexec_b64", {run}, name);
}

/* The decoder puts the name of a special register or mode into the instruction's. */
void add_special_registers(table &set)
{
    set.add("s_getreg_b32:hwreg(HW_REG_SH_MEM_BASES,16,16)", {[](wave &w, const instruction &i) {
                write_scalar(w, i.operands[0], shared_aperture >> 16);
            }});
    set.add("s_getreg_b32:hwreg(HW_REG_SH_MEM_BASES,0,16)", {[](wave &w, const instruction &i) {
                write_scalar(w, i.operands[0], private_aperture >> 16);
            }});
    set.add("s_set_gpr_idx_on:gpr_idx(SRC0)", {[](wave &w, const instruction &i) {
                w.source_index = read_scalar<u32>(w, i.operands[0]) & 255;
            }});
    set.add("s_set_gpr_idx_on:gpr_idx(DST)", {[](wave &w, const instruction &i) {
                w.result_index = read_scalar<u32>(w, i.operands[0]) & 255;
            }});
    set.add("s_set_gpr_idx_off",
            {[](wave &w, const instruction &) { w.source_index = w.result_index = 0; }});
}

/* Here an instruction is complete before the next begins, and memory has no caches. */
void add_hints(table &set)
{
    const meaning nothing = {.run = [](wave &, const instruction &) {}, .places = ""};
    set.add("s_waitcnt s_waitcnt_vscnt s_waitcnt_depctr s_wait_alu s_wait_loadcnt s_wait_storecnt "
            "s_wait_dscnt s_wait_kmcnt s_wait_loadcnt_dscnt s_wait_storecnt_dscnt s_wait_expcnt "
            "s_wait_samplecnt s_wait_bvhcnt s_nop v_nop s_delay_alu s_clause s_inst_prefetch "
            "s_set_inst_prefetch_distance s_setprio s_sleep s_barrier_signal s_sendmsg "
            "buffer_gl0_inv buffer_gl1_inv buffer_wbinvl1 buffer_wbinvl1_vol buffer_wbl2 "
            "buffer_invl2 buffer_inv global_inv global_wb",
            nothing);
    set.add("s_setreg_b32:hwreg(HW_REG_FLAT_SCR_LO) s_setreg_b32:hwreg(HW_REG_FLAT_SCR_HI)",
            nothing);
}

} // namespace

void add_control(table &set)
{
    add_jumps(set);
    add_save_exec(set, "and", [](u64 a, u64 old) { return a & old; });
    add_save_exec(set, "or", [](u64 a, u64 old) { return a | old; });
    add_save_exec(set, "xor", [](u64 a, u64 old) { return a ^ old; });
    for (const char *name : {"andn2", "and_not1"}) {
        add_save_exec(set, name, [](u64 a, u64 old) { return a & ~old; });
    }
    add_special_registers(set);
    add_hints(set);
}

} // namespace emulator
