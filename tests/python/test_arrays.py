"""One key gives the C library's bytes in every library, on every device."""

import io
import subprocess
import sys

import numpy as np
import portrand
import pytest

KEY = portrand.key(42)
F32 = {"dtype": "float32"}


def from_command(options):
    command = [sys.executable, "-m", "portrand", "generate", "--on=cpu", "--format=npy"]
    return np.load(io.BytesIO(subprocess.check_output(command + options.split())))


def same(a, b):
    return (a.shape, a.dtype, a.tobytes()) == (b.shape, b.dtype, b.tobytes())


def test_the_bytes_are_the_commands():
    keyed = "--rng keyed --seed 42 -n 99 --dist "
    assert same(KEY.normal(1, 2, 99, **F32), from_command(keyed + "normal --mean 1 --stddev 2"))
    assert same(KEY.permutation(99), from_command(keyed + "permutation --length 99"))
    assert same(
        KEY.choice(3, 99, p=[1, 0, 3]), from_command(keyed + "choice --weights 1,0,3 --dtype i64")
    )
    xorwow = portrand.Generator("XORWOW", 1, dialect="cuRAND", offset=5)
    assert same(
        xorwow.uniform(99),
        from_command("--rng xorwow --seed 1 --dialect curand --offset 5 -n 99 --dtype f64"),
    )
    points = portrand.Generator("scrambled_sobol32", 7, dimensions=3).normal(size=33, **F32)
    assert same(
        points, from_command("--rng scrambled-sobol32 --seed 7 --dimensions 3 -n 99 --dist normal")
    )


CALLS = [
    lambda **to: KEY.normal(1, 2, (33, 7), **F32, **to),
    lambda **to: KEY.uniform(0, 9, (33, 7), dtype="float16", **to),
    lambda **to: KEY.integers(-5, 5, (33, 7), "int32", **to),
    lambda **to: KEY.integers(-5, 5, (33, 7), "int8", **to),
    lambda **to: KEY.bernoulli(0.3, (33, 7), **to),
    lambda **to: KEY.beta(np.arange(1, 8) / 3, 0.1, (33, 7), **F32, **to),
    lambda **to: KEY.dirichlet([1, 2, 3], 9, **F32, **to),
    lambda **to: KEY.choice(3, (33, 7), p=[1, 0, 3], dtype="uint32", **to),
    lambda **to: KEY.choice(5, (2, 2), False, [1, 0, 3, 1, 1], dtype="int32", **to),
    lambda **to: KEY.permutation(10**9, shard=slice(5, 99), dtype="int32", **to),
    lambda **to: portrand.Generator("mrg32k3a", 1).normal(0, 1, (33, 7), **F32, **to),
    lambda **to: portrand.Generator("sobol64", dimensions=7).uniform(33, **F32, **to),
]


@pytest.mark.parametrize("call", CALLS)
def test_like_gives_numpys_bytes(side, call):
    assert same(side.values(call(like=side.array([0]))), call())


@pytest.mark.parametrize("call", CALLS)
def test_a_strided_out_gets_numpys_bytes_and_nothing_beside(writable, call):
    values = call()
    expected = np.zeros([2 * length for length in values.shape[::-1]], values.dtype)
    memory = writable.array(expected)
    part = (slice(1, None, 2),) * values.ndim
    expected[part] = values.T
    out = memory[part].T if values.ndim == 2 else memory[part]
    assert call(out=out) is out
    assert same(writable.values(memory), expected)


def test_a_whole_out_gets_them_too(writable):
    out = writable.array(np.zeros((5, 3), "float32"))
    assert same(writable.values(KEY.normal(1, 2, out=out)), KEY.normal(1, 2, (5, 3), **F32))


def test_a_line_takes_sobol_points_of_one_dimension():
    assert portrand.Generator("sobol32", offset=1).uniform(out=np.zeros(3, "f")).tolist() == [
        0.5,
        0.75,
        0.25,
    ]


def test_parameters_give_their_library_and_device(side):
    shapes = np.float32([[0.5, 2, 30]])
    assert same(
        side.values(KEY.gamma(side.array(shapes), 2, (4, 3), **F32)),
        KEY.gamma(shapes, 2, (4, 3), **F32),
    )
    highs = np.int32([2, 50, 2**31 - 1])
    assert same(
        side.values(KEY.integers(side.array(highs), dtype="int32")),
        KEY.integers(highs, dtype="int32"),
    )
    chosen = KEY.choice(3, 50, p=side.array(shapes[0]), dtype="uint32")
    assert same(side.values(chosen), KEY.choice(3, 50, p=shapes[0], dtype="uint32"))
    assert same(side.values(KEY.permutation(side.array(highs))), KEY.permutation(highs))
    assert same(
        side.values(KEY.choice(side.array(highs), 9, p=shapes[0])),
        KEY.choice(highs, 9, p=shapes[0]),
    )
    chosen = KEY.choice(3, 2, False, side.array(shapes[0]), dtype="int32")
    assert same(side.values(chosen), KEY.choice(3, 2, False, shapes[0], dtype="int32"))


def test_a_shard_is_its_slice(side):
    means, box = np.arange(70, dtype="float32").reshape(7, 10), (slice(2, 5), slice(-6, None))
    whole = KEY.normal(means, means[:, :1], **F32)
    for part in ((), box):
        shard = KEY.normal(side.array(means[part]), means[:, :1], (7, 10), shard=box, **F32)
        assert same(side.values(shard), whole[box])
    vectors = KEY.dirichlet(side.array(means + 1), 7, shard=box, **F32)
    assert same(side.values(vectors), KEY.dirichlet(means + 1, **F32)[box])


def test_a_parameter_may_overlap_out_on_the_host():
    values = np.arange(1.0, 1000)
    expected = KEY.gamma(values[::-1])
    assert same(KEY.gamma(values[::-1], out=values), expected)


def test_bfloat16_is_the_rounded_float(torch, jax):
    floats = torch.tensor(KEY.normal(size=99, **F32)).bfloat16()
    assert torch.equal(KEY.normal(out=torch.empty_like(floats)), floats)
    for like in (None, jax.numpy.zeros(1)):
        values = KEY.normal(size=99, dtype=jax.numpy.bfloat16, like=like)
        assert np.asarray(values, "float32").tolist() == floats.tolist()


def test_jax_takes_32_bits_unless_it_has_64(jax):
    like = jax.numpy.zeros(1)
    assert (KEY.random(3, like=like).dtype, KEY.poisson(3, like=like).dtype) == (
        "float32",
        "uint32",
    )
    with pytest.raises(TypeError, match="jax_enable_x64"):
        KEY.random(3, "float64", like=like)
    with jax.enable_x64(True):
        assert same(np.asarray(KEY.random(3, like=like)), KEY.random(3))


def test_any_library_with_dlpack_may_be_filled():
    class Foreign:
        def __init__(self):
            self.values = np.zeros((4, 6))[:, ::2]
            self.__dlpack_device__ = self.values.__dlpack_device__

        def __dlpack__(self, **request):
            return self.values.__dlpack__(**request)

    assert same(KEY.random(out=Foreign()).values, KEY.random((4, 3)))
    assert same(
        portrand.Generator(seed=1).uniform(out=Foreign()).values,
        portrand.Generator(seed=1).uniform((4, 3)),
    )


@pytest.mark.parametrize("writable", ["torch", "torch-gpu"], indirect=True)
def test_autograd_sees_that_a_tensor_was_filled(torch, writable):
    weight, noise = writable.array([1.0, 1]).requires_grad_(), writable.array([1.0, 1])
    loss = (weight * noise).sum()
    KEY.normal(out=noise)
    with pytest.raises(RuntimeError, match="inplace"):
        loss.backward()
    with pytest.raises(ValueError, match="no_grad"):
        KEY.normal(out=weight)
    with torch.no_grad():
        assert torch.equal(KEY.normal(out=weight), noise)
