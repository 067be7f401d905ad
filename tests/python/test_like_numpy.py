"""The methods mean what NumPy's do."""

import inspect

import numpy as np
import portrand
import pytest

CALLS = {
    "random": (), "uniform": (-1, 3), "integers": (-2, 5), "normal": (1, 2), "standard_normal": (),
    "lognormal": (1, 0.5), "exponential": (3,), "standard_exponential": (), "gamma": (0.5, 3),
    "standard_gamma": (2,), "beta": (2, 0.5), "chisquare": (3,), "standard_t": (2,), "f": (3, 9),
    "standard_cauchy": (), "laplace": (1, 2), "logistic": (1, 2), "gumbel": (1, 2), "weibull": (2,),
    "pareto": (2,), "rayleigh": (2,), "binomial": (9, 0.3), "poisson": (4,), "geometric": (0.3,),
    "negative_binomial": (2.5, 0.3), "dirichlet": ([1, 2, 0.5],),
    "multinomial": (9, [0.2, 0.1, 0.7]), "choice": ([3, 1, 4],),
}  # fmt: skip
N = 20000


def assert_one_law(ours, theirs):
    """Kolmogorov and Smirnov's test of two samples, at a p-value of 1e-6."""
    assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
    for a, b in zip(ours.reshape(len(ours), -1).T, theirs.reshape(len(ours), -1).T, strict=True):
        below = [np.searchsorted(np.sort(x), np.concatenate([a, b]), "right") for x in (a, b)]
        assert abs(below[0] - below[1]).max() < 2.7 * np.sqrt(2 * len(a))


@pytest.mark.parametrize("name", CALLS)
def test_a_method_has_numpys_law_shape_and_dtype(name):
    ours, theirs = (getattr(module.default_rng(1), name) for module in (portrand, np.random))
    assert_one_law(ours(*CALLS[name], size=N), theirs(*CALLS[name], size=N))
    assert np.shape(ours(*CALLS[name])) == np.shape(theirs(*CALLS[name]))
    assert ours(*CALLS[name], size=(2, 0)).shape == theirs(*CALLS[name], size=(2, 0)).shape


@pytest.mark.parametrize("name", [*CALLS, "permutation", "shuffle", "bytes", "spawn"])
def test_a_method_has_numpys_arguments(name):
    ours, theirs = (
        inspect.signature(getattr(kind, name)).parameters
        for kind in (portrand.Rng, np.random.Generator)
    )
    assert list(ours)[: len(theirs)] == list(theirs)
    for argument in theirs.keys() - {"dtype"}:
        assert ours[argument].default == theirs[argument].default


def test_parameters_broadcast_as_in_numpy():
    ours, theirs = portrand.default_rng(2), np.random.default_rng(2)
    for name, parameters in {
        "normal": ([[0], [5]], [1, 2, 3]), "integers": ([[0], [2]], [3, 4, 9]),
        "binomial": ([[5], [50]], [0.1, 0.5, 1]), "uniform": (0, [[1, 2, 3]]),
    }.items():  # fmt: skip
        assert_one_law(*(getattr(rng, name)(*parameters, (N, 2, 3)) for rng in (ours, theirs)))
    assert_one_law(*(rng.multinomial([3, 30], [0.4, 0.6], (N, 2)) for rng in (ours, theirs)))


def test_choices_are_as_in_numpy():
    ours, theirs = portrand.default_rng(3), np.random.default_rng(3)
    p = [0.1, 0, 0.6, 0.3]
    assert_one_law(*(rng.choice(4, N, p=p) for rng in (ours, theirs)))
    for weights in (None, p):
        assert_one_law(
            *(
                np.array([rng.choice(4, 3, False, weights) for _ in range(1500)])
                for rng in (ours, theirs)
            )
        )
    assert ours.choice(3, 2, False, [0, 1e300, 1e-300]).tolist() == [1, 2]
    table = np.arange(24).reshape(2, 3, 4)
    assert ours.choice(table, (5, 6), axis=1).shape == (2, 5, 6, 4)


def test_integers_of_every_dtype_reach_both_ends():
    key = portrand.key(4)
    for dtype in ("bool", "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64"):
        top = 1 if dtype == "bool" else np.iinfo(dtype).max
        values = key.integers(top - 1, top + 1, 99, dtype)
        assert (values.dtype, set(values.tolist())) == (dtype, {top - 1, top})
        assert (key.integers(top - 1, top, endpoint=True, out=values.copy()) == values).all()
        with pytest.raises(ValueError):
            key.integers(top + 2, size=1, dtype=dtype)


def test_scalars_are_pythons():
    key = portrand.key(5)
    assert [
        type(x)
        for x in (key.random(), key.integers(5), key.bernoulli(), key.choice(5), key.bytes(3))
    ] == [float, int, bool, int, bytes]
    assert key.normal(np.float32(1), np.array(2)) == key.normal(1, 2, 1)[0]


def test_shuffling_keeps_the_elements_and_follows_permutation():
    key = portrand.key(6)
    order = key.permutation(100)
    assert sorted(order) == list(range(100)) != list(order)
    words = [str(i) for i in range(100)]
    key.shuffle(words)
    assert words == [str(i) for i in order]
    table = np.arange(300).reshape(3, 100)
    key.shuffle(table, axis=-1)
    assert (table == order + np.array([[0], [100], [200]])).all()
    assert (key.choice(100, 7, replace=False) == order[:7]).all()
