#!/usr/bin/env python3
"""Prints include/portrand/portable/math/coefficients.h, or with --check compares a file with it.

Each polynomial minimises the greatest relative error of the function that it serves, by Lawson's
reweighted least squares at Chebyshev points. Coefficients are then rounded one at a time, and the
rest are fitted again to make up for each rounding.
"""

from collections.abc import Callable
from dataclasses import dataclass

import made_file
import mpmath as mp
from make_quantile_nodes import NODES_AN_OCTAVE, quantile

mp.mp.dps = 100
POINTS = 160
LAWSON_ROUNDS = 24
SIGNIFICAND_BITS = {"F32": 24, "F64": 53}
# A double whose low word is 0 fits into a GPU's instruction, and so needs no register.
SHORT_DOUBLE_BITS = 21

# x -> (the polynomial's ideal value, the result's relative error per unit of its error)
Target = Callable[[mp.mpf], tuple[mp.mpf, mp.mpf]]


@dataclass(frozen=True)
class Sample:
    terms: list[mp.mpf]  # what each coefficient multiplies
    value: mp.mpf
    scale: mp.mpf


@dataclass(frozen=True)
class Polynomial:
    name: str
    precision: str
    meaning: str
    samples: list[Sample]
    roundings: list[tuple[int, int]]  # in turn, a coefficient and its number of bits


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


def chebyshev_points(low: mp.mpf, high: mp.mpf, count: int) -> list[mp.mpf]:
    middle, radius = (high + low) / 2, (high - low) / 2
    return [middle + radius * mp.cospi(mp.mpf(2 * i + 1) / (2 * count)) for i in range(count)]


def quantile_series(precision: str) -> Polynomial:
    """The series of quantile.h, fitted round some nodes: most near the middle, where v is large."""
    degree = 2 if precision == "F32" else 6
    powers = [(i, k) for k in range(degree // 2 + 1) for i in range(degree - 2 * k + 1)]
    places = [(-2, step) for step in (1, 4, 8, 16, 24, 31, NODES_AN_OCTAVE)]
    places += [(exponent, step) for exponent in (-3, -4, -6, -10, -30) for step in (1, 16)]
    samples = []
    for exponent, step in places:
        spacing = mp.ldexp(1, exponent) / NODES_AN_OCTAVE
        node = (NODES_AN_OCTAVE + step) * spacing
        z0 = quantile(node)
        for offset in chebyshev_points(-spacing / 2, min(spacing / 2, 0.5 - node), 14):
            v, z = offset / mp.npdf(z0), quantile(node + offset)
            terms = [(z0 * v) ** i * v ** (2 * k) for i, k in powers]
            samples.append(Sample(terms, (z - z0) / v, abs(v / z)))
    degrees = sorted((i + 2 * k, n) for n, (i, k) in enumerate(powers))
    roundings = [
        (n, SIGNIFICAND_BITS[precision] if d < 4 else SHORT_DOUBLE_BITS) for d, n in degrees
    ]
    meaning = f"z = z0 + v P(z0 v, v^2), to degree {degree} in v"
    return Polynomial("QUANTILE", precision, meaning, samples, roundings)


def polynomials(precision: str) -> list[Polynomial]:
    half_log2 = mp.log(2) / 2 * mp.mpf("1.001")
    root2 = mp.sqrt(2)
    # The counts are of terms in f32, of terms in f64, and of the last ones that are short.
    rows: list[tuple[str, tuple[int, int, int], mp.mpf, mp.mpf, Target, str]] = [
        ("LOG", (8, 20, 12), 2 - 2 * root2, 2 - root2, minus_two_log,
         "-2 ln(1 - h/2) = h + h^2 P(h)"),
        ("EXP", (6, 11, 5), -half_log2, half_log2, exponential, "exp r = 1 + r P(r)"),
        ("SIN", (4, 7, 3), mp.mpf(0), mp.mpf(1), sine, "sin(x pi/4) = x P(x^2)"),
        ("COS", (3, 7, 3), mp.mpf(0), mp.mpf(1), cosine, "cos(x pi/4) = 1 + x^2 P(x^2)"),
    ]  # fmt: skip
    result = []
    for name, (terms_f32, terms_f64, short), low, high, target, meaning in rows:
        terms, full = (
            (terms_f32, terms_f32) if precision == "F32" else (terms_f64, terms_f64 - short)
        )
        powers = range(terms)
        points = chebyshev_points(low, high, POINTS)
        samples = [Sample([x**k for k in powers], *target(x)) for x in points]
        roundings = [(k, SHORT_DOUBLE_BITS) for k in powers[full:]]
        roundings += [(k, SIGNIFICAND_BITS[precision]) for k in powers[:full]]
        result.append(Polynomial(name, precision, meaning, samples, roundings))
    return [*result, quantile_series(precision)]


def fit(polynomial: Polynomial) -> tuple[list[mp.mpf], mp.mpf]:
    """The rounded coefficients, and their greatest relative error."""
    samples = polynomial.samples
    columns = list(zip(*([*sample.terms, sample.value] for sample in samples), strict=True))
    count = len(columns) - 1

    def errors(coefficients: list[mp.mpf]) -> list[mp.mpf]:
        return [abs(mp.fdot(coefficients, s.terms) - s.value) * s.scale for s in samples]

    def normal_equations(weights: list[mp.mpf]) -> list[list[mp.mpf]]:
        weighted = [[w * x for w, x in zip(weights, terms, strict=True)] for terms in columns[:-1]]
        upper = [[mp.fdot(weighted[i], column) for column in columns[i:]] for i in range(count)]
        return [[upper[j][i - j] for j in range(i)] + upper[i] for i in range(count)]

    def solve(equations: list[list[mp.mpf]], fixed: dict[int, mp.mpf]) -> list[mp.mpf]:
        free = [i for i in range(count) if i not in fixed]
        matrix = [[equations[i][j] for j in free] for i in free]
        right = [equations[i][-1] - sum(equations[i][j] * fixed[j] for j in fixed) for i in free]
        solved = fixed | dict(zip(free, mp.lu_solve(matrix, right), strict=True))
        return [solved[i] for i in range(count)]

    weights = [sample.scale**2 for sample in samples]
    for _ in range(LAWSON_ROUNDS):
        residuals = errors(solve(normal_equations(weights), {}))
        worst = max(residuals)
        weights = [w * residual / worst for w, residual in zip(weights, residuals, strict=True)]

    equations = normal_equations(weights)
    rounded: dict[int, mp.mpf] = {}
    for index, bits in polynomial.roundings:
        rounded[index] = mp.fadd(solve(equations, rounded)[index], 0, prec=bits)
    coefficients = [rounded[i] for i in range(count)]
    return coefficients, max(errors(coefficients))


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
    arguments = made_file.parser(__doc__).parse_args()
    made_file.print_or_check(header(), arguments)


if __name__ == "__main__":
    main()
