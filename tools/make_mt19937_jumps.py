#!/usr/bin/env python3
"""Prints src/portable/data/mt19937_jumps.inc, or with --check compares a file with it.

Polynomial j is x^(2^(s + j)) modulo MT19937's characteristic polynomial, which Berlekamp and
Massey's algorithm finds from the recurrence. An integer's bit i is the coefficient of x^i.
cuRAND's lanes have s = 2048, and rocRAND's 1000.
"""

import sys

import made_file

DEGREE = 19937
WORDS = 624
LOG_SPACINGS = (2048, 1000)
LOG_LANES = 13
WORDS_PER_LINE = 8


def top_bits(count: int) -> list[int]:
    """The top bit of each word of some sequence of the recurrence."""
    words = [1 << 31] + [0] * (WORDS - 1)
    for n in range(count - WORDS):
        joined = words[n] & 0x80000000 | words[n + 1] & 0x7FFFFFFF
        words.append(words[n + 397] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF)
    return [word >> 31 for word in words]


def characteristic_exponents() -> list[int]:
    """The exponents of the characteristic polynomial's terms, less the leading one."""
    connection, previous, length, history = 1, 1, 0, 0
    for n, bit in enumerate(top_bits(2 * DEGREE)):
        history = history << 1 | bit
        previous <<= 1
        if (connection & history).bit_count() % 2:
            corrected = connection ^ previous
            if 2 * length <= n:
                previous, length = connection, n + 1 - length
            connection = corrected
    if length != DEGREE:
        sys.exit(f"the recurrence has degree {length}")
    return [DEGREE - i for i in range(1, DEGREE + 1) if connection >> i & 1]


def square(polynomial: int, exponents: list[int]) -> int:
    # Over GF(2) squaring spreads the bits, as reading binary digits in base 4 does.
    result = int(f"{polynomial:b}", 4)
    gap = DEGREE - max(exponents)
    while result >> DEGREE:
        low = max(DEGREE, result.bit_length() - gap)
        top = result >> low
        multiple = top << DEGREE
        for exponent in exponents:
            multiple ^= top << exponent
        result ^= multiple << (low - DEGREE)
    return result


def initialiser(polynomial: int) -> str:
    words = [f"0x{polynomial >> 32 * i & 0xFFFFFFFF:08X}," for i in range(WORDS)]
    lines = ["".join(words[i : i + WORDS_PER_LINE]) for i in range(0, WORDS, WORDS_PER_LINE)]
    return "{{" + "\n  ".join(lines) + "}},\n"


def data() -> str:
    exponents = characteristic_exponents()
    powers = [0b10]
    while len(powers) < max(LOG_SPACINGS) + LOG_LANES:
        powers.append(square(powers[-1], exponents))
    return (
        "/* x^(2^(s + j)) modulo MT19937's characteristic polynomial, for j from 0 to 12: first\n"
        " * with s = 2048, and then with s = 1000. Made by tools/make_mt19937_jumps.py. */\n"
        + "".join(initialiser(powers[s + j]) for s in LOG_SPACINGS for j in range(LOG_LANES))
    )


def main() -> None:
    arguments = made_file.parser(__doc__).parse_args()
    made_file.print_or_check(data(), arguments)


if __name__ == "__main__":
    main()
