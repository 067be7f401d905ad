#include "isa/syntax.hpp"

#include <algorithm>
#include <bit>
#include <cctype>

namespace emulator
{
namespace
{

bool unwrap(std::string_view &text, std::string_view before, std::string_view after)
{
    if (text.size() <= before.size() + after.size() || !text.starts_with(before) ||
        !text.ends_with(after)) {
        return false;
    }
    text = text.substr(before.size(), text.size() - before.size() - after.size());
    return true;
}

/* Commas and spaces part words, except inside brackets. */
std::vector<std::string> words_of(std::string_view text)
{
    std::vector<std::string> words(1);
    int depth = 0;
    for (const char c : text) {
        depth += int(c == '[' || c == '(') - int(c == ']' || c == ')');
        if (depth == 0 && (c == ',' || std::isspace(c))) {
            words.emplace_back();
        } else if (c != ' ') {
            words.back() += c;
        }
    }
    std::erase(words, "");
    return words;
}

[[noreturn]] void unknown_operand(std::string_view text)
{
    throw fault("the operand " + std::string(text) + " is not implemented");
}

/* A literal, which is printed in hex, is the upper half of a double. */
void parse_constant(operand &made, const std::string &text)
{
    size_t used = 0;
    made.is = operand::kind::constant;
    if (text.find('.') != std::string::npos) {
        const f64 real = std::stod(text, &used);
        made.constant.fill(std::bit_cast<u64>(real));
        made.constant[size_t(width::half)] = std::bit_cast<u16>(f16(real));
        made.constant[size_t(width::word)] = std::bit_cast<u32>(f32(real));
    } else {
        const u64 integer = std::stoull(text, &used, 0);
        made.constant.fill(integer);
        if (text.starts_with("0x") && integer >> 32 == 0) {
            made.constant[size_t(width::real_pair)] = integer << 32;
        }
    }
    if (used < text.size()) {
        unknown_operand(text);
    }
}

void parse_register(operand &made, std::string_view text)
{
    static const std::map<std::string_view, unsigned> named = {
        {"vcc", vcc},
        {"vcc_lo", vcc},
        {"vcc_hi", vcc + 1},
        {"exec", exec},
        {"exec_lo", exec},
        {"exec_hi", exec + 1},
        {"m0", m0},
        {"null", null_scalar},
        {"src_scc", scc},
        {"src_shared_base", shared_base},
        {"src_private_base", private_base},
        {"flat_scratch_lo", flat_scratch},
        {"flat_scratch_hi", flat_scratch + 1}};
    static const std::map<std::string_view, unsigned> files = {
        {"s", 0}, {"ttmp", first_ttmp}, {"v", 0}, {"a", first_accumulator}};

    made.is = operand::kind::scalar;
    if (named.contains(text)) {
        made.number = u16(named.at(text));
        made.count = text == "vcc" || text == "exec" ? 2 : 1;
        return;
    }
    const std::string_view file = text.substr(0, text.find_first_of("[0123456789"));
    std::string_view numbers = text.substr(file.size());
    unwrap(numbers, "[", "]");
    if (!files.contains(file) || numbers.empty() ||
        numbers.find_first_not_of(":0123456789") != std::string::npos) {
        unknown_operand(text);
    }
    const auto first = unsigned(std::stoul(std::string(numbers)));
    const auto last = unsigned(std::stoul(std::string(numbers.substr(numbers.find(':') + 1))));
    made.is = file == "v" || file == "a" ? operand::kind::vector : operand::kind::scalar;
    made.number = u16(files.at(file) + first);
    made.count = u8(last - first + 1);
}

} // namespace

std::optional<std::string> statement::take(const std::string &modifier)
{
    const auto node = modifiers.extract(modifier);
    return node ? std::optional(node.mapped()) : std::nullopt;
}

std::vector<bool> statement::take_list(const std::string &modifier)
{
    std::vector<bool> list;
    for (const char c : take(modifier).value_or("")) {
        if (c == '0' || c == '1') {
            list.push_back(c == '1');
        }
    }
    return list;
}

statement parse_statement(std::string_view text)
{
    constexpr std::string_view switches[] = {"offen", "glc", "slc", "dlc", "sc0", "sc1", "nt"};
    const std::vector<std::string> words = words_of(text);
    std::string_view name = words.at(0);
    for (const std::string_view encoding : {"_e32", "_e64", "_sdwa"}) {
        unwrap(name, "", encoding);
    }
    statement made;
    made.name = name;
    for (const std::string &word : std::span(words).subspan(1)) {
        const size_t colon = word.find(':');
        if (word == "clamp" || word.starts_with("hwreg(") || word.starts_with("gpr_idx(")) {
            made.name += ":" + word;
        } else if (colon < word.find('[')) {
            made.modifiers[word.substr(0, colon)] = word.substr(colon + 1);
        } else if (std::ranges::find(switches, word) != std::end(switches)) {
            made.modifiers[word] = "";
        } else {
            made.operands.push_back(word);
        }
    }
    return made;
}

operand parse_operand(std::string_view text)
{
    operand made;
    if (text == "off") {
        return made;
    }
    const auto is_number = [&] { return std::isdigit(text[text[0] == '-']) != 0; };
    made.negated = unwrap(text, "neg(", ")") || (!is_number() && unwrap(text, "-", ""));
    made.absolute = unwrap(text, "|", "|");
    made.sign_extended = unwrap(text, "sext(", ")");
    unwrap(text, "lit(", ")");
    if (const bool upper = unwrap(text, "", ".h"); upper || unwrap(text, "", ".l")) {
        made.choose_half(upper);
    }
    if (is_number()) {
        parse_constant(made, std::string(text));
    } else {
        parse_register(made, text);
    }
    return made;
}

} // namespace emulator
