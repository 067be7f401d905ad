"""What the tools share: each prints a file, or with --check compares one with that text."""

import argparse
import sys
from pathlib import Path


def parser(description: str | None) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(description=description)
    result.add_argument("--check", type=Path, metavar="FILE")
    return result


def print_or_check(text: str, arguments: argparse.Namespace) -> None:
    if arguments.check is None:
        sys.stdout.write(text)
    elif arguments.check.read_text() != text:
        sys.exit(f"{arguments.check} is not what this tool makes")
