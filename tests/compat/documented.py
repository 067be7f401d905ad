"""Compiles all that a real library's headers offer, against those and against the drop-in's.

Each function, overload, type, constant and member becomes one line of a program, unless the porting
page calls it internal. A template gets a line for each state, and those count that the real header
takes. Then every word of ours that the real headers lack is made a macro, and ours must bear it.
"""

import argparse
import fnmatch
import pathlib
import re
import subprocess
import sys
from collections.abc import Iterator

from names import ROOT, internal_patterns

HEADERS = {
    "curand": ["curand_kernel.h", "curand_mtgp32_host.h"],
    "hiprand": ["hiprand/hiprand.hpp", "hiprand/hiprand_mtgp32_host.h"],
    "rocrand": ["stdio.h", "rocrand/rocrand.h", "rocrand/rocrand_kernel.h"],
}
PRELUDE = """
#include <type_traits>
#ifdef __HIP__
#define IN_KERNEL __device__
#else
#define IN_KERNEL
#endif
"""
ON_HOST = "([A-Z]|_(create|destroy|generate|get|set|initialize|make))"
UNREAD = r"nvcc|precalc|precomputed|constants|curand_mrg32k3a|11213|rocrand\.hpp"
MARKS = r"(?m)^\s*#.*|\b(?:QUALIFIERS\w*|\w+API|static|inline|__\w+__|__NV_\w+)\b"
FUNCTION = r"(?:template ?<\w+ (\w+)> )?([\w ]+?) (\w+) ?\(([^()]*)\) ?[;{]"

# What must compile, and the lines of which one at least shows it.
Claim = tuple[str, list[str]]


def code_of(text: str) -> str:
    text = re.sub(r"/\*.*?\*/|//[^\n]*", " ", text, flags=re.DOTALL)
    return re.sub(
        r"typename CURAND_STD::enable_if<.*?>::type",
        "void",
        " ".join(re.sub(MARKS, "", text).split()),
    )


def function_claims(code: str, library: str) -> Iterator[Claim]:
    states = sorted(set(re.findall(rf"\b{library}State\w*_t\b", code)))
    for parameter, result, name, parameters in re.findall(rf"(?<=[;{{}}] ){FUNCTION}", code):
        if not re.match(rf"_?{library}|skipahead|mtgp32_init", name) or "return" in result:
            continue
        arguments = ", ".join(re.findall(r"(\w+) ?(?:\[\w*\])* ?(?:,|$)", parameters))
        on_host = re.match(rf"{library}{ON_HOST}|mtgp32", name)
        call = f"{name}({arguments})"
        body = f'static_assert(std::is_same<decltype({call}), {result}>::value, ""); {call};'
        if not parameter and (on_host or library == "curand"):
            body += f" (void)static_cast<{result} (*)({parameters})>({name});"
        line = f"{'' if on_host else 'IN_KERNEL '}void @({parameters}) {{ {body} }}"
        choices = [state + pointer for state in states for pointer in ("", " *")]
        takes_pointer = f"{parameter} state" in parameters
        yield (
            name,
            [
                re.sub(rf"\b{parameter}\b", choice, line)
                for choice in choices
                if choice.endswith("*") == takes_pointer
            ]
            if parameter
            else [line],
        )


def type_claims(code: str, library: str) -> Iterator[Claim]:
    for name in sorted(set(re.findall(rf"\b({library}\w*_s?t|mtgp32\w*params\w*_t)\b", code))):
        yield name, [f"typedef {name} *@;"]
    for name, value in re.findall(rf"\b({library.upper()}_\w+) = (\d+)", code):
        yield name, [f'static_assert({name} == {value}, "");']


def member_claims(text: str) -> Iterator[Claim]:
    for template, name, body in re.findall(r"(?ms)^(template[^\n]*\n)?class (\w+)(.*?)^};", text):
        base = f"hiprand_cpp::{name}{'<>' if template else ''}"
        public = re.sub(r"(?ms)^    class .*?^    };|^private:.*", "", body)
        for declaration in re.findall(r"///[^\n]*\n\s*([^/\s][^;{]*)", public):
            member = re.search(
                r"(operator ?(?:\(\)|[=!]=)|~?\w+) ?(?:\(|= |$)", code_of(declaration)
            )
            if (
                member
                and member[1].lstrip("~") not in (name, "operator")
                and "friend" not in declaration
            ):
                yield (
                    f"{name}::{member[1]}",
                    [f"struct @ : {base} {{ using {base}::{member[1]}; }};"],
                )
    for name in re.findall(r"(?m)^typedef .* (\w+);", text):
        yield name, [f"typedef hiprand_cpp::{name} *@;"]


def compile_text(command: list[str], text: str, *options: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [*command, "-w", *options, "-"], input=text, capture_output=True, text=True, check=False
    )


def program(head: str, lines: list[str]) -> str:
    numbered = (line.replace("@", f"claim_{number}") for number, line in enumerate(lines))
    return head + '#line 1 "claims"\n' + "\n".join(numbered)


def lines_taken(command: list[str], head: str, lines: list[str]) -> list[str]:
    while (result := compile_text(command, program(head, lines), "-fsyntax-only")).returncode:
        refused = {int(number) for number in re.findall(r"(?m)^claims:(\d+):", result.stderr)}
        if not refused:
            sys.exit(result.stderr)
        lines = [line for number, line in enumerate(lines, 1) if number not in refused]
    return lines


def words(command: list[str], head: str) -> set[str]:
    text = compile_text(command, head, "-E", "-dD", "-P").stdout
    return set(re.findall(r"\b[A-Za-z]\w*", re.sub(r'"[^"\n]*"', "", text)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=list(HEADERS))
    parser.add_argument("folder", type=pathlib.Path, help="where the real headers are")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="a compiler that finds them")
    arguments = parser.parse_args()
    library: str = arguments.library
    compat = ROOT / "include/portrand/compat"
    real: list[str] = arguments.command
    ours = [real[0], f"-I{compat}", f"-I{compat / library}", *real[1:]]

    texts = {
        header.suffix + header.stem: header.read_text("latin-1")
        for header in sorted(arguments.folder.glob(f"{library}*.h*"))
        if not re.search(UNREAD, header.name)
    }
    code = code_of("; ".join(text for name, text in texts.items() if not name.startswith(".hpp")))
    internal = internal_patterns(library)
    claims = [
        (name, lines)
        for name, lines in (
            *function_claims(code, library),
            *type_claims(code, library),
            *member_claims(texts.get(f".hpp{library}", "")),
        )
        if not any(fnmatch.fnmatchcase(name, pattern) for pattern in internal)
    ]
    includes = "".join(f"#include <{header}>\n" for header in HEADERS[library])
    head = includes + PRELUDE
    taken = lines_taken(real, head, [line for _, lines in claims for line in lines])
    unproved = [name for name, lines in claims if not set(lines) & set(taken)]
    if unproved or len(claims) < 150:
        sys.exit(f"Of {len(claims)} claims, the real headers refuse: {unproved}")

    own = "\n".join(code_of(path.read_text()) for path in (ROOT / "include").rglob("*.h*"))
    spare = words(ours, includes) & set(re.findall(r"\w+", own)) - words(real, includes)
    macros = sorted(
        word
        for word in spare
        if not re.search("(?i)rand|^(MTGP|PHILOX|alignas)|_(H_?|cast)$", word)
    )
    hostile = "".join(f"#define {word} 1 +\n" for word in macros) + includes
    hostile += "".join(f'static_assert({word} 1 == 2, "");\n#undef {word}\n' for word in macros)
    for text in (program(head, taken), hostile):
        result = compile_text(
            ours, text + "\n#ifndef PORTRAND_COMPAT\n#error\n#endif", "-fsyntax-only"
        )
        if result.returncode:
            lines = re.findall(r"(?m)^claims:(\d+):", result.stderr)
            sys.exit(result.stderr + "\n".join(taken[int(line) - 1] for line in sorted(set(lines))))
    print(f"{len(claims)} claims in {len(taken)} lines, and {len(macros)} macros")


if __name__ == "__main__":
    main()
