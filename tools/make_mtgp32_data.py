#!/usr/bin/env python3
"""Prints a table of MTGP32's parameter sets, or with --check compares a file with it.

The source is MTGP's mtgp32dc-param-11213.c. rocRAND packages the 512 sets of one edition, which are
mtgp32_rocrand_sets.inc, and cuRAND the 200 of another, which are mtgp32_sets.inc. Both files are in
include/portrand/portable/engines. All share their mask, and each 16-entry table is
linear in the bits of its index, so eleven numbers describe a set.
"""

import re
import sys
from pathlib import Path

import made_file

NUMBERS_PER_SET = 74
SHARED = (11213, 0xFFF80000)  # the exponent and the mask
GREATEST_PICK_UP = 93

HEADING = """\
/* MTGP's parameter sets for the exponent 11213. Made by tools/make_mtgp32_data.py.
 * Copyright (c) 2009, 2010, 2011 Mutsuo Saito, Makoto Matsumoto, Hiroshima University and
 * University of Tokyo. Their notice and licence are in mtgp32_parameters.LICENSE. */
"""


def basis(table: list[int]) -> list[int]:
    if any(table[a] ^ table[b] != table[a ^ b] for a in range(16) for b in range(16)):
        sys.exit("a table is not linear")
    return [table[1 << bit] for bit in range(4)]


def line(numbers: list[int]) -> str:
    exponent, pick_up, left_shift, right_shift = numbers[:4]
    if (exponent, numbers[52]) != SHARED or pick_up > GREATEST_PICK_UP:
        sys.exit("a set is not of the form that portrand computes")
    recursion, tempering = (
        ",".join(f"0x{word:08X}" for word in basis(numbers[start : start + 16]))
        for start in (4, 20)
    )
    return f"PORTRAND_MTGP32_SET({pick_up},{left_shift},{right_shift},{recursion},{tempering})\n"


def data(source: str) -> str:
    sets = re.search(r"= \{.*\};", source, re.DOTALL)
    if sets is None:
        sys.exit("the source does not hold an array")
    code = re.sub(r"/\*.*?\*/|UINT32_C", "", sets.group(), flags=re.DOTALL)
    numbers = [int(text, 0) for text in re.findall(r"\w+", code)]
    if len(numbers) not in (200 * NUMBERS_PER_SET, 512 * NUMBERS_PER_SET):
        sys.exit("the source does not hold 200 or 512 sets")
    return HEADING + "".join(
        line(numbers[start : start + NUMBERS_PER_SET])
        for start in range(0, len(numbers), NUMBERS_PER_SET)
    )


def main() -> None:
    parser = made_file.parser(__doc__)
    parser.add_argument("source", type=Path, help="rocRAND's or cuRAND's header of the sets")
    arguments = parser.parse_args()
    made_file.print_or_check(data(arguments.source.read_text("latin-1")), arguments)


if __name__ == "__main__":
    main()
