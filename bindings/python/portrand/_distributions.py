"""The methods that keys and `default_rng` share."""

from __future__ import annotations

import builtins
from typing import TYPE_CHECKING, Any

import numpy as np

from ._calls import (
    Options,
    Placing,
    Size,
    as_parameter,
    copy_into,
    shape_in,
    target_of,
    whole_number,
)
from ._libraries import library_of
from ._types import name_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _whole(value: Any) -> Any:
    """So that 1e6 may count trials."""
    return (
        int(value)
        if isinstance(value, float | np.floating) and float(value).is_integer()
        else value
    )


def _before(bound: Any) -> Any:
    """One less, without rounding, and without wrapping round to the greatest integer."""
    if not (library := library_of(bound)):
        return bound - 1
    wide = library.cast(bound, "float64") if "float" in library.dtype(bound) else bound
    return wide - (wide - 1 < wide) * 1


class Distributions:
    """The methods of `numpy.random.Generator`. Every parameter may be an array, and broadcasts.

    `size` is the shape of the whole array. Each method also takes:

    - `dtype`: by default float64 or int64, or that of `out`.
    - `out`: a writable array of any library with DLPack, which is filled and returned.
    - `like`: an array whose library and device the result takes.
    - `shard`: a slice for each axis. Only that part of the whole is made.
    """

    __slots__ = ()

    def _draw(
        self,
        law: str,
        parameters: tuple[Any, ...],
        size: Size,
        options: Options,
        length: int | None = None,
    ) -> Any:
        raise NotImplementedError

    def random(
        self, size: Size = None, dtype: Any = None, out: Any = None, **placing: Unpack[Placing]
    ) -> Any:
        """Uniform on [0, 1)."""
        return self._draw("uniform", (0.0, 1.0, 0), size, {"dtype": dtype, "out": out, **placing})

    def uniform(
        self, low: Any = 0.0, high: Any = 1.0, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """Uniform on [low, high). `high` never appears."""
        return self._draw("uniform", (low, high, 0), size, options)

    def normal(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """Normal, with the mean `loc` and the standard deviation `scale`."""
        return self._draw("normal", (loc, scale), size, options)

    def standard_normal(
        self, size: Size = None, dtype: Any = None, out: Any = None, **placing: Unpack[Placing]
    ) -> Any:
        """Normal, with mean 0 and standard deviation 1."""
        return self._draw("normal", (0.0, 1.0), size, {"dtype": dtype, "out": out, **placing})

    def truncated_normal(
        self, lower: Any, upper: Any, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """Standard normal, given that it lies from `lower` to `upper`. Either may be infinite."""
        return self._draw("truncated_normal", (lower, upper), size, options)

    def lognormal(
        self, mean: Any = 0.0, sigma: Any = 1.0, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """The exponential of a normal value with this mean and standard deviation."""
        return self._draw("lognormal", (mean, sigma), size, options)

    def exponential(self, scale: Any = 1.0, size: Size = None, **options: Unpack[Options]) -> Any:
        """Exponential, with the mean `scale`."""
        return self._draw("exponential", (scale,), size, options)

    def standard_exponential(
        self,
        size: Size = None,
        dtype: Any = None,
        method: str = "zig",
        out: Any = None,
        **placing: Unpack[Placing],
    ) -> Any:
        """Exponential, with mean 1. It is by inversion, whatever `method` says."""
        return self._draw("exponential", (1.0,), size, {"dtype": dtype, "out": out, **placing})

    def gamma(
        self, shape: Any, scale: Any = 1.0, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """Gamma, with the mean `shape * scale`. It is never 0."""
        return self._draw("gamma", (shape, scale), size, options)

    def standard_gamma(
        self,
        shape: Any,
        size: Size = None,
        dtype: Any = None,
        out: Any = None,
        **placing: Unpack[Placing],
    ) -> Any:
        """Gamma, of scale 1."""
        return self._draw("gamma", (shape, 1.0), size, {"dtype": dtype, "out": out, **placing})

    def log_gamma(self, shape: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """The logarithm of a gamma value of scale 1. It is right even where that underflows."""
        return self._draw("log_gamma", (shape,), size, options)

    def beta(self, a: Any, b: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """Beta, with the mean `a / (a + b)`."""
        return self._draw("beta", (a, b), size, options)

    def chisquare(self, df: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """Chi-square, with `df` degrees of freedom."""
        return self._draw("chi_square", (df,), size, options)

    def standard_t(self, df: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """Student's t, with `df` degrees of freedom."""
        return self._draw("student_t", (df,), size, options)

    def f(self, dfnum: Any, dfden: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """F, with these degrees of freedom in the numerator and the denominator."""
        return self._draw("fisher_f", (dfnum, dfden), size, options)

    def standard_cauchy(self, size: Size = None, **options: Unpack[Options]) -> Any:
        """Cauchy, with median 0 and scale 1."""
        return self._draw("cauchy", (0.0, 1.0), size, options)

    def laplace(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """Laplace: its distance from `loc` is exponential, with the mean `scale`."""
        return self._draw("laplace", (loc, scale), size, options)

    def logistic(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """Logistic, with the mean `loc`."""
        return self._draw("logistic", (loc, scale), size, options)

    def gumbel(
        self, loc: Any = 0.0, scale: Any = 1.0, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """Gumbel, the law of greatest values, with the mode `loc`."""
        return self._draw("gumbel", (loc, scale), size, options)

    def weibull(self, a: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """Weibull, of shape `a` and scale 1."""
        return self._draw("weibull", (a,), size, options)

    def pareto(self, a: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """Pareto of shape `a` from 0 up, also called Lomax."""
        return self._draw("pareto", (a,), size, options)

    def rayleigh(self, scale: Any = 1.0, size: Size = None, **options: Unpack[Options]) -> Any:
        """Rayleigh, with the mode `scale`."""
        return self._draw("rayleigh", (scale,), size, options)

    def bernoulli(self, p: Any = 0.5, size: Size = None, **options: Unpack[Options]) -> Any:
        """True with the probability `p`."""
        return self._draw("bernoulli", (p,), size, options)

    def binomial(self, n: Any, p: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """The successes in `n` trials, each with the probability `p`."""
        return self._draw("binomial", (_whole(n), p), size, options)

    def poisson(self, lam: Any = 1.0, size: Size = None, **options: Unpack[Options]) -> Any:
        """Poisson, with the mean `lam`."""
        return self._draw("poisson", (lam,), size, options)

    def geometric(self, p: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """The trials up to and with the first success."""
        return self._draw("geometric", (p,), size, options)

    def negative_binomial(
        self, n: Any, p: Any, size: Size = None, **options: Unpack[Options]
    ) -> Any:
        """The failures before `n` successes."""
        return self._draw("negative_binomial", (n, p), size, options)

    def dirichlet(self, alpha: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """Vectors that add up to 1, along a last axis that `size` leaves out."""
        length = _length_of(alpha, "alpha")
        return self._draw("dirichlet", (alpha, length), size, options, length)

    def multinomial(self, n: Any, pvals: Any, size: Size = None, **options: Unpack[Options]) -> Any:
        """How many of `n` trials had each outcome, along a last axis that `size` leaves out."""
        length = _length_of(pvals, "pvals")
        if shape_in(as_parameter(n)):
            n = (n if library_of(n) else np.asarray(n))[..., None]
        return self._draw("multinomial", (_whole(n), pvals, length), size, options, length)

    def integers(
        self,
        low: Any,
        high: Any = None,
        size: Size = None,
        dtype: Any = None,
        endpoint: bool = False,
        *,
        out: Any = None,
        **placing: Unpack[Placing],
    ) -> Any:
        """Unbiased integers from `low` up to `high`, or from 0 up to `low`.

        The upper bound is left out unless `endpoint` is true.
        """
        options: Options = {"dtype": dtype, "out": out, **placing}
        bounds = (0, low) if high is None else (low, high)
        library, like = target_of(options, bounds)
        least, most = (_whole(as_parameter(bound)) for bound in bounds)
        if not endpoint:
            most = _before(most)
        if out is None and like is not None:
            options["like"] = like
        narrow = library.dtype(out) if out is not None else name_of(dtype or int)
        if dtype is not None and name_of(dtype) != narrow:
            raise TypeError(f"out is of {narrow}, and dtype is {name_of(dtype)}")
        if narrow not in ("bool", "int8", "uint8", "int16", "uint16"):
            return self._draw("integer", (least, most), size, options)

        limits = (0, 1) if narrow == "bool" else (np.iinfo(narrow).min, np.iinfo(narrow).max)
        ends = [
            int(getattr(it, end)()) if library_of(it) else it
            for it, end in ((least, "min"), (most, "max"))
        ]
        if ends[0] < limits[0] or ends[1] > limits[1]:
            raise ValueError(f"{narrow} cannot hold the range from {ends[0]} to {ends[1]}")
        if out is not None:
            size = shape_in(out) if size is None else size
            options.update({"out": None, "like": out})
        values = self._draw("integer", (least, most), size, {**options, "dtype": "int32"})
        if out is None:
            return (
                library.cast(values, narrow)
                if library_of(values)
                else np.dtype(narrow).type(values)
            )
        copy_into(out, library.cast(values, narrow))
        return out

    def bytes(self, length: int) -> builtins.bytes:
        """So many random bytes."""
        values = self._draw("bits", (), whole_number(length, "length"), {"dtype": "uint8"})
        return builtins.bytes(values)


def _length_of(vector: Any, name: str) -> int:
    if shape := shape_in(vector) or np.shape(vector):
        return shape[-1]
    raise ValueError(f"{name} must have a value for each element of a vector")
