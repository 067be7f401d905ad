"""Checks that includes point one way, as docs/architecture.md describes.

usage: check_includes.py [ROOT]
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

INLINE = "include/portrand/portable/"

# A file may include those of its own layer and of earlier ones. The first match names its layer.
LAYERS = [
    ("include/portrand/portrand_types.h", INLINE + "math/"),
    (
        "include/portrand/portrand_law.h",
        "include/portrand/portrand_key_types.h",
        INLINE + "engines/",
    ),
    (INLINE + "laws/",),
    (INLINE + "states/",),
    ("include/",),
    ("src/common/",),
    ("src/portable/",),
    ("src/gpu/", "src/nvidia/", "src/amd/", "src/cpu/"),
    ("src/api/",),
]
# These have only the public headers and their own files.
USERS = ("src/cli/", "src/dropin/")


def layer_of(name: str) -> int:
    return next(i for i, starts in enumerate(LAYERS) if name.startswith(starts))


def is_allowed(source: str, header: str) -> bool:
    for user in USERS:
        if source.startswith(user) or header.startswith(user):
            return source.startswith(user) and header.startswith((user, "include/"))
    return layer_of(header) <= layer_of(source)


def includes(root: Path) -> Iterator[tuple[str, str]]:
    for source in sorted([*root.glob("include/**/*"), *root.glob("src/**/*")]):
        if source.suffix in (".c", ".h", ".hpp", ".cu", ".cuh"):
            for name in re.findall(r'^#include ["<](.+)[">]', source.read_text(), re.MULTILINE):
                places = (
                    folder / name for folder in (source.parent, root / "src", root / "include")
                )
                if header := next((place for place in places if place.is_file()), None):
                    yield str(source.relative_to(root)), str(header.resolve().relative_to(root))


def main() -> None:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else ".").resolve()
    pairs = list(includes(root))
    wrong = [
        f"{source} must not include {header}"
        for source, header in pairs
        if not is_allowed(source, header)
    ]
    if wrong or not pairs:
        sys.exit("\n".join(wrong) or f"{root} has no includes")
    print(f"All {len(pairs)} includes point one way")


if __name__ == "__main__":
    main()
