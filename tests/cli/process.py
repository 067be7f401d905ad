"""portrand generate under signals, on a terminal, and in memory. usage: process.py COMMAND"""

import contextlib
import os
import pty
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

GENERATE = [sys.argv[1], "generate", "--on=cpu"]
LONG = ["--dist=bits", "--format=raw", "-n", "1e7"]


def on_terminal(options: list[str]) -> tuple[int, bytes]:
    """The exit code, and what a terminal would be sent."""
    screen, terminal = pty.openpty()
    code = subprocess.call(GENERATE + options, stdout=terminal, stderr=terminal, timeout=60)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # how a terminal reports its end
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    return code, shown


class Process(unittest.TestCase):
    def test_a_signal_leaves_the_old_file(self) -> None:
        for ending in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            signal.signal(ending, signal.SIG_DFL)  # the command would inherit an ignored one
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "file")
                file.write_text("old")
                with subprocess.Popen([*GENERATE, "-n", "1e9", "-o", str(file)]) as running:
                    while running.poll() is None and len(list(file.parent.iterdir())) == 1:
                        time.sleep(0.005)
                    running.send_signal(ending)
                self.assertEqual(running.returncode, -ending)
                self.assertEqual(list(file.parent.iterdir()), [file])
                self.assertEqual(file.read_text(), "old")

    def test_progress_shows_only_on_a_terminal(self) -> None:
        code, shown = on_terminal([*LONG, "-o", os.devnull])
        self.assertEqual(code, 0)
        self.assertRegex(shown, rb"^( *[0-9.]+%\r)+ +\r$")
        piped = subprocess.run([*GENERATE, *LONG, "-o", os.devnull], capture_output=True)
        self.assertEqual((piped.returncode, piped.stderr), (0, b""))

    def test_a_terminal_gets_no_binary(self) -> None:
        code, shown = on_terminal(["--format=npy"])
        self.assertEqual(code, 2)
        self.assertRegex(shown, rb"^portrand: .*terminal")

    def test_memory_stays_under_256_mib(self) -> None:
        half_a_gigabyte = ["--dist=bits", "--dtype=u64", "--format=raw", "-n", "6.4e7"]
        arguments = [*GENERATE, *half_a_gigabyte, "-o", os.devnull]
        _, status, usage = os.wait4(os.posix_spawn(arguments[0], arguments, os.environ), 0)
        self.assertEqual(status, 0)
        self.assertLess(usage.ru_maxrss, 256 * 1024)


unittest.main(argv=sys.argv[:1], verbosity=2)
