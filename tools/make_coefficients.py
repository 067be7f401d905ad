#!/usr/bin/env python3
"""Prints include/portrand/portable/coefficients.h, or with --check compares a file with it.

Each polynomial minimises the greatest relative error of the function that it serves, by Lawson's
reweighted least squares on Chebyshev nodes. Coefficients are then rounded one at a time, from the
constant up, and the rest are fitted again to make up for each rounding.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import mpmath as mp

mp.mp.dps = 100
NODES = 160
LAWSON_ROUNDS = 24
SIGNIFICAND_BITS = {"F32": 24, "F64": 53}

# x -> (the polynomial's ideal value, the result's relative error per unit of its error)
Target = Callable[[mp.mpf], tuple[mp.mpf, mp.mpf]]


@dataclass(frozen=True)
class Polynomial:
    name: str
    precision: str
    terms: int
    low: mp.mpf
    high: mp.mpf
    target: Target
    meaning: str


def minus_two_log(h: mp.mpf) -> tuple[mp.mpf, mp.mpf]:
    result = -2 * mp.log(1 - h / 2)
    return (result - h) / h**2, h**2 / abs(result)


def exponential(r: mp.mpf) -> tuple[mp.mpf, mp.mpf]:
    return (mp.exp(r) - 1) / r, abs(r) / mp.exp(r)


def sine(square: mp.mpf) -> tuple[mp.mpf, mp.mpf]:
    x = mp.sqrt(square)
    value = mp.sin(x * mp.pi / 4) / x
    return value, 1 / value


def cosine(square: mp.mpf) -> tuple[mp.mpf, mp.mpf]:
    result = mp.cos(mp.sqrt(square) * mp.pi / 4)
    return (result - 1) / square, square / result


def quantile_ratio(y: mp.mpf) -> tuple[mp.mpf, mp.mpf]:
    """z / x, where erf(z / sqrt 2) = x and y = -2 ln(1 - x^2)."""
    x = mp.sqrt(-mp.expm1(-y / 2))
    value = mp.sqrt(2) * mp.erfinv(x) / x
    return value, 1 / value


def polynomials(precision: str) -> list[Polynomial]:
    single = precision == "F32"
    # quantile.h uses the same splits and centres.
    split, centre, tail_centre = (10, 5, 4) if single else (12, 6, 6)
    greatest_y = 2 * mp.log(2) * (31 if single else 52)
    half_log2 = mp.log(2) / 2 * mp.mpf("1.001")
    root2 = mp.sqrt(2)
    rows: list[tuple[str, tuple[int, int], mp.mpf, mp.mpf, Target, str]] = [
        ("LOG", (8, 20), 2 - 2 * root2, 2 - root2, minus_two_log,
         "-2 ln(1 - h/2) = h + h^2 P(h)"),
        ("EXP", (6, 11), -half_log2, half_log2, exponential, "exp r = 1 + r P(r)"),
        ("SIN", (4, 7), mp.mpf(0), mp.mpf(1), sine, "sin(x pi/4) = x P(x^2)"),
        ("COS", (3, 7), mp.mpf(0), mp.mpf(1), cosine, "cos(x pi/4) = 1 + x^2 P(x^2)"),
        ("QUANTILE", (10, 23), mp.mpf(-centre), mp.mpf(split - centre),
         lambda t: quantile_ratio(t + centre), f"z = x P(y - {centre})"),
        ("QUANTILE_TAIL", (11, 30), mp.sqrt(split) - tail_centre,
         mp.sqrt(greatest_y) - tail_centre, lambda t: quantile_ratio((t + tail_centre) ** 2),
         f"z = x P(sqrt y - {tail_centre})"),
    ]  # fmt: skip
    return [
        Polynomial(name, precision, terms[0 if single else 1], low, high, target, meaning)
        for name, terms, low, high, target, meaning in rows
    ]


def fit(polynomial: Polynomial) -> tuple[list[mp.mpf], mp.mpf]:
    """The rounded coefficients, the constant first, and their greatest relative error."""
    terms = polynomial.terms
    middle, radius = (polynomial.high + polynomial.low) / 2, (polynomial.high - polynomial.low) / 2
    nodes = [middle + radius * mp.cospi(mp.mpf(2 * i + 1) / (2 * NODES)) for i in range(NODES)]
    values, scales = zip(*map(polynomial.target, nodes), strict=True)
    powers = [[x**k for x in nodes] for k in range(2 * terms - 1)]

    def errors(coefficients: list[mp.mpf]) -> list[mp.mpf]:
        return [
            abs(mp.polyval(coefficients[::-1], x) - value) * scale
            for x, value, scale in zip(nodes, values, scales, strict=True)
        ]

    def complete(fixed: list[mp.mpf], weights: list[mp.mpf]) -> list[mp.mpf]:
        moments = [mp.fdot(weights, power) for power in powers]
        weighted = [weight * value for weight, value in zip(weights, values, strict=True)]
        free = range(len(fixed), terms)
        matrix = [[moments[i + j] for j in free] for i in free]
        right = [mp.fdot(weighted, powers[i]) - mp.fdot(fixed, moments[i:]) for i in free]
        return [*fixed, *mp.lu_solve(mp.matrix(matrix), mp.matrix(right))]

    weights = [scale**2 for scale in scales]
    for _ in range(LAWSON_ROUNDS):
        residuals = errors(complete([], weights))
        worst = max(residuals)
        weights = [w * residual / worst for w, residual in zip(weights, residuals, strict=True)]

    rounded: list[mp.mpf] = []
    while len(rounded) < terms:
        ideal = complete(rounded, weights)[len(rounded)]
        rounded.append(mp.fadd(ideal, 0, prec=SIGNIFICAND_BITS[polynomial.precision]))
    return rounded, max(errors(rounded))


def definition(polynomial: Polynomial) -> str:
    coefficients, error = fit(polynomial)
    pattern = "{:.8e}f" if polynomial.precision == "F32" else "{:.16e}"
    literals = [pattern.format(float(c)) for c in coefficients]
    lines = [", ".join(literals[i : i + 3]) for i in range(0, len(literals), 3)]
    return (
        f"/** {polynomial.meaning}, with a relative error of {float(error):.1e}. */\n"
        f"#define PORTRAND_{polynomial.name}_{polynomial.precision} \\\n    "
        + ", \\\n    ".join(lines)
        + "\n"
    )


def header() -> str:
    definitions = [definition(p) for precision in SIGNIFICAND_BITS for p in polynomials(precision)]
    return (
        "/** @file\n"
        " * The coefficients of the portable functions, the constant first. They decide portable\n"
        " * values. Made by tools/make_coefficients.py.\n"
        " */\n"
        "#ifndef PORTRAND_PORTABLE_COEFFICIENTS_H\n"
        "#define PORTRAND_PORTABLE_COEFFICIENTS_H\n\n"
        "/* clang-format off */\n" + "\n".join(definitions) + "/* clang-format on */\n\n#endif\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", type=Path, metavar="FILE")
    check: Path | None = parser.parse_args().check
    if check is None:
        sys.stdout.write(header())
    elif check.read_text() != header():
        sys.exit(f"{check} is not what this tool makes")


if __name__ == "__main__":
    main()
