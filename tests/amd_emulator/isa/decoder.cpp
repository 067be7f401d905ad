/* Makes an instruction of its text: finds its meaning, and folds the modifiers into its operands.
 */
#include "isa/syntax.hpp"
#include "isa/table.hpp"

#include <algorithm>

namespace emulator
{
namespace
{

using operands = std::vector<operand>;

operands parse_operands(const statement &text)
{
    operands parsed(text.operands.size());
    std::ranges::transform(text.operands, parsed.begin(), parse_operand);
    return parsed;
}

bool has(const std::vector<bool> &list, size_t k, bool otherwise = false)
{
    return k < list.size() ? list[k] : otherwise;
}

/* SDWA names a byte or a word: BYTE_0 to BYTE_3, WORD_0, WORD_1 or DWORD. */
void select_part(operand &of, const std::optional<std::string> &part)
{
    if (part && part != "DWORD") {
        of.bits = part->starts_with("BYTE") ? 8 : 16;
        of.shift = u8(of.bits * (part->back() - '0'));
    }
}

void select_parts(statement &text, operands &all)
{
    if (text.modifiers.contains("src0_sel")) {
        const size_t first = text.name.find("_co_") != std::string::npos ? 2 : 1;
        select_part(all.at(0), text.take("dst_sel"));
        select_part(all.at(first), text.take("src0_sel"));
        select_part(all.at(std::min(first + 1, all.size() - 1)), text.take("src1_sel"));
        if (text.modifiers.contains("dst_unused") &&
            text.modifiers["dst_unused"] != "UNUSED_SEXT") {
            all[0].keeps_rest = text.take("dst_unused") == "UNUSED_PRESERVE";
        }
    } else if (text.name.starts_with("v_fma_mix")) {
        const std::vector<bool> upper = text.take_list("op_sel");
        const std::vector<bool> is_half = text.take_list("op_sel_hi");
        for (size_t k = 0; k < is_half.size(); ++k) {
            all.at(k + 1).widened = is_half[k];
            if (is_half[k]) {
                all[k + 1].choose_half(has(upper, k));
            }
        }
        if (text.name.ends_with("f16")) {
            all.at(0).choose_half(text.name == "v_fma_mixhi_f16");
        }
    } else {
        /* The list has the sources, and then the result. */
        const std::vector<bool> upper = text.take_list("op_sel");
        for (size_t k = 0; k < upper.size(); ++k) {
            if (upper[k]) {
                all.at((k + 1) % upper.size()).choose_half(true);
            }
        }
    }
}

/* Gives the offsets. An atomic whose old value is not wanted gets an empty result. */
std::array<i32, 2> read_memory_modifiers(statement &text, operands &all)
{
    const auto number = [&](const char *name) {
        return i32(std::stoll(text.take(name).value_or("0"), nullptr, 0));
    };
    const bool returns = text.modifiers.contains("glc") || text.modifiers.contains("sc0") ||
                         text.take("th") == "TH_ATOMIC_RETURN";
    if (text.name.find("_atomic_") != std::string::npos && !returns) {
        all.insert(all.begin(), operand());
    }
    for (const char *cache : {"offen", "glc", "slc", "dlc", "sc0", "sc1", "nt", "scope", "th"}) {
        text.take(cache);
    }
    return {number("offset") + number("offset0"), number("offset1")};
}

instruction assemble(const meaning &what, operands all, unsigned generation)
{
    instruction made;
    made.run = what.run;
    made.variant = what.variant;
    /* A 16-bit result clears the rest of its register only in gfx9. */
    if (what.half_result && all.at(0).bits == 32) {
        all[0].bits = 16;
        all[0].keeps_rest = generation >= 10;
    }
    for (size_t k = 0; k < what.places.size(); ++k) {
        const auto index = size_t(what.places[k] - '0');
        operand &placed = made.operands.at(k);
        placed = what.places[k] == 'v' ? parse_operand("vcc")
                 : index < all.size()  ? all[index]
                                       : operand();
        placed.plain = placed.is == operand::kind::vector && placed.bits == 32 &&
                       !placed.absolute && !placed.negated;
    }
    return made;
}

void refuse_other_modifiers(const statement &text)
{
    if (!text.modifiers.empty()) {
        throw fault("the modifier " + text.modifiers.begin()->first + " is not implemented");
    }
}

instruction decode_single(statement text, unsigned generation)
{
    if (text.name.starts_with("v_dual_") && text.name != "v_dual_cndmask_b32") {
        text.name.erase(1, 5);
    }
    const meaning &what = the<table>().find(text.name);
    if (what.places.empty()) {
        return assemble(what, {}, generation);
    }
    operands all = parse_operands(text);
    /* From gfx10 on these write exec alone. */
    if (text.name.starts_with("v_cmpx_") && generation >= 10) {
        all.insert(all.begin(), operand());
    }
    const std::array<i32, 2> offsets = read_memory_modifiers(text, all);
    select_parts(text, all);
    instruction made = assemble(what, all, generation);
    made.offsets = offsets;
    made.variant |= u32(std::stoul(text.take("bitop3").value_or("0"), nullptr, 0));
    refuse_other_modifiers(text);
    return made;
}

void run_parts(wave &w, const instruction &i)
{
    for (const instruction &part : *i.parts) {
        part.run(w, part);
    }
}

/* Both read their sources before either writes, so the first's result may have to wait. */
instruction side_by_side(instruction first, instruction second, unsigned generation)
{
    instruction both;
    both.run = run_parts;
    const operand early = first.operands[0];
    const bool clashes =
        std::any_of(second.operands.begin() + 1, second.operands.end(), [&](const operand &source) {
            return source.is == operand::kind::vector && source.number == early.number;
        });
    first.operands[0].number = clashes ? spare_vector : early.number;
    const operand held = first.operands[0];
    std::vector<instruction> parts = {std::move(first), std::move(second)};
    if (clashes) {
        parts.push_back(assemble(the<table>().find("v_mov_b32"), {early, held}, generation));
    }
    both.parts = std::make_shared<std::vector<instruction>>(std::move(parts));
    return both;
}

/* One half of a packed operand: a half of its register, or one register of its pair. */
operand half_of(operand whole, bool upper, bool in_pairs)
{
    if (!in_pairs) {
        whole.choose_half(upper);
    } else if (whole.is != operand::kind::constant) {
        whole.number += upper;
    } else if (upper && whole.constant[0] != 0) {
        throw fault("the upper half of a constant is not implemented");
    }
    return whole;
}

/* v_pk_X is v_X on each half. Lists say which half of each source goes to which of the result. */
instruction decode_packed(statement text, unsigned generation)
{
    const meaning &what = the<table>().find(std::string(text.name).erase(1, 3));
    const bool in_pairs = text.name.ends_with("32");
    const operands all = parse_operands(text);
    const std::vector<bool> from_upper[] = {text.take_list("op_sel"), text.take_list("op_sel_hi")};
    const std::vector<bool> negated[] = {text.take_list("neg_lo"), text.take_list("neg_hi")};
    refuse_other_modifiers(text);
    instruction halves[2];
    for (const size_t half : {0U, 1U}) {
        operands its = {half_of(all.at(0), half == 1, in_pairs)};
        if (text.name == "v_pk_mov_b32") {
            its.push_back(half_of(all.at(1 + half), has(from_upper[0], half), in_pairs));
        } else {
            for (size_t k = 0; k + 1 < all.size(); ++k) {
                its.push_back(half_of(all[k + 1], has(from_upper[half], k, half == 1), in_pairs));
                its.back().negated = has(negated[half], k);
            }
        }
        halves[half] = assemble(what, its, generation);
    }
    return side_by_side(halves[0], halves[1], generation);
}

instruction decode_any(std::string_view text, unsigned generation)
{
    const size_t joint = text.find("::");
    if (joint != std::string::npos) {
        return side_by_side(decode_single(parse_statement(text.substr(0, joint)), generation),
                            decode_single(parse_statement(text.substr(joint + 2)), generation),
                            generation);
    }
    return (text.starts_with("v_pk_") ? decode_packed : decode_single)(parse_statement(text),
                                                                       generation);
}

} // namespace

instruction decode(const std::string &text, unsigned generation)
{
    instruction made = decode_any(text, generation);
    made.text = text;
    made.counts_as = text.starts_with("s_")   ? unit::scalar
                     : text.starts_with("v_") ? unit::vector
                                              : unit::memory;
    return made;
}

} // namespace emulator
