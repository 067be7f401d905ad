"""The array libraries: how each one's arrays are viewed and made, and which stream is current.

None is imported here but NumPy. A caller who has an array of another has imported it.
"""

import math
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from . import _core
from ._core import View
from ._types import NAMES, TYPES, name_of

HOST = -1
Shape = tuple[int, ...]


def export(array: Any, stream: int | None) -> object:
    try:
        try:
            return array.__dlpack__(stream=stream, max_version=(1, 0))
        except TypeError:  # the library is older than DLPack 1
            return array.__dlpack__(stream=stream)
    except BufferError as error:
        raise TypeError(f"the array's memory cannot be shared: {error}") from None


def borrow(array: Any) -> View | None:
    table = getattr(type(array), "__dlpack_c_exchange_api__", None)
    return None if table is None else _core.borrow(array, table)


class Library:
    """Any library with DLPack. Without its stream, the default one is used and waited for."""

    def view(self, array: Any) -> View:
        kind = array.__dlpack_device__()[0]
        default_stream = {2: 1, 13: 1, 10: 0}.get(kind)  # DLPack's, on CUDA and on ROCm
        return borrow(array) or _core.take(export(array, default_stream), 0)

    def output(self, array: Any) -> View:
        return self.view(array)

    def fill_whole(self, call: tuple[Any, ...], out: Any) -> bool:
        """Gives False, having done nothing, unless `call` has only numbers and suits `out`."""
        view = self.output(out)
        refuse_capture(view)
        if done := _core.fill_whole(call, view):
            self.finish(out, view)
        return done

    def stream(self, array: Any) -> object:
        """What keeps the view's stream alive."""
        return None

    def finish(self, array: Any, view: View) -> None:
        if not hasattr(type(array), "__dlpack_c_exchange_api__"):
            _core.wait_for(view)

    def dtype(self, array: Any) -> str:
        return NAMES.get(self.view(array).type, "another dtype")

    def has(self, dtype: str) -> bool:
        return True

    def on_host(self, array: Any) -> bool:
        return array.__dlpack_device__()[0] in (1, 3, 11)

    def to_numpy(self, array: Any) -> Any:
        """Of an array on the host."""
        return np.from_dlpack(array)

    def module(self, array: Any) -> Any:
        if not hasattr(array, "__array_namespace__"):
            raise TypeError(f"portrand cannot make an array like a {type(array).__name__}")
        return array.__array_namespace__()

    def empty(self, shape: Shape, dtype: str, like: Any) -> tuple[Any, View]:
        if math.prod(shape) > sys.maxsize // 8:
            raise MemoryError(f"an array of shape {shape} is more than memory can hold")
        array = self.allocate(shape, dtype, like)
        view = self.view(array)
        view.writable = True
        return array, view

    def allocate(self, shape: Shape, dtype: str, like: Any) -> Any:
        module = self.module(like)
        return module.empty(shape, dtype=getattr(module, dtype), device=like.device)

    def cast(self, array: Any, dtype: str) -> Any:
        module = self.module(array)
        return module.astype(array, getattr(module, dtype))

    def beside(self, values: Any, like: Any) -> Any:
        """A NumPy array's values, on the device of `like`."""
        return self.module(like).asarray(values, device=like.device)

    def order(self, array: Any) -> Any:
        return self.module(array).argsort(array, stable=True)


class NumPy(Library):
    def view(self, array: Any) -> View:
        if array.dtype.kind != "V" or array.dtype.name != "bfloat16":
            return _core.take(export(array, None), 0)
        view = self.view(array.view(np.uint16))
        view.type = TYPES["bfloat16"]
        return view

    def finish(self, array: Any, view: View) -> None:
        pass

    def dtype(self, array: Any) -> str:
        return str(array.dtype)

    def on_host(self, array: Any) -> bool:
        return True

    def to_numpy(self, array: Any) -> Any:
        return array

    def module(self, array: Any) -> Any:
        return np

    def allocate(self, shape: Shape, dtype: str, like: Any) -> Any:
        if dtype == "bfloat16" and "ml_dtypes" not in sys.modules:
            raise TypeError("NumPy has no bfloat16 until ml_dtypes is imported")
        return np.empty(shape, dtype)

    def cast(self, array: Any, dtype: str) -> Any:
        return array.astype(dtype)

    def beside(self, values: Any, like: Any) -> Any:
        return values


class Torch(Library):
    def __init__(self) -> None:
        self.torch = sys.modules["torch"]
        self.table = getattr(self.torch.Tensor, "__dlpack_c_exchange_api__", None)

    def fill_whole(self, call: tuple[Any, ...], out: Any) -> bool:
        """A plain tensor on a GPU takes the fewest steps, as its kernel may be over sooner."""
        if self.table and out.is_cuda and not (out.requires_grad or out.is_neg()):
            try:
                view = _core.borrow(out, self.table)
            except RuntimeError:  # it is sparse, which the longer way explains
                view = None
            if view and _core.fill_whole(call, view):
                self.torch._C._increment_version((out,))
                return True
        return super().fill_whole(call, out)

    def view(self, array: Any) -> View:
        if array.layout is not self.torch.strided or array.is_meta or array.is_neg():
            raise TypeError("a tensor must be dense, and hold its own values")
        if view := borrow(array):
            return view
        stream = self.torch.cuda.current_stream(array.device).cuda_stream if array.is_cuda else 0
        return _core.take(export(array.detach(), -1 if array.is_cuda else None), stream)

    def output(self, array: Any) -> View:
        if array.requires_grad and self.torch.is_grad_enabled():
            raise ValueError("out requires grad; fill it under torch.no_grad()")
        return self.view(array)

    def finish(self, array: Any, view: View) -> None:
        # So that autograd notices if it had saved the old values.
        self.torch.autograd.graph.increment_version(array)

    def dtype(self, array: Any) -> str:
        return name_of(array.dtype)

    def on_host(self, array: Any) -> bool:
        return bool(array.is_cpu)

    def to_numpy(self, array: Any) -> Any:
        return (array.float() if array.dtype == self.torch.bfloat16 else array).numpy(force=True)

    def module(self, array: Any) -> Any:
        return self.torch

    def allocate(self, shape: Shape, dtype: str, like: Any) -> Any:
        try:
            return super().allocate(shape, dtype, like)
        except RuntimeError as error:
            if "memory" in str(error):
                raise MemoryError(str(error)) from None
            raise

    def cast(self, array: Any, dtype: str) -> Any:
        return array.detach().to(getattr(self.torch, dtype))

    def beside(self, values: Any, like: Any) -> Any:
        return self.torch.tensor(
            np.ascontiguousarray(values).reshape(values.shape), device=like.device
        )


class CuPy(NumPy):
    def __init__(self) -> None:
        self.cupy = sys.modules["cupy"]

    def view(self, array: Any) -> View:
        return _core.take(export(array, -1), self.stream(array).ptr)

    def stream(self, array: Any) -> Any:
        return self.cupy.cuda.get_current_stream(array.device.id)

    def on_host(self, array: Any) -> bool:
        return False

    def module(self, array: Any) -> Any:
        return self.cupy

    def allocate(self, shape: Shape, dtype: str, like: Any) -> Any:
        with like.device:
            return self.cupy.empty(shape, dtype)

    def beside(self, values: Any, like: Any) -> Any:
        with like.device:
            return self.cupy.asarray(values)

    def order(self, array: Any) -> Any:
        return array.argsort()  # which is stable


class Jax(Library):
    """Its arrays never change, so only a new one is filled, before anything else has seen it."""

    def __init__(self) -> None:
        self.jax = sys.modules["jax"]

    def view(self, array: Any) -> View:
        self.on_host(array)
        return super().view(array.block_until_ready())

    def output(self, array: Any) -> View:
        raise TypeError("a JAX array cannot be written; give it as like= for a new one")

    def finish(self, array: Any, view: View) -> None:
        _core.wait_for(view)

    def dtype(self, array: Any) -> str:
        return str(array.dtype)

    def has(self, dtype: str) -> bool:
        return not dtype.endswith("64") or bool(self.jax.config.jax_enable_x64)

    def on_host(self, array: Any) -> bool:
        if len(array.devices()) != 1:
            raise ValueError("the JAX array is on several devices; make a shard for each")
        return super().on_host(array)

    def to_numpy(self, array: Any) -> Any:
        return np.asarray(array)

    def allocate(self, shape: Shape, dtype: str, like: Any) -> Any:
        if not self.has(dtype):
            raise TypeError(f"JAX has no {dtype} unless jax_enable_x64 is set")
        try:
            return super().allocate(shape, dtype, like).block_until_ready()
        except RuntimeError as error:
            if "RESOURCE_EXHAUSTED" in str(error) or "memory" in str(error):
                raise MemoryError(str(error)) from None
            raise

    def cast(self, array: Any, dtype: str) -> Any:
        with self.jax.enable_x64(True):
            return super().cast(array, dtype)

    def beside(self, values: Any, like: Any) -> Any:
        with self.jax.enable_x64(True):  # or the parameters would be rounded
            return super().beside(values, like)


NUMPY = NumPy()
KNOWN: dict[type, Library | None] = {np.ndarray: NUMPY, float: None, int: None, type(None): None}


def library_of(array: Any) -> Library | None:
    """None for what is not an array."""
    kind = type(array)
    if kind not in KNOWN:
        families: list[tuple[str, str, Callable[[], Library]]] = [
            ("numpy", "ndarray", lambda: NUMPY),
            ("torch", "Tensor", Torch),
            ("cupy", "ndarray", CuPy),
            ("jax", "Array", Jax),
        ]
        made = (
            make()
            for module, name, make in families
            if isinstance(array, getattr(sys.modules.get(module), name, ()))
        )
        is_array = hasattr(kind, "__dlpack__") and not isinstance(array, np.generic)
        KNOWN[kind] = next(made, Library() if is_array else None)
    return KNOWN[kind]


def require_array(array: Any, name: str) -> Library:
    if library := library_of(array):
        return library
    raise TypeError(f"{name} must be an array with DLPack, not a {type(array).__name__}")


def refuse_tracing() -> None:
    """A tracer would keep one call's numbers as a constant."""
    # torch.compile answers this by leaving the call out of its graph.
    torch = sys.modules.get("torch")
    if torch and (torch.compiler.is_compiling() or torch._C._is_tracing()):
        raise RuntimeError(
            "PyTorch is tracing, and would freeze these numbers. "
            "Draw outside the traced function, and pass the tensor in"
        )
    if (jax := sys.modules.get("jax._src.core")) and not jax.trace_state_clean():
        raise RuntimeError(
            "JAX is tracing, and would freeze these numbers. "
            "Draw outside jax.jit and the other transformations, and pass the array in"
        )


def refuse_capture(view: View) -> None:
    """A graph would do the same with numbers made on the host. C refuses those of a GPU."""
    torch = view.device == HOST and sys.modules.get("torch")
    if torch and torch.cuda.is_initialized() and torch.cuda.is_current_stream_capturing():
        raise RuntimeError(
            "a CUDA graph is being captured, and would freeze numbers made on the host. "
            'Draw outside the capture, or into a GPU tensor from portrand.Generator("philox")'
        )
