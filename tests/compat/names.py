"""Checks that every name in a real library's headers is in the drop-in headers or on its page."""

import argparse
import fnmatch
import pathlib
import re
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]


def public_names(text: str, library: str) -> set[str]:
    """Gives the macros, and the identifiers that bear the library's name or are its skips."""
    text = re.sub(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"|#\s*include[^\n]*', " ", text, flags=re.DOTALL)
    macros = re.findall(r"#\s*define\s+(\w+)", text)
    return {*macros, *re.findall(rf"\b(?:\w*{library}|skipahead)\w*", text, flags=re.IGNORECASE)}


def offered_names(compiler: str, library: str) -> set[str]:
    """Gives every word of the preprocessed drop-in headers, those of refusing macros too."""
    folder = ROOT / "include/portrand/compat" / library
    source = "".join(f'#include "{header}"\n' for header in sorted(folder.iterdir()))
    command = [compiler, "-E", "-dD", "-P", "-DPORTRAND_COMPAT_NO_CUDA", "-x", "c++", "-"]
    result = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True)
    return set(re.findall(r"\w+", result.stdout))


def internal_patterns(library: str) -> list[str]:
    page = (ROOT / f"docs/porting-from-{library}.md").read_text(encoding="utf-8")
    return re.findall(r"`([\w*]+)`", page.split("## Internal names")[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=["curand", "hiprand"])
    parser.add_argument("folder", type=pathlib.Path, help="where the real headers are")
    parser.add_argument("compiler", help="a C++ compiler")
    arguments = parser.parse_args()
    library: str = arguments.library

    headers = sorted(arguments.folder.glob(f"{library}*.h*"))
    if not headers:
        parser.error(f"{arguments.folder} has no headers of {library}")
    # hipRAND's headers for each vendor are not for programs to include.
    missing = {
        header.name
        for header in headers
        if not re.search("_(hcc|nvcc|rocm)", header.name)
        and not (ROOT / "include/portrand/compat" / library / header.name).exists()
    }
    real = public_names("\n".join(header.read_text("latin-1") for header in headers), library)
    patterns = internal_patterns(library)
    for name in real - offered_names(arguments.compiler, library):
        if not any(fnmatch.fnmatchcase(name, pattern) for pattern in patterns):
            missing.add(name)
    print(f"{len(real)} names; missing: {' '.join(sorted(missing)) or 'none'}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
