/* A decoded instruction. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_ISA_INSTRUCTION_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_ISA_INSTRUCTION_HPP

#include "isa/wave.hpp"

#include <array>
#include <memory>
#include <vector>

namespace emulator
{

/* How an instruction takes an operand. A constant has other bits in each. */
enum class width : u8 {
    half,
    word,
    pair,
    real_pair,
    lane_bit /* a mask, of which each lane takes its own bit */
};

struct operand {
    enum class kind : u8 {
        none,
        vector,
        scalar,
        constant
    };

    kind is = kind::none;
    bool plain = false; /* a vector register, whole and as it is */
    u16 number = 0;
    u8 count = 1; /* of registers */

    /* A part of the register. */
    u8 shift = 0;
    u8 bits = 32;
    bool sign_extended = false;
    bool keeps_rest = false; /* a result leaves the other bits, which otherwise become 0 */

    bool absolute = false;
    bool negated = false;
    bool widened = false; /* a half, taken as a float */

    std::array<u64, 5> constant = {}; /* by width */

    void choose_half(bool upper)
    {
        shift = upper ? 16 : 0;
        bits = 16;
        keeps_rest = true;
    }
};

struct instruction;
using behaviour = void (*)(wave &, const instruction &);

enum class unit : u8 {
    scalar,
    vector,
    memory
};

struct instruction {
    behaviour run = nullptr;
    u32 bytes = 0;
    unit counts_as = unit::scalar;
    u32 variant = 0;                 /* a comparison's relations, or a truth table */
    std::array<i32, 2> offsets = {}; /* of an access, or of its two parts */
    std::array<operand, 5> operands; /* the result comes first */
    std::shared_ptr<const std::vector<instruction>> parts; /* of a dual or packed instruction */
    std::string text;
};

/* From the text that LLVM's disassembler gives. Throws a fault at whatever it does not know. */
instruction decode(const std::string &text, unsigned generation);

} // namespace emulator

#endif
