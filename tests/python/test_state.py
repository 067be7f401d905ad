"""Seeds, children, pickles and threads."""

import copy
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import portrand
import pytest

F32 = {"size": 5, "dtype": "float32"}


def used_sources():
    sources = [
        portrand.key(2**64 - 1).fold_in(3),
        portrand.default_rng(5),
        portrand.Generator("philox", 6, dialect="curand"),
        portrand.Generator("scrambled-sobol64", 7, dimensions=2, offset=3),
    ]
    for source in sources:
        source.normal(**F32)
    sources[1].spawn(2)
    return sources


@pytest.mark.parametrize(
    "make", [portrand.key, portrand.default_rng, lambda seed: portrand.Generator(seed=seed)]
)
def test_a_seed_is_any_integer_or_entropy(make):
    assert make(np.uint64(2**64 - 1)).seed == 2**64 - 1
    first, second = make(None), make(None)
    assert first.seed != second.seed
    assert make(first.seed).normal() == first.normal()


def test_each_call_of_an_rng_is_new_and_a_refused_one_takes_no_turn():
    rng, twin = portrand.default_rng(1), portrand.default_rng(1)
    with pytest.raises(ValueError):
        rng.normal(0, -1)
    values = [rng.random() for _ in range(99)]
    assert len(set(values)) == 99
    assert values[0] == twin.random()


def test_children_are_independent():
    rng = portrand.default_rng(1)
    family = [rng, *rng.spawn(3), *rng.spawn(3)]
    family += [*family[1].spawn(2), rng.key, *portrand.key(2).split(2)]
    correlations = np.corrcoef([member.normal(size=10000) for member in family])
    assert abs(correlations - np.eye(len(family))).max() < 0.05


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_goes_on_exactly_on_any_device(side, clone):
    like = side.array([0])
    for source in [*used_sources(), portrand.Generator("xorwow", 1)]:
        twin = clone(source)
        for _ in range(2):
            assert (side.values(twin.normal(**F32, like=like)) == source.normal(**F32)).all()
            twin = clone(twin)
            assert (twin.normal(**F32) == side.values(source.normal(**F32, like=like))).all()


def test_the_pickles_of_version_1_1_load():
    loaded = pickle.loads(Path(__file__).with_name("version-1.1.pickle").read_bytes())
    sources = used_sources()
    for old, new in zip(loaded, sources, strict=True):
        assert (old.seed, old.normal(**F32).tolist()) == (new.seed, new.normal(**F32).tolist())
    assert loaded[1].spawn(1)[0].key == sources[1].spawn(1)[0].key


@pytest.mark.parametrize("source", [portrand.default_rng(1), portrand.Generator(seed=1)])
def test_threads_never_get_the_same_numbers(source):
    with ThreadPoolExecutor(4) as pool:
        parts = list(pool.map(lambda _: source.uniform(size=5000), range(100)))
    assert len(np.unique(parts)) == 500000


@pytest.mark.parametrize("source", [portrand.key(1), portrand.Generator(seed=1)])
def test_python_runs_during_a_long_call(source):
    out = np.zeros(1 << 25)
    filling = threading.Thread(target=source.normal, kwargs={"out": out})
    filling.start()
    seen_part_done = False
    while filling.is_alive():
        seen_part_done |= bool(out[0] != 0 and out[-1] == 0)
    assert seen_part_done
