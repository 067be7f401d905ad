#!/usr/bin/env python3
"""Prints src/portable/data/joe_kuo.inc, or with --check compares a file with it.

The source is SciPy's copy of Joe and Kuo's new-joe-kuo-6.21201 (Debian's python3-scipy).
"""

from collections import Counter
from importlib.resources import files

import made_file
import numpy as np

DIMENSIONS = 20_000
WORDS_PER_LINE = 5

HEADING = """\
/* Joe and Kuo's Sobol direction numbers. Made by tools/make_sobol_data.py.
 * Copyright (c) 2008, Frances Y. Kuo and Stephen Joe. Their licence is in joe_kuo.LICENSE.
 *
 * The dimensions' records follow one another in one string of bits, lowest bit first. That of a
 * polynomial of degree s holds the polynomial without its leading term in s bits, and then each
 * initial number m_i, which is odd and below 2^i, as m_i / 2 in i - 1 bits, for i from 1 to s. */
/* clang-format off */
"""


def read_dimensions() -> list[tuple[int, list[int]]]:
    """Each dimension's primitive polynomial and initial numbers."""
    source = files("scipy") / "stats" / "_sobol_direction_numbers.npz"
    with source.open("rb") as file, np.load(file) as arrays:
        rows = zip(arrays["poly"].tolist(), arrays["vinit"].tolist(), strict=True)
        return [(poly, initial[: poly.bit_length() - 1]) for poly, initial in rows][:DIMENSIONS]


def record(polynomial: int, initial: list[int]) -> str:
    """The bits, lowest first."""
    fields = [f"{polynomial:b}"[1:]] + [f"{m:0{i}b}"[:-1] for i, m in enumerate(initial, 1)]
    return "".join(field[::-1] for field in fields)


def data_file() -> str:
    dimensions = read_dimensions()
    degrees = Counter(len(initial) for _, initial in dimensions)
    counts = ", ".join(str(degrees[degree]) for degree in range(max(degrees) + 1))
    bits = "".join(record(*dimension) for dimension in dimensions)
    words = [f"0x{int(bits[i : i + 64][::-1], 2):016X}," for i in range(0, len(bits), 64)]
    lines = ["".join(words[i : i + WORDS_PER_LINE]) for i in range(0, len(words), WORDS_PER_LINE)]
    return (
        f"{HEADING}static const uint16_t dimensions_of_degree[] = {{\n{counts}}};\n\n"
        "static const uint64_t packed_records[] = {\n" + "\n".join(lines) + "\n};\n"
    )


def main() -> None:
    arguments = made_file.parser(__doc__).parse_args()
    made_file.print_or_check(data_file(), arguments)


if __name__ == "__main__":
    main()
