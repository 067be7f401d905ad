"""From a call's arguments to its output, its shard and its views of parameters."""

import math
import operator
from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

import numpy as np

from . import _core
from ._core import View
from ._libraries import HOST, NUMPY, Library, Shape, library_of, refuse_capture, require_array
from ._types import NAMES, Law, name_of, require_dtype

Size = int | np.integer[Any] | Sequence[int] | None
NUMBERS = (float, int)
MOST_ELEMENTS = 1 << 56


class Placing(TypedDict, total=False):
    like: Any
    shard: slice | Sequence[slice] | None


class Options(Placing, total=False):
    dtype: Any
    out: Any


class Target(NamedTuple):
    """The library and the device that a call works on."""

    library: Library
    like: Any


def whole_number(value: Any, name: str, bits: int = 64) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None
    if not 0 <= number < 1 << bits:
        raise ValueError(f"{name} is {number}; it must be from 0 to 2^{bits} - 1")
    return number


def shape_of(size: Any) -> Shape:
    sizes = size if isinstance(size, Sequence) or np.ndim(size) else (size,)
    shape = tuple(whole_number(length, "a size", 1024) for length in sizes)
    if len(shape) > 8:
        raise ValueError(f"the size has {len(shape)} dimensions; the most is 8")
    return shape


def box_of(whole: Shape, shard: Any) -> tuple[Shape, Shape]:
    """The start and the shape of a shard. Axes that it leaves out are whole."""
    slices = () if shard is None else tuple(shard) if isinstance(shard, Sequence) else (shard,)
    if not all(isinstance(part, slice) for part in slices):
        raise TypeError(f"shard must be a slice, or one for each axis, not {shard!r}")
    if len(slices) > len(whole):
        raise ValueError(f"the shard has {len(slices)} axes, and the size {len(whole)}")
    slices += (slice(None),) * (len(whole) - len(slices))
    ends = [part.indices(length) for part, length in zip(slices, whole, strict=True)]
    if any(step != 1 for _, _, step in ends):
        raise ValueError("a shard's slices must have a step of 1")
    return tuple(end[0] for end in ends), tuple(max(0, end[1] - end[0]) for end in ends)


def target_of(options: Options, arrays: Sequence[Any]) -> Target:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"there is no argument {min(unknown)!r}")
    out, like = options.get("out"), options.get("like")
    if out is not None and like is not None:
        raise TypeError("give out or like, not both")
    if out is not None or like is not None:
        array, name = (like, "like") if out is None else (out, "out")
        return Target(require_array(array, name), array)
    targets = [Target(library, array) for array in arrays if (library := library_of(array))]
    return min(
        targets,
        key=lambda it: (it.library.on_host(it.like), it.library is NUMPY),
        default=Target(NUMPY, None),
    )


def as_parameter(value: Any) -> Any:
    """A number, a NumPy array, or an array on a GPU. An array is of a type that C reads."""
    library = library_of(value)
    if library and not library.on_host(value):
        dtype = library.dtype(value)
        if "complex" in dtype or dtype == "uint64":
            raise TypeError(f"a parameter on a GPU cannot be of {dtype}")
        wanted = "int64" if "int" in dtype else "float32"
        return value if dtype in ("float32", "float64", "int64") else library.cast(value, wanted)
    if isinstance(value, NUMBERS):
        return value
    array = np.asarray(library.to_numpy(value) if library else value)
    if array.dtype.kind not in "biuf" and array.dtype.name != "bfloat16":
        raise TypeError(f"a parameter must be a real number or an array of them, not {value!r}")
    if array.dtype == np.uint64 and array.ndim and array.size and array.max() >= 1 << 63:
        raise ValueError("an array of parameters holds 2^63 or more")
    if array.ndim == 0:
        return array.item()
    wanted = "float32" if array.dtype == np.float32 else "float64"
    return np.require(array, "int64" if array.dtype.kind in "biu" else wanted, "A")


def shape_in(parameter: Any) -> Shape:
    return tuple(getattr(parameter, "shape", ()))


def output_for(law: Law, target: Target, shape: Shape, options: Options) -> tuple[Any, View]:
    out, dtype = options.get("out"), options.get("dtype")
    if out is None:
        dtype = next(filter(target.library.has, law.dtypes)) if dtype is None else name_of(dtype)
        return target.library.empty(shape, require_dtype(law, dtype), target.like)
    view = target.library.output(out)
    found = require_dtype(law, NAMES.get(view.type) or target.library.dtype(out))
    if dtype is not None and name_of(dtype) != found:
        raise TypeError(f"out is of {found}, and dtype is {name_of(dtype)}")
    check_writable(view, shape)
    return out, view


def copy_into(out: Any, values: Any) -> None:
    library = require_array(out, "out")
    check_writable(library.output(out), shape_in(values))
    if type(library) is Library and library.on_host(out):
        out = np.from_dlpack(out)
    out[...] = values


def check_writable(view: View, shape: Shape) -> None:
    """Raises what a fill would, for an output that the library writes in portrand's place."""
    if view.shape != shape:
        raise ValueError(f"out has the shape {view.shape}, and the call makes {shape}")
    if not view.writable:
        raise ValueError("out is read-only")
    covered = 1
    for stride, count in sorted(zip(map(abs, view.strides), shape, strict=True)):
        if count > 1 and stride < covered and all(shape):
            raise ValueError("out's strides interleave its axes, or make its elements overlap")
        covered += stride * (count - 1)


def view_beside(parameter: Any, target: Target, device: int) -> View:
    """A view in the output's memory. It keeps any copy alive."""
    library = require_array(parameter, "a parameter")
    if library is NUMPY and device == HOST:
        return NUMPY.view(parameter)
    if library is NUMPY:
        return target.library.view(target.library.beside(parameter, target.like))
    view = library.view(parameter)
    if type(library) is not type(target.library) or view.device != device:
        raise ValueError("a parameter on a GPU must be of the output's library, and on its device")
    return view


def check_on_host(law: Law, parameters: Sequence[Any], dtype: str, length: int | None) -> None:
    """Raises for the first bad element, by a trial into other memory."""
    shape = np.broadcast_shapes(*map(shape_in, parameters), (length,) if length else ())
    width = int("".join(filter(str.isdigit, dtype)) or 8)
    trial, view = NUMPY.empty(shape, f"uint{width}", None)
    view.type = next(number for number, name in NAMES.items() if name == dtype)
    views = tuple(NUMPY.view(it) if shape_in(it) else it for it in parameters)
    if not _core.fill((0, 0), None, law.number, views, view, None, None):
        return
    if length:
        raise ValueError(
            "alpha must be from 1e-30 to 1e30"
            if law.name == "dirichlet"
            else "n must be whole and below 2^32, and pvals from 0 to 1 with a sum of at most 1"
        )
    # A bad element is NaN or the greatest integer, and a scalar call says why.
    marks = {"float16": 0x7E00, "bfloat16": 0x7FC0, "float32": 0x7FC << 20, "float64": 0x7FF8 << 48}
    mark = marks.get(dtype, (1 << (width - dtype.startswith("int"))) - 1)
    single = NUMPY.empty((), f"uint{width}", None)[1]
    single.type = view.type
    for place in map(tuple, np.argwhere(trial == mark)):
        values = (
            np.broadcast_to(it, shape)[place].item() if shape_in(it) else it for it in parameters
        )
        wholes = tuple(
            int(it) if isinstance(it, float) and it.is_integer() else it for it in values
        )
        try:
            _core.fill((0, 0), None, law.number, wholes, single, None, None)
        except (TypeError, ValueError) as error:
            raise ValueError(f"at element {tuple(map(int, place))}, {error}") from None


def draw(
    key: tuple[int, int],
    counter: int | None,
    law: Law,
    given: tuple[Any, ...],
    size: Size,
    options: Options,
    length: int | None = None,
) -> Any:
    """Any keyed call. `length` is that of a law's vectors, which `size` leaves out."""
    target = target_of(options, given)
    parameters: list[Any] = [it if isinstance(it, View) else as_parameter(it) for it in given]
    shapes = [shape_in(it) for it in parameters if not isinstance(it, View)]
    vector = () if length is None else (length,)
    out, shard = options.get("out"), options.get("shard")
    if size is not None:
        whole = shape_of(shape_of(size) + vector)
    elif out is None:
        whole = shape_of(np.broadcast_shapes(*shapes, vector))
    elif shard is None:
        whole = target.library.output(out).shape
    else:
        raise TypeError("a shard needs size, the shape of the whole array")
    start, shape = box_of(whole, shard)
    for own in shapes:
        fits = zip(
            own[::-1], whole[::-1], (shape[: len(shape) - len(vector)] + vector)[::-1], strict=False
        )
        if len(own) > len(whole) or any(n not in (1, all_of, part) for n, all_of, part in fits):
            raise ValueError(f"a parameter of shape {own} does not broadcast to {whole}")
    result, view = output_for(law, target, shape, options)
    if math.prod(whole) > MOST_ELEMENTS or max(whole, default=0) > MOST_ELEMENTS:
        raise ValueError(f"the size {whole} has more than 2^56 elements")
    refuse_capture(view)

    arrays = [it for it in parameters if library_of(it)]
    views = tuple(
        view_beside(it, target, view.device) if library_of(it) else it for it in parameters
    )
    if view.device == HOST and out is not None and arrays:
        memory = target.library.to_numpy(out)
        views = tuple(
            NUMPY.view(it.copy())
            if library_of(it) and np.may_share_memory(it, memory)
            else its_view
            for it, its_view in zip(parameters, views, strict=True)
        )

    def check() -> None:
        cut = [_part_of(it, whole, start, shape, len(vector)) for it in parameters]
        check_on_host(law, cut, NAMES[view.type], length)

    checks_first = out is not None or view.device != HOST
    if checks_first and arrays and all(library_of(it) is NUMPY for it in arrays):
        check()
    if _core.fill(key, counter, law.number, views, view, whole, start):
        check()
    target.library.finish(result, view)
    is_scalar = size is None and not whole and target.like is None
    return result.item() if is_scalar else result


def _part_of(parameter: Any, whole: Shape, start: Shape, shape: Shape, kept: int) -> Any:
    """What a shard reads of a parameter. The last `kept` axes stay whole."""
    own = shape_in(parameter)
    cuts = (
        slice(start[axis], start[axis] + shape[axis]) if own[axis] == whole[axis] else slice(None)
        for axis in range(-len(own), -kept)
    )
    return parameter[tuple(cuts)] if own else parameter
