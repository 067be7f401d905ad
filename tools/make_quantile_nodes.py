#!/usr/bin/env python3
"""Prints include/portrand/portable/math/quantile_nodes.h, or with --check compares a file."""

from statistics import NormalDist

import made_file
import mpmath as mp

NODES_AN_OCTAVE = 32
DIGITS = 50


def quantile(p: mp.mpf) -> mp.mpf:
    """The inverse of the standard normal CDF. Each Newton step doubles a float's 15 digits."""
    z = mp.mpf(NormalDist().inv_cdf(float(p)))
    for _ in range(2):
        z -= (mp.ncdf(z) - p) / mp.npdf(z)
    return z


def definition(name: str, meaning: str, nodes: list[mp.mpf]) -> str:
    entries = [f"X({float(z)!r}, {float(1 / mp.npdf(z))!r})" for z in map(quantile, nodes)]
    lines = [" ".join(entries[i : i + 2]) for i in range(0, len(entries), 2)]
    return f"/** {meaning} */\n#define {name}(X) \\\n    " + " \\\n    ".join(lines) + "\n\n"


def octaves(first: int, end: int) -> list[mp.mpf]:
    steps = [1 + mp.mpf(step) / NODES_AN_OCTAVE for step in range(NODES_AN_OCTAVE)]
    return [mp.ldexp(step, exponent) for exponent in range(first, end) for step in steps]


def header() -> str:
    with mp.workdps(DIGITS):
        far = definition(
            "PORTRAND_FAR_QUANTILE_NODES", "From 2^-54, to below 2^-33.", octaves(-54, -33)
        )
        near = definition(
            "PORTRAND_QUANTILE_NODES", "From 2^-33 to 1/2.", [*octaves(-33, -1), mp.mpf(0.5)]
        )
    return (
        "/** @file\n"
        " * X(z, dz/dp) for the normal quantile z of each probability p that has six significant\n"
        " * bits. They decide portable values. Made by tools/make_quantile_nodes.py.\n"
        " */\n"
        "#ifndef PORTRAND_PORTABLE_QUANTILE_NODES_H\n"
        "#define PORTRAND_PORTABLE_QUANTILE_NODES_H\n\n"
        f"/* clang-format off */\n{far}{near}/* clang-format on */\n\n#endif\n"
    )


def main() -> None:
    arguments = made_file.parser(__doc__).parse_args()
    made_file.print_or_check(header(), arguments)


if __name__ == "__main__":
    main()
