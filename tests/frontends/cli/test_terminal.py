"""The command as a process: on a terminal, and in a pipe."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
MTGLOGIC = [sys.executable, "-m", "mtglogic"]


def test_a_closed_pipe_ends_the_command_quietly():
    with subprocess.Popen([*MTGLOGIC, "cards", "list"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert child.stdout.readline()
        child.stdout.close()
        assert child.stderr.read() == b""
    assert child.returncode in (0, 141)  # 141 unless the system took the one write without complaint


@pytest.mark.parametrize(("setting", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_is_declined(setting, coloured):
    pty = pytest.importorskip("pty", reason="this system has no pseudo-terminals")
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm"}
    near, far = pty.openpty()
    command = [*MTGLOGIC, "check", "examples/could-produce.yaml"]
    subprocess.run(command, stdout=far, cwd=ROOT, env=environment | setting, check=True)
    printed = os.read(near, 10_000)
    os.close(near)
    os.close(far)
    assert b"pass" in printed
    assert (b"\x1b[" in printed) == coloured
