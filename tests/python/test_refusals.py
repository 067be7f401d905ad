"""A wrong call raises with the cause, and writes nothing."""

import numpy as np
import portrand
import pytest

KEY = portrand.key(1)
CASES = [
    (ValueError, "standard deviation is -1", lambda out: KEY.normal(0, -1, out=out)),
    (ValueError, r"element \(2,\), the shape is -3", lambda out: KEY.gamma([1, 2, -3], out=out)),
    (ValueError, "alpha must be", lambda out: KEY.dirichlet([1, 0, 1], out=out)),
    (ValueError, "does not broadcast", lambda out: KEY.normal([0, 1], out=out)),
    (ValueError, "call makes", lambda out: KEY.random(6, out=out)),
    (ValueError, "step of 1", lambda out: KEY.random((4, 3), shard=slice(0, 4, 2), out=out)),
    (ValueError, "too large", lambda out: KEY.normal(10**400, out=out)),
    (
        ValueError,
        "points have",
        lambda out: portrand.Generator("sobol32", dimensions=2).uniform(out=out),
    ),
    (TypeError, "needs size", lambda out: KEY.random(shard=slice(2), out=out)),
    (TypeError, "not as float32", lambda out: KEY.poisson(out=out)),
    (TypeError, "dtype is float64", lambda out: KEY.random(dtype=float, out=out)),
    (TypeError, "real number", lambda out: KEY.normal("1", out=out)),
    (TypeError, "real number", lambda out: KEY.normal(1j, out=out)),
    (TypeError, "no argument 'shape'", lambda out: KEY.normal(shape=3, out=out)),
    (TypeError, "not both", lambda out: KEY.random(like=out, out=out)),
]


@pytest.mark.parametrize(("kind", "cause", "call"), CASES)
def test_nothing_is_written(writable, kind, cause, call):
    out = writable.array(np.zeros((2, 3), "float32"))
    with pytest.raises(kind, match=cause):
        call(out)
    assert not writable.values(out).any()


@pytest.mark.parametrize(
    ("kind", "cause", "call"),
    [
        (ValueError, "a size is -1", lambda: KEY.random(-1)),
        (TypeError, "must be an integer", lambda: KEY.random(2.5)),
        (ValueError, "9 dimensions", lambda: KEY.random((1,) * 9)),
        (ValueError, "2\\^56", lambda: KEY.random(2**70, shard=slice(1))),
        (TypeError, "must be an array", lambda: KEY.random(out=[0.0])),
        (TypeError, "not as complex128", lambda: KEY.random(out=np.zeros(1, complex))),
        (TypeError, "byte order", lambda: KEY.random(out=np.zeros(1, ">f8"))),
        (ValueError, r"element \(1,\), .*empty", lambda: KEY.integers([1, 5], 5)),
        (ValueError, "empty", lambda: KEY.integers(np.array([-(2**63)]))),
        (TypeError, "dtype is int32", lambda: KEY.integers(5, dtype="i4", out=np.zeros(1, "i1"))),
        (ValueError, "negative", lambda: KEY.integers(-1, 5, dtype="uint32")),
        (ValueError, "trials is -1", lambda: KEY.binomial(-1, 0.5)),
        (ValueError, "element", lambda: KEY.binomial([2.5], 0.5)),
        (ValueError, "sum of at most 1", lambda: KEY.multinomial(5, [0.7, 0.7, 0])),
        (ValueError, "too few", lambda: KEY.choice(3, 4, replace=False)),
        (ValueError, "too few", lambda: KEY.choice([])),
        (ValueError, "not negative", lambda: KEY.choice(2, p=[1, -1])),
        (ValueError, "fewer weights", lambda: KEY.choice(2, 2, False, [1, 0])),
        (ValueError, "p has the shape", lambda: KEY.choice(3, p=[1, 1])),
        (TypeError, "shuffle takes", lambda: KEY.shuffle("abc")),
        (ValueError, "seed is -1", lambda: portrand.key(-1)),
        (ValueError, "2\\^64 - 1", lambda: portrand.default_rng(2**64)),
        (TypeError, "must be an integer", lambda: portrand.key(1.0)),
        (ValueError, "one of philox", lambda: portrand.Generator("pcg")),
        (ValueError, "takes no seed", lambda: portrand.Generator("sobol32", 1)),
    ],
)
def test_the_cause_is_named(kind, cause, call):
    with pytest.raises(kind, match=cause):
        call()


@pytest.mark.parametrize("source", [KEY, portrand.Generator()])
def test_out_must_be_writable_and_must_not_overlap_itself(source):
    memory = np.zeros(4)
    with pytest.raises(ValueError, match="overlap"):
        source.normal(out=np.lib.stride_tricks.as_strided(memory, (2, 2), (8, 8)))
    memory.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        source.normal(out=memory)
    assert not memory.any()


@pytest.mark.parametrize("size", [2**45, (2**40, 2**40)])
def test_a_size_past_memory(side, size):
    with pytest.raises(MemoryError):
        KEY.random(size, like=side.array([0]))


@pytest.mark.parametrize("writable", ["torch", "torch-gpu"], indirect=True)
def test_a_tensor_must_be_dense(writable):
    with pytest.raises(TypeError, match="dense"):
        KEY.random(out=writable.array([1.0]).to_sparse())


def test_jax_cannot_be_written(jax):
    with pytest.raises(TypeError, match="like="):
        KEY.random(out=jax.numpy.zeros(3))


def test_a_bad_element_on_a_gpu_is_nan(torch_gpu):
    shapes = torch_gpu.tensor([1.0, -1], device="cuda")
    assert KEY.gamma(shapes).isnan().tolist() == [False, True]
    with pytest.raises(ValueError, match="on its device"):
        KEY.gamma(shapes, out=np.zeros(2))
