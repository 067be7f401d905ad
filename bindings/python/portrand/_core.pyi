from typing import Any, final

VERSION: int

@final
class View:
    """An array's memory, with the stream on which to use it."""

    type: int  # a portrandDataType_t, negated for booleans, or 0
    writable: bool
    @property
    def device(self) -> int: ...  # -1 for the host
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def strides(self) -> tuple[int, ...]: ...

def borrow(array: object, exchange_table: object, /) -> View | None: ...
def take(capsule: object, stream: int, /) -> View: ...
def wait_for(view: View, /) -> None: ...
def is_capturing(view: View, /) -> bool: ...
def fold_in(seed: int, stream: int, i: int, /) -> tuple[int, int]: ...

# These two give whether something on the host was bad. The caller has checked the views' shapes.
def fill(
    key: tuple[int, int],
    counter: int | None,
    law: int,
    parameters: tuple[Any, ...],
    output: View,
    whole: tuple[int, ...] | None,
    start: tuple[int, ...] | None,
    /,
) -> bool: ...
def tabulate(weights: View, table: View, /) -> bool: ...
def fill_whole(call: tuple[Any, ...], output: View, /) -> bool: ...  # see Library.fill_whole
def table_size(count: int, /) -> int: ...
def open_generator(
    type: int,
    portable: bool,
    device: int,
    dialect: int,
    seed: int | None,
    offset: int,
    dimensions: int,
    /,
) -> object: ...

# It does nothing, and gives False, unless the output is packed.
def generate(generator: object, law: int, parameters: tuple[Any, ...], output: View, /) -> bool: ...
def save(generator: object, /) -> bytes: ...
def load(generator: object, checkpoint: bytes, /) -> None: ...
def list_laws() -> list[tuple[str, int, int]]: ...
def list_generators() -> list[tuple[str, int, int, int, int]]: ...
