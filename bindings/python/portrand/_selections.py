"""Permutations and choices. C makes the indices, and the array's own library takes the elements."""

from __future__ import annotations

import math
from collections.abc import MutableSequence
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._calls import (
    Options,
    Size,
    Target,
    as_parameter,
    box_of,
    copy_into,
    output_for,
    shape_in,
    shape_of,
    target_of,
    view_beside,
    whole_number,
)
from ._distributions import Distributions
from ._libraries import NUMPY, Jax, Library, library_of, refuse_tracing
from ._types import LAWS, NAMES

if TYPE_CHECKING:
    from typing_extensions import Unpack

BAD_WEIGHTS = "p must be finite, not negative and not all 0"


def _population(x: Any, axis: int) -> tuple[Any, int, int]:
    """The array, or None for a number; its axis from 0 up; and that axis's length."""
    array = x if library_of(x) or isinstance(x, int) else np.asarray(x)
    shape = shape_in(array)
    if not shape:
        return None, 0, whole_number(x, "the number of elements")
    axis = np.lib.array_utils.normalize_axis_index(axis, len(shape))
    return array, axis, shape[axis]


def _index_options(array: Any, options: Options) -> Options:
    if array is None:
        return options
    target_of(options, ())
    if options.get("like") is not None or options.get("dtype") is not None:
        raise TypeError(
            "the result has the array's own library and dtype; leave out like and dtype"
        )
    return {"like": array, "shard": options.get("shard")}


def _take(array: Any, indices: Any, axis: int, options: Options) -> Any:
    if array is None:
        return indices
    taken = array[(slice(None),) * axis + (indices,)]
    if (out := options.get("out")) is None:
        return taken
    if getattr(out, "dtype", None) != taken.dtype:
        raise TypeError(f"out must be of the array's dtype, {taken.dtype}")
    copy_into(out, taken)
    return out


def _table_of(weights: Any, target: Target) -> _core.View:
    """It lies in the target's memory, and is made in the order of its stream."""
    size = _core.table_size(shape_in(weights)[0])
    if size == 0:
        raise ValueError("p must have from 1 to 2^32 weights")
    on_host = target.library.on_host(target.like)
    library, like = (NUMPY, None) if on_host else target
    table = library.empty((size // 4,), "int32", like)[1]
    if not on_host and library_of(weights) is NUMPY:
        _require_good(weights)
    view = view_beside(weights, target, table.device)
    if _core.tabulate(view, table):
        raise ValueError(BAD_WEIGHTS)
    if type(library) in (Library, Jax):
        _core.wait_for(table)  # as they may free a copy of the weights at once
    return table


def _require_good(weights: Any) -> None:
    if not (((weights >= 0) & (weights < math.inf)).all() and (weights > 0).any()):
        raise ValueError(BAD_WEIGHTS)


class Selections(Distributions):
    __slots__ = ()

    def permutation(self, x: Any, axis: int = 0, **options: Unpack[Options]) -> Any:
        """0 to `x` - 1 in random order, or a copy of the array `x` that is shuffled along an axis.

        A shard is one slice of that axis, and costs only its own size.
        """
        array, axis, length = _population(x, axis)
        indices = self._draw("permutation", (length,), length, _index_options(array, options))
        return _take(array, indices, axis, options)

    def shuffle(self, x: Any, axis: int = 0) -> None:
        """Shuffles an array or a list in place, into the order that `permutation` would give."""
        if isinstance(x, MutableSequence) and axis == 0:
            for i, item in enumerate([x[i] for i in self.permutation(len(x)).tolist()]):
                x[i] = item
        elif library_of(x) and shape_in(x):
            self.permutation(x, axis, out=x)
        else:
            raise TypeError("shuffle takes an array with an axis, or a list along axis 0")

    def choice(
        self,
        a: Any,
        size: Size = None,
        replace: bool = True,
        p: Any = None,
        axis: int = 0,
        shuffle: bool = True,
        **options: Unpack[Options],
    ) -> Any:
        """Elements of the array `a`, or numbers below `a`, in proportion to the weights `p`.

        The weights need not add up to 1. The order is random whatever `shuffle` says.
        """
        array, axis, length = _population(a, axis)
        given, options = options, _index_options(array, options)
        if size is None and options.get("shard") is None and (out := given.get("out")) is not None:
            size = shape_in(out)[axis : axis + 1 + len(shape_in(out)) - (len(shape_in(array)) or 1)]
        count = 1 if size is None else math.prod(shape_of(size))
        if count > length and (not replace or length == 0):
            raise ValueError(f"there are {length} elements, too few to choose {count}")
        if p is None:
            law, parameters = (
                ("integer", (0, max(length - 1, 0))) if replace else ("permutation", (length,))
            )
            return _take(array, self._draw(law, parameters, size, options), axis, given)

        refuse_tracing()
        target = target_of(options, (p,))
        weights = as_parameter(p)
        if shape_in(weights) != (length,):
            raise ValueError(
                f"p has the shape {shape_in(weights)}, and there are {length} elements"
            )
        if options.get("out") is None and target.like is not None and target.library is not NUMPY:
            options = {**options, "like": target.like}
        if not replace:
            indices = self._race(weights, size, target, options)
        else:
            if array is not None and library_of(weights) is not NUMPY:
                _require_good(weights)  # a bad index could not be told from a good element
            indices = self._draw("choice", (_table_of(weights, target),), size, options)
        return _take(array, indices, axis, given)

    def _race(self, weights: Any, size: Size, target: Target, options: Options) -> Any:
        """The first to finish, each after an exponential time at the rate of its weight."""
        whole = () if size is None else shape_of(size)
        start, shape = box_of(whole, options.get("shard"))
        _require_good(weights)
        if int((weights > 0).sum()) < math.prod(whole):
            raise ValueError("p has fewer weights above 0 than the number to choose")
        result, view = output_for(LAWS["permutation"], target, shape, options)
        library: Library = library_of(weights) or NUMPY
        wide = "float64" if library.has("float64") else "float32"
        times = self._draw(
            "exponential", (1.0,), shape_in(weights), {"like": weights, "dtype": wide}
        )
        with np.errstate(all="ignore"):
            # With an array on each side, no library swaps the division for a multiplication.
            rates = library.cast(weights, wide)
            rates = rates / (rates * 0 + rates.max())
            order = library.order((weights == 0) * 1 - rates / times)
        box = tuple(slice(first, first + n) for first, n in zip(start, shape, strict=True))
        chosen = order[: math.prod(whole)].reshape(whole)[(*box, ...)]
        if library is NUMPY and target.library is not NUMPY:
            chosen = target.library.beside(chosen, target.like)
        chosen = target.library.cast(chosen, NAMES[view.type])
        if options.get("out") is None:
            return chosen.item() if size is None and "like" not in options else chosen
        copy_into(result, chosen)
        return result
