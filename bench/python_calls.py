#!/usr/bin/env python3
"""Times the Python package beside its peers. They take turns, and the best batch of each counts.

Name `gpu` or `cpu`. For one core, set OMP_NUM_THREADS=1.
"""

import importlib
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

COUNT = 1 << 26
Calls = dict[str, Callable[[], Any]]


def compare(
    title: str, calls: Calls, batch: int, turns: int, wait: Callable[[], Any] = int
) -> None:
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(turns):
        for name, call in calls.items():
            start = time.perf_counter()
            for _ in range(batch):
                call()
            wait()
            seconds[name].append(time.perf_counter() - start)
    for name, each in seconds.items():
        print(f"| {title}, {name} | {min(each) / batch * 1e6:.2f} |")


def on_the_cpu(rng: Any) -> None:
    numpy = importlib.import_module("numpy")
    sources = {"portrand": rng, "NumPy": numpy.random.default_rng(1)}
    for title, options, batch in (
        ("2^26 into an array", {"out": numpy.empty(COUNT, "f")}, 1),
        ("2^26 in a new array", {"size": COUNT}, 1),
        ("10 in a new array", {"size": 10}, 1000),
    ):
        calls: Calls = {
            name: partial(source.standard_normal, dtype="f", **options)
            for name, source in sources.items()
        }
        compare(title, calls, batch, 5)


def on_the_gpu(rng: Any) -> None:
    torch, cupy = map(importlib.import_module, ("torch", "cupy"))
    for size, batch, turns in (1024, 1000, 31), (COUNT, 100, 7):
        tensor = torch.empty(size, device="cuda")
        fills: Calls = {"portrand": partial(rng.normal, out=tensor), "PyTorch": tensor.normal_}
        compare(f"{size} into a tensor", fills, batch, turns, torch.cuda.synchronize)
        makers: Calls = {
            "portrand": partial(rng.standard_normal, size, "f", like=tensor),
            "CuPy's RandomState": partial(cupy.random.standard_normal, size, "f"),
            "CuPy's Generator": partial(cupy.random.default_rng(1).standard_normal, size, "f"),
        }
        compare(f"{size} in a new array", makers, batch, 7, torch.cuda.synchronize)


def main() -> None:
    if sys.argv[1:] not in (["gpu"], ["cpu"]):
        sys.exit(__doc__)
    print("| f32 normals | Microseconds a call |\n|---|---|")
    measure = on_the_cpu if sys.argv[1] == "cpu" else on_the_gpu
    measure(importlib.import_module("portrand").default_rng(1))


if __name__ == "__main__":
    main()
