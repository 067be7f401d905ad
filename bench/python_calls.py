#!/usr/bin/env python3
"""Times the Python package beside its peers: the best of 7 batches, by the wall clock.

Name `gpu` or `cpu`. For one core, set OMP_NUM_THREADS=1.
"""

import importlib
import sys
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

COUNT = 1 << 26


def report(title: str, call: Callable[[], Any], calls: int, wait: Callable[[], Any]) -> None:
    def batch() -> None:
        for _ in range(calls):
            call()
        wait()

    print(f"| {title} | {min(timeit.repeat(batch, number=1, repeat=7)) / calls * 1e6:.2f} |")


def main() -> None:
    if sys.argv[1:] not in (["gpu"], ["cpu"]):
        sys.exit(__doc__)
    rng = importlib.import_module("portrand").default_rng(1)
    print("| f32 normals | Microseconds a call |\n|---|---|")
    if sys.argv[1] == "cpu":
        numpy = importlib.import_module("numpy")
        out = numpy.empty(COUNT, "f")
        for name, source in ("portrand", rng), ("NumPy", numpy.random.default_rng(1)):
            report(
                f"2^26 into an array, {name}",
                partial(source.standard_normal, dtype="f", out=out),
                1,
                int,
            )
            report(
                f"2^26 in a new array, {name}", partial(source.standard_normal, COUNT, "f"), 1, int
            )
            report(
                f"10 in a new array, {name}", partial(source.standard_normal, 10, "f"), 1000, int
            )
        return
    torch, cupy = map(importlib.import_module, ("torch", "cupy"))
    wait = torch.cuda.synchronize
    for size, calls in (1024, 2000), (COUNT, 100):
        tensor = torch.empty(size, device="cuda")
        report(f"{size} into a tensor, portrand", partial(rng.normal, out=tensor), calls, wait)
        report(f"{size} into a tensor, PyTorch", tensor.normal_, calls, wait)
        report(
            f"{size} in a new array, portrand",
            partial(rng.standard_normal, size, "f", like=tensor),
            calls,
            wait,
        )
        for name, source in ("RandomState", cupy.random), ("Generator", cupy.random.default_rng(1)):
            report(
                f"{size} in a new array, CuPy's {name}",
                partial(source.standard_normal, size, "f"),
                calls,
                wait,
            )


if __name__ == "__main__":
    main()
