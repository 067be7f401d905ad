#!/usr/bin/env python3
"""Times the array libraries on the GPU. Each figure is the best of 5 batches, by the wall clock.

Name `torch` or `jax` for fills of 1 GiB in GB/s, to set beside portrand_bench_keyed's.
Name `torch-arrays` or `cupy-arrays` for 10^9 values a second, beside portrand_bench_arrays's.
"""

import importlib
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

BYTES = 1 << 30
COUNT = 1 << 26
WEIGHTS = 1 << 24
CALLS = 10

Row = tuple[str, Callable[[], Any]]


def report(framework: str, rows: Iterator[Row], wait: Callable[[Any], Any], work: int) -> None:
    for name, call in rows:
        wait(call())
        least = float("inf")
        for _ in range(5):
            start = time.perf_counter()
            for _ in range(CALLS):
                result = call()
            wait(result)
            least = min(least, (time.perf_counter() - start) / CALLS)
        print(f"| {framework} | {name} | {work / least / 1e9:.1f} |", flush=True)


def torch_rows(torch: Any) -> Iterator[Row]:
    def array(dtype: Any, value: float = 0) -> Any:
        return torch.full((BYTES // dtype.itemsize,), value, dtype=dtype, device="cuda")

    floats = {"f16": torch.half, "bf16": torch.bfloat16, "f32": torch.float, "f64": torch.double}
    yield "bits u8", array(torch.uint8).random_
    yield "bits u32", partial(array(torch.int32).random_, -(2**31), None)
    yield "bits u64", partial(array(torch.int64).random_, -(2**63), None)
    for name, dtype in floats.items():
        yield f"uniform {name}", array(dtype).uniform_
        yield f"normal {name}", array(dtype).normal_
        yield f"lognormal {name}", partial(array(dtype).log_normal_, 0, 1)
    for name, dtype in {"i32": torch.int32, "i64": torch.int64}.items():
        for count in (1000, 10**9):
            yield f"integer {name}, {count} values", partial(array(dtype).random_, 0, count)
    for name in ("f32", "f64"):
        yield f"exponential {name}", array(floats[name]).exponential_
        for shape in (0.5, 2.5):
            shapes = array(floats[name], shape)
            yield f"gamma {name}, shape {shape}", partial(torch._standard_gamma, shapes)
    yield "bernoulli u8, 0.3", partial(array(torch.uint8).bernoulli_, 0.3)
    # These take their parameters as arrays, and give floats.
    for trials in (20, 1000):
        arguments = array(torch.float, trials), array(torch.float, 0.3)
        yield f"binomial, {trials} trials, 0.3", partial(torch.binomial, *arguments)
    for rate in (1, 10, 1000, 100000):
        yield f"poisson, rate {rate}", partial(torch.poisson, array(torch.float, rate))
    weights = torch.arange(1.0, 1001.0, device="cuda")
    yield "discrete i64, 1000 weights", partial(torch.multinomial, weights, BYTES // 8, True)


def jax_rows(jax: Any) -> Iterator[Row]:
    key = jax.random.key(42)
    for name in ("uniform", "normal"):
        draw = jax.jit(partial(getattr(jax.random, name), shape=(BYTES // 4,)))
        yield f"{name} f32", partial(draw, key)


def torch_array_rows(torch: Any) -> Iterator[Row]:
    def between(low: float, high: float, count: int = COUNT) -> Any:
        return torch.empty(count, device="cuda").uniform_(low, high)

    yield "permutation", partial(torch.randperm, COUNT, device="cuda")
    yield "truncated normal", partial(torch.nn.init.trunc_normal_, between(0, 1))
    beta = torch.distributions.Beta(*torch.tensor([2.0, 5.0], device="cuda"))
    yield "beta", partial(beta.sample, (COUNT,))
    yield "choice by 2^24 weights", partial(torch.multinomial, between(0, 1, WEIGHTS), COUNT, True)
    yield "normal with arrays", partial(torch.normal, between(-1, 1), between(0.5, 2))
    yield "gamma with an array", partial(torch._standard_gamma, between(0.5, 5))
    yield "Poisson with an array", partial(torch.poisson, between(0, 50))


def cupy_array_rows(cupy: Any) -> Iterator[Row]:
    random = cupy.random
    between = partial(random.uniform, size=COUNT, dtype="f")
    weights = random.random(WEIGHTS)
    yield "permutation", partial(random.permutation, COUNT)
    yield "beta", partial(random.beta, 2, 5, COUNT, "f")
    yield "beta, by Generator", partial(random.default_rng().beta, 2, 5, COUNT)
    chances = weights / weights.sum()
    yield "choice by 2^24 weights", partial(random.choice, WEIGHTS, COUNT, p=chances)
    yield "normal with arrays", partial(random.normal, between(-1, 1), between(0.5, 2), COUNT, "f")
    yield "gamma with an array", partial(random.standard_gamma, between(0.5, 5), COUNT, "f")
    yield "Poisson with an array", partial(random.poisson, between(0, 50), COUNT)


def wait_for(module: Any, result: Any) -> None:
    if module.__name__ == "jax":
        module.block_until_ready(result)
    else:
        (module.cuda if module.__name__ == "torch" else module.cuda.Device()).synchronize()


def main() -> None:
    tables = {
        "torch": (torch_rows, BYTES),
        "jax": (jax_rows, BYTES),
        "torch-arrays": (torch_array_rows, COUNT),
        "cupy-arrays": (cupy_array_rows, COUNT),
    }
    names = sys.argv[1:]
    if not names or not set(names) <= set(tables):
        sys.exit(__doc__)
    print("| Library | Call | Speed |\n|---|---|---|")
    for name in names:
        module = importlib.import_module(name.removesuffix("-arrays"))
        rows, work = tables[name]
        report(
            f"{module.__name__} {module.__version__}", rows(module), partial(wait_for, module), work
        )


if __name__ == "__main__":
    main()
