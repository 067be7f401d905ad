"""Keys, laws and generators from a language that has only the exported functions and plain data.

usage: foreign.py LIBRARY
"""

import ctypes as c
import sys

U64 = c.c_uint64


def structure(**members):
    return type("Structure", (c.Structure,), {"_fields_": list(members.items())})


Key = structure(seed=U64, stream=U64)
Source = structure(
    origin=c.c_int, key=Key, keys=c.c_void_p, count=U64, counter=c.c_void_p, reserved=U64 * 4
)
Law = structure(distribution=c.c_int, type=c.c_int, parameters=U64 * 13, reserved=U64 * 4)
Options = structure(stream=c.c_void_p, host=c.c_int, rest=c.c_int * 3, reserved=U64 * 5)
Parameter = structure(name=c.c_char_p, offset=c.c_size_t)
LawInfo = structure(
    distribution=c.c_int,
    name=c.c_char_p,
    types=c.POINTER(c.c_int),
    parameters=c.POINTER(c.POINTER(Parameter)),
)
RngInfo = structure(type=c.c_int, name=c.c_char_p)

library = c.CDLL(sys.argv[1])
library.portrandKeyFoldIn.restype = library.portrandKeyAtCounter.restype = Key
library.portrandGetLawInfo.restype = c.POINTER(LawInfo)
library.portrandGetRngInfo.restype = c.POINTER(RngInfo)
on_host = c.byref(Options(host=1))


def philox(seed, low, high):
    """Philox4x32-10, as the paper has it."""
    mask = 2**32 - 1
    x = [low & mask, low >> 32, high & mask, high >> 32]
    for i in range(10):
        a, b = 0xD2511F53 * x[0], 0xCD9E8D57 * x[2]
        keys = (seed + i * 0x9E3779B9) & mask, ((seed >> 32) + i * 0xBB67AE85) & mask
        x = [b >> 32 ^ x[1] ^ keys[0], b & mask, a >> 32 ^ x[3] ^ keys[1], a & mask]
    return x


def derived(key, use, number):
    x = philox(key.seed, use << 56 | number, key.stream)
    return x[1] << 32 | x[0], x[3] << 32 | x[2]


def rows(getter):
    index = 0
    while row := getter(c.c_size_t(index)):
        yield row.contents
        index += 1


def law_named(name, **values):
    (row,) = (row for row in rows(library.portrandGetLawInfo) if row.name.decode() == name)
    law = Law(row.distribution, row.types[0])
    for i, (member, value) in enumerate(values.items()):
        parameter = row.parameters[i].contents
        assert parameter.name.decode() == member
        c.c_double.from_buffer(law, parameter.offset).value = value
    return law


def fill(key, law, output):
    status = library.portrandKeyFill(
        Source(key=key), law, output, U64(0), U64(len(output)), on_host
    )
    assert status == 0
    return list(output)


assert philox(0, 0, 0) == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]  # Random123's
parent = Key(42, 0)
child = library.portrandKeyFoldIn(parent, U64(5))
assert (child.seed, child.stream) == derived(parent, 0x80, 5)
later = library.portrandKeyAtCounter(parent, U64(9))
assert (later.seed, later.stream) == derived(parent, 0xC0, 9)
children = fill(parent, law_named("split"), (Key * 3)())
assert [(key.seed, key.stream) for key in children] == [derived(parent, 0x80, i) for i in range(3)]
assert fill(child, law_named("bits"), (c.c_uint32 * 4)()) == philox(child.seed, 0, child.stream)
assert fill(child, law_named("normal", mean=2.5, stddev=0), (c.c_float * 3)()) == [2.5] * 3

(rng,) = (row for row in rows(library.portrandGetRngInfo) if row.name == b"philox")
generator = c.c_void_p()
words = (c.c_uint32 * 4)()
assert library.portrandCreatePortableGeneratorHost(c.byref(generator), rng.type) == 0
assert library.portrandGeneratorFill(generator, c.byref(law_named("bits")), words, U64(4)) == 0
assert list(words) == philox(0, 0, 0)
assert library.portrandDestroyGenerator(generator) == 0
