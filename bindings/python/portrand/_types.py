"""The types of elements, and the library's table of laws."""

from typing import Any, NamedTuple

import numpy as np

from . import _core

# The values of portrandDataType_t. A view of booleans has the negative of a byte's.
TYPES = {
    "bool": -2, "uint8": 2, "uint16": 3, "uint32": 4, "uint64": 5, "int32": 6, "int64": 7,
    "float16": 8, "bfloat16": 9, "float32": 10, "float64": 11,
}  # fmt: skip
NAMES = {number: name for name, number in TYPES.items()}
_NUMPY_NAMES = {np.dtype(name): name for name in TYPES if name != "bfloat16"}  # str() is slow


class Law(NamedTuple):
    name: str
    number: int
    dtypes: tuple[str, ...]  # the default first


def _laws() -> dict[str, Law]:
    order = "float64 float32 int64 int32 uint32 uint64 bool uint16 uint8 float16 bfloat16".split()  # noqa: SIM905
    rows: dict[tuple[str, int], set[str | None]] = {}
    for name, number, dtype in _core.list_laws():
        rows.setdefault((name, number), {"bool"} if name == "bernoulli" else set()).add(
            NAMES.get(dtype)
        )
    return {
        name: Law(name, number, tuple(dtype for dtype in order if dtype in dtypes))
        for (name, number), dtypes in rows.items()
    }


LAWS = _laws()


def name_of(dtype: Any) -> str:
    """The name of a dtype of NumPy, PyTorch or JAX, or of anything that `numpy.dtype` takes."""
    if type(dtype).__module__ == "torch":
        return str(dtype).removeprefix("torch.")
    if isinstance(dtype, str) and dtype in TYPES:
        return dtype
    kind = np.dtype(dtype)
    return _NUMPY_NAMES.get(kind) or str(kind)


def require_dtype(law: Law, dtype: str) -> str:
    if dtype not in law.dtypes:
        raise TypeError(f"{law.name} comes as {', '.join(law.dtypes)}; not as {dtype}")
    return dtype
