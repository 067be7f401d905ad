"""NumPy loads what portrand generate writes. usage: npy.py COMMAND"""

import io
import subprocess
import sys
import unittest

try:
    import numpy as np
except ImportError:
    print("SKIPPED: there is no NumPy")
    sys.exit(77)


def generate(options: str) -> bytes:
    return subprocess.check_output([sys.argv[1], "generate", "--on=cpu", *options.split()])


class Npy(unittest.TestCase):
    def check(self, options: str, dtype: str, shape: tuple[int, ...]) -> None:
        array = np.load(io.BytesIO(generate(f"{options} --format npy")))
        self.assertEqual((array.dtype, array.shape), (np.dtype(dtype), shape))
        self.assertEqual(array.tobytes(), generate(f"{options} --format raw"))
        if array.size > 0:
            text = np.loadtxt(io.BytesIO(generate(options)), dtype=dtype)
            self.assertEqual(text.tobytes(), array.tobytes())

    def test_every_type(self) -> None:
        for bits in 8, 16, 32, 64:
            self.check(f"--dist bits --dtype u{bits} -n 1001", f"uint{bits}", (1001,))
        for bits in 16, 32, 64:
            self.check(f"--dist normal --dtype f{bits} -n 1001", f"float{bits}", (1001,))

    def test_no_values(self) -> None:
        self.check("-n 0", "float32", (0,))

    def test_sobol_has_a_point_in_each_row(self) -> None:
        self.check("--rng sobol32 --dimensions 3 -n 15", "float32", (5, 3))
        self.check("--rng sobol64 --dist bits -n 15", "uint64", (15, 1))


unittest.main(argv=sys.argv[:1], verbosity=2)
