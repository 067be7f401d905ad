#!/usr/bin/env python3
"""Times PyTorch's and JAX's fills of 1 GiB on the GPU, to set beside portrand_bench_keyed's.

Name `torch`, `jax` or both. Each figure is the best of 5 batches of calls, by the wall clock.
"""

import importlib
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

BYTES = 1 << 30
CALLS = 10

Row = tuple[str, Callable[[], Any]]


def report(framework: str, rows: Iterator[Row], wait: Callable[[Any], Any]) -> None:
    for name, call in rows:
        wait(call())
        least = float("inf")
        for _ in range(5):
            start = time.perf_counter()
            for _ in range(CALLS):
                result = call()
            wait(result)
            least = min(least, (time.perf_counter() - start) / CALLS)
        print(f"| {framework} | {name} | {BYTES / least / 1e9:.0f} |", flush=True)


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


def main() -> None:
    names = sys.argv[1:]
    if not names or not set(names) <= {"torch", "jax"}:
        sys.exit(__doc__)
    print("| Framework | Distribution | GB/s written |\n|---|---|---|")
    for name in names:
        module = importlib.import_module(name)
        title = f"{name} {module.__version__}"
        if name == "torch":
            report(title, torch_rows(module), partial(synchronize, module))
        else:
            report(title, jax_rows(module), module.block_until_ready)


def synchronize(torch: Any, _result: Any) -> None:
    torch.cuda.synchronize()


if __name__ == "__main__":
    main()
