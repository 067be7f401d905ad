/* An instruction's text, taken apart. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_ISA_SYNTAX_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_ISA_SYNTAX_HPP

#include "isa/instruction.hpp"

#include <map>
#include <optional>
#include <string_view>

namespace emulator
{

struct statement {
    std::string name; /* without the suffix of its encoding; "clamp" and "hwreg(…)" follow a ':' */
    std::vector<std::string> operands;
    std::map<std::string, std::string> modifiers; /* "offset:4", or "glc" with no value */

    /* Removes a modifier, so that any which is left is one that the decoder does not know. */
    std::optional<std::string> take(const std::string &modifier);

    /* The same for one like "op_sel:[0,1]". */
    std::vector<bool> take_list(const std::string &modifier);
};

statement parse_statement(std::string_view text);
operand parse_operand(std::string_view text);

} // namespace emulator

#endif
