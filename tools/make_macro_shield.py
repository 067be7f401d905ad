#!/usr/bin/env python3
"""Prints hide_macros.inc or restore_macros.inc of the drop-in headers, or with --check compares.

A program may have a macro called `Real` or `size` where it includes cuRAND. So the drop-in headers
set aside any macro that has the name of an identifier of theirs, and put it back at their end.
"""

import re
from pathlib import Path

import made_file

COMPAT = Path(__file__).resolve().parents[1] / "include/portrand/compat"
# These have a prefix, or the real headers declare them too and a program may mean to rename them.
OURS = (
    r"_\w+|\w*(?i:portrand|curand|hiprand|rocrand)\w*|(PHILOX_[WM]|MTGP|EXTRA_FLAG_)[A-Z\d_x]+"
    r"|skipahead\w*|Philox_State\w+|mulhilo32"
)
# The language's words, and what may be a macro of the system's headers.
KEPT = """QUALIFIERS NULL alignas asm auto blockDim bool break case catch char class const
    const_cast constexpr continue decltype default defined delete do double else enum explicit
    extern false float for friend if inline int long namespace noexcept nullptr operator
    private protected public reinterpret_cast return short signed sizeof static static_assert
    static_cast struct switch template this threadIdx throw true try typedef typename
    union unsigned using void volatile while"""


def sources() -> set[Path]:
    found = {path for path in COMPAT.rglob("*") if path.suffix in (".h", ".hpp")}
    waiting = list(found)
    for source in waiting:
        for name in re.findall(r'^#include "(.+\.h(?:pp)?)"', source.read_text(), re.MULTILINE):
            header = (source.parent / name).resolve()
            if header not in found:
                found.add(header)
                waiting.append(header)
    return found


def identifiers() -> list[str]:
    text = "\n".join(source.read_text() for source in sources())
    text = re.sub(r'(?s)/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\n])*"', " ", text)
    text = re.sub(r"(?m)^#(include|pragma|if|elif|error).*|^#\w+", " ", text)
    names = set(re.findall(r"(?<![\w.])[A-Za-z_]\w*|(?<=[^\d]\.)[A-Za-z_]\w*", text))
    return sorted(name for name in names - set(KEPT.split()) if not re.fullmatch(OURS, name))


def main() -> None:
    parser = made_file.parser(__doc__)
    parser.add_argument("action", choices=["hide", "restore"])
    arguments = parser.parse_args()
    line = '#pragma pop_macro("{0}")\n'
    if arguments.action == "hide":
        line = '#pragma push_macro("{0}")\n#undef {0}\n'
    heading = f"/* Made by: tools/make_macro_shield.py {arguments.action} */\n"
    made_file.print_or_check(heading + "".join(map(line.format, identifiers())), arguments)


if __name__ == "__main__":
    main()
