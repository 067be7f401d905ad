#!/usr/bin/env python3
"""Prints a header of jump polynomials, or with --check compares a file with it.

A linear engine takes k steps at once by applying x^k modulo its characteristic polynomial
(Haramoto, Matsumoto, Nishimura, Panneton and L'Ecuyer, "Efficient jump ahead for F2-linear random
number generators", INFORMS Journal on Computing 20(3), 2008).
"""

from collections.abc import Iterable

import made_file

WORD = 2**32 - 1
XORWOW_DEGREE = 160
# Each component's modulus, and x^3 as a polynomial of lower degree, the constant first.
MRG_COMPONENTS = [(4294967087, [-810728, 1403580, 0]), (4294944443, [-1370589, 0, 527612])]
MRG_POWERS = 127 + 64


def xorwow_bits(count: int) -> list[int]:
    """The lowest bit of each word that the xorshift register makes."""
    words = [1, 0, 0, 0, 0]
    for _ in range(count):
        t = words[-5] ^ words[-5] >> 2
        words.append((words[-1] ^ words[-1] << 4 ^ t ^ t << 1) & WORD)
    return [word & 1 for word in words[5:]]


def characteristic_polynomial(bits: list[int]) -> int:
    """By Berlekamp and Massey's algorithm. Bit i of a polynomial is the coefficient of x^i."""
    connection, previous, length, recent = 1, 1, 0, 0
    for n, bit in enumerate(bits):
        recent = recent << 1 | bit
        previous <<= 1
        if (connection & recent).bit_count() % 2:
            mended = connection ^ previous
            if 2 * length <= n:
                previous, length = connection, n + 1 - length
            connection = mended
    return int(f"{connection:0{length + 1}b}"[::-1], 2)


def binary_product(a: int, b: int, modulus: int) -> int:
    product = 0
    for i in reversed(range(XORWOW_DEGREE)):
        product <<= 1
        product ^= (product >> XORWOW_DEGREE) * modulus ^ (b >> i & 1) * a
    return product


def words_of(polynomial: int) -> list[int]:
    return [polynomial >> shift & WORD for shift in range(0, XORWOW_DEGREE, 32)]


def xorwow_rows(modulus: int, log2_unit: int, places: int) -> Iterable[list[int]]:
    unit = 0b10
    for _ in range(log2_unit):
        unit = binary_product(unit, unit, modulus)
    for _ in range(places):
        power = unit
        for _ in range(15):
            yield words_of(power)
            power = binary_product(power, unit, modulus)
        unit = power


def cubic_square(a: list[int], modulus: int, cube: list[int]) -> list[int]:
    square = [sum(a[i] * a[k - i] for i in range(3) if 0 <= k - i < 3) for k in range(5)]
    while len(square) > 3:
        top = square.pop()
        square[-3:] = [low + top * c for low, c in zip(square[-3:], cube, strict=True)]
    return [coefficient % modulus for coefficient in square]


def mrg32k3a_rows() -> Iterable[list[int]]:
    powers = [[0, 1, 0], [0, 1, 0]]
    for _ in range(MRG_POWERS):
        yield powers[0] + powers[1]
        powers = [cubic_square(p, *c) for p, c in zip(powers, MRG_COMPONENTS, strict=True)]


def table(name: str, meaning: str, rows: Iterable[list[int]]) -> str:
    lines = ["    {" + ", ".join(f"0x{word:08X}" for word in row) + "}" for row in rows]
    return f"/** {meaning} */\n#define {name} \\\n" + ", \\\n".join(lines) + "\n"


def tables(engine: str) -> list[str]:
    if engine == "mrg32k3a":
        return [table("PORTRAND_MRG32K3A_JUMPS", "Row k takes 2^k steps.", mrg32k3a_rows())]
    modulus = characteristic_polynomial(xorwow_bits(2 * XORWOW_DEGREE))
    return [
        table(
            "PORTRAND_XORWOW_CHARACTERISTIC",
            "The characteristic polynomial, less its x^160.",
            [words_of(modulus)],
        ),
        table(
            "PORTRAND_XORWOW_STEP_JUMPS",
            "Row 15 p + d - 1 takes d * 16^p * 256 steps.",
            xorwow_rows(modulus, 8, 14),
        ),
        table(
            "PORTRAND_XORWOW_SUBSEQUENCE_JUMPS",
            "Row 15 p + d - 1 takes d * 16^p * 2^67 steps.",
            xorwow_rows(modulus, 67, 16),
        ),
    ]


def header(engine: str) -> str:
    guard = f"PORTRAND_PORTABLE_{engine.upper()}_JUMP_TABLES_H"
    return (
        "/** @file\n"
        f" * The polynomials of {engine}_jump.h. Made by tools/make_jump_tables.py.\n"
        " */\n"
        f"#ifndef {guard}\n#define {guard}\n\n"
        "/* clang-format off */\n" + "\n".join(tables(engine)) + "/* clang-format on */\n\n#endif\n"
    )


def main() -> None:
    parser = made_file.parser(__doc__)
    parser.add_argument("engine", type=str.lower, choices=["xorwow", "mrg32k3a"])
    arguments = parser.parse_args()
    made_file.print_or_check(header(arguments.engine), arguments)


if __name__ == "__main__":
    main()
