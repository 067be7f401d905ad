#!/usr/bin/env python3
"""Prints the README's chart as SVG, or with --check compares a file with it.

The input is the output of `portrand_bench fills`, or a page that holds it.
"""

import re
import sys
from pathlib import Path

import made_file

GENERATORS = {
    "philox": "Philox",
    "xorwow": "XORWOW",
    "mrg32k3a": "MRG32k3a",
    "mtgp32": "MTGP32",
    "mt19937": "MT19937",
    "sobol32": "Sobol32",
}
PANELS = ["uniform f32", "normal f32", "normal f64"]
LIBRARIES = [("portrand", "#1565c0"), ("cuRAND", "#9e9e9e")]
LEFT, TOP, PANEL_WIDTH, LONGEST_BAR, ROW_HEIGHT, BAR_HEIGHT = 84, 62, 250, 200, 36, 13

# generator -> column -> (portrand's GB/s, the vendor's)
Speeds = dict[str, dict[str, tuple[int, int]]]


def parse(page: str) -> tuple[int, Speeds]:
    found = re.search(r"A kernel that only stores: (\d+)\.\n\n((?:\|.*\n)+)", page)
    if not found:
        sys.exit("the input has no table of `portrand_bench fills`")
    heading, _, *rows = (line.strip("| ").split(" | ") for line in found[2].splitlines())
    speeds: Speeds = {}
    for name, *cells in rows:
        pairs = (cell.split(" = ")[0].split(" / ") for cell in cells)
        speeds[name] = {c: (int(a), int(b)) for c, (a, b) in zip(heading[1:], pairs, strict=True)}
    return int(found[1]), speeds


def text(x: float, y: float, words: object, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{style}>{words}</text>'


def bar(x: float, y: float, width: float, colour: str) -> str:
    return (
        f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{BAR_HEIGHT}" fill="{colour}"/>'
    )


def chart(ceiling: int, speeds: Speeds) -> str:
    width, bottom = LEFT + PANEL_WIDTH * len(PANELS), TOP + ROW_HEIGHT * len(GENERATORS)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 6}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(LEFT, 20, f"GB/s filling 1 GiB. Dashed: a kernel that only stores ({ceiling})."),
    ]
    for i, (library, colour) in enumerate(LIBRARIES):
        x = width - 220 + 100 * i
        parts += [bar(x, 9, BAR_HEIGHT, colour), text(x + 18, 20, library)]
    for row, label in enumerate(GENERATORS.values()):
        parts.append(text(LEFT - 8, TOP + ROW_HEIGHT * row + 18, label, ' text-anchor="end"'))
    for panel, column in enumerate(PANELS):
        x = LEFT + PANEL_WIDTH * panel
        parts.append(text(x, TOP - 12, column, ' font-weight="bold"'))
        parts.append(
            f'<path d="M{x + LONGEST_BAR} {TOP - 6}V{bottom}" stroke="#bbb" stroke-dasharray="4"/>'
        )
        for row, name in enumerate(GENERATORS):
            for i, speed in enumerate(speeds[name][column]):
                y, length = TOP + ROW_HEIGHT * row + 14 * i, LONGEST_BAR * speed / ceiling
                parts.append(bar(x, y, length, LIBRARIES[i][1]))
                inside = ' text-anchor="end" fill="white"'
                fits = length > 40
                parts.append(text(x + length + (-4 if fits else 4), y + 11, speed, inside * fits))
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = made_file.parser(__doc__)
    parser.add_argument("figures", type=Path)
    arguments = parser.parse_args()
    made_file.print_or_check(chart(*parse(arguments.figures.read_text())), arguments)


if __name__ == "__main__":
    main()
