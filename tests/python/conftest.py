"""The tests of the installed package. Each array library is tried on each device that it has."""

import importlib
import os

import numpy as np
import pytest


def need(module, on_gpu=False):
    """Skips without the library or its GPU, unless PORTRAND_REQUIRE_GPU=1 promises them."""
    required = os.environ.get("PORTRAND_REQUIRE_GPU") == "1"
    library = importlib.import_module(module) if required else pytest.importorskip(module)
    if on_gpu and not required:
        has_gpu = (
            library.default_backend() == "gpu" if module == "jax" else library.cuda.is_available()
        )
        if not has_gpu:
            pytest.skip(f"{module} has no GPU")
    return library


class Side:
    """One library on one device."""

    def __init__(self, name):
        self.name, _, device = name.partition("-")
        self.on_gpu = device == "gpu"
        self.library = need(self.name, self.on_gpu)

    def array(self, values):
        values = np.array(values)
        if self.name == "torch":
            return self.library.tensor(values, device="cuda" if self.on_gpu else "cpu")
        if self.name == "jax":
            return self.library.device_put(
                values, self.library.devices("gpu" if self.on_gpu else "cpu")[0]
            )
        return self.library.asarray(values)

    def values(self, array):
        model = self.array([0])
        assert (type(array), str(array.device)) == (type(model), str(model.device))
        return (
            array.get()
            if self.name == "cupy"
            else np.asarray(array.cpu() if self.name == "torch" else array)
        )


WRITABLE = ["numpy", "torch", "torch-gpu", "cupy-gpu"]


@pytest.fixture(params=[*WRITABLE, "jax", "jax-gpu"])
def side(request):
    return Side(request.param)


@pytest.fixture(params=WRITABLE)
def writable(request):
    return Side(request.param)


@pytest.fixture
def torch():
    return need("torch")


@pytest.fixture
def jax():
    return need("jax")


@pytest.fixture
def torch_gpu():
    return need("torch", on_gpu=True)


@pytest.fixture
def cupy():
    return need("cupy", on_gpu=True)
