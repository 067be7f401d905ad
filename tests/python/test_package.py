"""What the wheel holds, and the manual's examples."""

import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import portrand
import pytest

ROOT = Path(__file__).parents[2]


def test_importing_it_imports_no_other_array_library():
    code = "import portrand, sys; portrand.key(1).random(3);"
    code += "print({'torch', 'jax', 'cupy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_command_and_the_versions():
    said = subprocess.check_output([sys.executable, "-m", "portrand", "--version"], text=True)
    assert said.split()[-1] == portrand.__version__ == importlib.metadata.version("portrand")


def test_the_headers_give_a_users_code_the_same_numbers(tmp_path):
    code = """#include <portrand/portable/kernel.h>
    #include <stdio.h>
    int main(void) { printf("%llu", portrand_key_permute(portrandKey(7), 1000, 0)); }"""
    compiler = ["cc", "-xc", "-", "-I", portrand.get_include(), "-lm", "-o", tmp_path / "user"]
    subprocess.run(compiler, input=code, text=True, check=True)
    assert int(subprocess.check_output(tmp_path / "user")) == portrand.key(7).permutation(1000)[0]
    assert Path(portrand.get_include(), "portrand", "portrand_rtc.h").is_file()


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run(page, torch, jax):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert examples
    exec("\n".join(examples), {})
