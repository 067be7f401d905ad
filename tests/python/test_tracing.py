"""Streams, graphs and tracers: numbers are fresh and in order, or the call raises."""

import copy

import numpy as np
import portrand
import pytest

SOURCES = [portrand.default_rng(1), portrand.Generator(seed=1)]


@pytest.mark.parametrize("source", [*SOURCES, portrand.key(1)])
def test_jax_jit_raises_with_the_remedy(jax, source):
    for draw in (lambda x: source.normal(size=3), lambda x: source.normal(size=3, like=x)):
        with pytest.raises(RuntimeError, match=r"outside jax\.jit"):
            jax.jit(draw)(np.zeros(3))


@pytest.mark.parametrize("source", SOURCES)
def test_torch_compile_gives_fresh_numbers_or_raises(torch, source):
    def add_noise(x):
        return x + source.normal(out=torch.empty_like(x)) + source.normal()

    torch.compiler.reset()
    x = torch.zeros(1)
    with pytest.raises(Exception, match="outside the traced"):
        torch.compile(add_noise, backend="eager", fullgraph=True)(x)
    with pytest.raises(RuntimeError, match="outside the traced"):
        torch.jit.trace(add_noise, x)
    torch.compiler.reset()
    compiled = torch.compile(add_noise, backend="aot_eager")
    twin = copy.copy(source)
    for _ in range(4):
        expected = x + twin.normal(out=torch.empty_like(x)) + twin.normal()
        assert torch.equal(compiled(x), expected)


def test_a_graph_replays_a_generator_and_refuses_keys(torch_gpu):
    torch = torch_gpu
    out = torch.zeros(999, device="cuda")
    generator, twin, graph = (
        portrand.Generator(seed=1),
        portrand.Generator(seed=1),
        torch.cuda.CUDAGraph(),
    )
    with torch.cuda.graph(graph):
        generator.normal(out=out)
        for refused in ({"out": out}, {}):
            with pytest.raises(RuntimeError, match="outside the capture"):
                portrand.default_rng(1).normal(**refused)
    del generator
    for _ in range(3):
        graph.replay()
        assert (out.cpu().numpy() == twin.normal(size=999, dtype="float32")).all()


@pytest.mark.parametrize("make", [portrand.key, lambda seed: portrand.Generator(seed=seed)])
def test_work_follows_a_side_stream_without_waiting(torch_gpu, cupy, make):
    """The fill must come after a slow kernel and a clearing, and before a copy."""
    torch = torch_gpu
    expected = make(1).normal(size=1 << 20, dtype="float32")
    torch_stream, cupy_stream = torch.cuda.Stream(), cupy.cuda.Stream(non_blocking=True)
    for out, stream, current in (
        (torch.empty(1 << 20, device="cuda"), torch_stream, torch.cuda.stream(torch_stream)),
        (cupy.empty(1 << 20, "float32"), torch.cuda.ExternalStream(cupy_stream.ptr), cupy_stream),
    ):
        for _ in range(2):  # the first pass loads the kernels, which waits
            source = make(1)
            with torch.cuda.stream(stream):
                torch.cuda._sleep(10**9)
            with current:
                out *= 0
                copied = source.normal(out=out) + 0
            has_waited = stream.query()
            stream.synchronize()
            assert (np.array(copied.tolist(), "float32") == expected).all()
        assert not has_waited
