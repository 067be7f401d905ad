"""Keys, and the key with a counter that `default_rng` gives."""

import secrets
from typing import Any, SupportsIndex

import numpy as np

from . import _core
from ._calls import Options, Size, draw, whole_number
from ._libraries import KNOWN, NUMPY, refuse_tracing
from ._selections import Selections
from ._types import LAWS, name_of


def seed_from(seed: SupportsIndex | None) -> int:
    return secrets.randbits(64) if seed is None else whole_number(seed, "the seed")


class Keyed(Selections):
    """What draws from a key, and from a counter if it has one."""

    __slots__ = ("_bits", "_calls")
    _bits: tuple[int, int]
    _calls: list[int]  # empty without a counter

    def _draw(
        self,
        law: str,
        parameters: tuple[Any, ...],
        size: Size,
        options: Options,
        length: int | None = None,
    ) -> Any:
        """Makes the commonest calls at once, and leaves the rest to `draw`."""
        refuse_tracing()
        counter = _core.take_turn(self._calls) if self._calls else None
        row = LAWS[law]
        call = self._bits, counter, row.number, parameters
        out = options.get("out")
        try:
            library = size is None and KNOWN.get(type(out))
            if library and len(options) == 1 and library.fill_whole(call, out):
                return out
            dtype = options.get("dtype")
            simple = length is None and len(options) == ("out" in options) + ("dtype" in options)
            if simple and out is not None:
                if (
                    library
                    and dtype is None
                    and len(options) == 2
                    and library.fill_whole(call, out)
                ):
                    return out
            elif simple and (size is None or (type(size) is int and 0 <= size < 1 << 32)):
                dtype = row.dtypes[0] if dtype is None else name_of(dtype)
                if dtype in row.dtypes and dtype != "bfloat16":
                    array = np.empty(() if size is None else size, dtype)
                    if NUMPY.fill_whole(call, array):
                        return array.item() if size is None else array
            return draw(self._bits, counter, row, parameters, size, options, length)
        except Exception:
            if counter is not None:
                _core.return_turn(self._calls, counter)
            raise


class Key(Keyed):
    """128 bits from which arrays are made. It never changes, so a call always gives one array.

    Calls of different distributions share their random bits, so use a child for each array.
    """

    __slots__ = ()

    def __init__(self, seed: SupportsIndex | None = None, stream: SupportsIndex = 0) -> None:
        self._bits = seed_from(seed), whole_number(stream, "the stream")
        self._calls = []

    @property
    def seed(self) -> int:
        """The first 64 bits."""
        return self._bits[0]

    @property
    def stream(self) -> int:
        """The other 64, which are 0 unless this is a child."""
        return self._bits[1]

    def fold_in(self, i: SupportsIndex) -> "Key":
        """Child `i`, from 0 to 2^64 - 1: that of a step, a rank or the hash of a name."""
        return Key(*_core.fold_in(*self._bits, whole_number(i, "the child's number")))

    def split(self, n: SupportsIndex = 2) -> list["Key"]:
        """Children 0 to `n` - 1."""
        return [self.fold_in(i) for i in range(whole_number(n, "the number of children", 32))]

    def spawn(self, n_children: SupportsIndex) -> list["Key"]:
        """The same as `split`."""
        return self.split(n_children)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Key) and self._bits == other._bits

    def __hash__(self) -> int:
        return hash(self._bits)

    def __reduce__(self) -> tuple[Any, ...]:
        return Key, self._bits

    def __repr__(self) -> str:
        return f"portrand.Key({self.seed}, {self.stream})"


class Rng(Keyed):
    """A key and a counter. Each call gives new numbers, and threads may share it."""

    __slots__ = ("_children",)

    def __init__(self, key: Key, calls: int = 0, children: int = 0) -> None:
        self._bits = key._bits
        self._calls = [whole_number(calls, "the number of calls")]
        self._children = [whole_number(children, "the number of children")]

    @property
    def key(self) -> Key:
        """The key that it started from."""
        return Key(*self._bits)

    @property
    def seed(self) -> int:
        """The key's seed."""
        return self._bits[0]

    def spawn(self, n_children: SupportsIndex) -> list["Rng"]:
        """Independent children. Each call gives new ones, and changes no numbers of this one."""
        count = whole_number(n_children, "the number of children", 32)
        return [Rng(self.key.fold_in(_core.take_turn(self._children))) for _ in range(count)]

    def __reduce__(self) -> tuple[Any, ...]:
        return Rng, (self.key, *self._calls, *self._children)

    def __repr__(self) -> str:
        return f"portrand.Rng({self.key!r}, {self._calls[0]}, {self._children[0]})"


def key(seed: SupportsIndex | None = None) -> Key:
    """The key of a seed from 0 to 2^64 - 1. Without one, the system's entropy gives it."""
    return Key(seed)


def default_rng(seed: SupportsIndex | Key | Rng | None = None) -> Rng:
    """A generator like NumPy's, from a seed, a key or the system's entropy."""
    if isinstance(seed, Rng):
        return seed
    return Rng(seed if isinstance(seed, Key) else Key(seed))
