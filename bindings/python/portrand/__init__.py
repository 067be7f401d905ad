"""Random numbers with the same bits on every GPU and CPU, for NumPy, PyTorch, CuPy and JAX.

>>> rng = default_rng(42)
>>> rng.normal(0, 1, (2, 3)).shape
(2, 3)
"""

from pathlib import Path

from . import _core
from ._generator import Generator
from ._keys import Key, Rng, default_rng, key

__all__ = ["Generator", "Key", "Rng", "default_rng", "get_include", "key"]
__version__ = f"{_core.VERSION // 10000}.{_core.VERSION // 100 % 100}.{_core.VERSION % 100}"

# Pickles name these classes, so they must not depend on the files that hold them.
Generator.__module__ = Key.__module__ = Rng.__module__ = __name__


def get_include() -> str:
    """The folder of portrand's C headers, for your own kernels."""
    return str(Path(__file__).with_name("include"))
