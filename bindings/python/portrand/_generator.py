"""The C library's generators."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Any, SupportsIndex, TypedDict

from . import _core
from ._calls import Options, Size, Target, copy_into, output_for, shape_of, target_of, whole_number
from ._keys import seed_from
from ._libraries import HOST, NUMPY, refuse_capture, refuse_tracing
from ._types import LAWS, NAMES

if TYPE_CHECKING:
    from typing_extensions import Unpack

ENGINES = {name: row for name, *row in _core.list_generators()}
DIALECTS = ["own", "curand", "rocrand"]
PROVIDERS = ["portable", "vendor"]
REALS = ("float64", "float32", "float16")

# A graph may outlive its generator, whose position it reads on the device.
_captured: set[object] = set()


class Output(TypedDict, total=False):
    dtype: Any
    out: Any
    like: Any


def _chosen(given: str, name: str, among: Any) -> str:
    choice = str(given).lower().replace("_", "-")
    if choice not in among:
        raise ValueError(f"the {name} is {given!r}; it must be one of {', '.join(among)}")
    return choice


class Generator:
    """A generator of the C library, such as "philox", "xorwow" or "scrambled-sobol32".

    Each call goes on from the last, on whichever device its output is. The dialect says whose
    numbers it gives: "own", "curand" or "rocrand". The provider "vendor" is cuRAND or rocRAND
    itself, which stays on one device and does not pickle.

    Each method takes `dtype`, `out` and `like`, as a key's do. Sobol gives `size` points, as an
    array of shape (size, dimensions).
    """

    def __init__(
        self,
        engine: str = "philox",
        seed: SupportsIndex | None = None,
        *,
        dialect: str = "own",
        offset: SupportsIndex = 0,
        dimensions: SupportsIndex = 1,
        provider: str = "portable",
    ) -> None:
        self._engine = _chosen(engine, "engine", ENGINES)
        self._dialect = _chosen(dialect, "dialect", DIALECTS)
        self._portable = _chosen(provider, "provider", PROVIDERS) == "portable"
        _, takes_seed, makes_points, _ = ENGINES[self._engine]
        takes_seed = takes_seed and (self._portable or not makes_points)
        if seed is not None and not takes_seed:
            raise ValueError(f"{self._engine} takes no seed")
        self._seed = seed_from(seed) if takes_seed else None
        self._offset = whole_number(offset, "the offset")
        self._dimensions = whole_number(dimensions, "the number of dimensions", 31)
        if self._dimensions == 0 or (self._dimensions > 1 and not makes_points):
            raise ValueError(f"{self._engine} cannot have {self._dimensions} dimensions")
        self._lock = threading.Lock()
        self._handles = {HOST: self._open(HOST)} if self._portable else {}
        self._device: int | None = None  # whose handle has the position, once it has moved
        self._streams: dict[int, object] = {}  # a handle's stream must last until its next call

    @property
    def seed(self) -> int | None:
        """The seed, or None if the engine takes none."""
        return self._seed

    def bits(self, size: Size = None, **output: Unpack[Output]) -> Any:
        """Raw words: uint32 by default, or uint64 from 64-bit Sobol."""
        _, _, makes_points, word_bits = ENGINES[self._engine]
        dtypes = ("uint32", "uint64", "uint16", "uint8")
        return self._draw("bits", dtypes[makes_points and word_bits == 64 :], (), size, output)

    def uniform(self, size: Size = None, **output: Unpack[Output]) -> Any:
        """Uniform on (0, 1], as in cuRAND and rocRAND."""
        return self._draw("uniform", REALS, (0.0, 1.0, 1), size, output)

    def normal(
        self, loc: float = 0.0, scale: float = 1.0, size: Size = None, **output: Unpack[Output]
    ) -> Any:
        """Normal, with the mean `loc` and the standard deviation `scale`."""
        return self._draw("normal", REALS, (loc, scale), size, output)

    def lognormal(
        self, mean: float = 0.0, sigma: float = 1.0, size: Size = None, **output: Unpack[Output]
    ) -> Any:
        """The exponential of a normal value with this mean and standard deviation."""
        return self._draw("lognormal", REALS, (mean, sigma), size, output)

    def poisson(self, lam: float = 1.0, size: Size = None, **output: Unpack[Output]) -> Any:
        """Poisson with the mean `lam`, as uint32."""
        return self._draw("poisson", ("uint32",), (lam,), size, output)

    def _open(self, device: int) -> object:
        number, _, makes_points, _ = ENGINES[self._engine]
        dialect, dimensions = DIALECTS.index(self._dialect), self._dimensions * makes_points
        return _core.open_generator(
            number, self._portable, device, dialect, self._seed, self._offset, dimensions
        )

    def _handle_on(self, device: int) -> object:
        moves = self._device not in (None, device)
        if moves and not self._portable:
            raise ValueError("a vendor's generator stays on the device of its first call")
        if device not in self._handles:
            self._handles[device] = self._open(device)
        if moves and self._device is not None:
            _core.load(self._handles[device], _core.save(self._handles[self._device]))
        self._device = device
        return self._handles[device]

    def _shape_of(self, size: Size, target: Target, out: Any) -> tuple[int, ...]:
        makes_points = ENGINES[self._engine][2]
        shape = (
            shape_of(size)
            if size is not None
            else ()
            if out is None
            else target.library.output(out).shape
        )
        if not makes_points or (size is None and len(shape) == 1 == self._dimensions):
            return shape
        if len(shape) > 2 or shape[1:] not in ((), (self._dimensions,)):
            raise ValueError(f"points have the shape (n, {self._dimensions}), not {shape}")
        return (*shape[:1], self._dimensions)

    def _draw(
        self,
        name: str,
        dtypes: tuple[str, ...],
        parameters: tuple[Any, ...],
        size: Size,
        output: Output,
    ) -> Any:
        refuse_tracing()
        if "shard" in output:
            raise TypeError("a generator takes no shard; give it an offset, or use a key")
        options: Options = {**output, "shard": None}
        law, target, out = (
            LAWS[name]._replace(dtypes=dtypes),
            target_of(options, ()),
            output.get("out"),
        )
        shape = self._shape_of(size, target, out)
        # C gives one dimension after another.
        turned = len(shape) == 2 and self._dimensions > 1
        result, view = output_for(
            law, target, shape[::-1] if turned and out is None else shape, options
        )
        refuse_capture(view)
        library, like = (NUMPY, None) if view.device == HOST and out is not None else target
        with self._lock:
            handle = self._handle_on(view.device)
            if _core.is_capturing(view):
                _captured.add(handle)
            if (turned and out is not None) or not _core.generate(
                handle, law.number, parameters, view
            ):
                dtype = NAMES[view.type]
                packed, view = library.empty(shape[::-1] if turned else shape, dtype, like)
                _core.generate(handle, law.number, parameters, view)
                library.finish(packed, view)
                packed = packed.T if turned else packed
                copy_into(target.library.to_numpy(out) if like is None else out, packed)
            self._streams[view.device] = target.library.stream(result)
        target.library.finish(result, view)
        if out is None and turned:
            return result.T
        return result.item() if not shape and size is None and target.like is None else result

    def __reduce__(self) -> tuple[Any, ...]:
        if not self._portable:
            raise TypeError("a vendor's generator cannot be saved; a portable one can")
        with self._lock:
            saved = None if self._device is None else _core.save(self._handles[self._device])
        settings = self._engine, self._seed, self._dialect, self._offset, self._dimensions
        return Generator, (), (*settings, saved)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        engine, seed, dialect, offset, dimensions, saved = state
        Generator.__init__(
            self, engine, seed, dialect=dialect, offset=offset, dimensions=dimensions
        )
        if saved is not None:
            _core.load(self._handle_on(HOST), saved)

    def __repr__(self) -> str:
        return f"portrand.Generator({self._engine!r}, {self._seed}, dialect={self._dialect!r})"
